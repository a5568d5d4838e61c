"""Writes down what each system does to the others, to the objective and to the way out."""

from collections.abc import Mapping

from generator.game.drafts import LinkDraft, ObjectiveDraft, SystemDraft, WayOutDraft
from generator.game.leaves import is_edited
from generator.game.text import Id, Origin
from generator.hack.sites import Objective, System, Wired
from generator.rolling.adventures.scopes import AdventureScope
from generator.rolling.adventures.script import plot_expander
from generator.rolling.sites.beats import has_turn
from generator.rolling.sites.inhabitants import worded_as
from generator.rolling.sites.material import Worded
from generator.rolling.sites.scopes import material_for, site_in
from generator.rolling.sites.systems import wording_of
from generator.rolling.sites.wiring import Wire, wires_into

_MOST_ON_THE_OBJECTIVE = 2

Holder = SystemDraft | WayOutDraft | ObjectiveDraft


def _write_link(wire: Wire, worded: Worded, adventure: AdventureScope) -> LinkDraft:
    stream = adventure.stream(f"site.links.{worded.origin.source}.{wire.source}")
    renames = {**worded.renames, "other": f"{wire.source}.control", "other-outlet": f"{wire.source}.outlet"}
    written = (wire.crossing.does, wire.crossing.text)
    if isinstance(worded.model, Objective):
        expander = plot_expander(worded.model, adventure.roller)
        expander.renames |= renames
        does, text = (adventure.roller.write_out(each, worded.origin, expander, stream) for each in written)
    else:
        does, text = (material_for(adventure).write(each, worded._replace(renames=renames), stream) for each in written)
    needed, opens = wire.is_needed or None, wire.crossing.opens or None
    return LinkDraft(source=Id(wire.source), does=does or None, text=text, needed=needed, opens=opens)


def _relink(
    holder: Holder, worded: Worded | None, givers: Mapping[str, System], fresh: set[str], adventure: AdventureScope
) -> None:
    """Replaces the links from the `fresh` systems, and drops those from any that has gone. Edited ones stay."""
    present = {system.id for system in site_in(adventure).systems or []}
    has_barrier = isinstance(holder, SystemDraft) and holder.barrier is not None

    def still_holds(link: LinkDraft) -> bool:
        return (
            link.source in present and link.source not in fresh and bool(link.text and (has_barrier or not link.opens))
        )

    links = [link for link in holder.links or [] if still_holds(link) or is_edited(link)]
    if fresh and worded and isinstance(worded.model, Wired | Objective):
        for wire in wires_into(worded.model, givers, adventure.roller):
            is_there = any(link.source == wire.source and bool(link.needed) == wire.is_needed for link in links)
            is_spare = wire.is_needed and any(link.needed for link in links)
            if wire.source in fresh and not (is_there or is_spare) and (has_barrier or not wire.crossing.opens):
                links.append(_write_link(wire, worded, adventure))
    if isinstance(holder, ObjectiveDraft) and fresh:
        links = sorted(links, key=lambda link: not is_edited(link))[
            : max(_MOST_ON_THE_OBJECTIVE, sum(map(is_edited, links)))
        ]
    holder.links = links or None


def _is_new(system: SystemDraft) -> bool:
    """Either may be an edit that has outlasted a reroll."""
    return system.name is None or system.control is None or system.control.works is None


def _objective_wording(adventure: AdventureScope) -> Worded | None:
    """A game too short for the turn has no use for a line about it."""
    plot = adventure.plot
    if not isinstance(plot, Objective):
        return None
    meets = {key: each for key, each in plot.meets.items() if has_turn(adventure) or "${turn}" not in each.text}
    return Worded(plot.model_copy(update={"meets": meets}), Origin(adventure.plot_source))


def link_systems(adventure: AdventureScope) -> None:
    """Anything that is still without its words is new, and so needs its links."""
    site, material = site_in(adventure), material_for(adventure)
    givers: dict[str, System] = {}
    for system in site.systems or []:
        written = material.written("systems", system.kind)
        if isinstance(written, System):
            givers[system.own_id] = written.model_copy(update={"gives": written.gives or [system.kind]})
    new = {system.own_id for system in site.systems or [] if _is_new(system)}

    for system in site.systems or []:
        others = {key: each for key, each in givers.items() if key != system.id}
        _relink(system, wording_of(system, adventure), others, set(others) if system.id in new else new, adventure)
    if way_out := site.way_out:
        worded = worded_as("ways_out", way_out, adventure)
        _relink(way_out, worded, givers, set(givers) if way_out.name is None else new, adventure)
    if objective := site.objective:
        _relink(
            objective, _objective_wording(adventure), givers, set(givers) if objective.goal is None else new, adventure
        )
