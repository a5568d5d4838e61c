"""A person's face. It suits their pronouns and what is written of them, never their name, and is like no other.

A face that is there already is only mended: a part is rolled again if it has stopped suiting, and the rest stay.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.errors import Report, refusal
from generator.game.drafts import CharacterDraft, NpcDraft, PersonDraft
from generator.game.faces import check_whole_face
from generator.game.text import SET, GameText, Origin
from generator.hack.face_parts import NONE, PARTS, word_of
from generator.hack.model import Hack
from generator.hack.portraits import PRONOUNS, FaceGuide, Line
from generator.rolling.chosen import chosen_name
from generator.rolling.fields import Recipe, rolled, rolled_entries
from generator.rolling.people import PersonScope
from generator.rolling.roller import first_pronoun
from generator.rolling.slots import Traits

Person = PersonScope[PersonDraft]
_SOURCE = "faces"  # of a part that was rolled on the odds; one that a cue gave has `faces/` and the cue's name
_SEEN_ACROSS_A_TABLE = ("hair", "hat", "skin", "beard")  # two who share all of these look alike
_ROLLED_BLIND = ("age", "skin", "hair_colour", "features")  # whatever the others at the table have


class _Options(NamedTuple):
    weights: Mapping[str, int]
    source: str
    ruled_out: frozenset[str]


def _cues_about(record: PersonDraft, guide: FaceGuide) -> list[str]:
    lines: list[tuple[str | None, Line]] = []
    if isinstance(record, NpcDraft):
        lines = [(record.role, "role"), (record.manner, "manner")]
    elif isinstance(record, CharacterDraft):
        lines += [(text, "story") for text in (record.story or {}).values()]
        lines += [(text, "role") for text in (record.occupation, *(record.picks or {}).values())]
    return [name for text, kind in lines if text for name in guide.cues_in(text, kind)]


def _look_of(face: Mapping[str, str]) -> list[str]:
    return [word_of(face.get(part, "")) for part in _SEEN_ACROSS_A_TABLE]


@dataclass
class _Sitter:
    """Someone whose face is being rolled."""

    person: Person
    face: dict[str, GameText]

    @cached_property
    def guide(self) -> FaceGuide:
        return self.person.hack.portraits

    @cached_property
    def company(self) -> Sequence[PersonDraft]:
        return self.person.roller.people_beside(self.person.record)

    @cached_property
    def others(self) -> list[dict[str, GameText]]:
        return [each.face for each in self.company if isinstance(each.face, dict) and each is not self.person.record]

    def finish(self) -> None:
        self._check_words()
        cues = [*_cues_about(self.person.record, self.guide), *self.guide.wordless_cues]
        known = {PRONOUNS: first_pronoun(self.person.record.pronouns or "")}
        for part in PARTS:
            options = self._options(part, cues, known)
            if not self._may_stay(part, options):
                self._roll(part, options)
            known[part] = word_of(self.face[part])
        self.person.record.face = {part: self.face[part] for part in PARTS}

    def _may_stay(self, part: str, options: _Options) -> bool:
        value = self.face.get(part)
        if value is None or value.origin.is_chosen:
            return value is not None
        return _still_suits(value, options) and not (part == "hair" and self._has_a_double())

    def _check_words(self) -> None:
        report = Report()
        for part, value in self.face.items():
            self.guide.check_word(part, value, report)
        report.stop_on_errors()

    def _options(self, part: str, cues: Sequence[str], known: Mapping[str, str]) -> _Options:
        """The first cue that gives this part decides. `only` overrules it, and `never` yields if nothing is left."""
        fitting = [
            (name, cue)
            for name in cues
            if part in (cue := self.guide.cues[name]).gives or part in cue.only or part in cue.never
            if all(known.get(key) in words for key, words in cue.when.items())
        ]
        odds = self.guide.odds[part]
        weights: Mapping[str, int] = odds
        source = _SOURCE
        for name, cue in reversed(fitting):
            if cue.gives.get(part):
                weights, source = Counter(cue.gives[part]), f"{_SOURCE}/{name}"
        before = frozenset(weights)
        for _, cue in fitting:
            if only := cue.only.get(part):
                weights = _among(weights, only) or _among(odds, only) or Counter(only)
        for _, cue in fitting:
            weights = _among(weights, weights.keys() - cue.never.get(part, ())) or weights
        return _Options(weights, source, before.difference(weights))

    def _roll(self, part: str, options: _Options) -> None:
        words = list(options.weights)
        if part not in _ROLLED_BLIND:
            uses = Counter(str(other.get(part)) for other in self.others)
            fewest = min((uses[word] for word in words if word != NONE), default=0)
            words = [word for word in words if word == NONE or uses[word] == fewest]
        word = self.person.stream(f"face.{part}").weighted(words, [options.weights[each] for each in words])
        self.face[part] = GameText.of(word, Origin(options.source))

    def _has_a_double(self) -> bool:
        """Of two who look alike, as when a player has changed tables, the later in the company gives way."""
        look = _look_of(self.face)
        for each in self.company:
            if each is self.person.record:
                break
            if isinstance(each.face, dict) and _look_of(each.face) == look:
                return True
        return False


def _among(weights: Mapping[str, int], words: Collection[str]) -> dict[str, int]:
    return {word: weight for word, weight in weights.items() if word in words}


def _still_suits(value: GameText, options: _Options) -> bool:
    """A change to the hack's odds alone leaves a saved face as it is."""
    owes_nothing_to_cues = value.origin.source == options.source == _SOURCE
    return value in options.weights or (owes_nothing_to_cues and value not in options.ruled_out)


def _is_drawn(person: Person) -> bool:
    return person.hack.settings.faces and not isinstance(person.record.face, GameText)


def _finish(person: Person) -> None:
    if _is_drawn(person):
        own = person.record.face
        _Sitter(person, own if isinstance(own, dict) else {}).finish()


@rolled(PersonScope[PersonDraft], Traits(tops_up=True))
def face(person: Person) -> None:
    _finish(person)


def _parts_of(person: Person) -> Iterator[str]:
    if person.record.face and _is_drawn(person):
        yield from PARTS


@rolled_entries(face, _parts_of)
def one_part(person: Person, part: str) -> None:
    _finish(person)


@face.set_with()
def _set_face(person: Person, key: str, value: str) -> bool:
    check_whole_face(value)
    old = person.record.face
    if not (isinstance(old, GameText) and old.origin.source == SET and old.where is None):
        person.record.face = chosen_name(value)
    return person.record.face == value


def _part_names(hack: Hack) -> dict[str, str]:
    return {f"face.{spelling}": part for part in PARTS for spelling in (part, part.replace("colour", "color"))}


@face.set_with(_part_names)
def _set_part(person: Person, part: str, value: str) -> bool:
    if not person.hack.settings.faces:
        raise refusal("this game draws no faces", "write `faces: true` in its hack.yaml, or name a picture")
    parts = {} if person.record.face is None else person.record.face
    if isinstance(parts, GameText):
        return False
    if part not in parts or not parts[part].origin.is_chosen:
        parts[part] = chosen_name(value)
    person.record.face = parts
    return parts[part] == value


FACE: Recipe[Person] = [face, one_part]
