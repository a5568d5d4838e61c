"""Lists what a hack still inherits and will print, with how to replace or drop each thing."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.errors import Report, where_of
from generator.files import shown
from generator.hack import inherited_advice as advice
from generator.hack.authorship import Authorship, ParentsText
from generator.hack.inherited_advice import YOUR_WORDS
from generator.hack.layers import Layer
from generator.hack.model import Hack, texts_in
from generator.hack.picks import KIT
from generator.hack.reach import ROLLED_DIRECTIVES, Entry, content_in_reach, tables_in_reach, tables_needed
from generator.tables.grammar import Grammar
from generator.tables.model import Table, folded
from generator.yaml.kinds import spelled
from generator.yaml.models import read_model

# In the order of listing, with what a reader of the book would notice first.
KINDS = (
    "blurbs",
    "book text",
    "art",
    "terms",
    "sheet notes",
    "picks",
    "rules",
    "printed tables",
    "tables",
    "table titles",
    "plots",
    "objectives",
    "places",
    "sites",
    "systems",
    "backgrounds",
    "chapters",
    "labels",
    "grammar",
)
_OWN_ROWS = ["A row", "Another"]
_CREDITS_CHAPTER = "credits"  # the parent's licence asks for it
_DIRECTIVE = re.compile(r"^\s*:{2,}\s*(?P<name>\w+)(?P<options>.*)", re.MULTILINE)


@dataclass(frozen=True)
class Inherited:
    """One thing of a parent's that will print. It is plain data, which `dataclasses.asdict` makes fit for JSON."""

    kind: str  # one of KINDS
    name: str
    text: str  # its words, or the first of them that are the parent's
    parent: str  # the name of that game's folder
    file: str
    line: int
    untranslated: bool
    replace: str  # how to
    drop: str = ""  # how to; empty if the game cannot do without it


class PrintedChapter(NamedTuple):
    """A chapter of the zine, in any layout."""

    name: str
    path: Path
    text: str
    is_whole_zine: bool  # as the one file of a pamphlet is


def find_inherited(
    hack: Hack, chapters: Sequence[PrintedChapter], put_in_words: Callable[[str], str]
) -> list[Inherited]:
    """For a hack with no errors. `put_in_words` gives a text as it prints, which is "" if the game drops all of it."""
    finder = _Finder(hack, put_in_words)
    content = content_in_reach(hack)
    chapter_texts = [chapter.text for chapter in chapters]
    tables = tables_in_reach(hack, content, chapter_texts)
    needed = tables_needed(hack, content, chapter_texts)
    found = [
        *finder.blurbs(),
        *finder.book_text(chapter_texts),
        *finder.art(),
        *finder.terms(),
        *finder.sheet_notes(),
        *finder.picks(),
        *finder.rules(),
        *finder.loot(),
        *finder.printed_tables(needed),
        *finder.tables(tables, needed),
        *finder.table_titles(),
        *finder.content(content),
        *finder.chapters(chapters),
        *finder.labels(),
        *finder.grammar(),
    ]
    return sorted(found, key=lambda each: KINDS.index(each.kind))


