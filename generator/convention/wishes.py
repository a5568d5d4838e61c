"""Gives a character what its player asked for on the sign-up sheet."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from generator.convention.records import SittingDraft
from generator.errors import InputError, Report, Where
from generator.game.drafts import CharacterDraft, GameDraft
from generator.game.leaves import Position, leaves_of
from generator.rolling.games import GameScope
from generator.rolling.revision import Revision
from generator.rolling.roller import Roller
from generator.rolling.settings import apply_settings


class Wish(NamedTuple):
    sitting: SittingDraft
    character: CharacterDraft
    asked: Mapping[str, str]
    row: Where
    is_for_a_newcomer: bool


def _wished_for(wish: Wish, roller: Roller) -> CharacterDraft:
    """A character who has nothing but what was asked. Any trouble is reported at its row."""
    character, report = CharacterDraft(), Report()
    scope = GameScope(GameDraft(characters=[character]), Position(), replace(roller, report=report))
    try:
        apply_settings(scope, list(wish.asked.items()))
    except InputError as error:
        for problem in error.problems:
            roller.report.error(problem.cause.removeprefix("--set "), problem.fix, wish.row)
    for problem in report.warnings:
        roller.report.warn(problem.cause, problem.fix, wish.row)
    return character


def grant(wish: Wish, revision: Revision, roller: Roller) -> list[str]:
    """Returns the paths that have changed. What depended on them is then rolled again, as after an edit."""
    character, wanted = wish.character, _wished_for(wish, roller)
    position = Position("", Position().at("characters").at(character.own_id).address)
    has = {leaf.path: leaf for leaf in leaves_of(character, position)}
    changed = []
    for leaf in leaves_of(wanted, position):
        old = has.get(leaf.path)
        if old and old.value == leaf.value:
            old.set_origin(old.origin if old.origin.is_edited else leaf.origin)
        elif old and (old.origin.is_edited if wish.is_for_a_newcomer else old.origin.may_be_edited):
            cause = (
                f"{wish.sitting.label}: the sheet asks for {leaf.path} `{leaf.value}`, and the file has `{old.value}`"
            )
            roller.report.warn(cause, "that stays; change it in event.yaml if it should not", wish.row)
        else:
            _put(character, wanted, leaf.name, leaf.path)
            revision.edited.add(leaf.position.address)
            changed.append(leaf.path)
    return changed


def _put(character: CharacterDraft, wanted: CharacterDraft, name: str, path: str) -> None:
    value = getattr(wanted, name)
    if key := path.partition(".")[2]:  # one line of their story, or one pick
        value = (getattr(character, name) or {}) | {key: value[key]}
    setattr(character, name, value)
    if name in wanted.origins:
        character.origins[name] = wanted.origins[name]
