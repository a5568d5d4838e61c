from collections import Counter
from itertools import product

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


@pytest.mark.parametrize(
    ("typed", "clean", "faces", "total"),
    [
        ("4DF", "4dF", [(-1, 0, 1)] * 4, sum),
        ("4d4kh3", "4d4kh3", [range(1, 5)] * 4, lambda hand: sum(hand) - min(hand)),
        ("2d6kl - df", "2d6kl1-dF", [range(1, 7), range(1, 7), (-1, 0, 1)], lambda hand: min(hand[:2]) - hand[2]),
    ],
)
def test_fate_dice_and_kept_dice_have_the_odds_of_every_throw_listed(typed, clean, faces, total):
    dice = Dice.parse(typed)
    assert str(dice) == clean
    assert dice.ways() == Counter(map(total, product(*faces)))
    assert {dice.roll(Stream(n)) for n in range(2000)} == set(dice.ways())


def test_throws_follow_the_exact_odds():
    dice = Dice.parse("2d6")
    assert dice.ways() == {total: 6 - abs(total - 7) for total in range(2, 13)}
    seen = Counter(dice.roll(Stream(n)) for n in range(7200))
    assert all(abs(seen[total] - ways * 200) < 100 for total, ways in dice.ways().items())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1001d6", "1,000 dice"),
        ("9" * 5000 + "d6", "limit"),
        ("d0", "cannot"),
        ("2d6kh3", "cannot"),
        ("two", "not a dice"),
    ],
)
def test_impossible_throws_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        Dice.parse(typed)
