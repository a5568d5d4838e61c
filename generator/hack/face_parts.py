"""The parts of a face, and the words that each can be. docs/faces.md shows them."""

from functools import lru_cache

from generator.hack.drawings import DrawingShelf, key_of
from generator.yaml.kinds import spelled

NONE = "none"
_WORDS_KEPT = 1_000
# In the order that they are rolled, so that each can suit those before it.
PARTS = (
    *("age", "skin", "hat", "hair", "hair_colour", "beard"),
    *("features", "nose", "expression", "glasses", "marks", "gear", "clothes"),
)
MAY_BE_SEVERAL = ("marks", "gear")  # with commas between them
_MAY_BE_NONE = ("hat", "beard", "glasses", "marks", "gear")
_FIXED = {
    "age": ("child", "young", "adult", "older", "old"),
    "skin": ("pale", "tan", "brown", "dark"),
    "features": ("bold", "fine"),
    "hair_colour": ("black", "brown", "fair", "grey", "white"),
}
# Our word for each of the parts that Pablo Stanley drew for Open Peeps, with its name there.
PEEPS = {
    "hair": {
        "afro": "afro",
        "bald": "noHair1",
        "balding": "noHair3",
        "beanie": "hatBeanie",
        "blunt-bob": "bangs2",
        "bob": "medium1",
        "braids": "cornrows2",
        "bun": "grayBun",
        "cornrows": "cornrows",
        "crop": "short2",
        "curls": "dreads2",
        "flat-top": "flatTop",
        "flicks": "bangs",
        "fringe": "mediumBangs",
        "headscarf": "bun",
        "high-top": "flatTopLong",
        "hijab": "hijab",
        "knots": "bantuKnots",
        "locs": "dreads1",
        "long": "long",
        "long-curls": "longCurly",
        "long-fringe": "longBangs",
        "low-bun": "grayMedium",
        "mohawk": "mohawk",
        "parted": "short1",
        "ponytail": "mediumBangs2",
        "puffs": "buns",
        "quiff": "pomp",
        "ragged": "mediumBangs3",
        "receding": "grayShort",
        "rolled": "medium2",
        "short-curls": "shaved2",
        "short-twists": "twists2",
        "shoulder-length": "medium3",
        "spikes": "mohawk2",
        "straight": "mediumStraight",
        "swept": "short4",
        "topknot": "bun2",
        "tousled": "short5",
        "turban": "turban",
        "twists": "twists",
        "undercut": "shaved1",
        "wavy": "short3",
        "wild": "shaved3",
        "wisps": "noHair2",
    },
    "beard": {
        "bushy": "full3",
        "chinstrap": "chin",
        "drooping-moustache": "moustache2",
        "full": "full2",
        "goatee": "goatee2",
        "handlebar": "moustache3",
        "moustache": "moustache7",
        "pointed": "goatee1",
        "short": "full",
        "walrus": "moustache6",
        "waxed-moustache": "moustache5",
    },
    "glasses": {
        "browline": "glasses3",
        "eyepatch": "eyepatch",
        "horn-rimmed": "glasses5",
        "round": "glasses2",
        "square": "glasses",
        "sunglasses": "sunglasses",
    },
}


def part_named(typed: str) -> str:
    """The part that someone means by `Hair color` or the like, or nothing."""
    part = spelled(typed).replace("color", "colour")
    return part if part in PARTS else ""


@lru_cache(_WORDS_KEPT)
def word_of(typed: str) -> str:
    """`Flat cap` is `flat-cap`."""
    return key_of(typed).replace("gray", "grey").replace("mustache", "moustache")


def words_in(part: str, typed: str) -> list[str]:
    return [word_of(each) for each in (typed.split(",") if part in MAY_BE_SEVERAL else [typed])]


def words_for(part: str, drawings: DrawingShelf) -> list[str]:
    """Every word that a part can be. A hack adds one with a drawing, such as `drawings/faces/hat-fez.svg`."""
    if part in _FIXED:
        return list(_FIXED[part])
    drawn = [name.removeprefix(f"{part}-") for name in drawings.names("faces") if name.startswith(f"{part}-")]
    words = sorted({*PEEPS.get(part, ()), *(drawn if part != "hair" else ())})
    return [NONE, *words] if part in _MAY_BE_NONE else words
