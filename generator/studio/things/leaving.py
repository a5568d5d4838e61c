"""Someone who is about to leave the game may be named in an edit that stays. There, their name becomes plain words."""

from dataclasses import replace

from generator.actions.games import OpenGame
from generator.actions.request import Request
from generator.actions.rolling import edit_game
from generator.errors import refusal
from generator.game.drafts import GameDraft
from generator.game.finishing import finish
from generator.game.leaves import leaves_of
from generator.game.text import GameText
from generator.studio.things.offers import set_value
from generator.studio.things.reader import Reader
from generator.studio.things.site_kinds import kind_of
from generator.studio.things.tree import WHOLE_ADVENTURE, Node, find
from generator.tables.references import Reference, references, unparse

_REMAKES_A_SITE = ("mission.site", "mission.site.location", "mission.scenes", "mission.hours")


def _ids_leaving(node: Node, game: GameDraft) -> set[str]:
    if node.path in ("", *WHOLE_ADVENTURE):
        return {each.own_id for each in game.named} - {each.own_id for each in game.party}
    occupants = [npc for npc in game.mission.npcs if npc.source] if game.mission else []
    if node.path in (*_REMAKES_A_SITE, "mission.site.systems"):
        return {npc.own_id for npc in occupants}
    kind = kind_of(node)
    return {npc.own_id for npc in occupants if kind and npc.source == kind.record.own_id}


def _without(leaving: set[str], text: str, reader: Reader) -> str:
    if not any(each.name in leaving for each in references(text)):
        return text
    pieces = reader.wording.piece_by_piece(text)
    stays = [isinstance(piece, Reference) and piece.name not in leaving for piece, _ in pieces]
    return unparse(piece if is_live else words for (piece, words), is_live in zip(pieces, stays, strict=True))


def ready_to_replace(node: Node, reader: Reader) -> OpenGame:
    """The game, reading just as it does now, with no edit that would refer to nobody once this thing is replaced."""
    return _ready_to_lose(_ids_leaving(node, reader.draft), reader)


def remove_character(request: Request, opened: OpenGame, path: str) -> OpenGame:
    """As deleting them from the file does: bonds and spotlights close the gap."""
    party = {f"characters.{seat}": each for seat, each in enumerate(opened.saved.draft.party, 1)}
    if path not in party or len(party) == 1:
        raise refusal("a game needs at least one character" if path in party else "only a character can be removed")
    return edit_game(request, _ready_to_lose({party[path].own_id}, Reader(opened)), path, None)


def _ready_to_lose(leaving: set[str], reader: Reader) -> OpenGame:
    opened = reader.opened
    edits = [leaf for leaf in leaves_of(reader.draft) if leaf.origin.is_edited] if leaving else []
    if not edits:
        return opened
    saved = opened.saved.duplicate()
    for leaf in edits:
        edit = find(saved.draft, leaf.path)
        if edit and isinstance(edit.value, GameText) and not edit.prints_as_typed and "${" in edit.value:
            set_value(edit, GameText.of(_without(leaving, edit.value, reader), leaf.origin))
    return replace(opened, saved=saved, game=finish(saved.draft))
