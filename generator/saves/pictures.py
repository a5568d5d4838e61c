"""Keeps the paths of the user's own portraits right when a game is saved."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from generator.game.drafts import Draft, NamedDraft, PersonDraft
from generator.game.faces import file_of, picture_in
from generator.game.text import SET, GameText, Origin
from generator.saves.file import path_from

D = TypeVar("D", bound=Draft)


def _is_misnamed(picture: GameText, destination: Path) -> bool:
    return file_of(picture).absolute() != destination.absolute().parent / picture


def _misnamed(person: PersonDraft, destination: Path) -> GameText | None:
    picture = picture_in(person.face)
    return picture if picture and _is_misnamed(picture, destination) else None


def _pictures_of(everyone: Iterable[NamedDraft]) -> list[GameText]:
    return [picture for each in everyone if isinstance(each, PersonDraft) and (picture := picture_in(each.face))]


def keep_pictures_places(before: Iterable[NamedDraft], after: Iterable[NamedDraft]) -> None:
    """For a draft that was made anew from another's data. A picture's path starts from the file that gave it."""
    places = {str(picture): picture.where for picture in _pictures_of(before)}
    for picture in _pictures_of(after):
        picture.where = places.get(picture)


def settings_seen_from(destination: Path, settings: Mapping[str, str]) -> dict[str, str]:
    """What --set gave, with each picture's path as a file at the destination must give it."""
    seen = dict(settings)
    for name, value in settings.items():
        picture = picture_in(GameText.of(value, Origin(SET)))
        if picture and name.lower().endswith("face") and _is_misnamed(picture, destination):
            seen[name] = path_from(destination, file_of(picture))
    return seen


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
