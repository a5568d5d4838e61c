"""Offers the other systems, hordes and ways out that a site could have."""

from functools import partial

from generator.game.drafts import HordeDraft, KindDraft, SystemDraft
from generator.game.text import Id
from generator.rolling.games import adventure_of
from generator.rolling.sites.scopes import material_for, systems_of
from generator.rolling.sites.systems import sound_kinds
from generator.studio.things.offers import Offer, Offers, put_value
from generator.studio.things.reader import Reader, spelled_out
from generator.studio.things.tree import Node
from generator.studio.things.workbench import Workbench
from generator.tables.grammar import capitalised


def kind_of(node: Node) -> Node | None:
    """For a system, a horde or a way out, or for its name: the value that says which it is."""
    holder = node.parent if node.field in ("name", "kind") and not node.is_entry else node
    return holder.child("kind") if holder and isinstance(holder.value, KindDraft) else None


def offer_kinds(kind: Node, reader: Reader, bench: Workbench) -> Offers:
    adventure = next(adventure_of(bench.scope(bench.roller)))
    material, record = material_for(adventure), kind.record
    if isinstance(record, SystemDraft):
        system = next(each for each in systems_of(adventure) if each.record.id == record.id)
        system.record.kind = None  # so that it is not weighed against itself
        section, keys = "systems", sound_kinds(system)
    elif isinstance(record, HordeDraft):
        section, keys = "hordes", list(material.hordes)
    else:
        section, keys = "ways_out", list(material.ways_out)
    offers = []
    for key in dict.fromkeys([*keys, str(kind.value)]):
        name = getattr(material.written(section, key), "name", "")
        reads = capitalised(name) if name and "${" not in name else spelled_out(key)
        offers.append(Offer(reads, key == kind.value, partial(put_value, kind.path, Id(key))))
    return Offers(reader.label(kind), offers, [kind.path])
