"""The commands that show whether a hack's numbers work."""

from typing import TYPE_CHECKING, Any

import click

from generator.actions.request import Request
from generator.cli import options
from generator.cli.running import shared
from generator.cli.terminal import Terminal

if TYPE_CHECKING:
    from generator.actions.numbers import Findings


_WORST_TO_PUSH = {"never": -1, "fail": 0, "partial": 1}  # as the rules number a Check's outcomes
_DIE = options.choice("d4", "d6", "d8", "d10", "never")


def _show_findings(request: Request, terminal: Terminal, findings: "Findings") -> None:
    from generator.actions.numbers import write_report
    from generator.cli.display import sections_text

    next_step = f"For a report with charts, add: -o {findings.kind}.pdf"
    if request.output:
        next_step = f"Wrote {write_report(request, findings)}. Open it for the charts."
    elif request.asked.paper or request.asked.theme:
        request.report.warn("--paper and --theme are for the PDF, and none is asked for", f"add -o {findings.kind}.pdf")
    terminal.show(findings.data, sections_text(findings.sections))
    terminal.tell(next_step)


@click.command(epilog="Example: breathless odds --hack classic -o odds.pdf")
@shared(options.REPORTING)
def odds(request: Request, terminal: Terminal) -> None:
    """Show the exact odds of a game's dice."""
    from generator.actions.numbers import find_odds

    _show_findings(request, terminal, find_odds(request))


def _share(name: str, default: int, help: str) -> options.Decorator:
    def read(context: click.Context, parameter: click.Parameter, value: str) -> float:
        number = value.removesuffix("%")
        if not number.isdecimal() or int(number[:4]) > 100:
            raise click.BadParameter("write a whole number from 0 to 100")
        return int(number) / 100

    return click.option(name, default=str(default), show_default=True, metavar="PERCENT", callback=read, help=help)


@click.command(
    epilog="Example: breathless playtest --harshness brutal --against classic", context_settings={"show_default": True}
)
@options.file_argument
@options.players
@options.danger
@click.option("--games", "-n", type=click.IntRange(min=2), default=10_000, help="How many to simulate.")
@click.option("--against", metavar="NAME|DIR", help="Another game, to compare under the same policy.")
@click.option("--rounds", type=click.IntRange(1, 200), default=12, help="Checks that each character makes.")
@click.option("--breath-at", type=_DIE, default="d4", help="Catch Your Breath when a needed Skill has worn to this.")
@click.option("--grit-at", type=_DIE, default="d4", help="Spend Grit in place of this die, or a smaller one.")
@click.option(
    "--push-on", type=options.choice("fail", "partial", "never"), default="fail", help="Push this result, or worse."
)
@click.option(
    "--harshness",
    type=options.choice("none", "gentle", "standard", "brutal"),
    default="standard",
    help="Of Consequences.",
)
@_share("--best-skill", 40, "Checks made with the player's best die; the rest use any Skill.")
@_share("--good", 20, "Checks in Good Position.")
@_share("--bad", 20, "Checks in Bad Position.")
@_share("--helped", 10, "Checks with a helper.")
@_share("--exertion", 30, "Checks that roll the breath pool.")
@click.option("--loot-every", type=click.IntRange(min=0), default=4, help="Rounds between searches; 0 for none.")
@click.option("--rests", type=click.IntRange(0, 50), default=0, help="Safe Rests, evenly spaced.")
@shared(options.SEED, options.REPORTING)
def playtest(request: Request, terminal: Terminal, games: int, against: str | None, **chosen: Any) -> None:
    """Simulate many games, for FILE's party or random ones. FILE's adventure is played too, scene by scene.

    This is a model of play: the dice follow the rules, and every choice follows the policy in these options.
    """
    from generator.actions.numbers import run_playtest
    from generator.analysis.simulation import Policy

    if chosen["good"] + chosen["bad"] > 1:
        raise click.UsageError("--good and --bad add up to more than 100")
    if request.file and against:
        raise click.UsageError("a saved party belongs to one game, so FILE does not go with --against")
    for key in ("breath_at", "grit_at"):
        chosen[key] = 0 if chosen[key] == "never" else int(chosen[key].removeprefix("d"))
    chosen["push_on"] = _WORST_TO_PUSH[chosen["push_on"]]
    findings = run_playtest(request, games, against, Policy(**chosen))
    terminal.announce(findings.seed)
    _show_findings(request, terminal, findings)
