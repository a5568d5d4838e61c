"""The folder that the studio is opened on, and what else the command line let it read."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.actions.games import read_game
from generator.actions.opening import hack_folder
from generator.actions.request import Choices, Request
from generator.bundled import DEFAULT_GAME, GAMES, PACKAGE, TEMPLATES, theme_names
from generator.errors import InputError, Report, refusal
from generator.fence import Fence
from generator.hack.layers import HACK_FILE, read_layers
from generator.press.theme import FONT_PACKAGES, THEME_FILE, font_folder


@dataclass(frozen=True)
class Opening:
    fence: Fence
    defaults: Choices = field(default_factory=Choices)  # from options and BREATHLESS_…; a saved file beats them
    avoid: tuple[str, ...] = ()
    encoding: str = "utf-8"

    @property
    def folder(self) -> Path:
        return self.fence.folder

    def locate(self, name: str) -> Path:
        """A file that the page names, which must be in the folder. Hidden files are none of the page's business."""
        path = self.folder / name
        is_hidden = any(part.startswith(".") for part in Path(name).parts)
        if is_hidden or not self.fence.may_write(path):
            raise refusal(f"{name} is not in the folder that the studio was opened on", "open the studio on its folder")
        return path

    def name_of(self, path: Path) -> str:
        """What the page calls a file or a folder."""
        path = path.resolve()
        if path.parent in (GAMES, TEMPLATES):
            return path.name
        return path.relative_to(self.folder).as_posix() if path.is_relative_to(self.folder) else str(path)

    def name_of_own(self, folder: Path) -> str:
        """For a hack or a theme. The ./ keeps a user's folder from being read as a shipped one of the same name."""
        name = self.name_of(folder)
        return f"./{name}" if folder.resolve().parent == self.folder else name


def own_theme(name: str | None) -> Path | None:
    return Path(name).resolve() if name and name.lower() not in theme_names() else None


def _usual_hack(folder: Path, request: Request) -> Path:
    """For a game that names none. One above the working folder counts, as it does for any command run there."""
    if request.defaults.hack or folder == Path.cwd().resolve():
        return hack_folder(Request(defaults=request.defaults))
    return folder if (folder / HACK_FILE).is_file() else GAMES / DEFAULT_GAME


def _named_folders(request: Request, usual_hack: Path) -> list[Path]:
    """Whoever types a hack, a theme or a saved game on the command line means it to be read, wherever it is."""
    themes = list(filter(None, map(own_theme, [request.asked.theme, request.defaults.theme])))
    hacks = [usual_hack, *([hack_folder(request)] if request.asked.hack else [])]
    with suppress(InputError):  # the page shows the problem
        saved = read_game(replace(request, report=Report()))
        theme = own_theme(saved.printing.theme) if saved.printing else None
        # A stranger's file could name any folder at all, and so let its portraits be read from there.
        themes += [theme] if theme and (theme / THEME_FILE).is_file() else []
        hacks += [hack_folder(request, saved.rolled)] if saved.rolled.hack else []
    for hack in list(hacks):
        with suppress(InputError):
            hacks += [layer.folder for layer in read_layers(hack, request.encoding, Report())]
    return [*hacks, *themes]


def open_on(folder: Path, request: Request, is_asked_the_default: bool) -> Opening:
    """With `is_asked_the_default`, the command line's options fill in the form for a new game."""
    folder = folder.resolve()
    asked = {name: value for name, value in vars(request.asked).items() if value is not None}
    defaults = replace(request.defaults, **asked) if is_asked_the_default else request.defaults
    usual_hack = _usual_hack(folder, replace(request, defaults=defaults))
    readable = (PACKAGE, GAMES, TEMPLATES, *map(font_folder, FONT_PACKAGES), *_named_folders(request, usual_hack))
    opening = Opening(Fence(folder, tuple(dict.fromkeys(readable))), encoding=request.encoding)

    # The workers' own folder is the studio's, which may not be the one that these were typed in.
    defaults = replace(defaults, hack=opening.name_of_own(usual_hack))
    if theme := own_theme(defaults.theme):
        defaults = replace(defaults, theme=opening.name_of_own(theme))
    return replace(opening, defaults=defaults, avoid=request.avoid if is_asked_the_default else ())
