"""Takes a title such as "Loot (2d6)" apart into its dice, its words and a name for the table."""

import re

from generator.exchange.markup import on_one_line
from generator.tables.model import folded

_LONGEST_NAME = 60
# A throw in running text: "d20", "2D6 + 1", "d8+d12", "4dF", "2d20kh1", "d%", "d6×10" or the German "W6".
_ONE_KIND = r"\d{0,2}[dDW](?:\d{1,4}|%|(?<=d)F|(?<=\d[dD])[fF])(?:(?:k[hl]?|d[hl]|r[o<]?)\d{0,2})?"
_THROW = rf"""
    (?<![\w+])                                                  # not the end of a word
    (?i: (?:the[ ])? (?P<end_of>high|low|best|worst)\w*[ ]of[ ] )?
    (?P<formula>
        {_ONE_KIND}
        (?: [ ]?[-+−–][ ]?(?:{_ONE_KIND}|\d{{1,3}}(?!\w)) | [ ]?[x×*/][ ]?(?:{_ONE_KIND}|\d+) )*
        | \d[ ](?i:fate|fudge)[ ](?i:dice)
    )
    (?!\w) (?![ ](?i:damage|dmg|harm)\))                        # as in "Weapons (d6 damage)"
    (?i:
        [ ,(]+ (?:and[ ])? (?P<verb>keep|tak|us|drop)\w*[ ](?:the[ ])? (?P<end>high|low|best|worst)\w*
        (?:[ ](?P<kept>\d|two|three)\b)? (?:[ ](?:die|one|result|roll)\b)? \)?
        | [ ](?:with|at)[ ](?P<edge>(?:dis)?advantage)
    )?
"""
_DIE = re.compile(_THROW, re.VERBOSE)
# A throw with the words that ask for it: "Roll a d6 for", "dice: 1d10".
_ORDER_TO_ROLL = re.compile(
    rf"(?i:\b(?:roll|throw|dice):?[ ](?:an?[ ])?)? {_THROW} (?i:[ ](?:for|to[ ]see)\b)?", re.VERBOSE
)
_MODIFIER = re.compile(r"\b(add|plus\b|subtract|minus\b|bonus|penalt|modif)|\+", re.IGNORECASE)
_DROPPING = re.compile(r"(?P<count>\d+)(?P<die>d\d+)d(?P<end>[hl])(?P<dropped>\d*)")
_NUMBER_WORDS = {"two": "2", "three": "3"}
_EMPTY_BRACKETS = re.compile(r"(?:[(\[]|\$\{) *[)\]}]")
# An apostrophe, or brackets that follow a word: "Smith's stock (rare)" loses "'" and "(rare)".
_LEFT_OUT_OF_NAMES = re.compile(r"['’]|(?<=\w )\(.*\)")
_LETTERS_AND_DIGITS = re.compile(r"[^\W_]+")


def _formula(throw: re.Match[str]) -> str:
    """A throw as a hack would write it: "2D6, take the higher" gives "2d6kh1"."""
    formula = throw["formula"].lower().replace(" ", "")
    formula = re.sub("(fate|fudge)dice", "df", formula).replace("w", "d").replace("f", "F")
    formula = re.sub("[−–]", "-", formula)
    formula = re.sub("k(?![hl])", "kh", formula)
    if throw["edge"]:
        end = "l" if throw["edge"].lower().startswith("dis") else "h"
        return re.sub(r"^[12]?(d\d+)", rf"2\1k{end}1", formula)
    end_named = throw["end"] or throw["end_of"]
    if end_named:
        action = "d" if (throw["verb"] or "").lower() == "drop" else "k"
        end = "h" if end_named.lower() in ("high", "best") else "l"
        number = (throw["kept"] or "1").lower()
        formula += action + end + _NUMBER_WORDS.get(number, number)
    return _DROPPING.sub(_as_keeping, formula)


def _as_keeping(dropping: re.Match[str]) -> str:
    """To drop the lowest of four dice is to keep the highest three."""
    kept = int(dropping["count"]) - int(dropping["dropped"] or 1)
    return f"{dropping['count']}{dropping['die']}k{'h' if dropping['end'] == 'l' else 'l'}{kept}"


def dice_in(text: str) -> list[str]:
    """The throws that some text mentions: "Roll 2d6, then W20" gives `["2d6", "d20"]`. A hack may not have them all."""
    return [formula for formula in map(_formula, _DIE.finditer(on_one_line(text))) if formula != "d0"]


def first_die_in(text: str) -> str:
    """The first throw that a title or a column's heading mentions, or "" if there is none."""
    dice = dice_in(text)
    if not dice:
        return ""
    explodes = text.endswith("!") and _DIE.fullmatch(text[:-1])
    return f"{dice[0]}!" if explodes else dice[0]


def modified_die_in(sentences: str) -> str:
    """The die of an order such as "Roll d10 and add your level", or "" if the text gives none."""
    dice = dice_in(sentences)
    return dice[0] if len(dice) == 1 and _MODIFIER.search(_DIE.sub("", sentences)) else ""


def without_dice(title: str) -> str:
    """A title without its dice and what held them: "Loot (roll 2d6):" gives "Loot"."""
    words = _EMPTY_BRACKETS.sub("", _ORDER_TO_ROLL.sub("", on_one_line(title))).split()
    return " ".join(words).strip(" :.,–—-")


def name_for(title: str) -> str:
    """A name that can stand in a `${…}` reference: "d6 Smith's Stock (rare)" gives "smiths-stock"."""
    trimmed = _LEFT_OUT_OF_NAMES.sub("", without_dice(title))
    name = folded(" ".join(_LETTERS_AND_DIGITS.findall(trimmed)))
    return name[:_LONGEST_NAME].strip("-")
