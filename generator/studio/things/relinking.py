"""Turns text that someone has retyped as it reads back into text with live references."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from generator.game.records import Person
from generator.game.wording import Wording
from generator.studio.things.words import studio_words
from generator.tables.references import Reference, literal

_CONTEXT = 80  # letters on each side, by which one “she” is told from another
_CASE_FILTERS = ("cap", "lower", "upper", "title")
_MID_SENTENCE = re.compile(r"(?:^|\s)(?P<word>[^\W\d]\S*?)(?<![.!?:…]) \Z")
_NEXT_WORD = re.compile(r" (\w\w)")


class Stretch(NamedTuple):
    """Some words in a text, and the reference that gives them, if any."""

    start: int
    end: int
    reference: Reference | None

    def overlaps(self, others: list["Stretch"]) -> bool:
        return any(self.start < other.end and other.start < self.end for other in others)


def _live_stretches(old: str, wording: Wording) -> list[Stretch]:
    stretches, start = [], 0
    for piece, words in wording.piece_by_piece(old):
        if isinstance(piece, Reference) and words:
            stretches.append(Stretch(start, start + len(words), piece))
        start += len(words)
    return stretches


def _pattern_for(stretch: Stretch, reads: str) -> str:
    """Its words, whole, unless they were joined to others already."""
    before = "" if reads[: stretch.start][-1:].isalnum() else r"(?<!\w)"
    after = "" if reads[stretch.end :][:1].isalnum() else r"(?!\w)"
    return f"(?i){before}{re.escape(reads[stretch.start : stretch.end])}{after}"


def _letters_in_common(one: str, other: str) -> int:
    return len(list(takewhile(bool, map(str.__eq__, one, other))))


def _likeness(was: Stretch, reads: str, now: Stretch, typed: str) -> int:
    """How many letters are the same, in the words themselves and on either side."""
    before = [text[max(0, at.start - _CONTEXT) : at.start][::-1] for text, at in ((reads, was), (typed, now))]
    after = [text[at.start : at.end + _CONTEXT].lower() for text, at in ((reads, was), (typed, now))]
    return _letters_in_common(*before) + _letters_in_common(*after)


def _left_alone(old: str, typed: str, wording: Wording) -> list[Stretch]:
    """Each reference goes to the place that has its words and is most like where it stood."""
    reads, live = wording.plain(old), _live_stretches(old, wording)
    # The same words as plain text are rivals, so that a deleted “they” does not move to one that was never live.
    same_words = (match for each in live for match in re.finditer(_pattern_for(each, reads), reads))
    rivals = dict.fromkeys(Stretch(*match.span(), None) for match in same_words)
    pairs = [
        (was, Stretch(*match.span(), was.reference))
        for was in (*live, *(each for each in rivals if not each.overlaps(live)))
        for match in re.finditer(_pattern_for(was, reads), typed)
    ]
    pairs.sort(key=lambda pair: -_likeness(pair[0], reads, pair[1], typed))
    placed: dict[Stretch, Stretch] = {}
    taken: set[int] = set()
    for was, now in pairs:
        if was not in placed and taken.isdisjoint(range(now.start, now.end)):
            placed[was] = now
            taken.update(range(now.start, now.end))
    return [each for each in placed.values() if each.reference]


def _names(wording: Wording) -> dict[str, Reference]:
    """What each person is called, in full and for short, the longest first. One that two people share is left out."""
    names: list[tuple[str, Reference]] = []
    for person in wording.named.values():
        if isinstance(person, Person) and person.name:
            short = wording.grammar.short_name(person.name)
            names += ({str(person.name): Reference(person.id, "name")} | {short: Reference(person.id)}).items()
    uses = Counter(name for name, _ in names)
    return {name: each for name, each in sorted(names, key=lambda pair: -len(pair[0])) if uses[name] == 1}


def _is_surely_a_name(match: re.Match[str]) -> bool:
    """Not the start of another name, such as “Rose Street”, nor a word that only has a capital for its place."""
    name, text = match[0], match.string
    following = _NEXT_WORD.match(text, match.end())
    if " " not in name and following and following[1].istitle():
        return False
    if name.lower() not in studio_words().ordinary_words and not name.islower():
        return True
    before = _MID_SENTENCE.search(text[max(0, match.start() - _CONTEXT) : match.start()])
    return before is not None and not name.islower() and not before["word"].istitle()


def _newly_named(typed: str, wording: Wording, taken: list[Stretch]) -> list[Stretch]:
    """A full name takes the place of the short one that it was typed around."""
    found: list[Stretch] = []
    for name, reference in _names(wording).items():
        for match in re.finditer(rf"(?<![\w-]){re.escape(name)}(?![\w-])", typed):
            stretch = Stretch(*match.span(), reference)
            others = [each for each in taken if each.reference != Reference(reference.name)]
            if _is_surely_a_name(match) and not stretch.overlaps([*others, *found]):
                found.append(stretch)
    return found


def _in_each_case(reference: Reference) -> Iterator[Reference]:
    """A reference that has moved may have gained or lost a capital."""
    yield reference
    bare = replace(reference, filters=tuple(each for each in reference.filters if each not in _CASE_FILTERS))
    yield replace(bare, part=bare.part[:1].lower() + bare.part[1:])
    yield from map(bare.filtered, _CASE_FILTERS)


def _reading_as_typed(stretch: Stretch, typed: str, wording: Wording) -> Reference | None:
    """None if it would alter what was typed, as by turning an “a” before it into “an”."""
    assert stretch.reference
    before, words = typed[max(0, stretch.start - _CONTEXT) : stretch.start], typed[stretch.start : stretch.end]
    cases = _in_each_case(stretch.reference)
    return next((each for each in cases if wording.plain(f"{literal(before)}{each}") == before + words), None)


def relinked(old: str, typed: str, wording: Wording) -> str:
    """Text that reads exactly as `typed`, in which as much as can be is live."""
    kept = _left_alone(old, typed, wording)
    named = _newly_named(typed, wording, kept)
    text, done = "", 0
    for stretch in sorted([*named, *(each for each in kept if not each.overlaps(named))], key=lambda each: each.start):
        if reference := _reading_as_typed(stretch, typed, wording):
            text += f"{literal(typed[done : stretch.start])}{reference}"
            done = stretch.end
    return text + literal(typed[done:])
