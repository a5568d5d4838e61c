"""A preflight rule by rule: what was measured for each, and where the book misses it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.errors import Problem, Report
from generator.zine.shop import pdfx
from generator.zine.shop.misses import Miss, Rule
from generator.zine.shop.preflight import SAFE_MARGIN, WANTED_DPI, Preflight
from generator.zine.shop.shops import INCH, Binding, Shop

_COLOUR_NAMES = {"DeviceGray": "grey", "DeviceRGB": "RGB", "DeviceCMYK": "CMYK", "ICCBased": "profiled colour"}


class Check(NamedTuple):
    rule: Rule
    figure: str  # what was measured, and what is wanted
    errors: list[Problem]
    warnings: list[Problem]


def report_misses(checks: Iterable[Check], report: Report) -> None:
    for check in checks:
        report.errors += check.errors
        report.warnings += [each for each in check.warnings if each not in report.warnings]


def checks_for_any_shop(found: Preflight, misses: Sequence[Miss]) -> list[Check]:
    figures = _figures(found, SAFE_MARGIN)
    figures["Pages"] += ", which fill whole sheets for stapling"
    figures["Colours"] += ". Ask whether your shop converts them"
    return _checks(figures, misses)


def checks_for(shop: Shop, binding: Binding, found: Preflight, misses: Sequence[Miss]) -> list[Check]:
    figures = _figures(found, shop.text_margin)
    limits = f"{binding.page_count(0)} to {binding.most_pages}, in multiples of {binding.page_multiple}"
    figures["Pages"] += f" inside the cover. {binding.name.capitalize()} takes {limits}"
    figures["Bleed"] += "" if shop.has_bleed_at_spine else ", and none at the spine"
    figures["Margins"] += f", and {shop.spine_margin(len(found.pages)) / INCH:g} in at the spine"
    figures["Colours"] += f". {shop.name} takes {'CMYK' if shop.ink_limit else 'sRGB'}"
    if shop.ink_limit:
        wettest = max(found.pages, key=lambda page: page.ink)
        figures["Ink"] = f"At most {wettest.ink:.0f}%, on page {wettest.number}. The limit is {shop.ink_limit}%"
        figures["File format"] = f"It must be labelled as {pdfx.STANDARD}"
    figures["Transparency"] = _found_on(sum(not page.is_flat for page in found.pages))
    figures["Links"] = _found_on(sum(page.has_links for page in found.pages))
    if shop.needs_blank_last_page:
        figures["Last page"] = f"Page {len(found.pages)} must be blank, for the printer's code"
    if shop.needs_barcode_space:
        figures["Barcode"] = "Its place on the back cover must be free of text"
    return _checks(figures, misses)


def _found_on(pages: int) -> str:
    return f"Found on {pages} of the pages, where none is allowed" if pages else "None on any page"


def _figures(found: Preflight, margin: float) -> dict[Rule, str]:
    width, height = found.trim
    tightest = found.tightest_page
    nearest = f"The nearest text is {tightest.margin / INCH:.2f} in from the trim, on page {tightest.number}"
    coarsest = min(found.pictures, key=lambda picture: picture.dpi, default=None)
    lowest = coarsest and f"The lowest is {coarsest.dpi} dpi, on page {coarsest.page}"
    colours = ", ".join(_COLOUR_NAMES.get(space, space) for space in found.colour_spaces)
    return {
        "Pages": str(len(found.pages)),
        "Bleed": f"{found.bleed / INCH:.3f} in, round a page of {width:.2f} × {height:.2f} in",
        "Margins": f"{nearest if tightest.words else 'There is no text'}. It needs {margin / INCH:g} in",
        "Pictures": f"{lowest or 'No page has one that is made of pixels'}. {WANTED_DPI} dpi is wanted",
        "Fonts": f"{sum(found.fonts.values())} of {len(found.fonts)} are embedded",
        "Colours": f"The pages use {colours or 'none'}",
    }


def _checks(figures: Mapping[Rule, str], misses: Sequence[Miss]) -> list[Check]:
    checks = {rule: Check(rule, figure, [], []) for rule, figure in figures.items()}
    for miss in dict.fromkeys(misses):
        check = checks[miss.rule]
        (check.errors if miss.is_error else check.warnings).append(Problem(miss.cause, miss.fix))
    return list(checks.values())
