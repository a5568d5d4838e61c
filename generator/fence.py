"""Keeps a process to certain folders. The studio's workers use it, since the files that they open name other files.

`files` and `writing` ask here, so it holds for hacks, themes, portraits and logos alike.
"""

from dataclasses import dataclass
from pathlib import Path

from generator.errors import refusal


@dataclass(frozen=True)
class Fence:
    folder: Path  # all that may be written
    also_readable: tuple[Path, ...] = ()

    def may_read(self, path: Path) -> bool:
        return _leads_into(path, self.folder, *self.also_readable)

    def may_write(self, path: Path) -> bool:
        return _leads_into(path, self.folder)


_fence: Fence | None = None


def _leads_into(path: Path, *folders: Path) -> bool:
    """After following links. Another drive is not even looked at: Windows would sign in to a network share."""
    if path.drive and all(path.drive.lower() != folder.drive.lower() for folder in folders):
        return False
    try:
        return any(map(path.resolve().is_relative_to, folders))
    except (OSError, ValueError, RuntimeError):  # a name too long, a null byte, a loop of links
        return False


def keep_within(fence: Fence) -> None:
    """For the rest of this process's life."""
    global _fence
    _fence = fence


def check_readable(path: Path, at: object = None) -> None:
    if _fence and not _fence.may_read(path):
        fix = "copy it into that folder, or open the studio on a folder that holds both"
        raise refusal(f"{path.name or path} is outside the folder that the studio was opened on", fix, at)


def check_writable(path: Path) -> None:
    if _fence and not _fence.may_write(path):
        fix = "copy it into that folder, or open the studio on a folder that holds it"
        raise refusal(f"{path.name or path} is outside the folder that the studio was opened on", fix)
