"""Changes one value in a game, just as if someone had typed it into the saved file."""

from generator.errors import Report
from generator.game.drafts import GameDraft
from generator.game.leaves import record_data
from generator.saves.paths import locate, value_at
from generator.saves.pictures import keep_pictures_places
from generator.saves.problems import check_ids
from generator.yaml.models import read_model
from generator.yaml.values import plain


def with_edit(game: GameDraft, typed_path: str, value: object, report: Report) -> GameDraft:
    """A new draft, whose values do not yet know their origins. A `value` of None deletes what is there."""
    data = record_data(game)
    *above, last = locate(typed_path, data, may_be_new=value is not None)
    holder = value_at(data, tuple(above))
    if isinstance(holder, list) and isinstance(last, int):
        holder[last - 1] = value
    elif isinstance(holder, dict):
        holder[last] = value
    # `plain` leaves out a None, and makes text of everything else, as reading a file does.
    edited = read_model(GameDraft, plain(data), report)
    if edited:
        check_ids(edited, report)
    report.stop_on_errors()
    assert edited
    keep_pictures_places(game.named, edited.named)
    return edited
