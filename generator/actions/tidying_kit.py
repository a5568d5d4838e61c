"""Clears a kit's folder of what is no longer part of it."""

import re
from collections.abc import Collection
from pathlib import Path

from generator.actions.output import PRINTOUT
from generator.actions.request import Request
from generator.convention.manifest import has_manifest, read_manifest
from generator.convention.stocks import STOCK_NAMES
from generator.files import shown
from generator.writing import remove_if_ours

REPRINT = "reprint.pdf"
_FOLDERS = ("by-table", "by-gm", "by-stock")
_STOCK_FILE = re.compile(rf"({'|'.join(STOCK_NAMES)})(-\d+)?")


def is_stock_file(path: Path) -> bool:
    return path.parent.name == "by-stock" and _STOCK_FILE.fullmatch(path.stem) is not None


def remove_stale(request: Request, folder: Path, current: Collection[Path]) -> list[Path]:
    """Returns what it removed. A PDF that another command printed there, or that someone has changed, stays."""
    found = {path for name in _FOLDERS for path in folder.glob(f"{name}/*.pdf")} | {*folder.glob(REPRINT)}
    removed = []
    for path in sorted(found - {*current}):
        is_of_a_kit = path.parent == folder or is_stock_file(path) or has_manifest(path)
        if is_of_a_kit and remove_if_ours(path, PRINTOUT):
            removed.append(path)
        else:
            cause = f"{shown(path)} is not part of this kit, and is kept because it may hold your work"
            request.report.warn(cause, "move or delete it, so that nobody prints it")
    return removed


def warn_of_old_copies(request: Request, folder: Path, changed_tables: Collection[str]) -> None:
    """`--only` with an option leaves a copy of a table beside the index."""
    for path in sorted(folder.glob("*.pdf")) if changed_tables else ():
        if (manifest := read_manifest(path)) and manifest.table in changed_tables:
            cause = f"{shown(path)} is a copy of a table that has since changed or gone"
            request.report.warn(cause, "delete it, or make it again with --only")
