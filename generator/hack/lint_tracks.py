"""Finds tiers that do not add up, and tracks or counters that the table could not share."""

from generator.dice import Dice, is_dice
from generator.errors import Report
from generator.hack.model import Hack
from generator.hack.picks import steps_in
from generator.hack.schema import Track

_HARM = "Harm"


def _fewest_boxes(change: str, usual: int) -> int:
    """What an option's `+1`, `4` or `1d4+2` can leave of a track."""
    if (steps := steps_in(change)) is not None:
        return usual + steps
    return min(Dice.parse(change).ways()) if is_dice(change) else int(change)


def _check_tiers(key: str, track: Track, hack: Hack, report: Report) -> None:
    name, total = hack.printed(key), sum(tier.size for tier in track.tiers.values())
    if is_dice(track.size) or int(track.size) != total:
        cause = f"the tiers of {name} add up to {total} boxes, and its size is {track.size}"
        report.error(cause, "change a tier's `size`, or leave the track's own out", track.size)
        return
    first_name, first = next(iter(track.tiers.items()))
    for _, option_name, option in hack.options:
        for typed, change in option.tracks.items():
            if hack.terms.key_as_typed(typed) == key and _fewest_boxes(change, total) <= total - first.size:
                cause = f"{option_name} can leave {name} no box in its first tier, {first_name}"
                report.error(cause, f"keep at least {total - first.size + 1} boxes", change)


def _check_shared(hack: Hack, report: Report) -> None:
    settings = hack.settings
    numbers = {key: track.size for key, track in settings.shared_tracks.items()}
    numbers |= {key: counter.start for key, counter in settings.shared_counters.items()}
    pool = settings.mechanics.pool
    personal = (_HARM, hack.terms.key_as_typed(pool.counter) if pool else "")
    for key, number in numbers.items():
        name = hack.printed(key)
        if key in personal:
            place = hack.own_layer.get("tracks" if key in settings.tracks else "counters")
            fix = "share one with another name, and write its rule under `rules:`"
            report.error(f"{name} cannot be shared, because the rules give each character their own", fix, place)
        elif is_dice(number):
            report.error(f"{name} is shared, so it is not rolled with a character", "give it a plain number", number)
    for _, option_name, option in hack.options:
        for typed in (*option.tracks, *option.counters):
            if hack.terms.key_as_typed(typed) in numbers:
                cause = f"{option_name} cannot change {typed}, which the whole table shares"
                report.error(cause, "say what it does under the option's `rules:`", typed)


def check_tiers_and_sharing(hack: Hack, report: Report) -> None:
    """The sizes of tracks must be known to be numbers or dice."""
    for key, track in hack.settings.tracks.items():
        if track.tiers:
            _check_tiers(key, track, hack, report)
    _check_shared(hack, report)
