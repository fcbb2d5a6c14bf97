"""`rushlight character`."""

from typing import Annotated, Any

import typer

from rushlight.cli.shared import Answer, AsJson, Seed, dice_for
from rushlight.errors import Refused


def character(
    game: Annotated[str, typer.Argument(help="A game's id.")],
    seed: Seed = None,
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many to make.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Make a random character who is ready to play."""
    from rushlight.games.registry import find_game

    chosen, dice = find_game(game), dice_for(seed)
    if not chosen.random_character:
        raise Refused(f"{chosen.name} has no random characters.")
    for number in range(count):
        file = chosen.random_character(dice)
        Answer(file, ("\n" if number else "") + sheet(file)).show(as_json)


def sheet(file: dict[str, Any]) -> str:
    fields = {name: _brief(value) for name, value in file.items() if name not in ("game", "name", "version")}
    rows = (f"  {name.replace('_', ' ').capitalize()}: {text}" for name, text in fields.items() if text)
    return "\n".join([file["name"], *rows])


def _brief(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_brief, value)))
    if isinstance(value, dict):
        named = (f"{name} {text}" for name, item in value.items() if (text := _brief(item)))
        return str(value.get("name") or ", ".join(named))
    if isinstance(value, bool):
        return "yes" if value else ""
    return "" if value is None else str(value)
