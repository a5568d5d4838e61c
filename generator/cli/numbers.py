"""The commands that show whether a hack's numbers work."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import options as o
from generator.errors import refusal
from generator.jobs.options import Options

if TYPE_CHECKING:
    from generator.analysis.sections import Section
    from generator.jobs.job import Job

MAX_CHECKS = 50_000_000
_DIE = o.choice("d4", "d6", "d8", "d10", "never")


def _report(job: "Job", kind: str, data: Any, sections: list["Section"]) -> None:
    from generator.cli.display import sections_text

    options, next_step = job.options, f"For a report with charts, add: -o {kind}.pdf"
    if options.output:
        from generator.documents.report import print_report
        from generator.files import unless_edited
        from generator.jobs.printing import PrintJob

        printing = PrintJob(replace(options, seed=job.seed), hack=job.hack)
        printing.seed = job.seed
        path = printing.destination(kind, "pdf")[0]
        printing.write(unless_edited({path: print_report(printing.printer, kind, sections)}, False))
        next_step = f"Wrote {path}. Open it for the charts."
    options.show(data, sections_text(sections))
    options.tell(next_step)


@click.command(epilog="Example: breathless odds --hack classic -o odds.pdf")
@o.shared(o.REPORTING)
def odds(options: Options) -> None:
    """Show the exact odds of a game's dice."""
    from generator.analysis.odds import all_odds
    from generator.analysis.sections import odds_sections
    from generator.game.wording import Wording
    from generator.jobs.job import Job

    job = Job(options)
    job.seed, data = "", all_odds(job.hack)
    _report(job, "odds", data, list(odds_sections(data, Wording(job.hack))))


def _share(name: str, default: int, help: str) -> o.Decorator:
    def read(context: click.Context, parameter: click.Parameter, value: str) -> float:
        if not (number := value.removesuffix("%")).isdecimal() or int(number[:4]) > 100:
            raise click.BadParameter("write a whole number from 0 to 100")
        return int(number) / 100

    return click.option(name, default=str(default), show_default=True, metavar="PERCENT", callback=read, help=help)


@click.command(
    epilog="Example: breathless playtest --harshness brutal --against classic", context_settings={"show_default": True}
)
@o.file_argument
@o.players
@click.option("--games", "-n", type=click.IntRange(min=2), default=10_000, help="How many to simulate.")
@click.option("--against", metavar="NAME|DIR", help="Another game, to compare under the same policy.")
@click.option("--rounds", type=click.IntRange(1, 200), default=12, help="Checks that each character makes.")
@click.option("--breath-at", type=_DIE, default="d4", help="Catch Your Breath when a needed Skill has worn to this.")
@click.option("--grit-at", type=_DIE, default="d4", help="Spend Grit in place of this die, or a smaller one.")
@click.option(
    "--push-on", type=o.choice("fail", "partial", "never"), default="fail", help="Push this result, or worse."
)
@click.option(
    "--harshness", type=o.choice("none", "gentle", "standard", "brutal"), default="standard", help="Of Consequences."
)
@_share("--best-skill", 40, "Checks made with the player's best die; the rest use any Skill.")
@_share("--good", 20, "Checks in Good Position.")
@_share("--bad", 20, "Checks in Bad Position.")
@_share("--helped", 10, "Checks with a helper.")
@_share("--exertion", 30, "Checks that roll the breath pool.")
@click.option("--loot-every", type=click.IntRange(min=0), default=4, help="Rounds between searches; 0 for none.")
@click.option("--rests", type=click.IntRange(0, 50), default=0, help="Safe Rests, evenly spaced.")
@o.shared(o.SEED, o.REPORTING)
def playtest(
    options: Options, file: Path | None, players: int | None, games: int, against: str | None, **chosen: Any
) -> None:
    """Simulate many games, for FILE's party or random ones.

    This is a model of play: the dice follow the rules, and every choice follows the policy in these options.
    """
    from generator.analysis.playtest import difference
    from generator.analysis.playtest import playtest as simulate
    from generator.analysis.sections import headlines, playtest_sections
    from generator.analysis.simulation import Policy
    from generator.game.wording import Wording
    from generator.jobs.job import Job

    if chosen["good"] + chosen["bad"] > 1:
        raise click.UsageError("--good and --bad add up to more than 100")
    if file and against:
        raise click.UsageError("a saved party belongs to one game, so FILE does not go with --against")
    chosen |= {key: 0 if chosen[key] == "never" else int(chosen[key][1:]) for key in ("breath_at", "grit_at")}
    chosen["push_on"] = ("never", "fail", "partial").index(chosen["push_on"]) - 1
    policy = Policy(**chosen)
    job = Job(options, file)
    if file:
        job.roll_party(players)
    if games * policy.rounds * (players or job.game.players) > MAX_CHECKS:
        raise refusal(f"that is past the limit of {MAX_CHECKS:,} Checks a playtest", "ask for fewer --games")
    hacks = [job.hack, *([Job(replace(options, hack=against)).hack] if against else [])]
    job.announce()
    party = job.game.characters or players or job.game.players
    results = [simulate(hack, f"{job.seed}/{n}", games, party, policy) for n, hack in enumerate(hacks)]
    sections = list(playtest_sections(results, Wording(job.hack)))
    data = {"note": sections[0].note, "seed": job.seed, **results[0]}
    if against:
        gaps = {key: difference(ours, headlines(results[1])[key]) for key, ours in headlines(results[0]).items()}
        data |= {"against": results[1], "difference": gaps}
    _report(job, "playtest", data, sections)
