"""Prints a zine for the browser to save. It is printed now, from the files as they are now."""

from pathlib import Path
from typing import Literal

from generator.actions.printing import print_settings
from generator.actions.zine import files_of, render_web_edition, render_zine
from generator.errors import InputError
from generator.files import slug_of
from generator.studio.game.downloads import zipped
from generator.studio.problems import Refused
from generator.studio.serving.jobs import Download, Progress
from generator.studio.zine.advice import for_the_screen, on_screen
from generator.studio.zine.reading import Draft, read_draft
from generator.studio.zine.view import ZineView

Wish = Literal["pages", "cover", "preflight", "all", "web"]
_ENDINGS = {"pages": ".pdf", "cover": "-cover.pdf", "preflight": "-preflight.txt"}


def _stem(draft: Draft, *what: str | None) -> str:
    settings = print_settings(draft.request)
    theme = Path(settings.theme or draft.text.hack.theme or "default").name
    words = [slug_of(draft.text.hack.settings.name) or "zine", *what, theme, draft.seed]
    return "-".join(filter(None, (slug_of(word or "") for word in words))).lower()


def _how_it_is_printed(view: ZineView, draft: Draft) -> list[str | None]:
    """Whatever prints differently has a different name."""
    is_one_sheet = view.layout in ("bifold", "trifold", "mini")
    return [
        view.layout,
        view.printer,
        view.binding,
        view.spine and f"spine-{view.spine}",
        None if is_one_sheet else draft.style.size,
        f"on-{print_settings(draft.request).paper}",
        {"long": "long-edge", "manual": "fronts-first"}.get(draft.style.duplex),
        f"creep-{view.creep:g}mm" if view.creep else None,
        "marks" if view.marks else None,
        "cover-apart" if view.cover_spread else None,
        "grey" if view.greyscale else None,
    ]


def _web_edition(view: ZineView, progress: Progress) -> Download:
    progress(0, 1, "Making the web edition")
    draft = read_draft(view.in_layout("screen"), {})
    return Download(f"{_stem(draft, 'web')}.html", render_web_edition(draft.request, draft.text))


def _printout(view: ZineView, wish: Wish, progress: Progress) -> Download:
    progress(0, 1, "Printing the zine")
    draft = read_draft(view, {})
    zine = render_zine(draft.request, draft.text, draft.style)
    stem = _stem(draft, *_how_it_is_printed(view.as_printed, draft))
    files = {path.name: data for path, data in files_of(zine, Path(f"{stem}.pdf")).items()}
    if wish == "all":
        return Download(f"{stem}.zip", zipped(files), on_screen(zine.how))
    name = stem + _ENDINGS[wish]
    if name not in files:
        raise Refused.because(f"this layout has no {wish} file", "choose Print shop and a printer")
    return Download(name, files[name])


def download(view: ZineView, wish: Wish, progress: Progress) -> Download:
    try:
        return _web_edition(view, progress) if wish == "web" else _printout(view, wish, progress)
    except InputError as error:
        raise Refused(for_the_screen(Refused.of(error).problems)) from None
