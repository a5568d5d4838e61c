from pathlib import Path

import pytest

import generator
from tests.support import json_of, picture_of, run, text_of, write_hack


def test_the_api_rolls_and_prints_what_the_command_line_does():
    hack = generator.load_hack()
    game = generator.roll(hack, seed="s", players=2, hours=None, fixed={"occupation": "nurse"})
    assert game.characters == json_of("roll", "party", "--players", 2, "--seed", "s", "--set", "occupation=nurse")
    assert generator.roll_table(hack, "weapons", seed="s", count=3) == json_of(
        "roll", "table", "weapons", "-n", 3, "--seed", "s"
    )
    game.save("game.yaml")
    run("sheet", "game.yaml", "--paper", "a4", "-o", "s.pdf")
    assert generator.render(game, "sheet", paper="a4") == Path("s.pdf").read_bytes()
    assert picture_of("s.pdf").size == (596, 842)


def test_rendering_rolls_what_is_lacking_and_leaves_the_game_alone():
    game = generator.roll(generator.load_hack("classic"), seed="s", players=1, hours=None)
    game.save("before.yaml")
    Path("c.pdf").write_bytes(generator.render(game, "compact"))
    game.save("before.yaml")
    assert game.mission is None and "Stress" in text_of("c.pdf")


def test_a_saved_game_loads_and_edits_are_not_replaced():
    game = generator.roll(generator.load_hack(), hours=1)
    game.save("g.yaml")
    loaded = generator.load_game("g.yaml")
    assert (loaded.seed, loaded.characters, loaded.mission) == (game.seed, game.characters, game.mission)
    Path("g.yaml").write_text("# mine")
    with pytest.raises(generator.InputError, match="your edits"):
        game.save("g.yaml")


def test_problems_are_exceptions_and_warnings():
    with pytest.raises(generator.InputError, match=r"hack.yaml:1:\d+"):
        generator.load_hack(write_hack("tables: {t: ['${nothing}']}"))
    with pytest.raises(generator.InputError, match="did you mean `sheet`"):
        generator.render(generator.load_hack(), "sheets")
    with pytest.warns(generator.PressWarning, match="empty"):
        generator.load_hack(write_hack(""))
