"""What the designer's screen asks of the server."""

from functools import partial

from generator.studio.serving.calls import Call, api
from generator.studio.serving.jobs import JobState
from generator.studio.view import Message, PathText, Short
from generator.studio.zine import building, downloads, hacks
from generator.studio.zine.preflight import run_preflight
from generator.studio.zine.view import ZineView


class _Viewing(Message):
    view: ZineView


class _Download(_Viewing):
    wish: downloads.Wish


class _Copy(_Viewing):
    file: PathText


class _NewHack(Message):
    name: Short
    base: PathText


@api("/api/zine/look", _Viewing)
async def _look(call: Call, asked: _Viewing) -> building.Look:
    return await call.steady(partial(building.look_at, asked.view))


@api("/api/zine/build", _Viewing)
async def _build(call: Call, asked: _Viewing) -> object:
    built, parts = await call.steady(partial(building.build, asked.view))
    return vars(built) | {"parts": {key: call.studio.pages.take(key, part) for key, part in parts.items()}}


@api("/api/zine/check", _Viewing)
async def _check(call: Call, asked: _Viewing) -> hacks.Checked:
    """Not on the steady worker, where it would hold up the next save's pages."""
    return await call.quick(partial(hacks.check, asked.view))


@api("/api/zine/copy", _Copy)
async def _copy(call: Call, asked: _Copy) -> str:
    return await call.change(partial(hacks.copy_file, asked.view, asked.file))


@api("/api/zine/new", _NewHack)
async def _new(call: Call, asked: _NewHack) -> str:
    return await call.change(partial(hacks.new_hack, asked.name, asked.base))


@api("/api/zine/download", _Download)
async def _download(call: Call, asked: _Download) -> JobState:
    return call.studio.jobs.start(partial(downloads.download, asked.view, asked.wish))


def _preflight_of(view: ZineView) -> str:
    return f"the preflight of {view.file or view.hack}"


@api("/api/zine/preflight", _Viewing)
async def _preflight(call: Call, asked: _Viewing) -> JobState:
    return call.studio.jobs.start(partial(run_preflight, asked.view), about=_preflight_of(asked.view))


@api("/api/zine/preflight/last", _Viewing)
async def _last_preflight(call: Call, asked: _Viewing) -> JobState | None:
    return call.studio.jobs.latest(_preflight_of(asked.view))


ROUTES = [_look, _build, _check, _copy, _new, _download, _preflight, _last_preflight]
