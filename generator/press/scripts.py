"""Sets apart each stretch of a script such as Arabic, Thai or Chinese, so that base.css can style it as a `bdi`.

Our pages are designed for alphabets like the Latin one. Left among them, another script's taller font would deepen its
line, spaced capitals would pull joined letters apart, and a right-to-left name would swap places with its neighbours.
"""

import re
from xml.etree.ElementTree import Element

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_SOUTH_ASIAN = "\u0900-\u109f\u1700-\u1c7f\ua800-\uaaff\uabc0-\uabff"  # with Thai, Khmer and their neighbours
_GEORGIAN_TO_CANADIAN = "\u10a0-\u167f"
_KANA = "\u3041-\u30fa\u31f0-\u31ff\uff66-\uff9f"
_HANGUL = "\u1100-\u11ff\u3130-\u318f\uac00-\ud7ff"
_HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_EAST_ASIAN = f"{_KANA}{_HANGUL}{_HAN}\u2e80-\u33ff\ua000-\ua4cf\uff00-\uffef"
_EMOJI = "\u2600-\u27bf\u2b50\u2b55\U0001f000-\U0001faff"
_JOINERS = "\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e01ef"  # they choose the form of a letter or an emoji
_LETTER = f"[{_SOUTH_ASIAN}{_GEORGIAN_TO_CANADIAN}{_EAST_ASIAN}{_EMOJI}][{_JOINERS}]*"
_LEFTWARD_LETTER = f"[{_RIGHT_TO_LEFT}]"
_PUNCTUATION = r"[^\w·()]"  # but for what our pages put between one name and the next
_NUMBER = r"[ -]?\d+(?:[:./]\d+)*"
_RIGHTWARD_STRETCH = re.compile(f"{_LETTER}(?: ?{_LETTER})*")
_ANY_STRETCH = re.compile(
    f"{_LEFTWARD_LETTER}(?:{_PUNCTUATION}*{_LEFTWARD_LETTER}|{_NUMBER})*|{_RIGHTWARD_STRETCH.pattern}"
)
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "fa", "he", "ps", "ur", "yi")
_NOT_PAGE_TEXT = re.compile(r"head|style|script|textarea|\{.*")  # SVG's tags begin with their namespace, in braces
_LONGEST_UNBROKEN = 5  # letters. A line may end between any two Chinese ones, but should not in a name
_EAST_ASIAN_LANGUAGES = ("ja", "ko", "zh")
# Each country's older encoding holds the Han characters in everyday use there.
_HAN_ENCODINGS = {"zh-cn": "gb2312", "ja": "shift_jis", "zh-tw": "big5"}


def is_east_asian(letter: str) -> bool:
    return bool(re.match(f"[{_EAST_ASIAN}]", letter))


def is_south_asian(letter: str) -> bool:
    return bool(re.match(f"[{_SOUTH_ASIAN}]", letter))


def is_emoji(letter: str) -> bool:
    return bool(re.match(f"[{_EMOJI}]", letter))


def has_other_scripts(text: str) -> bool:
    return bool(_ANY_STRETCH.search(text))


def language_of(text: str, page_language: str) -> str:
    """Chinese, Japanese and Korean share characters, but draw them differently. This is "" for any other text."""
    if re.search(f"[{_KANA}]", text):
        return "ja"
    if re.search(f"[{_HANGUL}]", text):
        return "ko"
    han = "".join(re.findall(f"[{_HAN}]", text))
    if not han or _is_one_of(page_language, _EAST_ASIAN_LANGUAGES):
        return ""
    if " " in text and _can_encode(han, _HAN_ENCODINGS["ja"]):  # a Chinese name is written without a space
        return "ja"
    fitting = (language for language, encoding in _HAN_ENCODINGS.items() if _can_encode(han, encoding))
    return next(fitting, "")


def _is_one_of(language: str, languages: tuple[str, ...]) -> bool:
    return language.lower().split("-")[0] in languages


def _can_encode(text: str, encoding: str) -> bool:
    return text.encode(encoding, "ignore").decode(encoding) == text


def set_scripts_apart(element: Element, page_language: str) -> None:
    """Changes the element, and all that is in it."""
    if not isinstance(element.tag, str) or _NOT_PAGE_TEXT.fullmatch(element.tag):  # a comment's tag is no string
        return
    element.text, children = _split(element.text or "", page_language)
    for child in element:
        set_scripts_apart(child, page_language)
        child.tail, stretches = _split(child.tail or "", page_language)
        children += [child, *stretches]
    element[:] = children


def _split(text: str, page_language: str) -> tuple[str, list[Element]]:
    """The text before the first stretch, and each stretch with the text that follows it."""
    # In a game that is written from right to left, whole sentences must stay together.
    pattern = _RIGHTWARD_STRETCH if _is_one_of(page_language, _RIGHT_TO_LEFT_LANGUAGES) else _ANY_STRETCH
    opening, *following = pattern.split(text)
    stretches = []
    for words, tail in zip(pattern.findall(text), following, strict=True):
        stretch = Element("bdi")
        if language := language_of(words, page_language):
            stretch.set("lang", language)
        if len(words) <= _LONGEST_UNBROKEN:
            stretch.set("class", "unbroken")
        stretch.text, stretch.tail = words, tail
        stretches.append(stretch)
    return opening, stretches
