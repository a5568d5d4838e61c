"""Works out what a game would be after a change that the page asks for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from generator.actions.games import WHOLE_GAME, OpenGame, complete_game
from generator.actions.printing import print_settings
from generator.actions.request import Choices, Request
from generator.actions.rolling import as_if_saved
from generator.errors import InputError, Report
from generator.rolling.table_rolls import new_seed
from generator.saves.game import SavedGame
from generator.studio import things
from generator.studio.desk import Sitting, choices_in, desk, needs_of
from generator.studio.game.documents import parts_of
from generator.studio.pages.parts import SetPart, Wanted
from generator.studio.problems import Notice, Refused, notices
from generator.studio.view import Message, Options, PathText, View

_LONGEST_TEXT = 20_000
_OF_THE_GAME = ("players", "hours", "danger", "avoid")


class Change(Message):
    """`retype`, `pick` and `roll` are done to the thing at `path`. `new` is a whole game, and `add` a missing half."""

    kind: Literal["retype", "pick", "roll", "options", "new", "add", "undo", "redo"]
    path: PathText = ""
    was: PathText = ""  # the thing's fingerprint, or the step's id, when the user saw it
    value: Annotated[str, Field(max_length=_LONGEST_TEXT)] = ""  # as typed, or an option's key
    options: Options = Options()
    anyway: bool = False  # though it loses edits


@contextmanager
def _asking_before_losing_edits() -> Iterator[None]:
    try:
        yield
    except things.WouldLoseEdits as error:
        raise Refused(notices(error.problems, "error"), anyway=True) from None
    except InputError as error:
        if all("--force" in problem.fix for problem in error.problems):
            raise Refused([Notice("error", problem.cause) for problem in error.problems], anyway=True) from None
        raise


def _change_thing(request: Request, opened: OpenGame, change: Change) -> tuple[OpenGame, str]:
    if things.fingerprint(opened, change.path) != change.was:
        raise Refused.because("this was changed elsewhere while you were looking at it", is_clash=True)
    label = things.label_of(opened, change.path)
    if change.kind == "roll":
        return things.roll_again(request, opened, change.path), f"rolling {label} again"
    if change.kind == "pick":
        return things.pick(request, opened, change.path, change.value), f"picking {label}"
    return things.retype(request, opened, change.path, change.value), f"editing {label}"


def _change_options(request: Request, opened: OpenGame, options: Options) -> tuple[OpenGame, str]:
    request = replace(request, asked=replace(choices_in(options), seed=None))
    changed = replace(opened, saved=as_if_saved(opened))
    if options.avoid is not None:  # here a subject can also be let back in
        changed.saved.rolled.avoid = []
        request = replace(request, avoid=options.avoid)
    if any(getattr(options, name) is not None for name in _OF_THE_GAME):
        changed = complete_game(request, opened.hack, changed.saved, needs_of(opened.saved))
    changed.saved.printing = print_settings(request, opened.saved.printing)
    names = [name.replace("_", " ") for name in options.model_dump(exclude_none=True)]
    return changed, f"changing {' and '.join(names)}".replace("avoid", "subjects to avoid")


def _new_game(request: Request, sitting: Sitting, seed: str | None) -> tuple[OpenGame, str]:
    """What `oneshot --seed` would roll for the same table. Whoever has a seat keeps it."""
    old = sitting.opened
    seats = enumerate(old.game.characters, 1)
    players = tuple((f"characters.{n}.player", str(each.player)) for n, each in seats if each.player)
    edits = [path for path in things.edited_paths(old) if path not in dict(players)]
    if edits and not request.force:
        cause = f"a whole new game would lose your {'edit' if len(edits) == 1 else f'{len(edits)} edits'}"
        raise Refused([Notice("error", f"{cause}, such as {things.label_of(old, edits[0])}")], anyway=True)
    mission = old.game.mission
    asked = Choices(seed=seed or new_seed(old.hack), players=old.game.players)
    asked = replace(asked, hours=mission.hours, danger=mission.danger) if mission else asked
    request = replace(request, asked=asked, avoid=tuple(old.saved.rolled.avoid), settings=players)
    opened = complete_game(request, old.hack, SavedGame(), needs_of(old.saved))
    opened.saved.printing = old.saved.printing
    return opened, "rolling a new game"


def _add_what_it_lacks(request: Request, opened: OpenGame) -> tuple[OpenGame, str]:
    request = replace(request, asked=replace(request.asked, seed=opened.seed))
    label = "adding the characters" if opened.game.mission else "adding an adventure"
    return complete_game(request, opened.hack, as_if_saved(opened), WHOLE_GAME), label


def _changed(request: Request, sitting: Sitting, change: Change) -> tuple[OpenGame, str]:
    if change.kind == "options":
        return _change_options(request, sitting.opened, change.options)
    if change.kind == "new":
        return _new_game(request, sitting, change.options.seed)
    if change.kind == "add":
        return _add_what_it_lacks(request, sitting.opened)
    return _change_thing(request, sitting.opened, change)


@lru_cache(1)  # a change is asked for twice: for its page, and then to be saved
def after(sitting: Sitting, change: Change) -> tuple[Sitting, str]:
    """The game as the change would leave it, and what Undo would call that. Nothing is written."""
    request = replace(sitting.request, report=Report())
    with _asking_before_losing_edits():
        opened, label = _changed(replace(request, force=change.anyway), sitting, change)
    stamps = dict(sitting.stamps)
    desk.watch_looks(request, opened, stamps)
    return Sitting(sitting.view, request, opened, stamps), label


def foresee(view: View, change: Change, wanted: Wanted) -> SetPart:
    """A part as it will be after the change. The same change to the same game always gives the same."""
    changed, _ = after(desk.sitting(view), change)
    return parts_of(view.document, changed).set(wanted)
