"""The routes that every screen uses: the page and its files, pictures of pages, jobs, and watching for changes."""

from functools import partial
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from anyio import to_thread
from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from generator.bundled import TEMPLATES
from generator.press.theme import font_folder
from generator.studio.pages.parts import LaidOut
from generator.studio.pages.pdf_words import words_of
from generator.studio.pages.pictures import picture_of
from generator.studio.problems import Refused
from generator.studio.serving.calls import Call, Studio, api, as_json
from generator.studio.serving.jobs import JobState
from generator.studio.serving.workers import Abandoned
from generator.studio.view import Message, PathText, Short
from generator.studio.watching import has_changed

SCREENS = ("/", "/game", "/event", "/zine")
_FILES = TEMPLATES / "studio"
_FONTS = {
    "display": ("anton", "Anton-Regular.ttf"),
    "text": ("fira_sans", "FiraSans-Regular.ttf"),
    "bold": ("fira_sans", "FiraSans-SemiBold.ttf"),
    "condensed": ("fira_sans_condensed", "FiraSansCondensed-Regular.ttf"),
    "mono": ("ibm_plex_mono", "IBMPlexMono-Regular.ttf"),
}
_NARROWEST, _WIDEST = 50, 4_000  # pixels
_SECONDS_A_PICTURE = 30
_NEVER_CHANGES = {"Cache-Control": "private, max-age=3600"}
_NOT_FOUND = 404


def _page(request: Request) -> Response:
    studio: Studio = request.app.state.studio
    return HTMLResponse((_FILES / "index.html").read_bytes().replace(b"TOKEN", studio.token.encode()))


def _font(request: Request) -> Response:
    if request.path_params["role"] not in _FONTS:
        raise HTTPException(_NOT_FOUND)
    package, file = _FONTS[request.path_params["role"]]
    return FileResponse(font_folder(package) / file, headers=_NEVER_CHANGES)


def _part_named(request: Request) -> tuple[LaidOut, int]:
    part, index = request.app.state.studio.pages.get(request.path_params["mark"]), request.path_params["index"]
    if part is None or index >= len(part.sizes):
        raise HTTPException(_NOT_FOUND)
    return part, index


async def _picture(request: Request) -> Response:
    studio: Studio = request.app.state.studio
    part, index = _part_named(request)
    draw = partial(picture_of, part.pdf, index, min(_WIDEST, max(_NARROWEST, request.path_params["width"])))
    try:
        data = await studio.pictures.call(draw, request.is_disconnected, seconds=_SECONDS_A_PICTURE)
    except (Refused, Abandoned):
        raise HTTPException(_NOT_FOUND) from None
    return Response(data, media_type="image/jpeg", headers=_NEVER_CHANGES)


async def _words(request: Request) -> Response:
    studio: Studio = request.app.state.studio
    part, index = _part_named(request)
    if part.layers:
        return Response(part.layers[index], media_type="application/json")
    try:
        return as_json(await studio.pictures.call(partial(words_of, part.pdf, index), seconds=_SECONDS_A_PICTURE))
    except Refused:
        raise HTTPException(_NOT_FOUND) from None


def attachment(name: str) -> dict[str, str]:
    """The header by which a browser saves a response under this name."""
    return {"Content-Disposition": f"attachment; filename*=utf-8''{quote(name)}"}


def _download(request: Request) -> Response:
    download = request.app.state.studio.jobs.download(request.path_params["job"])
    if download is None:
        raise HTTPException(_NOT_FOUND)
    return Response(download.data, media_type="application/octet-stream", headers=attachment(download.name))


class _Watched(Message):
    watched: Annotated[dict[PathText, Short], Field(max_length=100)] = {}


@api("/api/changed", _Watched)
async def _changed(call: Call, asked: _Watched) -> bool:
    """The page asks this all the time, which is also how it knows that the studio is still running."""
    if not all(call.studio.opening.fence.may_read(Path(path)) for path in asked.watched):
        return True
    return await to_thread.run_sync(has_changed, asked.watched)


class _Job(Message):
    id: Short


@api("/api/job", _Job)
async def _job(call: Call, asked: _Job) -> JobState:
    return call.studio.jobs.state(asked.id)


@api("/api/job/cancel", _Job)
async def _cancel(call: Call, asked: _Job) -> JobState:
    return await call.studio.jobs.cancel(asked.id)


ROUTES: list[BaseRoute] = [
    *(Route(screen, _page) for screen in SCREENS),
    Mount("/static", StaticFiles(directory=_FILES)),
    Route("/fonts/{role}.ttf", _font),
    Route("/pages/{mark}/{index:int}/{width:int}.jpg", _picture),
    Route("/pages/{mark}/{index:int}/words.json", _words),
    Route("/downloads/{job}", _download),
    *(_changed, _job, _cancel),
]
