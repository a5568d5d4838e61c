"""Shell completion: the script that sets it up, and the names that only we can offer."""

from collections.abc import Iterable
from pathlib import Path

import click
from click.shell_completion import CompletionItem, get_completion_class

from generator.bundled import game_names, theme_names
from generator.errors import InputError, Report

_SET_UP = {
    "bash": 'Add this line to ~/.bashrc: eval "$(breathless completion bash -q)"',
    "zsh": 'Add this line to ~/.zshrc: eval "$(breathless completion zsh -q)"',
    "fish": "Add this line to ~/.config/fish/config.fish: breathless completion fish -q | source",
}


def _names_or_folders(names: Iterable[str], typed: str) -> list[CompletionItem]:
    return [CompletionItem(name) for name in names if name.startswith(typed)] or [CompletionItem(typed, type="dir")]


def hacks(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return _names_or_folders([*game_names(), *(path.parent.name for path in Path().glob("*/hack.yaml"))], typed)


def themes(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    return _names_or_folders(theme_names(), typed)


def tables(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    from generator.hack.layers import find_folder
    from generator.hack.load import read_hack

    try:
        hack = read_hack(find_folder(context.params.get("hack"), Path.cwd()), Report())
    except InputError:
        return []
    return [name for name in hack.tables if name.startswith(typed)]


@click.command(epilog='Example: eval "$(breathless completion bash -q)"')
@click.argument("shell", type=click.Choice(list(_SET_UP)))
@click.option("--quiet", "-q", is_flag=True, help="Print only the script.")
@click.pass_context
def completion(context: click.Context, shell: str, quiet: bool) -> None:
    """Print the script with which a shell completes commands, options and names."""
    kind = get_completion_class(shell)
    assert kind
    click.echo(kind(context.find_root().command, {}, "breathless", "_BREATHLESS_COMPLETE").source())
    if not quiet:
        click.echo(_SET_UP[shell], err=True)
