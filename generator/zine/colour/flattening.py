"""Takes the transparency out of a PDF, without changing how it looks.

What is see-through is drawn, together with what lies under it, as an opaque picture. A stencil lets that picture
through only where the see-through things were, so the text and drawings round them stay sharp.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name
from PIL import Image

from generator.press.pdfs import saved
from generator.zine.colour import contents
from generator.zine.colour.contents import Command

DPI = 300
_PIXELS_A_POINT = DPI / 72
_PATH_OPERATORS = ("m", "l", "c", "v", "y", "h", "re", "W", "W*")  # which build a path, for a later one to paint
_FILLING = ("f", "F", "f*", "B", "B*", "b", "b*", "Tj", "TJ", "sh", "Do")
_STROKING = ("S", "s", "B", "B*", "b", "b*")
_CLEAR = (255, 255, 255, 0)


class _Step(NamedTuple):
    """Commands that paint one thing, or that change the state in which later things are painted."""

    commands: list[Command]
    kind: Literal["state", "text", "shape"]
    is_see_through: bool


def flatten(pdf: pikepdf.Pdf) -> None:
    """Afterwards no page has a soft mask, a faded colour, a blend or a transparency group.

    The PDF must have been through `keep_used_resources`.
    """
    for page in pdf.Root.Pages.Kids:
        if _needs_flattening(page):
            _flatten_page(pdf, page)
    for page in pdf.Root.Pages.Kids:
        for part in contents.parts_of(page):
            if Name.Group in part:
                del part.Group


def _needs_flattening(part: pikepdf.Object) -> bool:
    """Two other things go the same way, since drawing them gives plain RGB.

    One is a colour in a space of its own, such as CSS's `oklch()`. The other is a gradient, whose middle would change
    if only its ends were turned into inks.
    """
    if isinstance(part, pikepdf.Array):
        return True
    for each in contents.parts_of(part):
        has_own_space = Name.ColorSpace in each.get(Name.Resources, Dictionary())
        if contents.is_see_through(each) or contents.is_gradient(each) or has_own_space:
            return True
    return False


def _steps_of(page: pikepdf.Object) -> Iterator[_Step]:
    causes: list[set[str]] = [set()]  # for each saved state: the settings that make its painting see-through
    path: list[Command] = []
    for command in contents.commands_of(page):
        _, operator = command
        if operator in _PATH_OPERATORS:
            path.append(command)
            continue
        resource = contents.resource_of(command, page.Resources)
        is_see_through = resource is not None and operator != "Tf" and _needs_flattening(resource)
        kind: Literal["state", "text", "shape"] = "state"
        if operator in (*_FILLING, *_STROKING):
            kind = "text" if operator in ("Tj", "TJ") else "shape"
            is_see_through = is_see_through or bool(causes[-1] & _settings_used_by(operator))
        elif operator == "q":
            causes.append(set(causes[-1]))
        elif operator == "Q":
            causes.pop()
        else:
            causes[-1] = _causes_after(causes[-1], operator, resource, is_see_through)
            is_see_through = is_see_through or _space_set_by(operator) in causes[-1]
        yield _Step([*path, command], kind, is_see_through)
        path = []


def _settings_used_by(operator: str) -> set[str]:
    used = {"/SMask", "/BM"}
    if operator in _FILLING:
        used |= {"/ca", "cs"}
    if operator in _STROKING:
        used |= {"/CA", "CS"}
    return used


def _space_set_by(operator: str) -> str:
    """ "cs" if an operator sets the colour of fills, "CS" if that of strokes, and otherwise nothing."""
    if operator.lower() not in ("g", "rg", "k", "cs", "scn"):
        return ""
    return "CS" if operator.isupper() else "cs"


def _causes_after(causes: set[str], operator: str, resource: pikepdf.Object | None, is_see_through: bool) -> set[str]:
    if operator == "gs" and resource is not None:
        settings = dict(resource.items())
        see_through = {key for key, value in settings.items() if contents.is_see_through(Dictionary({key: value}))}
        return (causes - settings.keys()) | see_through
    space = _space_set_by(operator)
    if not space or (operator.lower() == "scn" and resource is None):
        return causes
    return causes | {space} if is_see_through else causes - {space}


def _stretches(steps: Sequence[_Step]) -> Iterator[range]:
    """Cuts the steps before any text that follows something see-through, so that the text is not drawn in pixels."""
    start = 0
    has_see_through = False
    for index, step in enumerate(steps):
        if has_see_through and step.kind == "text" and not step.is_see_through:
            yield range(start, index)
            start, has_see_through = index, False
        has_see_through = has_see_through or (step.is_see_through and step.kind != "state")
    yield range(start, len(steps))


def _painting(steps: Sequence[_Step], among: range, is_wanted: Callable[[_Step], bool]) -> list[Command]:
    """The page's commands, less the steps that are not wanted and all painting outside `among`."""
    kept = [step for index, step in enumerate(steps) if (step.kind == "state" or index in among) and is_wanted(step)]
    return [([], "q"), *(command for step in kept for command in step.commands), ([], "Q")]


