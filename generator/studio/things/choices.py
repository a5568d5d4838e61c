"""Offers what a thing can be where that is a plain list, such as the dice, the hats or the Skills."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import get_args

from generator.dice import LADDER
from generator.game.compositions import NONE, drawable
from generator.game.danger import Danger
from generator.game.drafts import MissionDraft, PersonDraft
from generator.game.limits import MAX_HOURS
from generator.game.records import Position
from generator.hack.handouts import HandoutKind
from generator.hack.model import Hack
from generator.hack.schema import MAX_BOXES
from generator.rolling.adventures.ways import skill_name
from generator.rolling.roller import Roller, ways_to_call
from generator.studio.things.offers import Offer, Offers, put_value
from generator.studio.things.reader import Reader
from generator.studio.things.tree import Node
from generator.studio.things.workbench import Workbench

_MINUTES = range(5, 125, 5)
_BY_KEY: dict[str, Sequence[object]] = {
    "die": LADDER[::-1],
    "skills": LADDER[::-1],
    "dice": LADDER[::-1],
    "tracks": range(1, MAX_BOXES + 1),
    "counters": range(21),
    "position": get_args(Position),
    "harm": range(6),
    "successes": range(1, 13),
    "boxes": range(1, 13),
    "hours": range(1, MAX_HOURS + 1),
    "danger": get_args(Danger),
    "large_print": (False, True),
    "minutes": _MINUTES,
    "setup": (0, *_MINUTES[:9]),
    "pause": (0, *_MINUTES[:9]),
    "epilogue": (0, *_MINUTES[:9]),
    "beat.who": ("one", "all"),
    "threat.each": (0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0),
    "handout.kind": get_args(HandoutKind),
}


def _skills(hack: Hack) -> list[str]:
    settings = hack.settings
    return [*map(hack.printed, settings.skills), *(skill_name(each, hack) for each in settings.approaches)]


def _for_the_cover(name: str, mission: MissionDraft, hack: Hack) -> Sequence[str]:
    if name == "composition":
        has_place = hack.drawings.has("places", mission.backdrop or "")
        return drawable(hack.settings.scenery, hack.emblem(mission.emblem or ""), has_place)
    return [NONE, *sorted(hack.drawings.names("emblems" if name == "emblem" else "places"))]


def _full_names(person: PersonDraft, reader: Reader, roller: Roller) -> Iterable[str]:
    """Each given name that suits them and that nobody else has, with the family name that they have now."""
    others = ways_to_call(each.name for each in reader.draft.named if each is not person)
    family = (person.name or "").split()[1:][-1:] if roller.has_family_names else []
    table, suits = reader.hack.table(roller.sources.given_names), roller.suits_pronouns(person.pronouns or "")
    stream = roller.stream("names")
    rows = [row for row in table.rows if suits(row) and roller.allows_row(row)]
    given = (roller.write_out_row(table, row, stream).text for row in rows)
    return sorted(" ".join([name, *family]) for name in given if name.casefold() not in others)


def _values_for(node: Node, reader: Reader, roller: Roller) -> Iterable[object]:
    hack, record = reader.hack, node.record
    if node.field == "face":
        return hack.portraits.words[node.key] if node.is_entry else ()
    if node.field == "skill":
        return _skills(hack)
    if isinstance(record, PersonDraft) and node.field == "name":
        return _full_names(record, reader, roller)
    if node.field in ("pronouns", "player_pronouns"):
        return [row.text for row in hack.table(roller.sources.pronouns).rows if roller.allows_row(row)]
    if isinstance(record, MissionDraft) and node.field in ("emblem", "backdrop", "composition"):
        return _for_the_cover(node.field, record, hack)
    return _BY_KEY.get(node.field) or _BY_KEY.get(node.full_key, ())


def offer_choices(node: Node, reader: Reader, bench: Workbench) -> Offers:
    if node.is_group:
        return Offers()
    values, now = list(_values_for(node, reader, bench.roller)), reader.reads(node)
    if values and type(node.value) in (int, float):
        values = sorted({*values, node.value}, key=lambda each: float(str(each)))
    offers = []
    for value in values:
        reads = reader.reads_as(node, value)
        offers.append(Offer(reads, reads == now, partial(put_value, node.path, value)))
    return Offers(reader.label(node), offers, [leaf.path for leaf in node.leaves()])
