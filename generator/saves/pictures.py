"""Keeps the paths of the user's own portraits right when a game is saved."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from generator.game.drafts import Draft, NamedDraft, PersonDraft
from generator.game.faces import file_of, picture_in
from generator.game.text import GameText
from generator.saves.file import path_from

D = TypeVar("D", bound=Draft)


def _misnamed(person: PersonDraft, destination: Path) -> GameText | None:
    picture = picture_in(person.face)
    return picture if picture and file_of(picture).absolute() != destination.absolute().parent / picture else None


def as_seen_from(destination: Path, draft: D, everyone: Callable[[D], Iterable[NamedDraft]]) -> D:
    """The draft; or a copy of it, if a file at the destination must call any picture something else."""

    def people_in(whole: D) -> list[PersonDraft]:
        return [each for each in everyone(whole) if isinstance(each, PersonDraft)]

    if not any(_misnamed(person, destination) for person in people_in(draft)):
        return draft
    copy = draft.duplicate()
    for person in people_in(copy):
        if picture := _misnamed(person, destination):
            person.face = GameText.of(path_from(destination, file_of(picture)), picture.origin)
    return copy
