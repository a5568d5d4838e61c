"""Takes the colour out of one stream of a PDF: a drawing, or a picture."""

import io

import pikepdf
from pikepdf import Name

# The operators that set a fill and a stroke in RGB, and those that do the same in grey.
_GREY_OPERATORS = {b"rg": "g", b"RG": "G"}
_JPEG_QUALITY = 92


def make_drawing_grey(drawing: pikepdf.Object) -> None:
    """Rewrites each colour in a content stream. It relies on WeasyPrint's writing one command a line."""
    lines = drawing.read_bytes().split(b"\n")
    drawing.write(b"\n".join(map(_grey_command, lines)))


def _grey_command(line: bytes) -> bytes:
    """A command that sets a colour, in grey: "1 0 0 rg" gives "0.299 g". Any other line is returned as it is."""
    if not line.endswith((b" rg", b" RG")):
        return line
    *numbers, operator = line.split()
    if len(numbers) != 3:
        return line
    red, green, blue = map(float, numbers)
    grey = 0.299 * red + 0.587 * green + 0.114 * blue  # the weights that Pillow gives a picture's colours
    return f"{grey:.3f} {_GREY_OPERATORS[operator]}".encode()


def make_picture_grey(stream: pikepdf.Stream) -> None:
    """Rewrites a picture with one byte a pixel. A JPEG stays a JPEG, and transparency is kept."""
    # The mask is taken off while the pixels are read, so that it is not mixed into them.
    mask = stream.get(Name.SMask)
    if mask is not None:
        del stream.SMask
    picture = pikepdf.PdfImage(stream).as_pil_image().convert("L")
    if stream.get(Name.Filter) == Name.DCTDecode:
        jpeg = io.BytesIO()
        picture.save(jpeg, "JPEG", quality=_JPEG_QUALITY)
        stream.write(jpeg.getvalue(), filter=Name.DCTDecode)
    else:
        stream.write(picture.tobytes())
    stream.ColorSpace = Name.DeviceGray
    stream.BitsPerComponent = 8
    for key in (Name.Decode, Name.DecodeParms):
        if key in stream:
            del stream[key]
    if mask is not None:
        stream.SMask = mask
