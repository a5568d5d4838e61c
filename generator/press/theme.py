"""A theme is a list of folders, searched in order and ending in the default."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, ValidationInfo

from generator.bundled import TEMPLATES, theme_names
from generator.errors import Report, refusal, suggest
from generator.files import is_file_in, read_source
from generator.press.fonts import DisplayFace, check_font, display_face
from generator.press.images import read_image
from generator.press.limits import Private
from generator.yaml.kinds import AnyCase, Misfit, Prose, spelled
from generator.yaml.models import Model, read_model
from generator.yaml.read import parse

DEFAULT_THEME = "default"
THEME_FILE = "theme.yaml"
PAPERS = {"letter": (612.0, 792.0), "a4": (595.276, 841.89)}  # points
FONT_PACKAGES = (
    "anton",
    "barlow_semi_condensed",
    "crimson_text",
    "fira_sans",
    "fira_sans_condensed",
    "ibm_plex_mono",
    "kalam",
    "permanent_marker",
    "rajdhani",
)
_CUTS = {"regular": (400, "normal"), "italic": (400, "italic"), "bold": (700, "normal")}


def _checked_colour(typed: str, info: ValidationInfo) -> str:
    if not re.fullmatch(r"#[0-9A-Fa-f]{3}([0-9A-Fa-f]{3})?", typed):
        raise Misfit(refusal(f"`{info.field_name}` cannot be `{typed}`", 'write it like "#b3261e", in quotes', typed))
    return typed


Colour = Annotated[Prose, AfterValidator(_checked_colour)]


class Family(Model):
    """Each is a file in the theme or the hack, or one of a font package, as in `anton/Anton-Regular.ttf`."""

    shorthand = "regular"
    regular: Prose
    italic: Prose = ""
    bold: Prose = ""

    @property
    def files(self) -> dict[str, str]:
        """By cut, for the cuts that it has."""
        cuts = {"regular": self.regular, "italic": self.italic, "bold": self.bold}
        return {cut: file for cut, file in cuts.items() if file}


class Fonts(Model):
    display: Family
    text: Family
    condensed: Family
    hand: Family
    mono: Family

    @property
    def by_role(self) -> dict[str, Family]:
        return dict(self)


class Palette(Model):
    ink: Colour
    accent: Colour
    muted: Colour
    line: Colour
    tint: Colour
    paper: Colour
    line_art: bool = False  # pictures and bands are outlined, not filled
    art: AnyCase[Literal["solid", "halftone", "engraved", "wire"]] = "solid"

    @property
    def solid(self) -> str:
        return self.paper if self.line_art else self.ink

    @property
    def on_solid(self) -> str:
        return self.ink if self.line_art else self.paper


class Look(Palette):
    """All that `theme.yaml` says."""

    fonts: Fonts
    logo: Prose = ""
    cover: Prose = ""


class Face(NamedTuple):
    role: str
    url: str
    weight: int
    style: str


def font_folder(package: str) -> Path:
    spec = find_spec(f"fontpkg_{package}") if package in FONT_PACKAGES else None
    if not spec or not spec.origin:
        raise refusal(f"there is no font package `{package}`", suggest(package, FONT_PACKAGES))
    return Path(spec.origin).resolve().parent / "files"


@dataclass(frozen=True)
class Theme(Private):
    folders: tuple[Path, ...]
    readable: tuple[Path, ...]  # all that rendering may read
    palette: Look

    def may_read(self, path: Path) -> bool:
        return is_file_in(path, *self.readable)

    def find(self, name: str) -> Path | None:
        paths = (folder / name for folder in self.folders)
        return next((path for path in paths if self.may_read(path)), None)

    def asset(self, name: str) -> Path:
        """A font or a picture that the theme or the hack names."""
        package, _, file = name.partition("/")
        paths = [folder / name for folder in (*self.folders, *self.readable)]
        paths += [font_folder(package) / file] if package in FONT_PACKAGES else []
        if found := next((path for path in paths if self.may_read(path)), None):
            return found
        raise refusal(f"there is no file `{name}` in the hack or its theme", "copy it there, or correct the name", name)

    @property
    def display(self) -> DisplayFace:
        return display_face(self.asset(self.palette.fonts.display.regular))

    @property
    def faces(self) -> list[Face]:
        faces = []
        for role, family in self.palette.fonts.by_role.items():
            for cut, name in family.files.items():
                # Headings are bold, and a display face is already as heavy as it should be.
                weight, style = _CUTS["bold" if role == "display" and cut == "regular" else cut]
                url = self.display.url if (role, cut) == ("display", "regular") else self.asset(name).as_uri()
                faces.append(Face(role.title(), url, weight, style))
        return faces


def load_theme(name: str | None, hack_folders: Sequence[Path], report: Report, own: Sequence[Any] = ()) -> Theme:
    """`hack_folders` are youngest first; a `templates` folder in one overrides the theme, as does each `own` look."""
    shipped = theme_names()
    name = name or DEFAULT_THEME
    chosen = (TEMPLATES / name.lower() if name.lower() in shipped else Path(name)).resolve()
    if not chosen.is_dir():
        raise refusal(f"there is no theme `{name}`", f"give a theme's folder, or {suggest(name, shipped)}", name)
    folders = tuple(
        dict.fromkeys([*(folder / "templates" for folder in hack_folders), chosen, TEMPLATES / DEFAULT_THEME])
    )
    readable = (*hack_folders, chosen, TEMPLATES, *map(font_folder, FONT_PACKAGES))
    paths = [folder / THEME_FILE for folder in reversed(folders)]
    paths = [path for path in paths if is_file_in(path, *readable)]
    said: dict[str, Any] = {}
    for entries in [*(parse(read_source(path), report) for path in paths), *own]:
        for key, value in entries.items():
            known = spelled(key) if spelled(key) in said else key
            said[known] = said[known] | value if known == "fonts" in said and isinstance(value, dict) else value
    look = read_model(Look, said, report)
    report.stop_on_errors()
    assert look
    theme = Theme(folders, readable, look)
    for picture in filter(None, (look.logo, look.cover)):
        read_image(theme.asset(picture))
    for font in (name for family in look.fonts.by_role.values() for name in family.files.values()):
        if font.partition("/")[0] not in FONT_PACKAGES or not font.endswith(".ttf"):
            check_font(theme.asset(font), font)
    return theme
