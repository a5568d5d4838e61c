"""Tells which of a hack's parents wrote a piece of its text, and whether that was in another language."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from generator.errors import Report, Where, where_of
from generator.hack.layers import Layer
from generator.hack.merge import merge_settings
from generator.hack.model import Hack, texts_in
from generator.hack.table_layers import merge_tables
from generator.tables.references import Guard, TextPart, parse

_CONTENT_SECTIONS = ("plots", "objectives", "places", "sites", "systems", "backgrounds")
_FEWEST_WORDS_OF_PROSE = 5  # anything shorter in a plot or a place may be a key, which is never translated


class ParentsText(NamedTuple):
    text: str
    layer: Layer
    where: Where


def _has_letters(parts: Iterable[TextPart]) -> bool:
    """Outside its references: `${Grit}` has none, and `${Item?Repair}` has."""
    for part in parts:
        if isinstance(part, str) and any(map(str.isalpha, part)):
            return True
        if isinstance(part, Guard) and _has_letters(part.parts):
            return True
    return False


class Authorship:
    def __init__(self, hack: Hack) -> None:
        self._hack = hack
        self._parents = hack.layers[:-1]

    def language_of(self, layer: Layer) -> str:
        """Without its region, so that en-US is no translation of en-GB."""
        lineage = self._hack.layers[: self._hack.layers.index(layer) + 1]
        tag = next(each.get("language") for each in reversed(lineage) if each.get("language"))
        return str(tag).lower().replace("_", "-").partition("-")[0]

    def is_foreign(self, layer: Layer) -> bool:
        """Whether it is in another language than the hack."""
        return self.language_of(layer) != self.language_of(self._hack.own_layer)

    def _parent_holding(self, text: str) -> Layer | None:
        return next((layer for layer in self._parents if layer.holds(text)), None)

    @cached_property
    def _foreign_originals(self) -> dict[str, Layer]:
        """A translator starts from copies of the parent's files, so a line of their own may still be the parent's."""
        if not any(map(self.is_foreign, self._parents)):
            return {}
        settings, terms = merge_settings(self._parents, Report())
        texts = list(texts_in([settings, terms.names, merge_tables(self._parents, Report()).by_name]))
        for section in _CONTENT_SECTIONS:
            if self._hack.own_layer.section(section, Report()):
                content = [layer.section(section, Report()) for layer in self._parents]
                texts += [text for text in texts_in(content) if len(text.split()) >= _FEWEST_WORDS_OF_PROSE]
        writers = {text: self._parent_holding(text) for text in texts}
        return {text: layer for text, layer in writers.items() if layer and self.is_foreign(layer)}

    def writer_of(self, text: str) -> Layer | None:
        """The parent whose line this is, or of whose line it is an untranslated copy."""
        parent = self._parent_holding(text)
        if not parent and self._hack.own_layer.holds(text) and _has_letters(parse(text)):
            return self._foreign_originals.get(text)
        return parent

    def parents_texts(self, value: object, fewest_words: int = 1) -> Iterable[ParentsText]:
        """The words in a table, a model, a list or a mapping that are still a parent's."""
        for text in texts_in(value):
            layer, where = self._parent_holding(text) or self._foreign_originals.get(text), where_of(text)
            if layer and where and len(text.split()) >= fewest_words and _has_letters(parse(text)):
                yield ParentsText(text, layer, where)

    def first_parents_prose(self, value: object) -> ParentsText | None:
        """For a plot or the like. It passes over keys and dice, unless they are all that there is to show."""
        prose = next(iter(self.parents_texts(value, _FEWEST_WORDS_OF_PROSE)), None)
        inherited = (each for each in self.parents_texts(value) if not self._hack.own_layer.holds(each.text))
        return prose or next(inherited, None)
