"""Odds and playtests as titled tables with charts, for the terminal, the PDF report and the zine alike."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from generator.analysis.odds import Odds, success_of
from generator.analysis.playtest import Estimate, difference
from generator.game.rules import OUTCOMES
from generator.game.wording import Wording


class Series(NamedTuple):
    name: str
    values: list[float]
    margins: list[tuple[float, float]] | None = None


class Section(NamedTuple):
    key: str
    title: str
    note: str
    rows: list[list[str]]  # the first holds the headings
    chart: str = ""  # shares, lines or bars
    series: list[Series] = []


def _chance(value: Fraction) -> str:
    return f"{value} ({float(value):.0%})" if 0 < value < 1 and value.denominator < 1000 else f"{float(value):.0%}"


def outcome_names(wording: Wording) -> list[str]:
    results = next((rule.results for rule in wording.hack.settings.rules.values() if rule.results), [])
    return [wording.plain(each.name) for each in results] if len(results) == len(OUTCOMES) else list(OUTCOMES)


def odds_sections(odds: Mapping[str, Any], wording: Wording) -> Iterator[Section]:
    def section(key: str, rows: list[list[str]], chart: str = "", series: list[Series] | None = None) -> Section:
        return Section(key, wording.label(f"odds_{key}"), wording.label(f"odds_{key}_note"), rows, chart, series or [])

    def shares(key: str, by_name: Mapping[str, Odds]) -> Section:
        rows = [[name, *map(_chance, each.values())] for name, each in by_name.items()]
        series = [Series(name, list(map(float, each.values()))) for name, each in by_name.items()]
        return section(key, [["", *outcome_names(wording)], *rows], "shares", series)

    yield shares("check", odds["check"])
    if position := odds.get("position"):
        names = [wording.plain(wording.hack.settings.checks.positions.get(key, key)) for key in position]
        rows = [[die, *(_chance(success_of(each[die])) for each in position.values())] for die in odds["check"]]
        yield section("position", [["", *names], *rows])
    yield from (shares(key, odds[key]) for key in ("help", "grit", "push") if key in odds)
    if uses := odds["item_uses"]:
        rows = [
            [die, str(mean) if mean.denominator == 1 else f"{mean} ({float(mean):.1f})"] for die, mean in uses.items()
        ]
        series = [Series(die, [float(mean)]) for die, mean in uses.items()]
        yield section("items", [["", wording.label("odds_uses")], *rows], "bars", series)
    if loot := odds.get("loot"):
        rows = [[wording.plain(text), *(str(each[text]) for each in loot.values())] for text in loot["d12"]]
        yield section("loot", [["", *loot], *rows])
    runs = {die: list(map(success_of, run)) for die, run in reversed(odds["decay"].items())}
    rows = [
        [die, *(str(each) if each.denominator < 100 else f"{float(each):.1%}" for each in run)]
        for die, run in runs.items()
    ]
    series = [Series(die, [100 * float(each) for each in run]) for die, run in runs.items()]
    yield section("decay", [["", *(str(n) for n in range(1, len(rows[0])))], *rows], "lines", series)
    if pool := odds.get("pool"):
        means = pool["rolls_until_out"]
        rows = [
            [wording.label("odds_dice"), wording.label("odds_rolls")],
            *([n, f"{mean:.4f}"] for n, mean in means.items()),
        ]
        yield section("pool", rows, "bars", [Series(n, [mean]) for n, mean in means.items()])
        sizes = [str(size) for size in range(max(6, pool["start"] + 3))][:10]
        rows = [
            [str(n), f"{after['mean']:.4f}", *(f"{after['sizes'].get(size, 0):.4f}" for size in sizes)]
            for n, after in enumerate(pool["after_each_roll"], 1)
        ]
        yield section("sizes", [[wording.label("odds_rolls"), wording.label("odds_mean"), *sizes], *rows])


def _shown(estimate: Estimate, is_share: bool = False, sign: str = "") -> str:
    if not estimate:
        return "–"
    style = ".1%" if is_share else ".2f"
    return f"{estimate['mean']:{sign}{style}} ({estimate['low']:{style}} … {estimate['high']:{style}})"


def headlines(result: Mapping[str, Any]) -> dict[str, Estimate]:
    keys = ("checks_between_breaths", "final_harm", "vulnerable", "anyone_vulnerable")
    return {key: result[key] for key in keys if key in result} | {"success": result["outcomes"]["success"]}


def playtest_sections(results: list[dict[str, Any]], wording: Wording) -> Iterator[Section]:
    """`results` holds one game's, or two to compare."""
    label, first, names = wording.label, results[0], [each["hack"] for each in results]
    rows = [["", *names, *[label("playtest_difference")] * (len(results) - 1)]]
    for key in headlines(first):
        is_share, estimates = key not in ("checks_between_breaths", "final_harm"), [headlines(r)[key] for r in results]
        gap = [_shown(difference(*estimates), is_share, "+")] if len(results) > 1 else []
        rows.append([label(f"playtest_{key}"), *(_shown(each, is_share) for each in estimates), *gap])
    rows = [row for row in rows if row[0] or row is rows[0]]
    note = label("playtest_note", games=f"{first['games']:,}", players=first["players"])
    yield Section("playtest", label("playtest_summary"), note, rows)
    rounds = zip(*(each["harm_by_round"] for each in results), strict=True)
    rows = [[label("playtest_round"), *names], *([str(n), *map(_shown, each)] for n, each in enumerate(rounds, 1))]
    series = [
        Series(r["hack"], [e["mean"] for e in r["harm_by_round"]], [(e["low"], e["high"]) for e in r["harm_by_round"]])
        for r in results
    ]
    yield Section("harm", label("playtest_harm"), label("playtest_harm_note"), rows, "lines", series)
    for result in (each for each in results if each["kits"]):
        keys = ("success", "final_harm", "vulnerable")
        kits = {name: headlines(kit) for name, kit in result["kits"].items()}
        rows = [[name, *(_shown(kit[key], key != "final_harm") for key in keys)] for name, kit in kits.items()]
        ends = {name: kit["vulnerable"] for name, kit in kits.items()}
        series = [Series(name, [100 * e["mean"]], [(100 * e["low"], 100 * e["high"])]) for name, e in ends.items() if e]
        heads = ["", *(label(f"playtest_{key}") for key in keys)]
        yield Section(
            "kits",
            label("playtest_kits", game=result["hack"]),
            label("playtest_kits_note"),
            [heads, *rows],
            "bars",
            series,
        )
    rows = [[f"--{key.replace('_', '-')}", _policy_value(key, value)] for key, value in first["policy"].items()]
    yield Section("policy", label("playtest_policy"), label("playtest_policy_note"), [["", ""], *rows])


def _policy_value(key: str, value: object) -> str:
    if key.endswith("_at"):
        return f"d{value}" if value else "never"
    return f"{value:.0%}" if isinstance(value, float) else str(value)
