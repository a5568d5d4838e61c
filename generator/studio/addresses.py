"""The folder and the first screen that `studio` and `preview` open on."""

from dataclasses import replace
from pathlib import Path
from urllib.parse import urlencode

from generator.actions.opening import hack_folder
from generator.actions.request import Choices, Request
from generator.errors import refusal
from generator.files import shown
from generator.hack.layers import HACK_FILE
from generator.studio.opening import Opening, open_on, own_theme
from generator.studio.watching import kind_of
from generator.zine.manuscript.chapters import CHAPTER_ENDINGS


def _folder_for(file: Path | None) -> Path:
    """A file under the working folder may well name a hack beside it, so that folder is the studio's."""
    here = Path.cwd().resolve()
    if file is None:
        return here
    if not file.exists():
        raise refusal(f"there is no file or folder {shown(file)}", "check its name")
    file = file.resolve()
    is_in_sight = file.is_relative_to(here) and not any(part.startswith(".") for part in file.relative_to(here).parts)
    return file if file.is_dir() else here if is_in_sight else file.parent


def _screen_for(file: Path) -> str:
    if file.suffix.lower() in CHAPTER_ENDINGS:
        return "/zine"
    return "/event" if kind_of(file, file.stat()) == "event" else "/game"


def open_studio(request: Request) -> tuple[Opening, str]:
    """With the first screen's address."""
    folder, file = _folder_for(request.file), request.file
    if file is None or file.is_dir():
        return open_on(folder, replace(request, file=None), is_asked_the_default=True), "/"
    if request.asked != Choices() or request.avoid:
        return open_preview(request, None, "screen", None)
    opening = open_on(folder, request, is_asked_the_default=True)
    if file.name == HACK_FILE:
        return opening, f"/zine?{urlencode({'hack': opening.name_of_own(file.parent)})}"
    return opening, f"{_screen_for(file)}?{urlencode({'file': opening.name_of(file)}, safe='/')}"


def open_preview(request: Request, document: str | None, layout: str, size: str | None) -> tuple[Opening, str]:
    """The command line's options go in the address, where they can be changed and nothing is saved."""
    file = request.file
    if file and (file.is_dir() or file.name == HACK_FILE):
        return open_preview(
            replace(request, file=None, asked=replace(request.asked, hack=str(file))), document, layout, size
        )
    opening = open_on(_folder_for(file), request, is_asked_the_default=False)
    screen = _screen_for(file) if file else "/zine"
    if document:
        screen = "/zine" if document == "zine" else "/game"
    if screen == "/event" and request.asked != Choices():
        raise refusal("an event has its own game, paper and theme", "leave those options out, and change them there")
    asked: dict[str, object] = {name: value for name, value in vars(request.asked).items() if value is not None}
    if request.asked.hack:
        asked["hack"] = opening.name_of_own(hack_folder(request))
    if theme := own_theme(request.asked.theme):
        asked["theme"] = opening.name_of_own(theme)
    asked |= {"avoid": request.avoid, "set": [f"{name}={value}" for name, value in request.settings]}
    if file and (screen != "/zine" or _screen_for(file) == "/zine"):
        asked["file"] = opening.name_of(file)
    if screen == "/zine":
        asked |= {"layout": layout} | ({"size": size} if size else {})
    elif document:
        asked["document"] = document
    return opening, f"{screen}?{urlencode(asked, doseq=True, safe='/')}".removesuffix("?")
