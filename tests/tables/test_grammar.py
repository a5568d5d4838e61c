import pytest

from tests.support import shipped


@pytest.mark.parametrize(
    "phrase", ["a unicorn", "an hour", "an 8-foot pole", "a 9mm pistol", "an IT technician", "an 11-inch nail", "a UFO"]
)
def test_the_article_follows_the_sound(phrase):
    assert shipped().grammar.apply("a", phrase.split(" ", 1)[1]) == phrase


@pytest.mark.parametrize(
    ("one", "many"),
    [("knife", "knives"), ("box of nails", "boxes of nails"), ("battery", "batteries"), ("Child", "Children")],
)
def test_plurals(one, many):
    assert shipped().grammar.plural(one) == many


@pytest.mark.parametrize(
    ("pronouns", "part", "said"),
    [
        ("she/her", "they are", "she is"),
        ("they/them", "they are", "they are"),
        ("He", "They carry", "He carries"),
        ("they/them", "themself", "themself"),
        ("xe/xem/xyr/xyrs/xemself", "their", "xyr"),
        ("any", "they know", "they know"),
    ],
)
def test_verbs_agree_with_pronouns(pronouns, part, said):
    assert shipped().grammar.about("Ada Obi", pronouns, part) == said
