"""Finds what a finished PDF draws, and with what."""

from collections.abc import Iterable, Iterator
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image

# An operator with its operands, as in ([1, 0, 0], "rg"). pikepdf gives operands as numbers or as its own objects.
Command = tuple[list[Any], str]
# Where in a drawing's resources to look up the name that an operator is given.
_KIND_NAMED_BY = {
    "Do": "/XObject",
    "gs": "/ExtGState",
    "sh": "/Shading",
    "Tf": "/Font",
    "cs": "/ColorSpace",
    "CS": "/ColorSpace",
    "scn": "/Pattern",
    "SCN": "/Pattern",
}


def commands_of(drawing: pikepdf.Object) -> list[Command]:
    """A drawing is a page, a form that pages place, or the tile of a pattern."""
    return [(list(each.operands), str(each.operator)) for each in pikepdf.parse_content_stream(drawing)]


def set_commands(pdf: pikepdf.Pdf, drawing: pikepdf.Object, commands: Iterable[Command]) -> None:
    written = pikepdf.unparse_content_stream([(operands, pikepdf.Operator(name)) for operands, name in commands])
    written += b"\n"  # an empty stream would be saved in a way that Ghostscript calls damaged
    if isinstance(drawing, pikepdf.Stream):
        drawing.write(written)
    else:
        drawing.Contents = pdf.make_stream(written)


def resource_of(command: Command, resources: pikepdf.Object) -> pikepdf.Object | None:
    """The picture, font, pattern or the like that a command names, if any."""
    operands, operator = command
    kind = _KIND_NAMED_BY.get(operator)
    if not kind or kind not in resources or not operands or not isinstance(operands[0], Name):
        return None
    return resources[kind].get(operands[0])


def used_resources(commands: Iterable[Command], resources: pikepdf.Object) -> Dictionary:
    """Only the resources that the commands name. WeasyPrint gives every page those of the whole book."""
    used: dict[str, dict[str, pikepdf.Object]] = {}
    for command in commands:
        operands, operator = command
        resource = resource_of(command, resources)
        if resource is not None:
            used.setdefault(_KIND_NAMED_BY[operator], {})[str(operands[0])] = resource
    return Dictionary({kind: Dictionary(named) for kind, named in used.items()})


def keep_used_resources(pdf: pikepdf.Pdf) -> None:
    """Leaves each drawing only the resources that it uses, so that what no page shows is not saved."""
    for page in pdf.Root.Pages.Kids:
        for part in parts_of(page):
            if is_drawing(part):
                part.Resources = used_resources(commands_of(part), part.Resources)


def is_drawing(part: pikepdf.Object) -> bool:
    return Name.Resources in part


def is_picture(part: pikepdf.Object) -> bool:
    return part.get(Name.Subtype) == Name.Image and not part.get(Name.ImageMask, False)


def is_gradient(part: pikepdf.Object) -> bool:
    return Name.ShadingType in part


def parts_of(drawing: pikepdf.Object, seen: set[tuple[int, int]] | None = None) -> Iterator[pikepdf.Object]:
    """A drawing, then the drawings, pictures, gradients and graphics states among its resources, to any depth.

    Each part is given before its own resources are read, so they may be changed. Those in `seen` are skipped.
    """
    seen = set() if seen is None else seen
    if drawing.is_indirect:
        if drawing.objgen in seen:
            return
        seen.add(drawing.objgen)
    yield drawing
    resources = drawing.get(Name.Resources, Dictionary())
    for kind in ("/XObject", "/Pattern", "/Shading", "/ExtGState"):
        for _, part in resources.get(kind, Dictionary()).items():
            yield from parts_of(part, seen)


def is_see_through(part: pikepdf.Object) -> bool:
    """Whether a picture or a graphics state lets what is under it show, in a way that PDF 1.3 cannot."""
    is_faded = any(part.get(key, 1) < 1 for key in ("/ca", "/CA"))
    is_masked = part.get(Name.SMask, Name("/None")) != Name("/None")
    return is_faded or is_masked or part.get(Name.BM, Name.Normal) != Name.Normal


def ramps_of(gradient: pikepdf.Object) -> list[pikepdf.Object]:
    """The stretches of a gradient. Each runs from its colour `C0` to its colour `C1`."""
    return list(gradient.Function.get(Name.Functions, [gradient.Function]))


def pixels_of(picture: pikepdf.Object) -> Image.Image:
    """A picture's own colours, with nothing of its masks mixed in."""
    assert isinstance(picture, pikepdf.Stream)
    masks = {key: picture[key] for key in ("/SMask", "/Mask") if key in picture}
    for key in masks:
        del picture[key]
    pixels: Image.Image = pikepdf.PdfImage(picture).as_pil_image()
    for key, mask in masks.items():
        picture[key] = mask
    return pixels
