import re

import pytest

from generator.game.wording import Wording
from tests.support import json_of, pages_of, run, shipped, text_of, write_hack


@pytest.mark.parametrize(
    ("panels", "orientation", "paper"),
    [(4, "portrait", "letter"), (3, "portrait", "a4"), (4, "landscape", "a4"), (3, "landscape", "letter")],
)
def test_the_screen_holds_every_rule_every_table_and_the_party(panels, orientation, paper):
    party = json_of("roll", "party", "--players", 8, "--seed", "s", "--save", "party.yaml")
    layout = ("--panels", panels, "--orientation", orientation, "--paper", paper)
    run("screen", "party.yaml", *layout, "-o", "s.pdf", "--strict")
    pages, wording = pages_of("s.pdf"), Wording(shipped(), unrolled=True)
    assert len(pages) == 2 * panels
    wanted = [rule.text or rule.suggestion for rule in shipped().settings.rules.values() if wording.plain(rule.title)]
    wanted += [row.text for table in shipped().screen_tables for row in table.rows]
    inside = re.sub(r"\W", "", "".join(pages[:panels]))
    assert [text for text in wanted if re.sub(r"\W", "", wording.plain(text)) not in inside] == []
    assert all(character["name"] in pages[panels - 1] for character in party)


def test_long_and_odd_tables_print_every_row_once_with_a_way_to_roll_them():
    rows = {"hundred": [f"row{n}x" for n in range(100)], "odd": [f"odd{n}x" for n in range(47)]}
    write_hack(f"tables: {rows}", ".")
    run("screen", "-o", "s.pdf", "--strict")
    text = text_of("s.pdf")
    assert re.findall(r"(?:row|odd)\d+x", text) == rows["hundred"] + rows["odd"]
    assert "d100, again if over 47" in text
