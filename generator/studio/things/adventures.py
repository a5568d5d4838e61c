"""Offers the game's other adventures: each plot of each mission."""

from functools import partial

from generator.game.text import PICKED, Id, Origin
from generator.game.wording import Wording
from generator.hack.content import Plot
from generator.hack.mission_kinds import objectives_suiting
from generator.hack.sites import Objective
from generator.rolling.adventures.plots import avoided_in
from generator.rolling.revision import Revision
from generator.saves.restart import restart_adventure
from generator.studio.things.offers import Offer, Offers
from generator.studio.things.reader import Reader, spelled_out
from generator.studio.things.workbench import Workbench
from generator.tables.model import Row, folded


def _put(row: Row, key: str, is_current: bool, bench: Workbench, revision: Revision, force: bool) -> None:
    game = bench.saved.draft
    if not is_current:
        restart_adventure(game, revision, bench.roller, keeping=(), differing="", force=force)
    assert game.mission
    game.mission.mission, game.mission.plot = row.rolls[0], Id(key)
    game.mission.origins |= {"mission": Origin(PICKED), "plot": Origin(PICKED)}
    if not is_current:
        game.mission.shape = None  # the plot gives it
        game.mission.origins.pop("shape", None)


def _title(key: str, plot: Plot) -> str:
    return next((title for title in plot.titles if "${" not in title), spelled_out(key))


def offer_adventures(reader: Reader, bench: Workbench) -> Offers:
    hack, roller, mission = reader.hack, bench.roller, reader.draft.mission
    assert mission
    wording, offers = Wording(hack, unrolled=True), []
    for row in filter(roller.allows_row, hack.table(roller.sources.missions).rows):
        plots = (hack.plots_for(row) | hack.written_for(Objective, row)) or objectives_suiting(row, hack)
        for key, plot in plots.items():
            if not avoided_in(plot, roller):
                shape, premise = wording.label(f"shape_{plot.shape}"), wording.plain(row.text)
                reads = reader.phrase("adventure", title=_title(key, plot), shape=shape, premise=premise)
                is_current = key == folded(mission.plot or "") and mission.mission in row.rolls
                offers.append(Offer(reads, is_current, partial(_put, row, key, is_current)))
    return Offers(reader.phrase("adventures"), offers)
