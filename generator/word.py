"""Reads a Word document."""

from pathlib import Path
from zipfile import BadZipFile

import mammoth

from generator.errors import refusal


def read_docx(path: Path) -> str:
    """Its text as HTML, with each picture inside it as a `data:` address."""
    try:
        with path.open("rb") as file:
            return str(mammoth.convert_to_html(file).value)
    except (BadZipFile, OSError) as error:
        raise refusal(f"{path.name} cannot be read as a Word document", "save it again as .docx") from error
