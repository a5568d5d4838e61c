"""Odds and playtests as titled tables with charts, for the terminal, the PDF report and the zine alike."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.analysis.odds import GameOdds, Odds, PoolOdds, success_of
from generator.analysis.playtest import Estimate, PlaytestResult, difference
from generator.game.rules import LARGEST, OUTCOMES
from generator.game.wording import Wording

# A fraction with a larger denominator is harder to read than a percentage.
_LARGEST_DENOMINATOR = 999
_LARGEST_DENOMINATOR_ALONE = 99  # in a table with no room for both
_FEWEST_POOL_COLUMNS = 6
_MOST_POOL_COLUMNS = 10
_POOL_GROWTH_SHOWN = 2  # dice above the starting size
_HEADLINES_THAT_ARE_COUNTS = ("checks_between_breaths", "final_harm")  # the rest are shares


class Series(NamedTuple):
    """One line or bar of a chart."""

    name: str
    values: list[float]
    margins: list[tuple[float, float]] | None = None  # the low and high end of each value's interval


class Section(NamedTuple):
    """One table of a report, with what is needed to chart it."""

    key: str  # what a zine's `::odds` directive calls it
    title: str
    note: str
    rows: list[list[str]]  # the first holds the headings
    chart: str = ""  # "shares", "lines" or "bars"; empty for no chart
    series: list[Series] = []


def outcome_names(wording: Wording) -> list[str]:
    """What a game's rules call a failure, a partial success and a success."""
    results = next((rule.results for rule in wording.hack.settings.rules.values() if rule.results), [])
    if len(results) != len(OUTCOMES):
        return list(OUTCOMES)
    return [wording.plain(result.name) for result in results]


def odds_sections(odds: GameOdds, wording: Wording) -> Iterator[Section]:
    """A section for each rule that the game has."""
    yield _outcomes_section("check", odds["check"], wording)
    if "position" in odds:
        yield _position_section(odds["position"], list(odds["check"]), wording)
    yield _outcomes_section("help", odds["help"], wording)
    if "grit" in odds:
        yield _outcomes_section("grit", odds["grit"], wording)
    if "push" in odds:
        yield _outcomes_section("push", odds["push"], wording)
    if odds["item_uses"]:
        yield _items_section(odds["item_uses"], wording)
    if "loot" in odds:
        yield _loot_section(odds["loot"], wording)
    yield _decay_section(odds["decay"], wording)
    if "pool" in odds:
        yield _pool_life_section(odds["pool"], wording)
        yield _pool_sizes_section(odds["pool"], wording)


def _odds_section(
    key: str, rows: list[list[str]], wording: Wording, chart: str = "", series: Sequence[Series] = ()
) -> Section:
    return Section(key, wording.label(f"odds_{key}"), wording.label(f"odds_{key}_note"), rows, chart, list(series))


def _chance_text(chance: Fraction) -> str:
    """Such as "1/3 (33%)", or the percentage alone where the fraction would not help."""
    percentage = f"{float(chance):.0%}"
    if 0 < chance < 1 and chance.denominator <= _LARGEST_DENOMINATOR:
        return f"{chance} ({percentage})"
    return percentage


def _short_chance_text(chance: Fraction) -> str:
    return str(chance) if chance.denominator <= _LARGEST_DENOMINATOR_ALONE else f"{float(chance):.1%}"


def _outcomes_section(key: str, odds_by_name: Mapping[str, Odds], wording: Wording) -> Section:
    rows = [["", *outcome_names(wording)]]
    series = []
    for name, odds in odds_by_name.items():
        rows.append([name, *map(_chance_text, odds.values())])
        series.append(Series(name, [float(chance) for chance in odds.values()]))
    return _odds_section(key, rows, wording, "shares", series)


def _position_section(by_position: Mapping[str, Mapping[str, Odds]], dice: list[str], wording: Wording) -> Section:
    names = wording.hack.settings.checks.positions
    rows = [["", *(wording.plain(names.get(position, position)) for position in by_position)]]
    for die in dice:
        chances = [success_of(by_die[die]) for by_die in by_position.values()]
        rows.append([die, *map(_chance_text, chances)])
    return _odds_section("position", rows, wording)


def _items_section(uses_by_die: Mapping[str, Fraction], wording: Wording) -> Section:
    rows = [["", wording.label("odds_uses")]]
    series = []
    for die, uses in uses_by_die.items():
        is_whole = uses.denominator == 1
        rows.append([die, str(uses) if is_whole else f"{uses} ({float(uses):.1f})"])
        series.append(Series(die, [float(uses)]))
    return _odds_section("items", rows, wording, "bars", series)


def _loot_section(finds_by_die: Mapping[str, Mapping[str, Fraction]], wording: Wording) -> Section:
    rows = [["", *finds_by_die]]
    for find in finds_by_die[f"d{LARGEST}"]:
        rows.append([find, *(str(chances[find]) for chances in finds_by_die.values())])
    return _odds_section("loot", rows, wording)


def _decay_section(runs_by_die: dict[str, list[Odds]], wording: Wording) -> Section:
    checks = len(runs_by_die[f"d{LARGEST}"])
    rows = [["", *(str(number) for number in range(1, checks + 1))]]
    series = []
    for die, run in reversed(runs_by_die.items()):
        chances = [success_of(odds) for odds in run]
        rows.append([die, *map(_short_chance_text, chances)])
        series.append(Series(die, [100 * float(chance) for chance in chances]))
    return _odds_section("decay", rows, wording, "lines", series)


