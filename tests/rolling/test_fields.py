import dataclasses

import pytest

from generator.game.finishing import RECORD_FOR, texts_of
from generator.game.leaves import enclosing, leaves_of
from generator.rolling.games import game_scope
from generator.rolling.roller import Roller
from generator.yaml.models import keys_of
from tests.support import draft_of, game_of, shipped


@pytest.mark.parametrize("draft", RECORD_FOR, ids=lambda each: each.__name__)
def test_a_record_has_just_the_fields_of_its_draft(draft):
    assert [each.name for each in dataclasses.fields(RECORD_FOR[draft])] == ["path", *keys_of(draft).values()]


@pytest.mark.parametrize("hack", ["breathless", "below-stairs"])
def test_every_rolled_value_belongs_to_a_declared_field(hack):
    draft = draft_of("s", hours=6, hack=shipped(hack))
    slots = list(game_scope(draft, Roller(shipped(hack), "s")).slots())
    declared = {slot.path for slot in slots} | {leaf.path for slot in slots for leaf in slot.brought_leaves()}
    assert [leaf.path for leaf in leaves_of(draft) if declared.isdisjoint(enclosing(leaf.path))] == []


def test_a_line_knows_its_path_and_its_row():
    secret = game_of("s").characters[1].story["secret"]
    *owner, table, roll = secret.origin.source.split("/")
    rows = shipped().background_tables[owner[1], table] if owner else shipped().table(table)
    assert secret.path == "characters.2.story.secret" and rows.find(roll).text == secret
    assert all(text.path for text in texts_of(game_of("s", hours=4)) if text)


def test_a_finished_game_cannot_be_changed_by_mistake():
    character = game_of("s").characters[0]
    with pytest.raises(dataclasses.FrozenInstanceError):
        character.name = "Other"
    with pytest.raises(ValueError, match="hazrd"):
        draft_of("s", hours=1).mission.scenes[0].hazrd = None
