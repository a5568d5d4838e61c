"""Articles, plurals, capitals and pronouns, all driven by a hack's language data."""

import re
import unicodedata
from functools import cached_property
from typing import Annotated

from pydantic import Field

from generator.yaml.kinds import Prose, Rows
from generator.yaml.models import Model

FORMS = ("they", "them", "their", "theirs", "themself")
PARTS_FIX = "a person has name, they, them, their, theirs and themself; anything else has only its name"
FILTERS = ("a", "the", "plural", "cap", "lower", "upper", "title", "words", "sentence")
_WORD = re.compile(r"[^\W_]+")


class Pronouns(Model):
    forms: Annotated[Rows[Prose], Field(min_length=len(FORMS), max_length=len(FORMS))]
    plural: bool = False


def capitalised(text: str) -> str:
    return re.sub(r"^(\W*)(\w)", lambda match: match[1] + match[2].upper(), text)


def _inflected(word: str, irregular: dict[str, str], endings: dict[str, str]) -> str:
    lower = word.lower()
    if lower in irregular:
        return capitalised(irregular[lower]) if word[:1].isupper() else irregular[lower]
    ending = max((end for end in endings if word.endswith(end)), key=len, default=None)
    return word + endings.get("*", "") if ending is None else word.removesuffix(ending) + endings[ending]


class Grammar(Model):
    definite: Prose = ""
    indefinite: dict[Prose, Rows[Prose]] = {}  # article: beginnings; the first is the default
    spelled_letters: dict[Prose, Prose] = {}  # article: initials, as in "an MRI"
    proper: Rows[Prose] = []
    plural_endings: dict[Prose, Prose] = {}
    plurals: dict[Prose, Prose] = {}
    plural_before: Rows[Prose] = []
    verb_endings: dict[Prose, Prose] = {}
    verbs: dict[Prose, Prose] = {}
    numbers: Rows[Prose] = []
    minor_words: Rows[Prose] = []
    titles: Rows[Prose] = []
    third_person: dict[Prose, Prose] = {}  # for terms such as "Catch Your Breath"
    pronouns: dict[Prose, Pronouns] = {}  # the first stands in for any that are not listed

    @cached_property
    def _beginnings(self) -> list[tuple[str, str]]:
        pairs = [(start, article) for article, starts in self.indefinite.items() for start in starts]
        return sorted(pairs, key=lambda pair: -len(pair[0]))

    def article(self, phrase: str) -> str:
        default = next(iter(self.indefinite), "")
        bare = "".join(c for c in unicodedata.normalize("NFD", phrase[:60]) if not unicodedata.combining(c))
        if not (match := re.search(r"[0-9]+|[^\W\d_]+", bare)):
            return default
        word = match[0]
        if word.isupper() and (len(word) <= 3 or not re.search("[AEIOU]", word)):
            return next((article for article, letters in self.spelled_letters.items() if word[0] in letters), default)
        if word.isdigit():
            word = word[: len(word) % 3 or 3]  # 11000 is said like 11
        return next((article for start, article in self._beginnings if f"{word.lower()}.".startswith(start)), default)

    def common(self, phrase: str) -> str:
        """A row as it stands inside a sentence: "Fire axe" loses its capital; "DJ" and "Holy Grail" keep theirs."""
        words = _WORD.findall(phrase)
        if (
            not words
            or words[0] in self.proper
            or not words[0][1:].islower()
            or (words[-1] != words[0] and (words[-1].istitle() and words[-1] not in self.proper))
        ):
            return phrase
        return phrase[:1].lower() + phrase[1:]

    def plural(self, phrase: str) -> str:
        stops = "".join(f"| {re.escape(word)} " for word in self.plural_before)
        head = re.split(rf",| \({stops}", phrase, maxsplit=1)[0]
        changed = re.sub(r"[^\W_]+$", lambda word: _inflected(word[0], self.plurals, self.plural_endings), head)
        return changed + phrase[len(head) :]

    def number(self, value: int) -> str:
        return self.numbers[value] if 0 <= value < len(self.numbers) else str(value)

    def title(self, phrase: str) -> str:
        first, *rest = phrase.split(" ")
        return " ".join([capitalised(first), *(w if w in self.minor_words else capitalised(w) for w in rest)])

    def apply(self, name: str, text: str, proper: bool = False) -> str:
        """One of FILTERS. A proper name keeps its capital."""
        inside = text if proper else self.common(text)
        match name:
            case "a" | "the" if inside.split(" ")[0].lower() in (self.definite, *self.indefinite):
                return inside
            case "a":
                return f"{self.article(text)} {inside}".lstrip()
            case "the":
                return f"{self.definite} {inside}".lstrip()
            case "words":
                return self.number(int(text)) if text.isdecimal() and len(text) < 9 else text
            case "lower":
                return inside
            case "plural":
                return self.plural(text)
            case "title":
                return self.title(text)
            case "sentence":
                return capitalised(text) + "." * text[-1:].isalnum()
            case "upper":
                return text.upper()
        return capitalised(text)

    def joined(self, before: str, inserted: str) -> str:
        """The text before an insertion, with a closing "a" or "an" made to suit it."""
        match = re.search(r"(?:^|(?<=[\s“(]))(\w+) $", before[-12:])
        if not match or match[1].lower() not in self.indefinite or not inserted:
            return before
        if match[1].istitle() and not starts_sentence(before[: -len(match[0])]):
            return before  # "Handout A"
        article = self.article(inserted)
        return before[: -len(match[0])] + (capitalised(article) if match[1].istitle() else article) + " "

    def short_name(self, name: str) -> str:
        words = name.split()
        if len(words) > 1 and words[0].rstrip(".") in self.titles:
            return f"{words[0]} {words[-1]}"
        return words[0] if words and not words[0].endswith(".") and words[0].lower() != self.definite else name

    def pronoun_set(self, typed: str) -> Pronouns | None:
        """The forms for pronouns as people write them: she/her, She/They, he, or all five spelled out."""
        words = _WORD.findall(typed.lower())
        if len(words) == len(FORMS):
            return Pronouns(forms=words)
        return next((known for known in self.pronouns.values() if words[:1] == known.forms[:1]), None)

    def about(self, name: str, pronouns: str, part: str) -> str | None:
        """What `${person.part}` prints, or None when a person has no such part."""
        chosen = self.pronoun_set(pronouns) or next(iter(self.pronouns.values()), Pronouns(forms=[name] * len(FORMS)))
        form, _, verb = part.partition(" ")
        verb = verb if chosen.plural or not verb else _inflected(verb, self.verbs, self.verb_endings)
        words = {"": self.short_name(name), "name": name, "pronouns": pronouns, "verb": ""}
        word = (words | dict(zip(FORMS, chosen.forms, strict=True))).get(form.lower())
        if word is None:
            return None
        text = f"{word} {verb}".strip()
        return capitalised(text) if form.istitle() else text


def starts_sentence(before: str) -> bool:
    return re.search(r"(^|[.!?][”’)]? +)[“‘(]?$", before[-8:]) is not None and (len(before) < 3 or before[-1] in " “‘(")