def _pool_life_section(pool: PoolOdds, wording: Wording) -> Section:
    rows = [[wording.label("odds_dice"), wording.label("odds_rolls")]]
    series = []
    for size, rolls in pool["rolls_until_out"].items():
        rows.append([size, f"{rolls:.4f}"])
        series.append(Series(size, [rolls]))
    return _odds_section("pool", rows, wording, "bars", series)


def _pool_sizes_section(pool: PoolOdds, wording: Wording) -> Section:
    largest_size = pool["start"] + _POOL_GROWTH_SHOWN
    columns = min(_MOST_POOL_COLUMNS, max(_FEWEST_POOL_COLUMNS, largest_size + 1))
    sizes = [str(size) for size in range(columns)]
    rows = [[wording.label("odds_rolls"), wording.label("odds_mean"), *sizes]]
    for number, after in enumerate(pool["after_each_roll"], 1):
        chances = [f"{after['sizes'].get(size, 0):.4f}" for size in sizes]
        rows.append([str(number), f"{after['mean']:.4f}", *chances])
    return _odds_section("sizes", rows, wording)


def headlines(result: PlaytestResult) -> dict[str, Estimate | None]:
    """The figures that sum a playtest up, and by which two are compared."""
    return {
        "checks_between_breaths": result["checks_between_breaths"],
        "final_harm": result["final_harm"],
        "vulnerable": result["vulnerable"],
        "anyone_vulnerable": result["anyone_vulnerable"],
        "success": result["outcomes"]["success"],
    }


def playtest_sections(results: Sequence[PlaytestResult], wording: Wording) -> Iterator[Section]:
    """The sections of a playtest's report. `results` holds one hack's result, or two to compare."""
    yield _headlines_section(results, wording)
    yield _harm_section(results, wording)
    for result in results:
        if result["kits"]:
            yield _kits_section(result, wording)
    yield _policy_section(results[0]["policy"], wording)


def _estimate_text(estimate: Estimate | None, is_share: bool = False, is_signed: bool = False) -> str:
    """Such as "1.25 (1.10 … 1.40)", or "12.5% (11.0% … 14.0%)" for a share."""
    if not estimate:
        return "–"
    style = ".1%" if is_share else ".2f"
    sign = "+" if is_signed else ""
    return f"{estimate['mean']:{sign}{style}} ({estimate['low']:{style}} … {estimate['high']:{style}})"


def _headlines_section(results: Sequence[PlaytestResult], wording: Wording) -> Section:
    first = results[0]
    is_comparison = len(results) > 1
    header = ["", *(result["hack"] for result in results)]
    if is_comparison:
        header.append(wording.label("playtest_difference"))
    rows = [header]
    for key in headlines(first):
        label = wording.label(f"playtest_{key}")
        if not label:
            continue  # the game lacks what this measures
        is_share = key not in _HEADLINES_THAT_ARE_COUNTS
        estimates = [headlines(result)[key] for result in results]
        row = [label, *(_estimate_text(estimate, is_share) for estimate in estimates)]
        if is_comparison:
            row.append(_estimate_text(difference(*estimates), is_share, is_signed=True))
        rows.append(row)
    note = wording.label("playtest_note", games=f"{first['games']:,}", players=first["players"])
    return Section("playtest", wording.label("playtest_summary"), note, rows)


def _harm_section(results: Sequence[PlaytestResult], wording: Wording) -> Section:
    rows = [[wording.label("playtest_round"), *(result["hack"] for result in results)]]
    rounds = zip(*(result["harm_by_round"] for result in results), strict=True)
    for number, estimates in enumerate(rounds, 1):
        rows.append([str(number), *map(_estimate_text, estimates)])
    series = [_series_of(result["hack"], result["harm_by_round"]) for result in results]
    return Section("harm", wording.label("playtest_harm"), wording.label("playtest_harm_note"), rows, "lines", series)


def _kits_section(result: PlaytestResult, wording: Wording) -> Section:
    rows = [["", *(wording.label(f"playtest_{key}") for key in ("success", "final_harm", "vulnerable"))]]
    series = []
    for name, kit in result["kits"].items():
        success = _estimate_text(kit["outcomes"]["success"], is_share=True)
        harm = _estimate_text(kit["final_harm"])
        vulnerable = _estimate_text(kit["vulnerable"], is_share=True)
        rows.append([name, success, harm, vulnerable])
        if kit["vulnerable"]:
            series.append(_series_of(name, [kit["vulnerable"]], scale=100))
    title = wording.label("playtest_kits", game=result["hack"])
    return Section("kits", title, wording.label("playtest_kits_note"), rows, "bars", series)


def _series_of(name: str, estimates: Sequence[Estimate | None], scale: int = 1) -> Series:
    known = [estimate for estimate in estimates if estimate]
    means = [scale * estimate["mean"] for estimate in known]
    margins = [(scale * estimate["low"], scale * estimate["high"]) for estimate in known]
    return Series(name, means, margins)


def _policy_section(policy: Mapping[str, object], wording: Wording) -> Section:
    """The policy as the options that would ask for it again."""
    rows = [["", ""]]
    for key, value in policy.items():
        rows.append([f"--{key.replace('_', '-')}", _option_value(key, value)])
    return Section("policy", wording.label("playtest_policy"), wording.label("playtest_policy_note"), rows)


def _option_value(key: str, value: object) -> str:
    if key in ("breath_at", "grit_at"):
        return f"d{value}" if value else "never"
    return f"{value:.0%}" if isinstance(value, float) else str(value)
