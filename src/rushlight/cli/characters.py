"""`rushlight character`."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, get_args

import typer

from rushlight.cli.shared import Answer, AsJson, Seed, dice_for
from rushlight.dice.sources import DiceSource
from rushlight.errors import Malformed, Refused
from rushlight.wording import listed, titled

_UNSAID = ("game", "name", "version", "trait_details")
_A_CAST, _MOST_TRIES = 100, 20


def character(
    game: Annotated[str, typer.Argument(help="A game's id.")],
    seed: Seed = None,
    count: Annotated[int, typer.Option(min=1, max=100_000, help="How many to make.")] = 1,
    only: Annotated[
        str | None, typer.Option(help="In TorchLite, one element: people, ancestry, profession, persona or name.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a random character who is ready to play."""
    from rushlight.games.registry import find_game

    chosen, dice = find_game(game), dice_for(seed)
    if not chosen.random_character:
        raise Refused(f"{chosen.name} has no random characters.")
    files = _without_namesakes(chosen.random_character, dice)
    for number in range(count):
        if only is None:
            file = next(files)
            Answer(file, ("\n" if number else "") + sheet(file)).show(as_json)
        else:
            _element(game, only, dice).show(as_json)


def _without_namesakes(make: Callable[[DiceSource], dict[str, Any]], dice: DiceSource) -> Iterator[dict[str, Any]]:
    """A repeated name is rolled again. Far into a long run it is not, since names run out and the odds would bend."""
    names: list[str] = []
    while True:
        for _ in range(_MOST_TRIES if len(names) < _A_CAST else 1):
            if (file := make(dice))["name"] not in names[:_A_CAST]:
                break
        names.append(file["name"])
        yield file


def _element(game: str, name: str, dice: DiceSource) -> Answer:
    from rushlight.games.torchlite.making.grids import Element, Roller

    for element in get_args(Element) if game == "torchlite" else ():
        if element == name:
            results = Roller(dice.draw).element(element)
            return Answer({element: results}, listed(results))
    raise Malformed(f"--only is for torchlite, and takes {listed(get_args(Element), 'or')}.")


def sheet(file: dict[str, Any]) -> str:
    fields = {name: _brief(value) for name, value in file.items() if name not in _UNSAID}
    rows = (f"  {titled(name)}: {text}" for name, text in fields.items() if text)
    return "\n".join([file["name"], *rows])


def _brief(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(filter(None, map(_brief, value)))
    if isinstance(value, dict):
        named = (f"{name} {text}" for name, item in value.items() if item and (text := _brief(item)))
        return str(value.get("name") or ", ".join(named))
    if isinstance(value, bool):
        return "yes" if value else ""
    return "" if value is None else str(value)
