"""Everyday commands, against the time that it takes to import WeasyPrint."""

from benchmarks.measure import IMPORT_WEASYPRINT, breathless, show, side_by_side

COMMANDS = (
    "--help",
    "roll character",
    "oneshot --seed speed",
    "oneshot --seed speed --set shape=site",
    "playtest --seed speed",
)

if __name__ == "__main__":
    commands = {"the import": IMPORT_WEASYPRINT} | {f"`{each}`": breathless(each) for each in COMMANDS}
    show(side_by_side(commands, rounds=3), "the import")
