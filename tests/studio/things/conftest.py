"""Games that the tests share, which is safe because nothing in `things` alters the game that it is given."""

import pytest

from generator.actions.games import WHOLE_GAME, open_game
from generator.actions.opening import open_hack
from generator.actions.request import Choices, Request


@pytest.fixture(scope="session")
def roll():
    hacks = {}

    def roll_game(hack="breathless", avoid=(), **settings):
        request = Request(Choices(hack, "things", players=2, hours=2), settings=tuple(settings.items()), avoid=avoid)
        if hack not in hacks:
            hacks[hack] = open_hack(request)
        return open_game(request, WHOLE_GAME, hacks[hack])

    return roll_game


@pytest.fixture(scope="session")
def story(roll):
    return roll(plot="way-home", **{"characters.1.name": "Yumi Endo", "characters.1.pronouns": "she/her"})


@pytest.fixture(scope="session")
def site(roll):
    return roll(shape="site", mission="10", location="Gas station")
