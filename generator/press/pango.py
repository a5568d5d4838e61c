"""Imports WeasyPrint, or says how to get the Pango library that it needs."""

import contextlib
import importlib
import io
import os
import sys
from pathlib import Path
from types import ModuleType

from generator.errors import refusal

_INSTALL = {
    "darwin": "run: brew install pango",
    "win32": "run it through pixi (`pixi run oneshot`), or in MSYS2 run: pacman -S mingw-w64-ucrt-x86_64-pango",
    "linux": "on Debian or Ubuntu, run: sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "       on Fedora, run: sudo dnf install pango",
}


def import_weasyprint() -> ModuleType:
    # Pango may have come with Python, from conda-forge; and only Homebrew's own Python looks in its library folder.
    if sys.platform == "darwin":
        folders = f"{sys.base_prefix}/lib:/opt/homebrew/lib:/usr/local/lib:/usr/lib"
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", folders)
    elif sys.platform == "win32" and (beside := Path(sys.base_prefix, "Library", "bin")).is_dir():
        os.environ.setdefault("WEASYPRINT_DLL_DIRECTORIES", str(beside))
    try:
        # Without Pango, WeasyPrint prints advice of its own to standard output before it raises.
        with contextlib.redirect_stdout(io.StringIO()):
            return importlib.import_module("weasyprint")
    except OSError as error:
        fix = _INSTALL.get(sys.platform, "install Pango with your system's package manager")
        raise refusal("making a PDF needs the Pango library, which is not installed (rolling does not)", fix) from error
