"""The command line. A command imports the server, the store or a game only when it needs one."""

import os
import sys

from rushlight.errors import RushlightError
from rushlight.limits import limits

_SERVE_FLAGS = ("--port", "--db", "--lan", "--no-browser", "--key", "--no-backups", "--public-url")


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or arguments[0].partition("=")[0] in _SERVE_FLAGS:
        arguments.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character should not cost the result.
        getattr(stream, "reconfigure", lambda **_: None)(errors="replace")
    try:
        _run(arguments)
    except RushlightError as error:
        print(f"rushlight: {error}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(arguments: list[str]) -> None:
    if arguments[0] == "roll":
        from rushlight.cli.roll.request import Roll

        if roll := Roll.plainly_asked(arguments[1:]):
            limits()
            roll.show()
            sys.exit(0)
    from rushlight.cli.commands import COMMANDS, app_of

    # Only the help, and a mistyped command, need them all.
    needed = [] if arguments == ["--version"] else arguments[:1] if arguments[0] in COMMANDS else COMMANDS
    app_of(needed)(arguments, prog_name="rushlight")


def __getattr__(name: str) -> object:
    if name == "app":
        from rushlight.cli.commands import COMMANDS, app_of

        return globals().setdefault("app", app_of(COMMANDS))
    raise AttributeError(f"module 'rushlight.cli' has no attribute {name!r}")
