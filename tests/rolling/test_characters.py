from collections import Counter
from dataclasses import replace

import pytest

from generator import load_game
from generator.bundled import game_names
from generator.game.drafts import CharacterDraft, GameDraft
from generator.game.finishing import finish
from generator.game.wording import Wording
from generator.rolling.games import game_scope
from generator.rolling.roller import Roller
from generator.rolling.settings import fill_game
from tests.support import game_of, json_of, refused, shipped

SKILLS = ["Bash", "Dash", "Sneak", "Shoot", "Think", "Sway"]


def crowd(count, **settings):
    draft = GameDraft(characters=[CharacterDraft() for _ in range(count)])
    fill_game(game_scope(draft, Roller(shipped(), "crowd"), is_party=False), list(settings.items()))
    return finish(draft).characters


def test_ten_thousand_characters_are_legal():
    occupations = {row.text for row in shipped().table("occupations").rows}
    characters = crowd(10_000)
    for each in characters:
        assert len(each.name.split()) >= 2 and each.pronouns
        assert list(each.skills) == SKILLS
        assert sorted(each.skills.values()) == ["d10", "d4", "d4", "d4", "d6", "d8"]
        assert (each.dice, each.tracks) == ({"Loot": "d12", "Grit": "d12"}, {"Harm": 5})
        assert [(bool(item.name), item.die) for item in each.items] == [(True, "d10")]
        assert [key for key, text in each.story.items() if text] == ["habit", "memory", "drive", "secret"]
    assert {each.occupation for each in characters} == occupations


def test_an_occupation_leans_skills_and_item_without_fixing_them():
    nurses = crowd(400, occupation="nurse")
    best = Counter(name for each in nurses for name, die in each.skills.items() if die == "d10")
    assert set(best) == set(SKILLS)
    assert best.most_common(1)[0][0] == shipped().skill_for(shipped().backgrounds["nurse"].leans[0])
    own = {row.text for row in shipped().background_tables["nurse", "starting-items"].rows}
    assert 200 < sum(each.items[0].name in own for each in nurses) < 300


@pytest.mark.parametrize("players", range(1, 9))
def test_a_party_shares_nothing_and_is_bonded_to_its_neighbours(players):
    for seed in range(25):
        game = game_of(seed, players)
        party, wording = game.characters, Wording(shipped(), game)
        traits = [(c.name.split()[0], c.occupation, c.items[0].name, *c.story.values()) for c in party]
        assert all(len(set(column)) == players for column in zip(*traits, strict=True))
        assert len({name for c in party for name, die in c.skills.items() if die == "d10"}) == min(players, 6)
        for seat, character in enumerate(party):
            beside = {party[(seat + step) % players].id: party[(seat + step) % players] for step in (-1, 1)}
            beside.pop(character.id, None)
            assert {bond.other for bond in character.bonds} == set(beside)
            assert all(beside[bond.other].name.split()[0] in wording.plain(bond.text) for bond in character.bonds)


def test_a_sixth_player_moves_nothing_but_bonds():
    for seed in range(20):
        for before, after in zip(game_of(seed, 5).characters, game_of(seed, 6).characters, strict=False):
            assert replace(before, bonds=()) == replace(after, bonds=())


def test_set_fixes_one_thing_and_moves_only_what_depends_on_it():
    (free,) = json_of("roll", "character", "--seed", "s")
    (fixed,) = json_of("roll", "character", "--seed", "s", "--set", "Occupation=ＮURSE.", "--set", "sway=d10")
    assert (fixed["occupation"], fixed["skills"]["Sway"], fixed["name"]) == ("Nurse", "d10", free["name"])


def test_set_may_give_a_whole_party_one_occupation():
    assert {each["occupation"] for each in json_of("roll", "party", "--set", "occupation=nurse")} == {"Nurse"}


@pytest.mark.parametrize("game", game_names())
def test_a_saved_party_opens_as_it_was_rolled(game):
    party = json_of("roll", "party", "--hack", game, "--seed", "s", "--save", "party.yaml")
    assert load_game("party.yaml").characters == party


def test_a_misspelt_setting_gets_a_suggestion():
    said = refused("roll", "character", "--set", "occupation=nurze", "--set", "pronuons=he")
    assert "did you mean `Nurse`?" in said and "did you mean `pronouns`?" in said
