"""Each job at a large size and at ten times that, to show that time and memory grow no faster than it does."""

import tempfile
from pathlib import Path

from benchmarks.measure import breathless, side_by_side


def _rows(folder: Path, count: int) -> str:
    rows = "".join(f"    - Find number {n}, with ${{d6}} more\n" for n in range(count))
    (folder / "hack.yaml").write_text(f"tables:\n  finds:\n{rows}")
    return f"roll table finds -n {count // 10} --unique --hack {folder}"


def _tables(folder: Path, count: int) -> str:
    tables = "".join(f"  t{n}: [One, Two, Three, '${{t{n // 2}}}']\n" for n in range(count))
    (folder / "hack.yaml").write_text(f"tables:\n{tables}")
    return f"check {folder}"


def _imported(folder: Path, count: int) -> str:
    rows = "".join(f"| {n} | Find number {n} |\n" for n in range(1, 21))
    (folder / "t.md").write_text("".join(f"## Table {n}\n\n| d20 | Find |\n|-|-|\n{rows}\n" for n in range(count)))
    return f"import {folder}/t.md"


JOBS = {
    "Rolling a tenth of a table of {:,} rows": (5_000, _rows),
    "`check` on {:,} tables": (300, _tables),
    "`import` of {:,} tables": (100, _imported),
    "Rolling and saving {:,} characters": (1_000, lambda _, count: f"roll character -n {count} --save c.yaml"),
    "`convention` for {:,} tables": (2, lambda _, count: f"convention --tables {count} --players 5 --seed s"),
}

if __name__ == "__main__":
    print("| Job | Seconds | At ten times | Peak MB | At ten times |\n|---|---|---|---|---|")
    for name, (size, set_up) in JOBS.items():
        with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
            commands = {small: set_up(Path(small), size), large: set_up(Path(large), size * 10)}
            one, ten = side_by_side({key: breathless(each) for key, each in commands.items()}, rounds=1).values()
        cells = f"{one.seconds:.2f} | {ten.seconds / one.seconds:.1f}× | {one.megabytes:.0f}"
        print(f"| {name.format(size)} | {cells} | {ten.megabytes / one.megabytes:.1f}× |")
