"""Builds whichever document the preview asks for, keeping what it can from one build to the next."""

from dataclasses import replace
from pathlib import Path

from generator.bundled import theme_names
from generator.errors import InputError, Report
from generator.hack.layers import find_folder
from generator.jobs.catalogue import print_named
from generator.jobs.options import DOCUMENTS, LAYOUTS, Options
from generator.jobs.printing import PrintJob
from generator.jobs.zine import ZineJob
from generator.press.layout import Memory
from generator.studio.builds import Built, Choices


class PreviewJob:
    def __init__(self, options: Options, file: Path | None, size: str | None) -> None:
        self.options, self.file, self.size = replace(options, quiet=True, strict=False), file, size
        self._memory = Memory()
        theme = Path(options.theme or "")
        self._watched = {
            find_folder(options.hack, Path.cwd()),
            *([theme.resolve()] if options.theme and theme.is_dir() else []),
        }
        self._watched |= {file.resolve()} if file and file.exists() else set()
        themes = list(dict.fromkeys(["", *theme_names(), options.theme or ""]))
        self.menus = {"document": list(DOCUMENTS), "layout": list(LAYOUTS), "theme": themes, "paper": ["letter", "a4"]}

    def watched(self) -> set[Path]:
        return set(self._watched)

    def choices(self, document: str, layout: str) -> Choices:
        return Choices(document, layout, self.options.theme or "", self.options.paper, self.options.seed or "")

    def _printed(self, job: PrintJob, choices: Choices) -> bytes:
        if isinstance(job, ZineJob):
            return job.zine(job.style(choices.layout, self.size)).data
        if choices.document != "blank":
            # Every document is of the same game, so that a GM can download a set that belongs together.
            job.plan_mission(None)
            job.roll_party(None)
        return print_named(job, choices.document)

    def build(self, choices: Choices, changed: set[Path]) -> Built:
        if any(path.suffix.lower() not in (".md", ".yaml", ".yml", ".html", ".css") for path in changed):
            self._memory = Memory()  # a picture or a font is known only by its name
        report = Report()
        options = replace(
            self.options, report=report, seed=choices.seed or None, theme=choices.theme or None, paper=choices.paper
        )
        try:
            job = ZineJob(options) if choices.document == "zine" else PrintJob(options, self.file, needs_mission=True)
            self._watched |= {layer.folder for layer in job.hack.layers}
            job.memory, seed = self._memory, job.seed
            data = self._printed(job, choices)
        except InputError as error:
            return Built(b"", choices.seed, [each.describe() for each in error.problems])
        self._memory.forget_the_unused()
        return Built(data, seed, [], [each.describe("warning") for each in report.warnings])
