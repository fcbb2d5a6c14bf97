"""Routes for a display: its links, pairing a TV by the code that it shows, and the invitation that it holds up."""

import asyncio
import re
from functools import lru_cache

from fastapi import APIRouter, Request

from rushlight.engine.audiences import DISPLAY_SEAT
from rushlight.engine.models import Model
from rushlight.errors import Malformed, NotFound
from rushlight.server.bodies import Body, LimitedRoute, address_of
from rushlight.server.dependencies import Caller, TheHost, Viewer
from rushlight.server.errors import RESPONSES
from rushlight.server.host import Seated
from rushlight.server.links import Link, base_of, link_to
from rushlight.server.routes.seats import SeatLink

router = APIRouter(prefix="/api", route_class=LimitedRoute, responses=RESPONSES)

_LOOKS, _LOOK_EVERY = 20, 0.25
"""A TV asks each second, and has five in which to come. Its code opens nothing before or after."""

# Every display asks for the same invitation every few seconds, and a QR code is slow to draw.
_invitation_link = lru_cache(maxsize=256)(link_to)


class Code(Body):
    code: str

    def letters(self) -> str:
        letters = re.sub(r"[\s-]", "", self.code).upper()
        if not re.fullmatch("[A-Z]{6}", letters):
            raise Malformed("A TV’s code has six letters.")
        return letters


class Pairing(Model):
    """Both are null until a GM has typed the code."""

    table: str | None = None
    token: str | None = None


class Paired(Model):
    code: str


class Doorway(Model):
    invitation: Link | None
    """Null while the table is closed to newcomers."""


@router.get("/tables/{table}/display")
async def pairing_page(caller: Caller, host: TheHost, request: Request) -> Link:
    """For the GM: the page at which a TV shows its code. It holds no secret."""
    caller.require_gm()
    return link_to(base_of(host, request), "/tv")


@router.post("/tables/{table}/display/devices", status_code=201)
async def add_a_display(caller: Caller, host: TheHost, request: Request) -> SeatLink:
    """For the GM: a link for a display. Other displays go on working."""
    caller.require_gm()
    base = base_of(host, request)
    return _display_link(base, caller, await asyncio.to_thread(host.store.devices.add, caller.table.id, DISPLAY_SEAT))


@router.post("/tables/{table}/display/token")
async def replace_the_displays_link(caller: Caller, host: TheHost, request: Request) -> SeatLink:
    """For the GM: a new link for a display. Every display that the table had is shut out."""
    caller.require_gm()
    base = base_of(host, request)
    token = await asyncio.to_thread(host.store.reissue, caller.table.id, DISPLAY_SEAT)
    caller.table.drop_watchers(DISPLAY_SEAT)
    return _display_link(base, caller, token)


@router.post("/tables/{table}/display/pairings")
async def pair_a_tv(caller: Caller, host: TheHost, body: Code) -> Paired:
    """For the GM: make a display of the TV that shows this code. The reply comes once it has taken its place."""
    caller.require_gm()
    devices, table, code = host.store.devices, caller.table.id, body.letters()
    await asyncio.to_thread(devices.expect_display, table, code)
    for _ in range(_LOOKS):
        await asyncio.sleep(_LOOK_EVERY)
        if not await asyncio.to_thread(devices.table_expecting, code):
            break
    if await asyncio.to_thread(devices.stop_expecting, table, code):
        raise NotFound(f"No TV is showing {code[:3]} {code[3:]}. Check the letters, and that its page is still open.")
    return Paired(code=code)


@router.post("/pairings")
async def ask_for_a_table(host: TheHost, request: Request, body: Code) -> Pairing:
    """For a TV, which makes up a code, shows it, and asks each second whether a GM has typed it."""
    devices, code = host.store.devices, body.letters()
    host.codes.allow(address_of(request), code)
    table = await asyncio.to_thread(devices.table_expecting, code)
    token = table and await asyncio.to_thread(devices.admit_display, table, code)
    return Pairing(table=table, token=token) if token else Pairing()


@router.get("/tables/{table}/display/invitation")
async def invitation_on_show(caller: Viewer, host: TheHost, request: Request) -> Doorway:
    """For a display or the GM."""
    if caller.seat != DISPLAY_SEAT:
        caller.require_gm()
    async with caller.table.seen_by(caller.seat) as sight:
        if not sight.settings.open:
            return Doorway(invitation=None)
    invite, _ = await asyncio.to_thread(host.store.invitation, caller.table.id)
    return Doorway(invitation=_invitation_link(base_of(host, request), f"/join/{caller.table.id}#{invite}"))


def _display_link(base: str, caller: Seated, token: str) -> SeatLink:
    return SeatLink(seat=DISPLAY_SEAT, token=token, **dict(link_to(base, f"/tv/{caller.table.id}#{token}")))
