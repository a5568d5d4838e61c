"""Makes a change to a file that someone else has changed since, line by line."""

from difflib import SequenceMatcher
from typing import NamedTuple


class _Hunk(NamedTuple):
    """New lines, to stand in place of the old ones from `start` up to `end`."""

    start: int
    end: int
    lines: list[bytes]


def _hunks(old: list[bytes], new: list[bytes]) -> list[_Hunk]:
    """A run of changed lines is taken a line at a time, so that it can pass a change to the line beside it."""
    hunks = []
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        lines = new[new_start:new_end]
        if kind == "replace" and end - start == len(lines):
            hunks += [_Hunk(n, n + 1, [line]) for n, line in enumerate(lines, start) if line != old[n]]
        elif kind != "equal":
            hunks.append(_Hunk(start, end, lines))
    return hunks


def merged(base: bytes, ours: bytes, theirs: bytes) -> bytes | None:
    """`base` with both sets of changes; or None, if they are to the same lines. It has their line endings."""
    if theirs == base:
        return ours
    lines = base.splitlines()
    result: list[bytes] = []
    done, last = 0, None
    for hunk in sorted([*_hunks(lines, ours.splitlines()), *_hunks(lines, theirs.splitlines())]):
        if hunk == last:
            continue
        if hunk.start < done:
            return None
        result += [*lines[done : hunk.start], *hunk.lines]
        done, last = hunk.end, hunk
    ending = b"\r\n" if b"\r\n" in theirs else b"\n"
    return b"".join(line + ending for line in [*result, *lines[done:]])
