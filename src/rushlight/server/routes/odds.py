"""Odds that need no table."""

from fractions import Fraction
from typing import Annotated

from fastapi import APIRouter, Depends, Response

from rushlight.engine import Chance, Model
from rushlight.odds import Query, odds_of
from rushlight.odds.queries import GAMES
from rushlight.server.dependencies import TheHost
from rushlight.server.errors import RESPONSES
from rushlight.server.host import loaded

router = APIRouter(prefix="/api", responses=RESPONSES)


class Total(Model):
    total: int
    chance: Chance
    at_least: Chance


class OddsReply(Model):
    unit: str
    totals: tuple[Total, ...]
    mean: str
    chances: dict[str, Chance]
    effects: dict[int, Chance]
    notes: tuple[str, ...]


@router.get("/odds", response_model=OddsReply)
async def odds(host: TheHost, query: Annotated[Query, Depends()]) -> Response:
    """The exact odds of a roll. The parameters are those of `rushlight odds`."""
    if query.game and query.game in GAMES:
        await loaded(query.game)
    return Response(await host.odds.run(lambda: _reply(query).model_dump_json()), media_type="application/json")


def _reply(query: Query) -> OddsReply:
    found, totals = odds_of(query), []
    ways = left = found.totals.ways
    for total, weight in sorted(found.totals.weights.items()):
        chance, at_least = Chance.of(Fraction(weight, ways)), Chance.of(Fraction(left, ways))
        totals.append(Total(total=total, chance=chance, at_least=at_least))
        left -= weight
    return OddsReply(
        unit=found.unit,
        totals=tuple(totals),
        mean=f"{float(found.totals.mean()):,.2f}",
        chances={name: Chance.of(chance) for name, chance in found.chances.items()},
        effects=Chance.each(found.outcomes.map(lambda outcome: int(outcome.effect))) if found.outcomes else {},
        notes=found.notes,
    )
