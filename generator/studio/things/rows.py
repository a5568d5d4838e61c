"""Offers the rows of the table that a thing was rolled on."""

from functools import partial

from generator.game.drafts import (
    AreaDraft,
    BeatDraft,
    BondDraft,
    Draft,
    FactionDraft,
    ItemDraft,
    MomentDraft,
    ThreatDraft,
)
from generator.game.text import EDITED, GameText
from generator.rolling.revision import Revision
from generator.rolling.slots import Slot
from generator.studio.things.offers import Offer, Offers, mark_as_picked
from generator.studio.things.reader import Reader
from generator.studio.things.steering import Course
from generator.studio.things.tree import Node, find
from generator.studio.things.workbench import Workbench

# Records that are one row of a table, each with the key that says which.
_HEADLINES: dict[type[Draft], str] = {
    AreaDraft: "name",
    BeatDraft: "name",
    BondDraft: "text",
    FactionDraft: "name",
    ItemDraft: "name",
    ThreatDraft: "name",
    MomentDraft: "text",
}


def headline_of(node: Node) -> Node | None:
    """The value that stands for the thing in a list of options: itself, or such as a threat's name."""
    if not node.is_group:
        return node
    key = next((key for kind, key in _HEADLINES.items() if isinstance(node.value, kind)), None)
    return node.child(key) if key else None


def _slot_for(headline: Node, bench: Workbench) -> Slot | None:
    """A scene's threat and an area's find are each rolled as one record."""
    if not isinstance(headline.value, GameText):
        return None
    is_a_name = headline.field == "name" and headline.parent is not None
    slot = bench.slot_at(headline.path)
    return slot or (bench.slot_at(headline.path.removesuffix(".name")) if is_a_name else None)


def _outcome(slot: Slot) -> object:
    return getattr(slot.value, "name", None) if isinstance(slot.value, Draft) else slot.value


def _put(path: str, course: Course | None, bench: Workbench, revision: Revision, force: bool) -> None:
    """With no course, it stays as it is."""
    slot = bench.slot_at(path)
    assert slot
    if course:
        rerolls = bench.roller.rerolls
        spent = rerolls.get(slot.path, 0)
        bench.roller.steer(slot, course, with_edits=force)
        rerolls[slot.path] = spent + 1
        revision.cleared.add(slot.address)
        revision.edited.add(slot.address)
    node = find(bench.saved.draft, slot.path)
    headline = node.child("name") if node and node.is_group else node
    assert headline
    mark_as_picked(headline)


def offer_rows(node: Node, reader: Reader, bench: Workbench) -> Offers:
    """It spoils the workbench."""
    headline = headline_of(node)
    slot = _slot_for(headline, bench) if headline else None
    if not (headline and slot) or slot.traits.is_written:
        return Offers()
    now, roller = reader.reads(headline), bench.roller
    # A site's area is chosen from the best three, by how often it has been asked for.
    counts = (1, 2, 3) if isinstance(slot.record, AreaDraft) and reader.is_site else (1,)
    keep, offers = Offer(now, True, partial(_put, slot.path, None)), []
    for course in (course for count in counts for course in roller.every_course(slot, count)):
        is_avoided = any(roller.avoid & leaf.origin.tags for leaf in slot.leaves())
        if (outcome := _outcome(slot)) and not is_avoided:
            reads = reader.reads_as(headline, outcome)
            offers.append(keep if reads == now else Offer(reads, False, partial(_put, slot.path, course)))
    if keep not in offers and all(leaf.origin.source != EDITED for leaf in headline.leaves()):
        offers.insert(0, keep)
    table = roller.helm.table
    title = reader.wording.table_title(table) if table else reader.label(node)
    return Offers(title, offers, [headline.path, slot.path, f"{slot.path}.name"])
