"""Reading text within a size limit, and writing files whole or not at all."""

import contextlib
import glob
import os
import time
from pathlib import Path

import webencodings

from generator.errors import Source, refusal

MEGABYTE = 1_000_000
_SECONDS_TO_WRITE = 600


def shown(path: Path) -> str:
    """A path as the user would type it from here."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def is_file_in(path: Path, *folders: Path) -> bool:
    """After resolving links. A pipe or a device is no file: reading one may never end."""
    try:
        return path.is_file() and any(map(path.resolve().is_relative_to, folders))
    except (OSError, ValueError, RuntimeError):  # a name too long, a null byte, a loop of links
        return False


def read_own(path: Path, folder: Path, encoding: str) -> Source:
    """One of a hack's files."""
    if not is_file_in(path, folder):
        raise refusal(
            f"{shown(path)} is a link to something outside its hack, or is no file", "put the file itself there"
        )
    return read_source(path, encoding)


def read_bytes(path: Path, megabytes: int = 5) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise refusal(f"cannot read {shown(path)}: {error.strerror}", "check the file's name and folder") from error
    if len(data) > megabytes * MEGABYTE:
        raise refusal(f"{shown(path)} is past the limit of {megabytes} MB a file", "split it into smaller files")
    return data


def read_source(path: Path, encoding: str = "utf-8", megabytes: int = 5) -> Source:
    name, data = shown(path), read_bytes(path, megabytes)
    try:
        text, _ = webencodings.decode(data, encoding, errors="strict")
    except LookupError as error:
        raise refusal(f"there is no encoding `{encoding}`", "give --encoding a name such as windows-1252") from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise refusal(
            f"{name} is not {encoding} text (see line {line})",
            "save it as UTF-8, or name its encoding, as in --encoding windows-1252",
        ) from error
    return Source(name, text)


def unless_edited(contents: dict[Path, bytes], force: bool) -> dict[Path, bytes]:
    """The contents, unless one would replace a file that a person may have changed. Nobody edits a PDF."""
    for path, data in contents.items():
        if not force and path.is_file() and (old := path.read_bytes()) != data and old[:4] not in (b"%PDF", b""):
            fix = "add --force to replace it, or choose another place"
            raise refusal(f"{shown(path)} exists, and may hold your edits", fix)
    return contents


def _sweep_beside(target: Path) -> None:
    """Removes what a killed run left. A recent part may belong to a run that is still going."""
    for part in target.parent.glob(f".{glob.escape(target.name)}.*.part"):
        with contextlib.suppress(OSError):
            if time.time() - part.stat().st_mtime > _SECONDS_TO_WRITE:
                part.unlink()


def write_whole(contents: dict[Path, bytes]) -> None:
    """Write every file beside its target first, so that a full disk replaces none of them."""
    staged: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            _sweep_beside(target)
            staged[target] = target.with_name(f".{target.name}.{os.getpid()}.part")
            with staged[target].open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for path, part in staged.items():
            part.replace(path)
    except OSError as error:
        raise refusal(
            f"cannot write {shown(path)}: {error.strerror}",
            "close any program that has it open, free some space, or choose another place with -o",
        ) from error
    finally:
        for part in staged.values():
            if part.exists():
                part.unlink()