def _flatten_page(pdf: pikepdf.Pdf, page: pikepdf.Object) -> None:
    steps = list(_steps_of(page))
    page.Resources = pdf.make_indirect(page.Resources)  # or it cannot be copied
    commands: list[Command] = []
    patches = {}
    for stretch in _stretches(steps):
        commands += _painting(steps, stretch, lambda step: not step.is_see_through)
        alone = _drawn(
            page, _painting(steps, stretch, lambda step: step.is_see_through or step.kind == "state"), _CLEAR
        )
        covered = alone.getchannel("A").point(lambda alpha: 255 if alpha else 0, "1")
        box = covered.getbbox()
        if box:
            so_far = _drawn(page, _painting(steps, range(stretch.stop), lambda _: True), (255, 255, 255, 255))
            name = f"/Flattened{stretch.start}"
            patches[name] = _patch(pdf, so_far.crop(box), covered.crop(box))
            commands += [([], "q"), (_placement(page, box, covered.size), "cm"), ([Name(name)], "Do"), ([], "Q")]
    page.Resources.XObject = Dictionary(dict(page.Resources.get(Name.XObject, Dictionary()).items()) | patches)
    page.Resources = contents.used_resources(commands, page.Resources)
    contents.set_commands(pdf, page, commands)


def _drawn(page: pikepdf.Object, commands: list[Command], paper: tuple[int, int, int, int]) -> Image.Image:
    """What some of a page's commands draw, in pixels."""
    with pikepdf.new() as scratch:
        copy = scratch.add_blank_page().obj
        copy.MediaBox = [float(edge) for edge in page.MediaBox]
        copy.Resources = scratch.copy_foreign(page.Resources)
        contents.set_commands(scratch, copy, commands)
        data = saved(scratch)
    with pypdfium2.PdfDocument(data) as document:
        pixels: Image.Image = document[0].render(scale=_PIXELS_A_POINT, fill_color=paper).to_pil()
        return pixels.copy()


def _patch(pdf: pikepdf.Pdf, pixels: Image.Image, covered: Image.Image) -> pikepdf.Object:
    picture = {"Type": Name.XObject, "Subtype": Name.Image, "Width": pixels.width, "Height": pixels.height}
    stencil = pdf.make_stream(covered.tobytes(), ImageMask=True, Decode=[1, 0], BitsPerComponent=1, **picture)
    colours = pixels.convert("RGB").tobytes()
    return pdf.make_stream(colours, ColorSpace=Name.DeviceRGB, BitsPerComponent=8, Mask=stencil, **picture)


def _placement(page: pikepdf.Object, box: tuple[int, int, int, int], whole: tuple[int, int]) -> list[float]:
    """The matrix that puts a picture on the `box` of a drawn page, which is `whole` pixels in size."""
    page_left, page_bottom, page_right, page_top = map(float, page.MediaBox)
    across, down = (page_right - page_left) / whole[0], (page_top - page_bottom) / whole[1]
    left, top, right, bottom = box
    return [(right - left) * across, 0, 0, (bottom - top) * down, page_left + left * across, page_top - bottom * down]
