"""Puts what a hack inherits into lines for the terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.hack.inherited import Inherited

_MOST_NAMES = 6
_MOST_LETTERS_QUOTED = 100
# Dropping one of these is much less work than replacing it.
_KINDS_TO_DROP = ("art", "plots", "objectives", "places", "sites", "backgrounds")
_HEADING = "Still inherited, and will print. Changes go in hack.yaml, unless another file is named."


def _by_kind(things: Sequence[Inherited]) -> Iterator[tuple[str, list[Inherited]]]:
    """Each kind's heading, such as "Labels (12, all untranslated)", and its things."""
    for kind, members in groupby(things, key=lambda thing: thing.kind):
        group = list(members)
        untranslated = len([thing for thing in group if thing.untranslated])
        count = str(len(group))
        if untranslated:
            count = f"{count} untranslated" if untranslated == len(group) else f"{count}, {untranslated} untranslated"
        yield f"{kind.capitalize()} ({count})", group


def summary_lines(things: Sequence[Inherited]) -> Iterator[str]:
    """The first few names of each kind, and the advice for one of them."""
    yield _HEADING
    for heading, group in _by_kind(things):
        names = [thing.name for thing in group[:_MOST_NAMES]]
        yield f"{heading}: {', '.join(names)}{', …' if len(group) > _MOST_NAMES else ''}"
        example = group[0]
        if example.drop and example.kind in _KINDS_TO_DROP:
            yield f"    To drop {example.name}: {example.drop}"
        else:
            yield f"    To replace {example.name}: {example.replace}"
    yield "Add --inherited for the whole list, with how to replace or drop each."


def whole_list_lines(things: Sequence[Inherited]) -> Iterator[str]:
    yield _HEADING
    for heading, group in _by_kind(things):
        yield f"\n{heading}"
        for thing in group:
            is_to_translate = thing.kind == "labels"  # so all of it is wanted
            text = (
                thing.text if is_to_translate else textwrap.shorten(thing.text, _MOST_LETTERS_QUOTED, placeholder="…")
            )
            yield f"  {thing.name}, from {thing.parent}: “{text}”"
            yield f"    To replace it: {thing.replace}"
            if thing.drop:
                yield f"    To drop it: {thing.drop}"
    yield ""
