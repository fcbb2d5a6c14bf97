"""Routes for getting into a table: invitations, seats, their links, and asking for a seat back."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import Field

from rushlight.engine import Seat
from rushlight.engine.audiences import DISPLAY_SEAT
from rushlight.engine.models import Model
from rushlight.errors import Forbidden, NotFound
from rushlight.server.bodies import Body, LimitedRoute, address_of
from rushlight.server.dependencies import Caller, TheHost
from rushlight.server.errors import RESPONSES
from rushlight.server.links import Link, base_of, link_to
from rushlight.store.devices import Answer

router = APIRouter(prefix="/api/tables/{table}", route_class=LimitedRoute, responses=RESPONSES)


class Knock(Body):
    invite: str
    tokens: Annotated[tuple[str, ...], Field(max_length=10)] = ()
    """Tokens that this browser has kept, to learn which still open a seat."""


class NewSeat(Body):
    invite: str
    name: str


class Door(Model):
    name: str
    game: str
    open: bool
    players: tuple[str, ...]
    working_tokens: tuple[str, ...]


class SeatToken(Model):
    seat: str
    token: str


class SeatRequest(SeatToken):
    code: str


class Standing(Body):
    token: str


class Verdict(Body):
    allow: bool


class Answered(Model):
    answer: Answer


class SeatLink(SeatToken, Link):
    pass


class Invitation(Link):
    invite: str


@router.post("/door")
async def knock(table: str, host: TheHost, request: Request, body: Knock) -> Door:
    """What an invitation leads to."""
    live = await host.invited(address_of(request), table, body.invite)
    seats = {token: (await asyncio.to_thread(host.store.seat_of, table, token))[0] for token in body.tokens}
    async with live.seen_by(DISPLAY_SEAT) as sight:
        seated = {seat.id: seat for seat in sight.play().all(Seat)}
        return Door(
            name=sight.settings.name,
            game=sight.game.name,
            open=sight.settings.open,
            players=tuple(sorted(seat.name for seat in seated.values() if not seat.is_gm)),
            working_tokens=tuple(token for token, seat in seats.items() if seat in seated),
        )


@router.post("/seats", status_code=201)
async def join(table: str, host: TheHost, request: Request, body: NewSeat) -> SeatToken:
    """Take a new seat, with the table's invitation."""
    seat, token = await (await host.invited(address_of(request), table, body.invite)).join(body.name)
    return SeatToken(seat=seat, token=token)


@router.post("/seat-requests", status_code=201)
async def ask_for_a_seat(table: str, host: TheHost, request: Request, body: NewSeat) -> SeatRequest:
    """Ask for the seat of that name, at a closed table too. The token opens it once the GM allows that."""
    live, name = await host.invited(address_of(request), table, body.invite), body.name.strip().casefold()
    async with live.seen_by(DISPLAY_SEAT) as sight:
        seat = next((each for each in sight.play().all(Seat) if each.name.casefold() == name), None)
    if not seat:
        raise NotFound("No seat at this table has that name.")
    if seat.is_gm:
        raise Forbidden("The GM’s seat cannot be asked for. The GM adds a device under Menu → Seats.")
    token, code = await asyncio.to_thread(host.store.devices.ask, table, seat.id)
    host.tables.look_now()
    return SeatRequest(seat=seat.id, token=token, code=code)


@router.post("/seat-requests/answer")
async def hear_the_answer(table: str, host: TheHost, body: Standing) -> Answered:
    """Whether the GM has allowed that token yet."""
    await asyncio.to_thread(host.store.invitation, table)
    return Answered(answer=await asyncio.to_thread(host.store.devices.answer_to, table, body.token))


@router.post("/seat-requests/{code}")
async def answer_a_request(
    code: Annotated[str, Path(pattern="^[0-9]{3}$")], caller: Caller, host: TheHost, body: Verdict
) -> Answered:
    """For the GM. Allowing it shuts no other device out."""
    caller.require_gm()
    await asyncio.to_thread(partial(host.store.devices.answer, caller.table.id, code, allow=body.allow))
    host.tables.look_now()
    return Answered(answer="allowed" if body.allow else "refused")


@router.post("/seats/{seat}/token")
async def fresh_link(seat: str, caller: Caller, host: TheHost, request: Request) -> SeatLink:
    """A new link for a seat, whose old ones stop working. The GM can ask for anyone's."""
    link = await _seat_link(seat, caller, base_of(host, request), host.store.reissue)
    caller.table.drop_watchers(seat)
    return link


@router.post("/seats/{seat}/devices", status_code=201)
async def add_a_device(seat: str, caller: Caller, host: TheHost, request: Request) -> SeatLink:
    """Another link for a seat, whose others go on working. The GM can ask for anyone's."""
    return await _seat_link(seat, caller, base_of(host, request), host.store.devices.add)


@router.get("/invite")
@router.post("/invite", name="new_invitation")
async def invitation(caller: Caller, host: TheHost, request: Request) -> Invitation:
    """The link that seats a newcomer. POST replaces it with a new one."""
    caller.require_gm()
    base = base_of(host, request)
    if request.method == "POST":
        await asyncio.to_thread(host.store.renew_invitation, caller.table.id)
    invite, _ = await asyncio.to_thread(host.store.invitation, caller.table.id)
    return Invitation(invite=invite, **dict(link_to(base, f"/join/{caller.table.id}#{invite}")))


async def _seat_link(seat: str, caller: Caller, base: str, issue: Callable[[str, str], str]) -> SeatLink:
    if seat != caller.seat:
        caller.require_gm()
    async with caller.table.seen_by(caller.seat) as sight:
        if not sight.play().maybe(Seat, seat):
            raise NotFound("There is no such seat at this table.")
        token = await asyncio.to_thread(issue, caller.table.id, seat)
    return SeatLink(seat=seat, token=token, **dict(link_to(base, f"/t/{caller.table.id}#{token}")))
