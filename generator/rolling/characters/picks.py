"""A character's Kit and other picks, and their occupation."""

from collections import Counter

from generator.errors import refusal, suggest
from generator.game.text import GameText, Origin
from generator.hack.model import Hack
from generator.rolling.characters.seat import Seat, spellings_of
from generator.rolling.chosen import chosen_name, chosen_row
from generator.rolling.fields import rolled, rolled_entries
from generator.rolling.slots import Traits
from generator.tables.model import folded


def pick_named(name: str, hack: Hack) -> str | None:
    """A pick's key, by any name that it has had, singular or plural."""
    # Another term may print as the same word, so a pick's own printed name comes first.
    keys = [key for key in hack.settings.picks if hack.printed(key) == name]
    keys += [hack.terms.key_as_typed(each) for each in (name, name.removesuffix("s"))]
    return next((key for key in keys if key in hack.settings.picks), None)


def option_named(key: str, typed: str, hack: Hack) -> str:
    """An option's own spelling: `The Cook`, from `cook`."""
    options = hack.settings.picks[key]
    for name in options:
        if folded(name) in (folded(typed), f"the-{folded(typed)}"):
            return name
    raise refusal(f"there is no {hack.printed(key)} `{typed}`", suggest(typed, options), typed)


@rolled(Seat, Traits(tops_up=True, is_fixed=True))
def picks(seat: Seat) -> None:
    """Respells those that were typed. `one_pick` rolls the rest."""
    hack, respelled = seat.hack, {}
    for name, option in (seat.record.picks or {}).items():
        key = pick_named(name, hack)
        # A finished character keeps an option that the hack has since lost.
        if key and option and (option.origin.is_edited or seat.record.skills is None):
            option = GameText.of(option_named(key, option, hack), option.origin)
        respelled[hack.printed(key) if key else name] = option
    seat.record.picks = respelled or None


def _pick_names(seat: Seat) -> list[str]:
    return [seat.hack.printed(key) for key, options in seat.hack.settings.picks.items() if options]


@rolled_entries(picks, _pick_names)
def one_pick(seat: Seat, name: str) -> None:
    """A party takes every option before any comes round again. Someone who asks for another may have any."""
    key = pick_named(name, seat.hack)
    assert key
    rivals = [] if seat.was_rerolled(f"picks.{name}") else seat.company
    taken = Counter(str((other.picks or {}).get(name)) for other in rivals)
    option = min(seat.stream(f"picks.{name}").shuffled(seat.hack.settings.picks[key]), key=taken.__getitem__)
    seat.record.picks = (seat.record.picks or {}) | {name: GameText.of(option, Origin(f"picks/{folded(key)}"))}


def _pick_spellings(hack: Hack) -> dict[str, str]:
    singular = spellings_of(hack.settings.picks, hack)
    return {f"{name}s": key for name, key in singular.items()} | singular


@one_pick.set_with(_pick_spellings)
def _set_pick(seat: Seat, key: str, value: str) -> bool:
    name, option = seat.hack.printed(key), option_named(key, value, seat.hack)
    seat.record.picks = {name: chosen_name(option)} | (seat.record.picks or {})
    return seat.record.picks[name] == option


@rolled(Seat, Traits(is_headline=True), depends_on=[picks])
def occupation(seat: Seat) -> None:
    if "occupation" in seat.hack.terms.lacking:
        seat.record.occupation = GameText()
        return
    table = seat.hack.table(seat.roller.sources.occupations)
    taken = [other.occupation for other in seat.company]
    seat.record.occupation = seat.roller.draw(seat.kit_table(table) or table, seat.stream("occupation"), taken).text


@occupation.set_with()
def _set_occupation(seat: Seat, key: str, value: str) -> bool:
    wanted = chosen_row(value, seat.roller.sources.occupations, "set.occupations", seat.roller)
    seat.record.occupation = seat.record.occupation or wanted
    return seat.record.occupation == wanted
