"""Checks a user's picture before it is laid out."""

import io
import warnings
from pathlib import Path

from generator.errors import refusal
from generator.files import read_bytes, shown
from generator.press.process_wide import SharedChange

MAX_MEGAPIXELS = 100
MAX_MEGABYTES = 100
_PIXELS_IN_A_MEGAPIXEL = 1_000_000

_silenced_warnings = SharedChange()


def check_pixels(data: bytes, name: str) -> str:
    """Refuse a picture with too many pixels, reading only its header.

    Returns its media type, such as "image/png", or "" if it is not a picture made of pixels.
    """
    from PIL import Image

    too_large = refusal(f"{name} is past the limit of {MAX_MEGAPIXELS} megapixels", "scale it down")
    try:
        # Pillow warns about sizes that are within our limit.
        with _silenced_warnings.hold(warnings.catch_warnings(action="ignore")), Image.open(io.BytesIO(data)) as image:
            if image.width * image.height > MAX_MEGAPIXELS * _PIXELS_IN_A_MEGAPIXEL:
                raise too_large
            return image.get_format_mimetype() or "image/png"
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError):
        return ""


def read_image(path: Path) -> tuple[bytes, str]:
    """A picture's bytes and media type. Raises InputError if it is too large, or is not a picture."""
    data = read_bytes(path, MAX_MEGABYTES)
    is_svg = path.suffix.lower() == ".svg"
    media_type = "image/svg+xml" if is_svg else check_pixels(data, shown(path))
    if not media_type:
        raise refusal(f"{shown(path)} is not a picture", "use a PNG, JPEG or SVG file")
    return data, media_type
