"""`rushlight odds`."""

from typing import Annotated

import typer

from rushlight.cli.charts import bars, named
from rushlight.cli.roll.command import GameId, Words
from rushlight.cli.shared import Answer, AsJson
from rushlight.odds import Odds, Query, odds_of


def odds(
    text: Words,
    game: GameId = None,
    vs: Annotated[str | None, typer.Option(help="The opposing pool.")] = None,
    keep: Annotated[int | None, typer.Option(help="How many dice make a Cortex total, if not 2.")] = None,
    first: Annotated[bool, typer.Option("--first", help="In TorchLite: this pool rolls first, and wins ties.")] = False,
    ob: Annotated[int | None, typer.Option(help="In Torchbearer: the obstacle.")] = None,
    fate: Annotated[bool, typer.Option("--fate", help="In Torchbearer: Fate adds a die for each 6.")] = False,
    difficulty: Annotated[int | None, typer.Option(help="In Torchlight: the number to beat.")] = None,
    armour: Annotated[int | None, typer.Option(help="In Torchlight: show an attack's damage after this AV.")] = None,
    damage: Annotated[int | None, typer.Option(help="In Torchlight: the weapon's damage modifier.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show the exact odds of a roll."""
    found = odds_of(Query(" ".join(text), game or "", vs, keep, first, ob, fate, difficulty, armour, damage))
    Answer(_data(found) if as_json else None, "" if as_json else _drawn(found)).show(as_json)


def _data(found: Odds) -> dict[str, object]:
    data: dict[str, object] = {name: str(chance) for name, chance in found.chances.items()}
    data["distribution"] = {str(total): str(chance) for total, chance in sorted(found.totals.chances().items())}
    data["mean"] = str(found.totals.mean())
    if found.outcomes:
        data["outcomes"] = [{**each._asdict(), "chance": str(odds)} for each, odds in found.outcomes.chances().items()]
    if found.explosion_depth:
        data["explosion_depth"] = found.explosion_depth
    return data


def _drawn(found: Odds) -> str:
    blocks = [
        "\n".join([bars(found.totals.chances(), found.unit), f"mean {float(found.totals.mean()):.2f}", *found.notes])
    ]
    if found.outcomes:
        blocks.append(bars(found.outcomes.map(lambda outcome: int(outcome.effect)).chances(), "effect"))
    return "\n\n".join(blocks + ([named(found.chances)] if found.chances else []))
