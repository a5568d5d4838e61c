"""Resolves the references that stay live until printing: terms, checks, crowds, people, things and places."""

import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from generator.dice import is_dice
from generator.errors import refusal, suggest
from generator.game.records import Game, Named, Person, Scene
from generator.hack.lint import rule_fault
from generator.hack.mechanics import RULE
from generator.hack.model import CHECK, CROWD, Hack
from generator.tables.grammar import FILTERS, PARTS_FIX, capitalised, starts_sentence
from generator.tables.model import Table, folded
from generator.tables.references import Guard, Part, Reference, parse, place_of

_SENTENCE_END = re.compile(r"(?<=[.!?] )|(?<=[.!?][”’] )")
_AS_TYPED = ("name", "pronouns", "player")


class Run(NamedTuple):
    text: str
    style: str = ""  # a class for templates to style: check, person, place or unrolled


class Wording:
    """Turns a game's text into the words on the page."""

    def __init__(self, hack: Hack, game: Game | None = None, unrolled: bool = False) -> None:
        """With `unrolled`, a reference still to be rolled prints as what to roll, as in a printed table."""
        self.hack, self.grammar, self.unrolled = hack, hack.grammar, unrolled
        self.speak_of(game or Game())
        self.keys_areas = True  # an edition with no plans has no use for an area's number
        self._naming: list[str] = []

    def speak_of(self, game: Game) -> None:
        self.players = game.players
        self._said: dict[tuple[str, bool], list[Run]] = {}
        self.named: dict[str, Named] = {each.id: each for each in game.named}

    def plain(self, text: str, /, **values: object) -> str:
        return "".join(run.text for run in self._runs(text, values)) if "${" in text else str(text)

    def html(self, text: str, /, **values: object) -> Markup:
        return Markup("").join(
            Markup('<b class="{}">{}</b>').format(run.style, run.text) if run.style else escape(run.text)
            for run in self._runs(text, values)
        )

    def traced(self, value: str, shown: str | None = None) -> Markup:
        """A value that prints as typed, such as a name, or `shown` in its place."""
        return escape(value if shown is None else shown)

    def label(self, key: str, /, **values: object) -> str:
        return self.plain(self.hack.settings.labels[key], **values)

    def name(self, named: Named) -> str:
        """A person's name is printed as typed; other names may hold references."""
        if isinstance(named, Person):
            return str(named.name)
        if named.id in self._naming:
            raise refusal(f"the name of `{named.id}` refers to itself", "write the name out", named.name)
        self._naming.append(named.id)
        try:
            return self.plain(f"… {named.name}")[2:]  # a name does not start a sentence
        finally:
            self._naming.pop()

    def table_title(self, table: Table) -> str:
        return self.plain(table.title) or capitalised(table.name.replace("-", " ").replace("_", " "))

    def count(self, each: float) -> int:
        return max(1, math.ceil(each * self.players))

    def resolved(self, value: Any) -> Any:
        """A record's data with every reference resolved."""
        if isinstance(value, dict):
            is_person = "pronouns" in value
            return {k: v if is_person and k in _AS_TYPED else self.resolved(v) for k, v in value.items()}
        if isinstance(value, list):
            return [self.resolved(item) for item in value]
        return self.plain(value) if isinstance(value, str) else value

    def _unguarded(self, parts: tuple[Part, ...]) -> list[str | Reference]:
        kept: list[str | Reference] = []
        for part in parts:
            if not isinstance(part, Guard):
                kept.append(part)
            elif self._has(part.term) == part.wanted:
                kept += self._unguarded(part.parts)
        return kept

    def _has(self, term: str) -> bool:
        key = self.hack.terms.key(term)
        return key is not None and key not in self.hack.terms.lacking

    def _in_this_game(self, text: str) -> list[str | Reference]:
        """The text without its sentences about rules that the hack lacks."""
        parts, terms = self._unguarded(parse(text)), self.hack.terms
        if not terms.lacking:
            return parts
        sentences: list[list[str | Reference]] = [[]]
        for part in parts:
            first, *rest = _SENTENCE_END.split(part) if isinstance(part, str) else [part]
            sentences[-1].append(first)
            sentences += [[piece] for piece in rest]
        kept = [
            part
            for sentence in sentences
            if not any(isinstance(each, Reference) and terms.key(each.name) in terms.lacking for each in sentence)
            for part in sentence
            if part
        ]
        return [*kept[:-1], kept[-1].rstrip()] if kept and isinstance(kept[-1], str) else kept

    def _runs(self, text: str, values: Mapping[str, object]) -> list[Run]:
        if values:
            return self._said_anew(text, values)
        if (key := (text, self.keys_areas)) not in self._said:
            self._said[key] = self._said_anew(text, values)
        return self._said[key]

    def _said_anew(self, text: str, values: Mapping[str, object]) -> list[Run]:
        runs: list[Run] = []
        before = ""
        for part in self._in_this_game(text):
            run = Run(part) if isinstance(part, str) else self._resolve(part, text, values)
            if isinstance(part, Reference) and run.style != "check":
                is_typed_name = run.style == "person" and part.part in ("", "name")
                if starts_sentence(before) and not is_typed_name and part.name not in (*values, RULE):
                    run = run._replace(text=capitalised(run.text))
                if runs and not runs[-1].style:
                    runs[-1] = Run(self.grammar.joined(runs[-1].text, run.text))
            runs.append(run)
            before += run.text
        return runs

    def _resolve(self, reference: Reference, text: str, values: Mapping[str, object]) -> Run:
        name, proper = reference.name, True
        filters = [each for each in reference.filters if each in FILTERS]
        if fault := rule_fault(reference, self.hack):
            raise refusal(*fault, place_of(reference, text))
        if name in values:
            run, proper = Run(str(values[name])), False
        elif name in self.named:
            run = self._about(self.named[name], reference, text)
        elif key := self.hack.terms.key(name):
            run, proper = Run(self._term(key, reference.part)), "lower" not in filters
            if "plural" in filters and key in self.hack.terms.plurals:
                run, filters = Run(self.hack.terms.plurals[key]), [each for each in filters if each != "plural"]
        elif name == RULE:
            return Run(self.plain(f"… {self.hack.settings.mechanics.facts()[reference.part]}")[2:])
        elif name.startswith(CHECK):
            run = Run(self._check(*name.split()[1:]), "check")
        elif name.startswith(CROWD):
            run = Run(self.grammar.number(max(2, self.count(float(name.removeprefix(CROWD))))))
        elif self.unrolled:
            table = self.hack.tables.get(folded(name))
            return Run(name) if is_dice(name) else Run(f"[{self.table_title(table) if table else name}]", "unrolled")
        else:
            fix = f"write the words out, or {suggest(name, [*self.named, *values, *self.hack.terms.names])}"
            raise refusal(f"nobody and nothing here has the id `{name}`", fix, place_of(reference, text))
        for each in filters:
            run = run._replace(text=self.grammar.apply(each, run.text, proper))
        return run

    def _term(self, key: str, part: str) -> str:
        settings, name = self.hack.settings, self.hack.printed(key)
        if part == "die" and key in settings.dice:
            return settings.dice[key].die
        if part == "size" and key in settings.tracks:
            return settings.tracks[key].size
        if part == "start" and key in settings.counters:
            return settings.counters[key].start
        if part == "their":
            return " ".join(self.grammar.third_person.get(word, word) for word in name.split())
        return name

    def _check(self, approach: str, position: str, harm: str) -> str:
        settings = self.hack.settings
        pieces = [
            self.hack.skill_for(approach) or settings.approaches[approach].words or approach,
            self.plain(settings.checks.positions[position]),
            self.harm(int(harm)),
        ]
        return f"({', '.join(filter(None, pieces))})"

    def harm(self, amount: int) -> str:
        checks = self.hack.settings.checks
        return self.plain(checks.harm if amount else checks.harmless, n=amount).replace(" ", "\N{NO-BREAK SPACE}")

    def _about(self, named: Named, reference: Reference, text: str) -> Run:
        part = reference.part
        if isinstance(named, Person):
            if (said := self.grammar.about(named.name, named.pronouns, part)) is not None:
                return Run(said, "person" if part in ("", "name") else "")
        elif isinstance(named, Scene) and part == "spot":
            area = self.plain(named.areas[named.spot - 1].name) if named.areas else ""
            label = "spot" if self.keys_areas else "spot_unkeyed"
            return Run(self.label(label, area=area, n=named.spot) if area else self.name(named), "place")
        elif part in ("", "name"):
            return Run(self.name(named))
        raise refusal(f"`{reference.name}` has no `{part}`", PARTS_FIX, place_of(reference, text))
