"""Mends a number that YAML has cut at its comma: `[rope, 1,000 gp]` is a list of two."""

import re
from itertools import pairwise

from generator.errors import Report
from generator.yaml.hints import quoted
from generator.yaml.values import Seq, Text

# The two halves of "1,000 gp" or "2,5 kg", but not of "d4,2d6".
_ENDS_IN_DIGITS = re.compile(r"(?<![\w.])(?:0|[1-9][0-9]{0,2})(?:,[0-9]{3})*\Z")
_STARTS_WITH_DIGITS = re.compile(r"(?P<digits>[0-9]++)(?![dD][0-9])(?P<unit> ?[^\W\d])?")
_GROUP_OF_NOUGHTS = re.compile(r"(?:[0-9]{3},)*0[0-9]{2}(?![0-9])")  # what follows the 1 of "1,050" or "1,250,000"
_DIGITS_IN_A_GROUP = 3
_OR_PART_THEM = "otherwise put a space after the comma"


def join_cut_numbers(items: Seq, report: Report) -> None:
    """Changes a list in brackets to what its writer meant, and warns where that is in doubt."""
    texts = [item for item in items if isinstance(item, Text)]
    has_spaced_commas = any(second.where.start > first.where.end + 1 for first, second in pairwise(texts))
    has_words = not all(text.isdecimal() for text in texts)
    mended: list[object] = []
    for second in items:
        first = mended[-1] if mended else None
        mended.append(second)
        if not isinstance(first, Text) or not isinstance(second, Text):
            continue
        rest = _STARTS_WITH_DIGITS.match(second)
        if not rest or not _ENDS_IN_DIGITS.search(first):
            continue
        whole = Text(f"{first},{second}")
        whole.where = first.where._replace(end=second.where.end)
        if whole.where.source.text[whole.where.start : whole.where.end] != whole:
            continue  # a space or a quotation mark parts them
        is_a_group = len(rest["digits"]) == _DIGITS_IN_A_GROUP
        could_be_thousands = is_a_group and has_words
        has_noughts = _GROUP_OF_NOUGHTS.match(whole.where.source.text, second.where.start)
        stands_out = has_spaced_commas and (could_be_thousands or rest["unit"])
        is_sure = has_noughts or stands_out
        is_likely = could_be_thousands and rest["unit"]
        if (is_sure or is_likely) and not items.aliases:  # which are kept by their position
            mended[-2:] = [whole]
            if not is_sure:
                report.warn(f"“{whole}” is read as one entry", f"write {quoted(whole)}; {_OR_PART_THEM}", whole)
        elif is_sure or could_be_thousands or (has_spaced_commas and has_words):
            cause = f"YAML cuts this number at the comma, leaving “{second}” as an entry of its own"
            report.warn(cause, f"to keep it as one, write {quoted(whole)}; {_OR_PART_THEM}", first)
    items[:] = mended
