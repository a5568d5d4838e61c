"""Works out a hack's odds, and plays it many times over."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.actions.games import Needs, open_game
from generator.actions.opening import fresh_seed, open_hack
from generator.actions.request import Request
from generator.analysis.adventure_playtest import playtest_adventure
from generator.analysis.adventure_sections import adventure_sections
from generator.analysis.odds import all_odds
from generator.analysis.playtest import difference, playtest
from generator.analysis.sections import Section, headlines, odds_sections, playtest_sections
from generator.analysis.simulation import Policy
from generator.errors import refusal
from generator.game.limits import DEFAULT_PLAYERS
from generator.game.records import Character, Game
from generator.game.wording import Wording
from generator.hack.model import Hack

MAX_CHECKS = 50_000_000


class Findings(NamedTuple):
    kind: str  # odds or playtest
    hack: Hack
    seed: str
    data: object  # for --json
    sections: list[Section]


def find_odds(request: Request) -> Findings:
    hack = open_hack(request)
    odds = all_odds(hack)
    return Findings("odds", hack, "", odds, list(odds_sections(odds, Wording(hack))))


def run_playtest(request: Request, games: int, against: str | None, policy: Policy) -> Findings:
    """With the file's party, or with random ones."""
    party: list[Character] | int
    played: Game | None = None
    if request.file:
        opened = open_game(replace(request, asked=replace(request.asked, seed=None)), Needs("party"))
        hack, seed, party = opened.hack, request.asked.seed or opened.seed, list(opened.game.characters)
        played = opened.game if opened.game.mission else None
    else:
        hack = open_hack(request)
        seed, party = fresh_seed(request, hack), request.asked.players or request.defaults.players or DEFAULT_PLAYERS
    players = party if isinstance(party, int) else len(party)
    if games * policy.rounds * players > MAX_CHECKS:
        raise refusal(f"that is past the limit of {MAX_CHECKS:,} Checks a playtest", "ask for fewer --games")
    if request.asked.danger and not played:
        request.report.warn("--danger is for an adventure, and none is being played", "name a saved one as FILE")
    hacks = [hack]
    if against:
        hacks.append(open_hack(replace(request, asked=replace(request.asked, hack=against))))
    results = [playtest(each, f"{seed}/{n}", games, party, policy) for n, each in enumerate(hacks)]
    sections = list(playtest_sections(results, Wording(hack)))
    data: dict[str, object] = {"note": sections[0].note, "seed": seed, **results[0]}
    if against:
        ours, theirs = map(headlines, results)
        data |= {"against": results[1], "difference": {key: difference(ours[key], theirs[key]) for key in ours}}
    if played:
        figures, by_scene = playtest_adventure(played, hack, seed, games)
        data["adventure"] = {**figures._asdict(), "scenes": by_scene}
        sections = [*adventure_sections(played, figures, by_scene, Wording(hack, played)), *sections]
    return Findings("playtest", hack, seed, data, sections)


def write_report(request: Request, findings: Findings) -> Path:
    """As a PDF with charts."""
    from generator.actions.output import destination, write_documents
    from generator.actions.printing import no_game, open_printer  # which load the page layout, and are slow to import
    from generator.documents.report import print_report

    path = destination(request, findings.kind, findings.seed, "pdf").path
    printer = open_printer(request, no_game(request, findings.hack, findings.seed))
    write_documents(request, {path: print_report(printer, findings.kind, findings.sections)})
    return path
