"""Shows a workbook's number as its format does: 0.25 under `0%` is "25%", and 5 under `$0.00` is "$5.00".

A format has up to three sections for numbers, parted by semicolons: for positive ones, negative ones and zero.
In a section, `0`, `#` and `?` stand for digits, and most other characters for themselves.
"""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_EXACT = Context(prec=1_000, rounding=ROUND_HALF_UP)  # a spreadsheet rounds 2.5 to 3, where Python gives 2
_TOKEN = re.compile(
    r"""
      "(?P<quoted>[^"]*)"
    | \\(?P<escaped>.)
    | \[\$(?P<currency>[^\]-]*)[^\]]*\]                     # [$€-407]: a sign, and the country that uses it
    | (?P<condition>\[[<>=][^\]]*\])                        # [>100]
    | (?P<unseen>\[[^\]]*\]|[_*].)                          # a colour, or padding
    | (?P<fraction>(?:[#0]+\\?[ ])?[#0?]+/(?:[1-9]\d*|[#0?]+))  # 0 ?/? or ?/8
    | (?P<digits>\.?[#0?][#0?,]*(?:\.[#0?]*,*)?)
    | (?P<general>General|@)
    | (?P<other>.)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER_TOKENS = ("fraction", "digits", "general")
_TEXT_TOKENS = ("quoted", "escaped", "currency", "other")
_LONGEST_FORMAT = 255  # as in Excel
_Section = list[re.Match[str]]


def shown_number(value: float, number_format: str) -> str:
    """The number as its author sees it; or in plain digits, under a rare format such as `0.0E+0` or `[>9]0;0.0`."""
    plain = f"{value:.15g}"  # as many digits as a spreadsheet keeps
    number = Decimal(plain)
    sections = _sections_of(number_format[:_LONGEST_FORMAT])
    section, sign = _section_for(number, sections)
    has_conditions = any(token["condition"] for each in sections for token in each)
    number_count = sum(1 for token in section if token.lastgroup in _NUMBER_TOKENS)
    if has_conditions or number_count > 1 or not number.is_finite():
        return plain
    is_percentage = any(token["other"] == "%" for token in section)
    size = abs(number) * 100 if is_percentage else abs(number)
    shown = "".join(_token_text(token, size) for token in section).strip()
    # A format may hide a number altogether, which would lose it without a word.
    return sign + shown if shown else plain


def _sections_of(number_format: str) -> list[_Section]:
    sections: list[_Section] = [[]]
    for token in _TOKEN.finditer(number_format):
        if token["other"] == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section_for(number: Decimal, sections: list[_Section]) -> tuple[_Section, str]:
    """The section that shows a number, and the sign to put before it. A section for negatives writes its own."""
    first, *others = sections
    if number.is_zero():
        return others[1] if len(others) > 1 else first, ""
    if number.is_signed():
        return (others[0], "") if others else (first, "-")
    return first, ""


def _token_text(token: re.Match[str], size: Decimal) -> str:
    if token["digits"]:
        return _in_digits(size, token["digits"])
    if token["fraction"]:
        return _as_fraction(size, token["fraction"])
    if token["general"]:
        return f"{float(size):.15g}"
    return token[token.lastgroup] if token.lastgroup in _TEXT_TOKENS else ""


def _in_digits(size: Decimal, pattern: str) -> str:
    """1234.5 under `#,##0.00` gives "1,234.50". A `0` always shows a digit, and a `#` only one that matters."""
    digits_pattern = pattern.rstrip(",")
    thousands_dropped = len(pattern) - len(digits_pattern)  # each comma at the end divides by a thousand
    whole_pattern, _, decimals_pattern = digits_pattern.partition(".")
    last_place = Decimal(10) ** -len(decimals_pattern)
    rounded = (size / 1_000**thousands_dropped).quantize(last_place, context=_EXACT)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole = f"{int(whole):,}" if "," in whole_pattern else whole
    whole = whole.lstrip("0").zfill(whole_pattern.count("0"))
    decimals = decimals.rstrip("0").ljust(decimals_pattern.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _as_fraction(size: Decimal, pattern: str) -> str:
    """1.5 gives "1 1/2" under `# ?/?`, and "12/8" under `?/8`."""
    lower_pattern = pattern.partition("/")[2]
    if lower_pattern.isdecimal() and int(lower_pattern):
        lower = int(lower_pattern)
        upper = round(size * lower)
    else:
        upper, lower = Fraction(size).limit_denominator(10 ** len(lower_pattern) - 1).as_integer_ratio()
    whole, rest = divmod(upper, lower)
    if not rest:
        return str(whole)
    shows_whole_part = " " in pattern and whole > 0
    return f"{whole} {rest}/{lower}" if shows_whole_part else f"{upper}/{lower}"
