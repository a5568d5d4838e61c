"""What a heading may mean. Only the whole of it counts, or the whole of a form's question."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from generator.convention.languages import meanings, plain, words
from generator.convention.roster.cells import UNSEATED, standing_in

_JOIN_OF_TWO_WORDS = re.compile(r"(?<=[a-z])(?=[A-Z])")  # in "TableNumber"
_SAYS_NOTHING = re.compile(
    r"""
      ['’]s\b                                                       # Player's name
    | (?<=\w) [*:/_·.(] -? (?:innen|in|e?uses?|se|rice|trice|es?|as?|s) \b \)?  # Spieler*in, Joueur·se, Player(s)
    """,
    re.IGNORECASE | re.VERBOSE,
)
# A hint to whoever fills in the form: "(optional)", "(e.g. she/her)", "(Y/N)". "Name (GM)" has more than a hint.
_HINT = re.compile(r"[(\[](?:e\.?g\b|z\. ?b\b|ex\b|p\. ?ej\b|if\b|y(?:es)?/no?\b)[^)\]]*[)\]]|(?<=\?)\s.*", re.I | re.S)
_NUMBERED = re.compile(r"(?P<heading>.+?)(?: number)? \d\d?(?P<rest> \D+)?")
_LONGEST_HEADING = 300


class Sense(NamedTuple):
    role: str  # a key of `headings` or `vague` in the languages
    is_vague: bool = False
    is_numbered: bool = False  # "Player 2"


def _without_its_question(heading: str) -> Iterator[str]:
    """ "which table do you want" gives "table do you want", "which table" and "table"."""
    cores = [heading.removeprefix(f"{each} ") for each in sorted(words("questions", "before"))]
    for core in dict.fromkeys([heading, *cores]):
        yield core
        yield from (core.removesuffix(f" {each}") for each in words("questions", "after") if core.endswith(f" {each}"))


def _listed_senses(heading: str) -> list[Sense]:
    senses = [Sense(role) for role in meanings("headings", heading)]
    return senses + [Sense(role, is_vague=True) for role in meanings("vague", heading)]


def _as_asked(sense: Sense, is_a_choice: bool) -> Sense:
    """ "What are your pronouns?" and "Your occupation" are about a person. "Which job do you want?" is not."""
    if sense == Sense("pronouns", is_vague=True):
        return Sense("player_pronouns")
    return Sense("never", is_vague=True) if sense.role == "occupation" and not is_a_choice else sense


@lru_cache(maxsize=4096)
def senses_of(heading: str) -> list[Sense]:
    """The likeliest first."""
    if len(heading) > _LONGEST_HEADING:
        return []
    bare = _SAYS_NOTHING.sub("", _HINT.sub("", heading)).replace("#", " number ").replace("&", " and ")
    for spelling in dict.fromkeys([plain(bare), plain(_JOIN_OF_TWO_WORDS.sub(" ", bare))]):
        for core in _without_its_question(spelling):
            if senses := _listed_senses(core):
                is_asked = not spelling.startswith(core) and " " not in core  # "Your character's job" is clear
                return [_as_asked(each, not spelling.endswith(core)) for each in senses] if is_asked else senses
        if numbered := _NUMBERED.fullmatch(spelling):
            roles = {each.role for each in _listed_senses(numbered["heading"] + (numbered["rest"] or ""))}
            if roles & {"player", "seat"}:
                return [Sense("player", is_numbered=True)]
    is_a_standing = standing_in(bare) in UNSEATED and meanings("standings", bare)
    return [Sense("status")] if is_a_standing else []  # "Cancelled?", with ticks under it
