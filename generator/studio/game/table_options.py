"""Changes who plays a saved game and for how long, what it avoids, and how it is printed."""

from dataclasses import replace

from generator.actions.games import OpenGame, complete_game
from generator.actions.printing import print_settings
from generator.actions.request import Request
from generator.actions.rolling import as_if_saved
from generator.errors import InputError, Report
from generator.game.wording import Wording
from generator.saves.avoid import check_plot
from generator.studio import things
from generator.studio.desk import choices_in, needs_of
from generator.studio.game.looking import subjects_of
from generator.studio.game.questions import ask_about_warnings, question
from generator.studio.view import Options
from generator.tables.model import folded

_OF_THE_GAME = ("players", "hours", "danger", "avoid")


def _with_fewer_seats(request: Request, opened: OpenGame, players: int) -> OpenGame:
    leaving = opened.game.characters[players:]
    if leaving and not request.force:
        names = " and ".join(each.name for each in leaving)
        raise question(f"{names} would leave the game. To choose someone else, open their character, and remove them")
    for seat in range(len(opened.game.characters), players, -1):
        opened = things.remove_character(request, opened, f"characters.{seat}")
    return opened


def _is_about(opened: OpenGame, request: Request) -> bool:
    """Whether the story itself is about an avoided subject, so that no other line could mend it."""
    mission = opened.saved.draft.mission
    if not mission:
        return False
    try:
        roller = opened.roller(replace(request, report=Report()))
        check_plot(mission, opened.hack.plots.get(folded(mission.plot or "")), roller)
    except InputError:
        return True
    return False


def _avoiding(request: Request, opened: OpenGame, tags: tuple[str, ...]) -> OpenGame:
    """Unlike --avoid, this can also let a subject back in."""
    added = sorted(set(tags) - set(opened.saved.rolled.avoid))
    opened = replace(opened, saved=as_if_saved(opened))
    opened.saved.rolled.avoid = sorted(tags)
    if not (opened.game.mission and _is_about(opened, request)):
        return opened
    if request.force:
        return things.roll_again(request, opened, "mission")
    title = Wording(opened.hack, opened.game).plain(opened.game.mission.title)
    subjects = " or ".join(subjects_of(opened.hack).get(tag, tag) for tag in added)
    raise question(f"“{title}” cannot be told without {subjects}. Going ahead rolls these characters another adventure")


def change_options(request: Request, opened: OpenGame, options: Options) -> tuple[OpenGame, str]:
    """With what Undo calls it."""
    changed = opened
    if options.players:
        changed = _with_fewer_seats(request, changed, options.players)
    if options.avoid is not None:
        changed = _avoiding(request, changed, options.avoid)
    request = replace(request, asked=replace(choices_in(options), seed=None))
    changed = replace(changed, saved=as_if_saved(changed))
    if any(getattr(options, name) is not None for name in _OF_THE_GAME):
        changed = complete_game(request, opened.hack, changed.saved, needs_of(opened.saved))
        ask_about_warnings(request.report.warnings, opened)
    changed.saved.printing = print_settings(request, opened.saved.printing)
    names = [name.replace("_", " ") for name in options.model_dump(exclude_none=True)]
    return changed, f"changing {' and '.join(names)}".replace("avoid", "subjects to avoid")
