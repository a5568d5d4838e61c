"""Runs an event as `convention` does, up to the point of printing, and reads it back as its organiser would."""

from pathlib import Path

import yaml

from generator.actions.event import EventRequest, open_event
from generator.actions.request import Choices, Request
from generator.game.wording import Wording

EVENT = Path("kit/event.yaml")
HEADINGS = "Table,Slot,GM,Player,Character name,Occupation"


def update(rows=None, headings=HEADINGS, plan=None, tables=None, force=False, **asked):
    """Takes in the rows of a sign-up sheet, if there are any, and saves the event."""
    roster = None
    if rows is not None:
        roster = Path("roster.csv")
        roster.write_text("\n".join([headings, *rows]), encoding="utf-8")
    if not EVENT.exists():
        asked = {"seed": "s", "hours": 1} | asked
    request = Request(Choices(**asked), file=EVENT if EVENT.exists() else None, output=EVENT.parent, force=force)
    opened = open_event(request, EventRequest(plan or {}, roster=roster, tables=tables))
    EVENT.parent.mkdir(exist_ok=True)
    EVENT.write_bytes(opened.as_bytes(EVENT))
    return opened


def saved():
    return yaml.load(EVENT.read_text(encoding="utf-8"), yaml.CSafeLoader)


def rewrite(change):
    """Saves the file as `change` leaves its list of tables."""
    whole = saved()
    change(whole["tables"])
    EVENT.write_text(yaml.dump(whole, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True), encoding="utf-8")


def players_at(opened):
    return [[str(each.player) for each in table.game.characters] for table in opened.tables]


def character_of(opened, player):
    (found,) = [each for table in opened.tables for each in table.game.characters if each.player == player]
    return found


def in_words(table, text):
    return Wording(table.hack, table.game).plain(text)


def warnings_of(opened):
    return "\n".join(each.describe() for each in opened.rollers.event.report.warnings)
