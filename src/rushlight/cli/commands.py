"""Every command, named by where it is, so that running one imports no other."""

from collections.abc import Iterable
from pkgutil import resolve_name
from typing import Annotated

import typer

from rushlight.limits import limits

COMMANDS = {
    "serve": "serve:serve",
    "roll": "roll.command:roll",
    "odds": "odds:odds",
    "character": "characters:character",
    "twist": "twist:twist",
    "moves": "moves:moves",
    "tables": "tables:tables",
    "backup": "keeping:backup",
    "restore": "keeping:restore",
    "check": "keeping:check",
    "export": "keeping:export",
    "import": "keeping:import_table",
    "journal": "prints:journal",
    "read": "reading:read",
    "simulate": "simulate.command:simulate",
    "convert": "convert:app",
    "pack": "packs:app",
    "print": "prints:app",
}


def app_of(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(rushlight)
    for name in names:
        command = resolve_name(f"rushlight.cli.{COMMANDS[name]}")
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _print_the_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"rushlight {version('rushlight')}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=_print_the_version, is_eager=True, help="Print the version.")
]


def rushlight(context: typer.Context, version: Version = False) -> None:
    """A shared game table that knows the rules. With no command, it serves."""
    limits()
    if not context.invoked_subcommand:
        from rushlight.cli.serve import serve

        serve()
