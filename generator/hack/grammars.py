"""Finds the grammar for each line of a hack. In a translation, a line that is still its parent's keeps its parent's."""

from functools import lru_cache

from generator.errors import Report
from generator.hack.authorship import Authorship
from generator.hack.merge import merge_settings
from generator.hack.model import Hack
from generator.tables.grammar import IN_LANGUAGE, Grammar, Language
from generator.tables.references import Reference

_HACKS_IN_A_RUN = 4


class Grammars:
    def __init__(self, hack: Hack) -> None:
        self.own = hack.grammar
        self._authorship = authorship = Authorship(hack)
        # By language: the layers as far as the last parent that is written in it.
        lineages = {
            authorship.language_of(layer): hack.layers[: position + 1]
            for position, layer in enumerate(hack.layers)
            if authorship.is_foreign(layer)
        }
        self._foreign = {tag: merge_settings(layers, Report())[0].grammar for tag, layers in lineages.items()}

    def foreign_language_of(self, text: str) -> Language | None:
        """That of a line which has not been translated; None for one in the hack's own language."""
        layer = self._authorship.writer_of(text) if self._foreign else None
        tag = self._authorship.language_of(layer) if layer else ""
        return Language(tag, self._foreign[tag]) if tag in self._foreign else None

    def of(self, text: str) -> Grammar:
        language = self.foreign_language_of(text)
        return language.grammar if language else self.own

    def for_reference(self, reference: Reference, text: str) -> Grammar:
        """Rolled text no longer knows who wrote it, so its references say: `${pc1.they know|in:en}`."""
        tags = [name.removeprefix(IN_LANGUAGE) for name in reference.filters if name.startswith(IN_LANGUAGE)]
        return self._foreign.get(tags[0], self.own) if tags else self.of(text)


@lru_cache(maxsize=_HACKS_IN_A_RUN)
def grammars_of(hack: Hack) -> Grammars:
    """Kept, because a translation has to read its parents' settings again."""
    return Grammars(hack)
