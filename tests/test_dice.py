from collections import Counter

import pytest

from generator.dice import Dice
from generator.errors import InputError
from generator.seeds import Stream


@pytest.mark.parametrize(
    ("typed", "clean"), [("D20", "d20"), ("1d20", "d20"), ("d%", "d100"), ("2D6 + 1", "2d6+1"), ("7 - d6", "7-d6")]
)
def test_dice_read_as_people_type_them(typed, clean):
    assert str(Dice.parse(typed)) == clean


def test_digit_dice_have_only_the_digits_of_a_d6():
    assert len(Dice.parse("d66").ways()) == 36
    assert len(Dice.parse("d666").ways()) == 216
    assert {Dice.parse("d66").roll(Stream(n)) for n in range(900)} == set(Dice.parse("d66").ways())


def test_throws_follow_the_exact_odds():
    dice = Dice.parse("2d6")
    assert dice.ways() == {total: 6 - abs(total - 7) for total in range(2, 13)}
    seen = Counter(dice.roll(Stream(n)) for n in range(7200))
    assert all(abs(seen[total] - ways * 200) < 100 for total, ways in dice.ways().items())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1001d6", "1,000 dice"), ("9" * 5000 + "d6", "limit"), ("d0", "cannot"), ("two", "not a dice")],
)
def test_impossible_throws_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        Dice.parse(typed)
