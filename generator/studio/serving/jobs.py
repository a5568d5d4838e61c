"""Long work, such as a download or a kit. Each job has a process of its own, so it can be cancelled at any point."""

import asyncio
import math
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from generator.studio.problems import Notice, Refused
from generator.studio.serving.worker_loop import HowFar, Setup, report
from generator.studio.serving.workers import Worker

Progress = Callable[[int, int, str], None]  # so many done, of so many, and what is being done now
MOST_AT_ONCE = 3
_FINISHED_KEPT = 6


class Download(NamedTuple):
    """A job's result, for the browser to save. With no name, there is only something to say."""

    name: str = ""
    data: bytes = b""
    said: str = ""


@dataclass
class JobState:
    id: str
    about: str  # such as an event's file, by which a page that has been reloaded finds its job
    status: Literal["running", "done", "failed", "cancelled"] = "running"
    progress: HowFar = field(default_factory=lambda: HowFar(0, 1, "Starting"))
    problems: list[Notice] = field(default_factory=list)
    result: object = None  # of a download: its name, and what to say


@dataclass
class _Job:
    state: JobState
    task: asyncio.Task[None] | None = None
    download: Download | None = None


class Jobs:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._jobs: dict[str, _Job] = {}

    def start(self, work: Callable[[Progress], object], about: str = "") -> JobState:
        """If a job `about` the same thing is running, that one is returned."""
        running = [job.state for job in self._jobs.values() if job.state.status == "running"]
        if same := next((state for state in running if about and state.about == about), None):
            return same
        if len(running) >= MOST_AT_ONCE:
            raise Refused.because(f"{MOST_AT_ONCE} things are being printed already", "wait for one, or cancel it")
        job = self._add(about)
        job.task = asyncio.create_task(self._run(job, partial(work, report)))
        return job.state

    def offer(self, download: Download) -> JobState:
        """For a file that is ready, and needs no work."""
        job = self._add("")
        job.download, job.state.status, job.state.result = download, "done", {"name": download.name}
        return job.state

    def _add(self, about: str) -> _Job:
        finished = [key for key, job in self._jobs.items() if job.state.status != "running"]
        for key in finished[:-_FINISHED_KEPT]:
            del self._jobs[key]
        job = _Job(JobState(secrets.token_urlsafe(16), about))
        self._jobs[job.state.id] = job
        return job

    async def _run(self, job: _Job, task: Callable[[], object]) -> None:
        worker, state = Worker(self._setup), job.state
        try:
            result = await worker.call(task, on_report=partial(setattr, state, "progress"), seconds=math.inf)
            if isinstance(result, Download):
                job.download, result = result, {"name": result.name, "said": result.said}
            state.status, state.result = "done", result
        except Refused as refused:
            state.status, state.problems = "failed", refused.problems
        finally:
            worker.stop()

    def _find(self, job_id: str) -> _Job:
        if job_id not in self._jobs:
            raise Refused.because("the studio was restarted before that finished", "start it again")
        return self._jobs[job_id]

    def state(self, job_id: str) -> JobState:
        return self._find(job_id).state

    def latest(self, about: str) -> JobState | None:
        return next((job.state for job in reversed(self._jobs.values()) if job.state.about == about), None)

    def download(self, job_id: str) -> Download | None:
        return self._jobs[job_id].download if job_id in self._jobs else None

    async def cancel(self, job_id: str) -> JobState:
        job = self._find(job_id)
        if job.task and job.state.status == "running":
            job.state.status = "cancelled"
            job.task.cancel()
            await asyncio.wait([job.task])
        return job.state

    async def cancel_all(self) -> None:
        for job_id in list(self._jobs):
            await self.cancel(job_id)
