"""How a route is written. The page posts JSON, and is answered with JSON:

    @api("/api/game/thing", ThingAsked)
    async def thing(call: Call, asked: ThingAsked) -> Thing:
        return await call.quick(partial(describe_thing, asked.view, asked.path))

A refusal is answered with the status 422, and its problems.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from generator.errors import InputError
from generator.files import MEGABYTE
from generator.studio.chores import begin, tidy, warm_up
from generator.studio.opening import Opening
from generator.studio.problems import Refused
from generator.studio.serving.jobs import Jobs
from generator.studio.serving.page_store import PageStore
from generator.studio.serving.worker_loop import Setup
from generator.studio.serving.workers import Abandoned, Worker

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
MAX_MEGABYTES = 1  # of a message
_REFUSED, _NOBODY_IS_WAITING = 422, 499


@dataclass
class Studio:
    """All that the server holds."""

    opening: Opening
    token: str
    pages: PageStore = field(default_factory=PageStore)

    def __post_init__(self) -> None:
        opens_the_desk = partial(begin, self.opening)
        self.quick = Worker(Setup(opens_the_desk, warm_up, tidy))
        self.steady = Worker(Setup(opens_the_desk, warm_up))
        self.pictures = Worker(Setup())
        self.jobs = Jobs(Setup(opens_the_desk))


@dataclass
class Call:
    studio: Studio
    request: Request

    async def change(self, task: Callable[[], T]) -> T:
        """For whatever writes. One worker does them all, in turn, and finishes each even if its tab has closed."""
        return await self.studio.quick.call(task)

    async def quick(self, task: Callable[[], T]) -> T:
        """For short work that someone is waiting for."""
        return await self.studio.quick.call(task, self.request.is_disconnected)

    async def steady(self, task: Callable[[], T]) -> T:
        """For pages out of sight, and for work of several seconds, so that neither holds up an edit."""
        return await self.studio.steady.call(task, self.request.is_disconnected)

    async def body(self, megabytes: int) -> bytes:
        """It is refused as soon as it is past the limit, and not once it has all arrived."""
        data = bytearray()
        async for chunk in self.request.stream():
            data += chunk
            if len(data) > megabytes * MEGABYTE:
                raise Refused.because(f"that is past the limit of {megabytes} MB", "send less at once")
        return bytes(data)


def as_json(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status, media_type="application/json")


def _complaint(error: ValidationError) -> Refused:
    first = error.errors()[0]
    name = next((step for step in reversed(first["loc"]) if isinstance(step, str)), "the request")
    return Refused.because(f"{name}: {first['msg'].lower()}", "check the address, or go back to the first screen")


def raw_api(path: str) -> Callable[[Callable[[Call], Awaitable[object]]], Route]:
    """For a route that reads its own body, such as an upload."""

    def route(handle: Callable[[Call], Awaitable[object]]) -> Route:
        async def endpoint(request: Request) -> Response:
            try:
                return as_json(await handle(Call(request.app.state.studio, request)))
            except (Abandoned, ClientDisconnect):
                return Response(status_code=_NOBODY_IS_WAITING)
            except (Refused, InputError, ValidationError) as error:
                refused = _complaint(error) if isinstance(error, ValidationError) else Refused.of(error)
                return as_json(vars(refused), _REFUSED)

        return Route(path, endpoint, methods=["POST"])

    return route


def api(path: str, model: type[M]) -> Callable[[Callable[[Call, M], Awaitable[object]]], Route]:
    def route(handle: Callable[[Call, M], Awaitable[object]]) -> Route:
        async def read_and_handle(call: Call) -> object:
            return await handle(call, model.model_validate_json(await call.body(MAX_MEGABYTES)))

        return raw_api(path)(read_and_handle)

    return route
