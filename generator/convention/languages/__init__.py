"""The words that organisers use in sign-up sheets. Each YAML file here is a language, and `en.yaml` explains them."""

import re
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path

import yaml

_ACCENT_OR_EMOJI_STYLE = re.compile(r"[\u0300-\u036f\ufe0f]")
_WORD_OR_NUMBER = re.compile(r"[^\W\d_]+|\d+")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Text as it is looked up, without capitals, accents or punctuation. A lone sign, such as ✓, stays."""
    bare = _ACCENT_OR_EMOJI_STYLE.sub("", unicodedata.normalize("NFKD", text)).casefold()
    return " ".join(_WORD_OR_NUMBER.findall(bare)) or bare.strip()


@cache
def _languages() -> list[dict[str, dict[str, list[str]]]]:
    paths = sorted(Path(__file__).parent.glob("*.yaml"))
    return [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in paths]


@cache
def words(section: str, key: str) -> frozenset[str]:
    """One list, from all languages together."""
    return frozenset(plain(word) for language in _languages() for word in language[section].get(key, []))


@cache
def _keys_by_word(section: str) -> dict[str, tuple[str, ...]]:
    keys: dict[str, dict[str, None]] = defaultdict(dict)
    for language in _languages():
        for key, listed in language[section].items():
            for word in listed:
                keys[plain(word)][key] = None
    return {word: tuple(found) for word, found in keys.items()}


def meanings(section: str, text: str) -> tuple[str, ...]:
    """The keys in a section that list this text: `meanings("days", "sam.")` gives `("6",)`."""
    return _keys_by_word(section).get(plain(text), ())
