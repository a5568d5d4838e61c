"""What the panel shows of a thing."""

from generator.actions.games import OpenGame
from generator.actions.request import Request
from generator.game.drafts import GameDraft, KindDraft
from generator.game.leaves import Leaf, as_data, fingerprint_of, is_within, leaves_of
from generator.studio.things.model import Link, Option, Thing
from generator.studio.things.picking import offers_for, why_no_pick
from generator.studio.things.reader import Reader
from generator.studio.things.rerolling import why_no_reroll
from generator.studio.things.retyping import why_no_edit
from generator.studio.things.tree import RATINGS, STRAYS, Node, holders_of, is_edited, parts_of, thing_at
from generator.tables.references import references


def fingerprint(opened: OpenGame, path: str) -> str:
    """It changes whenever the thing does, and is empty if the thing has gone."""
    node = thing_at(opened.saved.draft, path)
    return fingerprint_of([node.position.address, as_data(node.value)]) if node else ""


def label_of(opened: OpenGame, path: str) -> str:
    """Such as “Yumi’s habit”. It is empty if the thing has gone."""
    node = thing_at(opened.saved.draft, path)
    return Reader(opened).full_label(node) if node else ""


def _shown_as(leaf: Leaf, game: GameDraft) -> list[str]:
    """The other paths under which pages show this leaf."""
    if leaf.name in RATINGS and isinstance(leaf.value, dict):
        return [f"{leaf.path}.{key}" for key in leaf.value]
    if leaf.name == "kind" and isinstance(leaf.record, KindDraft):
        return [leaf.path.removesuffix("kind") + "name"]
    zones = game.mission.scenes or [] if game.mission and game.mission.site else []
    if is_within(leaf.path, STRAYS):
        return [f"mission.scenes.{n}.threat.{leaf.name}" for n, zone in enumerate(zones, 1) if zone.threat]
    return []


def edited_paths(opened: OpenGame) -> list[str]:
    """A character's Skills are kept as one, so an edit to any marks them all."""
    game = opened.saved.draft
    edits = [leaf for leaf in leaves_of(game) if leaf.name and leaf.origin.is_edited]
    return list(dict.fromkeys(path for leaf in edits for path in (leaf.path, *_shown_as(leaf, game))))


def _link(node: Node, reader: Reader) -> Link:
    return Link(node.path, reader.label(node), reader.reads(node), is_edited(node))


def _live_names(node: Node, reader: Reader) -> list[str]:
    if not node.is_text or node.prints_as_typed:
        return []
    wording = reader.wording
    ids = dict.fromkeys(each.name for each in references(str(node.value)) if each.name in wording.named)
    return list(dict.fromkeys(wording.name(wording.named[each]) for each in ids))


def describe(request: Request, opened: OpenGame, path: str) -> Thing:
    """The path "" is the whole game."""
    reader = Reader(opened)
    node = reader.node(path)
    offers = offers_for(node, reader)
    return Thing(
        path=path,
        label=reader.label(node),
        kind="group" if node.is_group else "text" if node.is_text else "choice",
        fingerprint=fingerprint(opened, path),
        reads=reader.reads(node),
        is_edited=is_edited(node),
        within=[_link(each, reader) for each in holders_of(node)],
        parts=[_link(each, reader) for each in parts_of(node)],
        live=_live_names(node, reader),
        table=offers.table if offers else "",
        options=[Option(each.key, each.reads, each.is_current) for each in offers.offers] if offers else [],
        why_no_edit=why_no_edit(node, reader, bool(offers)),
        why_no_reroll=why_no_reroll(node, reader, bool(offers)),
        why_no_pick="" if offers else why_no_pick(node, reader),
    )
