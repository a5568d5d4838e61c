"""Rolls one thing again, or says why that would change nothing."""

from dataclasses import replace
from functools import partial

from generator.actions.games import OpenGame
from generator.actions.request import Request
from generator.actions.rolling import reroll_game
from generator.errors import InputError, refusal
from generator.game.drafts import Draft
from generator.studio.things.leaving import ready_to_replace
from generator.studio.things.losses import WouldLoseEdits, carefully, is_about_a_file, own_paths, reworded
from generator.studio.things.new_game import new_game
from generator.studio.things.reader import Reader
from generator.studio.things.tree import WHOLE_ADVENTURE, Node, holders_of
from generator.studio.things.trials import TRIES, slot_that_can_change
from generator.studio.things.workbench import Workbench


def _can_be_rolled(path: str, opened: OpenGame) -> bool:
    return not path or path in WHOLE_ADVENTURE or slot_that_can_change(path, Workbench(opened)) is not None


def _nothing_else(node: Node, reader: Reader, has_options: bool = False) -> str:
    if node.field in ("player", "player_pronouns", "large_print", "hours", "danger"):
        return reader.reason("never_rolled")
    if has_options and not node.is_text:
        return reader.reason("pick_it")
    is_written = any(leaf.origin.source.startswith("plots/") for leaf in node.leaves())
    records = [each for each in holders_of(node) if isinstance(each.value, Draft) and each.path]
    if is_written:
        instead = records[0]
    else:
        instead = next((each for each in reversed(records) if _can_be_rolled(each.path, reader.opened)), records[0])
    advice = reader.reason("edit_it" if node.is_text else "roll_around", label=reader.label(instead))
    return f"{reader.reason('written' if is_written else 'nothing_else')} {advice}"


def why_no_reroll(node: Node, reader: Reader, has_options: bool = False) -> str:
    return "" if _can_be_rolled(node.path, reader.opened) else _nothing_else(node, reader, has_options)


def _with_a_roll_spent(opened: OpenGame, path: str) -> OpenGame:
    bench = Workbench(opened)
    bench.roller.count_reroll(path)
    return replace(opened, saved=bench.saved)


def _reroll(path: str, opened: OpenGame, request: Request) -> OpenGame:
    if not path:
        return new_game(request, opened)
    return reroll_game(request, opened, ["mission" if path in WHOLE_ADVENTURE else path])[0]


def roll_again(request: Request, opened: OpenGame, path: str) -> OpenGame:
    """With `request.force`, edits in it are lost. The path "" gives a whole new game for the same table."""
    reader = Reader(opened)
    node = reader.node(path)
    if why_not := why_no_reroll(node, reader):
        raise refusal(why_not)
    path, opened = node.path, ready_to_replace(node, reader)
    # What is rolled with other things, such as one die of a set, may come out the same while they change.
    for _ in range(TRIES):
        try:
            return carefully(partial(_reroll, path, opened), request, reader, own_paths(node))
        except InputError as error:
            slot = slot_that_can_change(path, Workbench(opened)) if path not in ("", *WHOLE_ADVENTURE) else None
            if slot is None or isinstance(error, WouldLoseEdits) or is_about_a_file(error, reader):
                raise reworded(error, reader, node) from None
            opened = _with_a_roll_spent(opened, slot.path)
    raise refusal(_nothing_else(node, reader))
