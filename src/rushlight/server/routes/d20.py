"""The route that converts d20 material."""

from fastapi import APIRouter, Request, Response

from rushlight.engine import Play, Refused
from rushlight.games.torchbearer.d20.guide import Guide
from rushlight.games.torchbearer.d20.material import convert
from rushlight.games.torchbearer.d20.results import Conversion
from rushlight.packs.files import decoded
from rushlight.server.bodies import LimitedRoute
from rushlight.server.dependencies import Caller, TheHost
from rushlight.server.errors import RESPONSES

router = APIRouter(prefix="/api/tables/{table}", route_class=LimitedRoute, responses=RESPONSES)

_TEXT = {"content": {"text/plain": {"schema": {"type": "string"}}}}


# A path that ends in “uploads” gets the limit on files, and its body as it was saved.
@router.post("/d20/uploads", response_model=Conversion, openapi_extra={"requestBody": _TEXT})
async def convert_d20(caller: Caller, host: TheHost, request: Request) -> Response:
    """Convert a monster file, stat blocks or room text to Torchbearer, for the GM. The table does not change."""
    caller.require_gm()
    guide, raw = await caller.read(_guide), await request.body()
    reply = await host.files.run(lambda: convert(decoded(raw), guide).model_dump_json())
    return Response(reply, media_type="application/json")


def _guide(play: Play) -> Guide:
    if play.game.id != "torchbearer":
        raise Refused(f"d20 material converts to Torchbearer, and this table plays {play.game.name}.")
    return Guide(play)
