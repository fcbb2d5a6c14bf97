"""Every command with its arguments and flags, from Typer."""

from collections.abc import Iterator
from typing import Any

import typer

from rushlight.cli.commands import COMMANDS, app_of

from .markdown import paragraphs, table

OPENING = """# Commands

This page lists every command with its arguments and flags. [The command line](command-line.md) has examples, and says
what `--json` prints. Square brackets mark what you can leave out. These flags mean the same wherever they appear:"""

SHARED = ("--json", "--seed", "--db", "--public-url", "--paper")


def commands(group: Any = None, path: str = "rushlight") -> Iterator[tuple[str, Any]]:
    for name, command in (group or typer.main.get_command(app_of(COMMANDS))).commands.items():  # type: ignore[union-attr]
        if hasattr(command, "commands"):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}", command


def spelled(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.name).upper()
    return str(parameter.opts[0]) if parameter.is_flag else f"{parameter.opts[0]} {parameter.metavar or '…'}"


def row(parameter: Any) -> tuple[str, str]:
    repeats = " You can repeat it." if parameter.multiple and "repeat" not in parameter.help.lower() else ""
    default = f" The default is {parameter.default}." if parameter.default else ""
    return f"`{spelled(parameter)}`", f"{parameter.help or ''}{repeats}{default}"


def section(name: str, command: Any) -> str:
    usage = [
        spelled(each) if each.required else f"[{spelled(each)}]"
        for each in sorted(command.params, key=lambda each: (each.param_type_name, not each.required))
        if each.required or each.param_type_name == "argument" or each.opts[0] in SHARED
    ]
    own = (row(each) for each in command.params if each.opts[0] not in SHARED)
    return paragraphs(
        f"## {name}", f"`{' '.join([name, *usage])}`", command.help, table(["Argument or flag", "Meaning"], own)
    )


def page() -> str:
    every = dict(commands())
    shared = {each.opts[0]: row(each) for command in every.values() for each in command.params}
    return paragraphs(
        OPENING,
        table(["Flag", "Meaning"], (shared[flag] for flag in SHARED)),
        *(section(name, command) for name, command in every.items()),
    )
