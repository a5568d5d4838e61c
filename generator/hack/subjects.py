"""The subjects that a table may ask to avoid, and how a mention of one is found in a line of text."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from generator.errors import where_of
from generator.hack.schema import Subject
from generator.tables.model import folded

ANY_ENDING = "*"
_TEXTS_KEPT = 30_000  # the studio meets new ones for as long as it is open
_WORD = re.compile(r"[^\W_]+")
_REFERENCE = re.compile(r"\$\{[^?{}]*\}")
_INNOCENT_REMARK = re.compile(r"# *innocent: *([\w, -]+)", re.IGNORECASE)


@cache
def _pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Matches any of the phrases as whole words, whatever their letter case."""
    choices = [re.escape(phrase).replace(re.escape(ANY_ENDING), r"\w*") for phrase in phrases]
    return re.compile(rf"\b(?:{'|'.join(choices)})\b", re.IGNORECASE)


def marked_innocent(text: str) -> set[str]:
    """The subjects named in a remark such as `# innocent: fire`, on the line where the text starts or ends."""
    where = where_of(text)
    if where is None:
        return set()
    file_text = where.source.text
    lines = [_rest_of_line(file_text, where.start), _rest_of_line(file_text, where.end)]
    remarks = _INNOCENT_REMARK.findall("\n".join(lines))
    return {folded(subject) for remark in remarks for subject in remark.split(",")}


def _rest_of_line(text: str, start: int) -> str:
    end = text.find("\n", start)
    return text[start:] if end < 0 else text[start:end]


class SubjectFinder:
    """Searches text for the words that each subject lists."""

    def __init__(self, subjects: Mapping[str, Subject]) -> None:
        self._subjects = {folded(tag): subject for tag, subject in subjects.items()}
        self._starts = {tag: _first_words(subject.words) for tag, subject in self._subjects.items()}
        self._tags_for = lru_cache(_TEXTS_KEPT)(self._tags_starting_like)
        self._found_in = lru_cache(_TEXTS_KEPT)(self._search)

    def mentions(self, text: str) -> dict[str, str]:
        """Each subject that the text mentions, with the words that gave it away: {"vermin": "rats"}."""
        found = self._found_in(str(text))  # the bare words, or the file that they were read from would be kept too
        if not found:
            return {}
        innocent = marked_innocent(text)
        return {tag: words for tag, words in found.items() if tag not in innocent}

    def _search(self, text: str) -> dict[str, str]:
        text = _REFERENCE.sub("…", text)
        # Most lines hold none of the words, and a look at each word is far quicker than every subject's pattern.
        likely = {tag for word in _WORD.findall(text.casefold()) for tag in self._tags_for(word)}
        found = {}
        for tag in sorted(likely):
            subject = self._subjects[tag]
            rest = _pattern(tuple(subject.innocent)).sub("…", text) if subject.innocent else text
            if match := _pattern(tuple(subject.words)).search(rest):
                found[tag] = match[0]
        return found

    def _tags_starting_like(self, word: str) -> list[str]:
        return [tag for tag, starts in self._starts.items() if word.startswith(starts)]


def _first_words(phrases: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for phrase in phrases for word in _WORD.findall(phrase.casefold())[:1])
