"""Builds the preview's document whenever the choices or the files change, and keeps the last good one.

Three kinds of thread meet here: one builds, one watches the files, and the server's answer the browser.
"""

import io
import threading
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import watchfiles

_PIXELS_A_POINT = 1.75
_OUTPUT_SUFFIXES = (".pdf", ".part", ".txt", ".json", ".csv")
_LAYOUTS_THAT_USE_PDFIUM = ("shop", "booklet")  # in their preflight checks
_SECONDS_TO_HOLD_A_REQUEST = 25
_SECONDS_BETWEEN_CHECKS_FOR_STOP = 0.5
_MILLISECONDS_TO_GATHER_CHANGES = 30


class Choices(NamedTuple):
    """What the page's menus are set to."""

    document: str
    layout: str
    theme: str
    paper: str
    seed: str  # empty to roll a new one


class Built(NamedTuple):
    """The result of one build. If there are errors, there is no PDF."""

    data: bytes
    seed: str
    errors: list[str]
    warnings: Sequence[str] = ()


@dataclass
class _Status:
    """What the browser is told, under these names."""

    tick: int = 0  # counts the changes to this status
    busy: bool = True
    version: int = 0  # counts the good builds
    pages: Sequence[tuple[float, float]] = ()  # each one's width and height, in points
    errors: Sequence[str] = ()
    warnings: Sequence[str] = ()


class Builds:
    """`build` is given the choices and the files that have changed. `watched` lists the files and folders to watch."""

    def __init__(
        self, build: Callable[[Choices, set[Path]], Built], watched: Callable[[], set[Path]], choices: Choices
    ) -> None:
        self._build = build
        self._watched = watched
        self.stopped = threading.Event()

        # The last good build, and the choices that it was made with.
        self.data = b""
        self.shown = choices
        self._pdf: pypdfium2.PdfDocument | None = None
        self._pdfium_lock = threading.Lock()  # PDFium must not be used by two threads at once

        self.choices = choices
        self._changed_files: set[Path] = set()
        self._is_build_due = True
        self._status = _Status()
        self._news = threading.Condition()  # guards the four above, and wakes whoever waits for them to change

    def state(self, after: int) -> dict[str, object]:
        """The status for the browser. If it has already seen the tick `after`, wait a while for a newer one."""
        with self._news:
            self._news.wait_for(lambda: self._status.tick != after, timeout=_SECONDS_TO_HOLD_A_REQUEST)
            return {**asdict(self._status), "choices": self.choices._asdict(), "shown": self.shown._asdict()}

    def ask(self, choices: Choices | None = None, changed: set[Path] | None = None) -> None:
        """Ask for a build, because of new choices or changed files. Requests that arrive during one are merged."""
        with self._news:
            self.choices = choices or self.choices
            self._changed_files |= changed or set()
            self._is_build_due = True
            self._announce()

    def picture(self, number: int) -> bytes | None:
        """A PNG of a page of the last good build, counting from 0, or None if there is no such page."""
        file = io.BytesIO()
        with self._pdfium_lock:
            if not self._pdf or not 0 <= number < len(self._pdf):
                return None
            image = self._pdf[number].render(scale=_PIXELS_A_POINT).to_pil()
            image.save(file, "PNG", compress_level=1)
        return file.getvalue()

    def keep_building(self) -> None:
        """Build whenever asked, until `stopped` is set."""
        while not self.stopped.is_set():
            with self._news:
                if not self._news.wait_for(lambda: self._is_build_due, timeout=_SECONDS_BETWEEN_CHECKS_FOR_STOP):
                    continue
                choices = self.choices
                changed_files = self._changed_files
                self._changed_files = set()
                self._is_build_due = False
            self._publish(self._try_to_build(choices, changed_files), choices)

    def keep_watching(self) -> None:
        """Ask for a build whenever a watched file changes, until `stopped` is set."""
        while not self.stopped.is_set():
            self._watch_until_list_changes(self._watched())

    def _try_to_build(self, choices: Choices, changed_files: set[Path]) -> Built:
        try:
            with self._pdfium_lock if choices.layout in _LAYOUTS_THAT_USE_PDFIUM else nullcontext():
                return self._build(choices, changed_files)
        except Exception as error:  # the preview outlives any one build
            return Built(b"", choices.seed, [f"error: an unexpected fault: {error!r}"])

    def _publish(self, built: Built, choices: Choices) -> None:
        """Tell the browser of a finished build. After errors, the last good pages stay."""
        page_sizes = [] if built.errors else self._replace_pdf(built.data)
        with_seed = choices._replace(seed=built.seed)
        with self._news:
            self._status.errors = built.errors
            if not built.errors:
                self.shown = with_seed
                self._status.version += 1
                self._status.pages = page_sizes
                self._status.warnings = built.warnings
            if self.choices == choices:  # keep a newly rolled seed, unless the user has chosen again since
                self.choices = with_seed
            self._announce()

    def _replace_pdf(self, data: bytes) -> list[tuple[float, float]]:
        """Make this the PDF that is shown and downloaded. Returns the size of each page."""
        with self._pdfium_lock:
            if self._pdf:
                self._pdf.close()
            self._pdf = pdf = pypdfium2.PdfDocument(data)
            self.data = data
            return [pdf.get_page_size(number) for number in range(len(pdf))]

    def _announce(self) -> None:
        """Wake the threads that wait for news. The caller must hold `_news`."""
        self._status.busy = self._is_build_due
        self._status.tick += 1
        self._news.notify_all()

    def _watch_until_list_changes(self, watched: set[Path]) -> None:
        # An editor may save by replacing the file, so a single file is watched through its folder.
        folders = {path if path.is_dir() else path.parent for path in watched}
        batches_of_events = watchfiles.watch(
            *filter(Path.exists, folders),
            step=_MILLISECONDS_TO_GATHER_CHANGES,
            stop_event=self.stopped,
            rust_timeout=round(_SECONDS_BETWEEN_CHECKS_FOR_STOP * 1000),
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        for events in batches_of_events:
            paths = {Path(name) for _, name in events}
            changed = {path for path in paths if _is_input(path, watched)}
            if changed:
                self.ask(changed=changed)
            if watched != self._watched():
                return


def _is_input(path: Path, watched: set[Path]) -> bool:
    """Whether a build may read this file, and it is not a printout, a folder or an editor's hidden file."""
    if not path.suffix or path.suffix in _OUTPUT_SUFFIXES or path.name.startswith("."):
        return False
    return any(path.is_relative_to(each) for each in watched)
