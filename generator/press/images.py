"""Checks a user's picture before it is laid out."""

import io
import warnings
from pathlib import Path

from generator.errors import refusal
from generator.files import read_bytes, shown

MAX_MEGAPIXELS = 100
MAX_MEGABYTES = 100


def check_pixels(data: bytes, name: str) -> str:
    """A picture's media type, from its header alone; nothing if it is no picture."""
    from PIL import Image

    too_large = refusal(f"{name} is past the limit of {MAX_MEGAPIXELS} megapixels", "scale it down")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
                raise too_large
            return image.get_format_mimetype() or "image/png"
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError):
        return ""


def read_image(path: Path) -> tuple[bytes, str]:
    """Its bytes and media type."""
    data = read_bytes(path, MAX_MEGABYTES)
    if not (kind := "image/svg+xml" if path.suffix.lower() == ".svg" else check_pixels(data, shown(path))):
        raise refusal(f"{shown(path)} is not a picture", "use a PNG, JPEG or SVG file")
    return data, kind
