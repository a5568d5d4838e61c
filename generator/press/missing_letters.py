"""Finds the letters that no font can draw, and says how to get a font that can."""

import platform
import sys
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from generator.press.scripts import is_east_asian, is_emoji

_NOT_LETTERS = ("Cc", "Cn", "Co", "Cs")  # Unicode's categories: control, unassigned, private and half of a pair


class _Installer(NamedTuple):
    command: str
    east_asian: str
    emoji: str
    other: str


_INSTALLERS = {
    "debian": _Installer("sudo apt-get install", "fonts-noto-cjk", "fonts-noto-color-emoji", "fonts-noto-core"),
    "fedora": _Installer(
        "sudo dnf install", "google-noto-sans-cjk-fonts", "google-noto-emoji-fonts", "default-fonts-other-sans"
    ),
    "arch": _Installer("sudo pacman -S", "noto-fonts-cjk", "noto-fonts-emoji", "noto-fonts"),
    # Homebrew has a package for each script.
    "darwin": _Installer("brew install --cask", "font-noto-sans-cjk", "font-noto-emoji", "font-noto-sans-{script}"),
}
_ON_WINDOWS = (
    "in PowerShell as an administrator, run: "
    "Get-WindowsCapability -Online -Name Language.Fonts.* | Add-WindowsCapability -Online"
)


def missing_letters(text: str, fonts: object) -> list[str]:
    """Those that would print as boxes, each once. `fonts` is WeasyPrint's register of them.

    Pango is asked to set the text, as it is for a page. It tries every font that it knows, whichever is asked for.
    """
    from weasyprint.css.properties import INITIAL_VALUES
    from weasyprint.svg.text import Style
    from weasyprint.text.ffi import pango
    from weasyprint.text.line_break import Layout

    style = Style(INITIAL_VALUES)
    style.update(font_family=["Press Text"])
    style.font_config = fonts
    layout = Layout(style)
    layout.set_text(" ".join(text.split()))  # on one line
    line, _ = layout.get_first_line()
    glyphs = []
    run = line.runs
    while run:
        glyphs += [each.glyph for each in run.data.glyphs.glyphs[0 : run.data.glyphs.num_glyphs]]
        run = run.next
    # In place of a glyph that it cannot find, Pango gives the letter's own number with a flag added.
    flag = pango.PANGO_GLYPH_UNKNOWN_FLAG
    return [letter for letter in dict.fromkeys(text) if ord(letter) | flag in glyphs]


def is_a_letter(letter: str) -> bool:
    """Whether any font could be expected to have it. An emoji may be newer than Python's list of letters."""
    return is_emoji(letter) or unicodedata.category(letter) not in _NOT_LETTERS


def describe_letter(letter: str) -> str:
    """Such as “李” (U+674E). The number is for a terminal that cannot show it either."""
    number = f"U+{ord(letter):04X}"
    return f"“{letter}” ({number})" if is_a_letter(letter) else number


def how_to_install(letters: Iterable[str]) -> str:
    """One line that gets fonts for all of them, on this computer."""
    systems = _names_of_this_system()
    if "win32" in systems:
        return _ON_WINDOWS
    installer = next((_INSTALLERS[name] for name in systems if name in _INSTALLERS), None)
    if not installer:
        return "install the Noto fonts with your system's package manager"
    packages = sorted({_package_for(letter, installer) for letter in letters})
    return f"run: {installer.command} {' '.join(packages)}"


def _package_for(letter: str, installer: _Installer) -> str:
    if is_east_asian(letter):
        return installer.east_asian
    if is_emoji(letter):
        return installer.emoji
    script, *_ = unicodedata.name(letter, "symbols").lower().split()  # as in THAI CHARACTER SO SUA
    return installer.other.format(script=script)


def _names_of_this_system() -> list[str]:
    """A Linux also names those that it is built on: Ubuntu's are "ubuntu" and "debian"."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return [sys.platform]
    return [release["ID"], *release.get("ID_LIKE", "").split()]
