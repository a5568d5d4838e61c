"""Faces and silhouettes on the GM's pages, the cards to hold up, and the screen's panel for the game in hand."""

import re
from dataclasses import replace
from functools import cache

import pypdfium2
import pytest

from generator.documents.adventure import Adventure
from generator.documents.cast_cards import cast_cards, print_cast_cards
from generator.documents.countdown import list_countdown_boxes
from generator.documents.measuring import PageSize
from generator.documents.printer import Printer
from generator.documents.screen import print_party_panel
from generator.errors import Report
from generator.game.text import GameText
from generator.hack.silhouettes import silhouette_of
from tests.support import game_of, hack_of, printer_for, refused, shipped, write_hack

A_SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>'
OWN_THREATS = "extends: breathless\ntables: {threats: [Hiders, Wolves]}"


@cache
def a_story():
    """Its pilot is known to the players only as a government's voices."""
    return game_of("people", players=8, hours=4, plot="ministry-of-one")


def letters(text):
    return re.sub(r"\W", "", text).casefold()


def text_in(page, **bounds):
    return letters(page.get_textpage().get_text_bounded(**bounds))


def test_every_threat_has_a_silhouette():
    assert [row.text for row in shipped().table("threats").rows if not silhouette_of(shipped(), row.text)] == []


@pytest.mark.thorough
@pytest.mark.parametrize(("game", "fewest"), [("breathless", 40), ("below-stairs", 3)])
def test_every_horde_has_a_silhouette(game, fewest):
    hack = shipped(game)
    sites = hack.sites.written_in(hack.own_layer).values()
    names = [horde.name for site in sites for horde in site.hordes.values()]
    assert len(names) >= fewest and [name for name in names if not silhouette_of(hack, name)] == []


@pytest.mark.parametrize("settings", [OWN_THREATS, "extends: breathless\nscenery: wilds", "extends: core"])
def test_a_hack_with_its_own_threats_or_setting_gets_none_of_our_drawings(settings):
    hack = hack_of(settings)
    assert silhouette_of(hack, "Hiders") is None and silhouette_of(hack, "Wolves") is None


def test_a_hack_keeps_the_drawings_of_threats_that_it_inherits_and_can_draw_its_own():
    assert silhouette_of(shipped("classic"), "Hiders") == silhouette_of(shipped(), "Hiders")
    assert silhouette_of(hack_of(OWN_THREATS, **{"drawings__threats__hiders.svg": A_SQUARE}), "Hiders").width == 9


def test_a_cards_front_has_only_a_name_and_its_back_lies_behind_it():
    printer, mission = printer_for(a_story()), a_story().mission
    front, back = pypdfium2.PdfDocument(print_cast_cards(printer))
    width, height = front.get_size()
    for column, npc in enumerate(mission.cast):
        cell = {"bottom": height / 2, "top": height - 45}
        left, right = width * column / 3, width * (column + 1) / 3
        shown = "" if npc.id == "pilot" else letters(npc.name + npc.pronouns)
        assert text_in(front, left=left + 14 * (1 - column) + 9, right=right + 5, **cell) == shown
        behind = text_in(back, left=width - right - 12, right=width - left + 12, **cell)
        assert letters(npc.name) in behind and letters(printer.wording.plain(npc.wants)) in behind
        assert letters(printer.wording.plain(npc.hides)) not in text_in(back)
    assert all(letters(threat.name) in text_in(front) for threat in mission.threats)


def test_whoever_has_no_picture_has_no_card():
    usual = printer_for(a_story())
    faceless = Printer(usual.hack, usual.order._replace(has_faces=False), Report())
    assert [card.name for card in cast_cards(faceless)] == [threat.name for threat in a_story().mission.threats]


def test_a_plot_cannot_hide_the_name_of_somebody_whom_it_lacks():
    plot = "{mission: 1, titles: [T], incognito: [giude], cast: {guide: {role: A guide.}}, scenes: {a: {}, b: {}}}"
    write_hack(f"extends: breathless\nplots: {{mine: {plot}}}", ".")
    assert "no `giude` in its cast" in refused("check")


def test_the_cast_page_has_a_picture_of_each_person_and_threat():
    printer, mission = printer_for(a_story()), a_story().mission
    context = {"adventure": Adventure(printer, mission), "mission": mission, "page": PageSize.of(printer.press)}
    html = printer.press.templates.render("packet/cast.html", key="cast", fit="tight", is_large=False, **context)
    described = " ".join(re.findall(r'aria-label="([^"]*)"', html))
    assert all(letters(each.name) in letters(described) for each in (*mission.cast, *mission.threats))


def test_one_panel_holds_eight_players_the_cast_and_every_step_of_the_countdown():
    party = tuple(replace(each, player=GameText(f"Player {n}x")) for n, each in enumerate(a_story().characters))
    printer, mission = printer_for(replace(a_story(), characters=party)), a_story().mission
    (page,) = pypdfium2.PdfDocument(print_party_panel(printer, []))
    steps = [text for box in list_countdown_boxes(mission.countdown) for text in (box.event, box.effect)]
    wanted = [*(each.player for each in party), *(npc.name for npc in mission.cast), *steps]
    assert [text for text in wanted if letters(printer.wording.plain(text)) not in text_in(page)] == []
