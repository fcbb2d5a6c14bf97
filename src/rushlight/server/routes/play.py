"""Routes for playing at a table."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field, StrictInt

from rushlight.engine.models import check_input
from rushlight.engine.offers import Offers
from rushlight.engine.previews import Preview
from rushlight.engine.views import EntryView, TableView, entry_view
from rushlight.server.bodies import Body, LimitedRoute
from rushlight.server.dependencies import Caller, Viewer
from rushlight.server.errors import RESPONSES
from rushlight.store import Receipt

router = APIRouter(prefix="/api/tables/{table}", route_class=LimitedRoute, responses=RESPONSES)


class PreviewRequest(Body):
    move: str
    args: dict[str, Any] = {}


class MoveRequest(PreviewRequest):
    id: Annotated[str, Field(min_length=1, max_length=200, coerce_numbers_to_str=True)]
    """The client's own. Sending it again gets the same reply, and never rolls twice."""
    faces: list[StrictInt] | None = None

    def receipt(self) -> Receipt:
        check_input(self.args, "args", any_length=True)
        return Receipt.of(self.id, [self.move, self.args, self.faces])


@router.get("")
async def view(caller: Viewer) -> TableView:
    """The table as this seat sees it."""
    return await caller.table.view(caller.seat)


@router.post("/moves")
async def move(caller: Caller, body: MoveRequest) -> EntryView:
    """Make a move. The reply comes only once it is saved."""
    return entry_view(
        await caller.table.move(caller.seat, body.move, body.args, body.faces, body.receipt()), caller.seat
    )


@router.post("/previews")
async def preview(caller: Caller, body: PreviewRequest) -> Preview:
    """The working and odds of a move, which is not made."""
    return await caller.table.preview(caller.seat, body.move, body.args)


@router.get("/offers")
async def offers(caller: Viewer, controls: bool = False) -> Offers:
    """Whom the table waits for, and the moves that are this seat's to make. `controls` adds what a screen needs."""
    return await caller.table.offers(caller.seat, controls=controls)
