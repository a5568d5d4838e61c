"""A table as an importer found it, and how its die and its rows are squared with each other."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from generator.dice import Dice, is_dice
from generator.errors import InputError, Report, Where
from generator.tables.model import folded, spans
from generator.tables.ranges import Span

_DIE = re.compile(r"(?<![\w+])(\d{0,2}[dDW](?:\d{1,4}|%)(?: ?[+-] ?\d{1,2}(?![\dd]))?)(?!\w)")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)


@dataclass
class FoundRow:
    text: str
    claims: list[Span] = field(default_factory=list)  # empty in a table without rolls
    cells: dict[str, str] = field(default_factory=dict)  # other columns, and tags, id and weight
    rolls: list[int] = field(default_factory=list)


@dataclass
class Found:
    title: str
    rows: list[FoundRow]
    where: Where | None = None
    die: str = ""  # as the source states it
    hints: tuple[str, ...] = ()  # dice that the text nearby mentions
    name: str = ""
    gaps: list[int] = field(default_factory=list)

    def warn(self, report: Report, cause: str, fix: str = "") -> None:
        report.warn(f"table `{self.name or self.title}` {cause}", fix, self.where)


def dice_in(text: str) -> list[str]:
    return [die.replace("W", "d") for die in _DIE.findall(text) if die.lower() != "d0"]


def without_dice(title: str) -> str:
    return " ".join(re.sub(r"[(\[] *[)\]]", "", _DIE.sub("", title)).split()).strip(" :.,–—-")


def name_for(title: str) -> str:
    """Fit for a reference."""
    return folded(" ".join(re.findall(r"[^\W_]+", re.sub(r"['’]|(?<=\w )\(.*\)", "", without_dice(title)))))[:60].strip(
        "-"
    )


def _outcomes(die: str) -> list[int]:
    try:
        return list(Dice.parse(die).ways())
    except InputError:
        return []


def _likely_dice(low: int, high: int, is_open: bool) -> Iterable[str]:
    yield from ("d66", "d666")
    if low > 1:
        yield from (f"{low}d{sides}" for sides in _USUAL_SIDES)
    if is_open or low == 1:
        yield from (f"d{sides}" for sides in _USUAL_SIDES if is_open or sides == high)


def _choose_die(found: Found, report: Report) -> str:
    claims = [claim for row in found.rows for claim in row.claims]
    ends = {end for claim in claims for end in claim if end is not None}
    low, high, is_open = min(ends), max(ends), any(end is None for _, end in claims)

    def holds(die: str) -> bool:
        return ends <= set(_outcomes(die))

    def is_spanned(die: str) -> bool:
        return holds(die) and _outcomes(die)[0] == low and (is_open or _outcomes(die)[-1] == high)

    if found.die and holds(found.die):
        return str(Dice.parse(found.die))
    fitting = next(filter(is_spanned, [*found.hints, *_likely_dice(low, high, is_open)]), "")
    die = str(Dice.parse(fitting)) if fitting else f"d{high - low + 1}{f'{low - 1:+}' * (low != 1)}"
    # d66 and d666 mean other things than a die of that many sides.
    die = die if holds(die) else f"d{high - low + 2}{f'{low - 1:+}' * (low != 1)}"
    if found.die:
        found.warn(report, f"says {found.die}, and its rows run from {low} to {high}; it is written with {die}")
    return die


def settle(found: Found, report: Report) -> None:
    """Gives the table its die and each row its rolls, and says whatever does not add up."""
    if not any(row.claims for row in found.rows):
        weights = [int(row.cells.pop("weight", "") or 1) for row in found.rows]
        outcomes = _outcomes(found.die) if found.die and is_dice(found.die) else []
        if outcomes and len(outcomes) != sum(weights):
            found.warn(report, f"says {found.die}, and has {sum(weights)} rows; it is written to roll evenly")
        if len(outcomes) != sum(weights):
            found.die, outcomes = "", list(range(1, sum(weights) + 1))
        for row, weight in zip(found.rows, weights, strict=True):
            row.rolls, outcomes[:weight] = outcomes[:weight], []
            row.cells |= {"weight": str(weight)} if weight > 1 and not found.die else {}
        return
    found.die = _choose_die(found, report)
    outcomes, owners = list(Dice.parse(found.die).ways(found.where)), dict[int, list[FoundRow]]()
    index = {roll: n for n, roll in enumerate(outcomes)}
    for row in found.rows:
        row.cells.pop("weight", None)
        for low, high in row.claims:
            low, high = (low, outcomes[-1]) if high is None else (min(low, high), max(low, high))
            for roll in outcomes[index[low] : index[high] + 1]:
                owners.setdefault(roll, []).append(row)
    rows: dict[tuple[int, ...], FoundRow] = {}
    for roll in sorted(owners):
        cells = {key: cell for each in owners[roll] for key, cell in each.cells.items()}
        joined = FoundRow(" / ".join(each.text for each in owners[roll]), cells=cells)
        rows.setdefault(tuple(map(id, owners[roll])), joined).rolls.append(roll)
    found.rows = list(rows.values())
    if shared := [roll for roll in sorted(owners) if len(owners[roll]) > 1]:
        found.warn(
            report,
            f"has several results for {spans(shared)}; they are joined with “ / ”",
            "keep one, if that is a slip",
        )
    if gaps := [roll for roll in outcomes if roll not in owners]:
        found.gaps = gaps
        found.warn(
            report, f"has no row for {spans(gaps)} on {found.die}; those are rolled again", "add the missing rows"
        )
