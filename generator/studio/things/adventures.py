"""Offers the game's other adventures: each plot of each mission."""

from functools import partial

from generator.game.text import PICKED, GameText, Id, Origin
from generator.game.wording import Wording
from generator.hack.content import Plot
from generator.hack.mission_kinds import objectives_suiting
from generator.hack.sites import Objective
from generator.rolling.adventures.plots import avoided_in
from generator.rolling.revision import Revision
from generator.rolling.roller import Roller
from generator.saves.restart import restart_adventure
from generator.studio.things.offers import Offer, Offers
from generator.studio.things.reader import Reader, spelled_out
from generator.studio.things.workbench import Workbench
from generator.tables.model import Row, folded


def _put(row: Row, key: str, title: str, bench: Workbench, revision: Revision, force: bool) -> None:
    game, roller = bench.saved.draft, bench.roller
    restart_adventure(game, revision, roller, keeping=(), differing="", force=force)
    mission = game.mission
    assert mission
    mission.mission, mission.plot, mission.shape = row.rolls[0], Id(key), None
    mission.origins.pop("shape", None)
    mission.title = GameText.of(title, Origin(f"plots/{key}", roller.subjects((), title))) or None
    _keep(bench, revision, force)


def _keep(bench: Workbench, revision: Revision, force: bool) -> None:
    assert bench.saved.draft.mission
    bench.saved.draft.mission.origins |= {"mission": Origin(PICKED), "plot": Origin(PICKED)}


def _title(plot: Plot, roller: Roller) -> str:
    """One that has nothing in it still to be rolled, if the plot has any such."""
    return next((str(title) for title in plot.titles if "${" not in title and roller.allows((), title)), "")


def offer_adventures(reader: Reader, bench: Workbench) -> Offers:
    hack, roller, mission = reader.hack, bench.roller, reader.draft.mission
    assert mission
    wording, offers = Wording(hack, unrolled=True), []
    for row in filter(roller.allows_row, hack.table(roller.sources.missions).rows):
        plots = (hack.plots_for(row) | hack.written_for(Objective, row)) or objectives_suiting(row, hack)
        for key, plot in plots.items():
            if avoided_in(plot, roller):
                continue
            is_current = key == folded(mission.plot or "") and mission.mission in row.rolls
            title = reader.wording.plain(mission.title or "") if is_current else _title(plot, roller)
            shape, premise = wording.label(f"shape_{plot.shape}"), wording.plain(row.text)
            reads = reader.phrase("adventure", title=title or spelled_out(key), shape=shape, premise=premise)
            offers.append(Offer(reads, is_current, _keep if is_current else partial(_put, row, key, title)))
    return Offers(reader.phrase("adventures"), offers)