class _Finder:
    """Each public method finds one kind of thing."""

    def __init__(self, hack: Hack, put_in_words: Callable[[str], str]) -> None:
        self._hack, self._settings = hack, hack.settings
        self._authorship = Authorship(hack)
        self._put_in_words = put_in_words
        self._write = partial(advice.write, hack)

    def _printed(self, value: object) -> list[ParentsText]:
        return [each for each in self._authorship.parents_texts(value) if self._put_in_words(each.text).strip()]

    def _record(self, kind: str, name: str, found: ParentsText, to_replace: str, to_drop: str = "") -> Inherited:
        file, line = found.where.source.name, found.where.line
        if self._hack.own_layer.holds(found.text):  # a copy of the parent's words
            to_replace = f"translate it at line {line} of {file}"
        is_foreign = self._authorship.is_foreign(found.layer)
        return Inherited(
            kind, str(name), str(found.text), found.layer.folder.name, file, line, is_foreign, to_replace, to_drop
        )

    def _if_inherited(self, kind: str, name: str, value: object, to_replace: str, to_drop: str = "") -> list[Inherited]:
        """One record if any of the value's words are a parent's, and otherwise none."""
        return [self._record(kind, name, first, to_replace, to_drop) for first in self._printed(value)[:1]]

    def blurbs(self) -> Iterator[Inherited]:
        for key, text in (("tagline", self._settings.tagline), ("setting", self._settings.setting)):
            yield from self._if_inherited("blurbs", key, text, self._write([key]))

    def book_text(self, chapter_texts: list[str]) -> Iterator[Inherited]:
        """The sentences that a zine adds on its covers, under `::setting` and under `::credits`."""
        labels, plan = self._settings.labels, self._settings.zine
        directives = [found for text in chapter_texts for found in _DIRECTIVE.finditer(text)]
        placed = {found["name"] for found in directives}
        sentences = (
            ("front cover line", "zine_kicker", True),
            ("back cover line", "zine_inside", not self._settings.blurb),
            ("how to play", "zine_how", placed & {"setting", "title"}),
            ("what you need", "zine_need_how", "setting" in placed),
            ("last line of the credits", "zine_colophon", "credits" in placed),
        )
        for name, key, is_printed in sentences:
            if is_printed:
                how = self._write(["labels", key]), self._write(["labels", key], "")
                yield from self._if_inherited("book text", name, labels[key], *how)
        if "setting" in placed and plan.safety:
            for name, key in (("safety: pausing", "safety_pause"), ("safety: leaving", "safety_door")):
                how = self._write(["labels", key]), self._write(["zine", "safety"], "false")
                yield from self._if_inherited("book text", name, labels[key], *how)
        is_rolled = any(found["name"] in ROLLED_DIRECTIVES and "seed=" not in found["options"] for found in directives)
        if is_rolled and not plan.seed and "credits" in placed and labels["zine_colophon"]:
            fix_it = f"{self._write(['zine', 'seed'], 'any-word')}, which gives the same book each time"
            yield from self._if_inherited("book text", "seed in the credits", labels["seed"], fix_it, fix_it)

    def _parents_choice(self, values: list[object]) -> ParentsText | None:
        """Takes each layer's value for one key, with None where it gives none. Gives the last, if it is a parent's."""
        given = [(value, layer) for value, layer in zip(values, self._hack.layers, strict=True) if value is not None]
        value, layer = given[-1] if given else ("", self._hack.own_layer)
        where = where_of(value)
        return ParentsText(str(value), layer, where) if value and where and layer is not self._hack.own_layer else None

    def art(self) -> Iterator[Inherited]:
        layers, found = self._hack.layers, []
        scenery = self._parents_choice([layer.get("scenery") or None for layer in layers])
        if scenery and self._settings.scenery != "none":
            other = "wilds" if self._settings.scenery == "town" else "town"
            how = self._write(["scenery"], other), self._write(["scenery"], "none")
            found.append(self._record("art", "scenery", scenery, *how))
        looks = [{spelled(key): value for key, value in layer.section("look", Report()).items()} for layer in layers]
        for key in ("cover", "logo"):
            if picture := self._parents_choice([look.get(key) for look in looks]):
                how = self._write(["look", key], "your-picture.png"), self._write(["look", key], "")
                found.append(self._record("art", key, picture, *how))
        return (replace(each, untranslated=False) for each in found)

    def terms(self) -> Iterator[Inherited]:
        terms = self._hack.terms
        for key, name in terms.names.items():
            is_unused = key in terms.lacking or (key == KIT and KIT not in self._settings.picks)
            if not is_unused:
                known_as = name if terms.key_as_typed(name) == key else key
                yield from self._if_inherited("terms", name, name, self._write(["terms", known_as], f"My {name}"))

    def sheet_notes(self) -> Iterator[Inherited]:
        settings = self._settings
        all_skills = self._write(["skills"], dict.fromkeys(settings.skills, YOUR_WORDS))
        yield from self._if_inherited("sheet notes", "skills", settings.skills, all_skills)
        for section in ("dice", "tracks", "counters", "slots", "fields"):
            for key, part in getattr(settings, section).items():
                for field in ("note", "mark", "label"):
                    name = f"{self._hack.printed(key)} {field}"
                    how = self._write([section, key, field]), advice.do_without(self._hack, key)
                    yield from self._if_inherited("sheet notes", name, getattr(part, field, ""), *how)

    def loot(self) -> Iterator[Inherited]:
        loot = self._settings.mechanics.loot
        if "Loot" in self._settings.dice:
            all_finds = self._write(["mechanics", "loot"], dict.fromkeys(loot, YOUR_WORDS))
            yield from self._if_inherited("rules", "mechanics.loot", loot, f"{all_finds}, naming each find's die")

    def picks(self) -> Iterator[Inherited]:
        for key, options in self._settings.picks.items():
            if found := self._authorship.first_parents_prose(options):
                how = advice.replace_pick(self._hack, key), advice.do_without(self._hack, key)
                yield self._record("picks", self._hack.printed(key), found, *how)

    def rules(self) -> Iterator[Inherited]:
        for key, rule in self._settings.rules.items():
            if rule.title and not self._put_in_words(rule.title):
                continue
            texts = {"text": rule.text, "title": rule.title, "brief": rule.brief, "suggestion": rule.suggestion}
            lists = {"results": rule.results, "options": rule.options}
            example: dict[str, object] = {field: YOUR_WORDS for field, text in texts.items() if self._printed(text)}
            example |= {
                field: [{"name": "A name", "text": YOUR_WORDS}] for field in lists if self._printed(lists[field])
            }
            how = self._write(["rules", key], example), advice.drop_rule(self._hack, key)
            yield from self._if_inherited("rules", key, [texts, lists], *how)

    def printed_tables(self, needed: set[str]) -> Iterator[Inherited]:
        """Those that are printed whole, but cannot be removed. They can still be kept off the page."""
        for table in self._hack.screen_tables:
            name = folded(table.name)
            first = next(iter(self._authorship.parents_texts(table)), None)
            if first and name in needed:
                to_drop = f"{self._write(['tables', name, 'screen'], 'false')}, for both the zine and the screen"
                yield self._record("printed tables", name, first, self._write(["tables", name], _OWN_ROWS), to_drop)

    def tables(self, tables: dict[str, Table], needed: set[str]) -> Iterator[Inherited]:
        for name, table in tables.items():
            first = next(iter(self._authorship.parents_texts(table)), None)
            if first:
                to_drop = "" if name in needed else self._write(["tables", name], {"remove": "all"})
                yield self._record("tables", name, first, self._write(["tables", name], _OWN_ROWS), to_drop)

    def table_titles(self) -> Iterator[Inherited]:
        """A printed table with no title goes by its name, which a translation has to keep for its parent's sake."""
        foreign_names = [
            name
            for layer in self._hack.layers
            if self._authorship.is_foreign(layer)
            for name in layer.section("tables", Report())
        ]
        names = {folded(name): name for name in foreign_names}
        for table in self._hack.screen_tables:
            if name := names.get(folded(table.name)):
                how = f"{self._write(['tables', name, 'title'])}, with any rows of your own under `rows:`"
                yield from self._if_inherited("table titles", name, table.title or name, how)

    def content(self, entries: list[Entry]) -> Iterator[Inherited]:
        for entry in entries:
            section, name, content, table, row, part = entry
            if found := self._authorship.first_parents_prose(content):
                to_replace = advice.copy_entry(self._hack, entry, found.where.source.name)
                to_drop = advice.remove_row(self._hack, table, row) if table and row else ""
                yield self._record(section, f"{name}.{part}" if part else name, found, to_replace, to_drop)

    def _layer_with(self, path: Path) -> Layer:
        """The innermost, since one hack's folder may be inside another's."""
        holders = [layer for layer in self._hack.layers if path.is_relative_to(layer.folder)]
        return max(holders, key=lambda layer: len(layer.folder.parts))

    def chapters(self, chapters: Sequence[PrintedChapter]) -> Iterator[Inherited]:
        for name, path, text, is_whole_zine in chapters:
            layer = self._layer_with(path)
            if layer is self._hack.own_layer or (name == "kits" and layer.is_bundled and not self._settings.picks):
                continue
            own_file = f"zine/{path.stem}.md"
            to_drop = "" if is_whole_zine or name == _CREDITS_CHAPTER else f"make an empty file `{own_file}`"
            # A shipped chapter only places labels and rules, so it has no words of its own to translate.
            is_foreign = self._authorship.is_foreign(layer) and not layer.is_bundled
            to_replace = f"write your own `{own_file}`"
            yield Inherited("chapters", name, text, layer.folder.name, shown(path), 1, is_foreign, to_replace, to_drop)

    def grammar(self) -> Iterator[Inherited]:
        """A parent's own in the same language; or a foreign one, until the hack has a grammar for its own lines."""
        how = "write your own `grammar.yaml`, starting from a copy of the parent's"
        authorship, grammar = self._authorship, self._settings.grammar
        for layer in reversed(self._hack.layers[:-1]):
            written = layer.section("grammar", Report())
            texts = [found for found in authorship.parents_texts(written) if found.layer is layer]
            if authorship.is_foreign(layer):
                is_in_use = grammar in (Grammar(), read_model(Grammar, written, Report()))  # none, or an unchanged copy
            else:
                is_in_use = layer is not self._hack.layers[0] and any(map(layer.holds, texts_in(grammar)))
            if texts and is_in_use:
                yield self._record("grammar", "articles, plurals and verbs", texts[0], how)
                return

    def labels(self) -> Iterator[Inherited]:
        """Core's are the tool's own plain words, such as "Name", which matter only to a translation."""
        settings = self._settings
        texts: dict[tuple[str, ...], str] = {("labels", key): text for key, text in settings.labels.items()}
        texts |= {("checks", "harm"): settings.checks.harm, ("checks", "harmless"): settings.checks.harmless}
        texts |= {("checks", "positions", key): text for key, text in settings.checks.positions.items()}
        texts |= {("warnings", key, "text"): subject.text for key, subject in settings.warnings.items()}
        for key, approach in settings.approaches.items():
            if not self._hack.skill_for(key):
                texts["approaches", key, "words"] = approach.words
        for keys, text in texts.items():
            for found in self._printed(text):
                if found.layer is not self._hack.layers[0] or self._authorship.is_foreign(found.layer):
                    name = ".".join(keys).removeprefix("labels.")
                    how = self._write(keys)
                    if "${" in text:
                        how += ", keeping each ${…} of the original"
                    yield self._record("labels", name, found, how)
