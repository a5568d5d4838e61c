"""Builds one document at a time, whenever the choices or the files change, and keeps the last good one."""

import io
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
import watchfiles

_PIXELS_A_POINT = 1.75
_OUTPUTS = (".pdf", ".part", ".txt", ".json", ".csv")


class Choices(NamedTuple):
    document: str
    layout: str
    theme: str
    paper: str
    seed: str  # empty to roll a new one


class Built(NamedTuple):
    data: bytes
    seed: str
    errors: list[str]
    warnings: list[str] = []


class Builds:
    def __init__(
        self, build: Callable[[Choices, set[Path]], Built], watched: Callable[[], set[Path]], choices: Choices
    ) -> None:
        self._build, self._watched, self.choices = build, watched, choices
        self.data, self.version, self.shown = b"", 0, choices
        self._pdf: Any = None
        self._state: dict[str, Any] = {"tick": 0, "busy": True, "version": 0, "pages": [], "errors": [], "warnings": []}
        self._changed, self._is_due = set[Path](), True
        self._news = threading.Condition()
        self._pdfium = threading.Lock()  # PDFium must not be entered twice
        self.stopped = threading.Event()

    def _tell(self, **state: Any) -> None:
        with self._news:
            self._state |= state | {"tick": self._state["tick"] + 1}
            self._news.notify_all()

    def state(self, after: int) -> dict[str, Any]:
        """Waits a while for news."""
        with self._news:
            self._news.wait_for(lambda: self._state["tick"] != after, timeout=25)
            return self._state | {"choices": self.choices._asdict(), "shown": self.shown._asdict()}

    def ask(self, choices: Choices | None = None, changed: set[Path] | None = None) -> None:
        with self._news:
            self.choices, self._is_due = choices or self.choices, True
            self._changed |= changed or set()
            self._tell(busy=True)

    def picture(self, number: int) -> bytes | None:
        with self._pdfium:
            if not self._pdf or not 0 <= number < len(self._pdf):
                return None
            self._pdf[number].render(scale=_PIXELS_A_POINT).to_pil().save(data := io.BytesIO(), "PNG", compress_level=1)
        return data.getvalue()

    def _build_once(self, choices: Choices, changed: set[Path]) -> None:
        try:
            with self._pdfium if choices.layout in ("shop", "booklet") else threading.Lock():  # their preflight uses it
                built = self._build(choices, changed)
        except Exception as error:  # the preview outlives any one build
            built = Built(b"", choices.seed, [f"error: an unexpected fault: {error!r}"])
        news: dict[str, Any] = {"errors": built.errors}
        if not built.errors:
            with self._pdfium:
                if self._pdf:
                    self._pdf.close()
                self._pdf, self.data, self.version = pypdfium2.PdfDocument(built.data), built.data, self.version + 1
                sizes = [self._pdf.get_page_size(n) for n in range(len(self._pdf))]
            self.shown = choices._replace(seed=built.seed)
            news |= {"version": self.version, "pages": sizes, "warnings": built.warnings}
        with self._news:
            self.choices = self.choices._replace(seed=built.seed) if self.choices == choices else self.choices
            self._tell(busy=self._is_due, **news)

    def keep_building(self) -> None:
        while not self.stopped.is_set():
            with self._news:
                if not self._news.wait_for(lambda: self._is_due, timeout=0.5):
                    continue
                choices, changed, self._changed, self._is_due = self.choices, self._changed, set(), False
            self._build_once(choices, changed)

    def keep_watching(self) -> None:
        while not self.stopped.is_set():
            paths = self._watched()
            # An editor may save by replacing the file, so a single file is watched through its folder.
            folders = {path if path.is_dir() else path.parent for path in paths}
            watch = watchfiles.watch(
                *filter(Path.exists, folders),
                step=30,
                stop_event=self.stopped,
                rust_timeout=500,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            )
            for events in watch:
                changed = {
                    path
                    for _, name in events
                    if (path := Path(name)).suffix not in _OUTPUTS and path.suffix and not path.name.startswith(".")
                }
                if changed := {path for path in changed if any(map(path.is_relative_to, paths))}:
                    self.ask(changed=changed)
                if paths != self._watched():
                    break
