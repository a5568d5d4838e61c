"""The `breathless` command. Each command imports what it needs when it runs, so that `--help` is instant."""

import sys

import click

from generator.cli import convention, hacks, numbers, printing, rolling, zine
from generator.cli.options import CONTEXT


@click.group(context_settings=CONTEXT, epilog="Start with: breathless oneshot")
@click.version_option(package_name="breathless-press", prog_name="breathless")
def main() -> None:
    """Roll and print character sheets, one-shots and GM screens for Breathless and its hacks."""
    # Names come from every language, and a pipe's default encoding may not hold them.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(encoding="utf-8")


for command in (
    printing.oneshot,
    printing.sheet,
    printing.packet,
    printing.screen,
    printing.cards,
    convention.convention,
):
    main.add_command(command)
for command in (rolling.roll, rolling.reroll, rolling.tables, numbers.odds, numbers.playtest):
    main.add_command(command)
for command in (hacks.new, hacks.check, hacks.schema, hacks.import_, hacks.export, zine.zine, zine.preview, zine.theme):
    main.add_command(command)
