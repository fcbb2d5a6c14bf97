"""The GM's routes for a table's webhook. They make no entry, and no reply holds the URL."""

import asyncio

from fastapi import APIRouter

from rushlight.errors import Refused
from rushlight.server.bodies import Body, LimitedRoute
from rushlight.server.dependencies import Caller, TheHost
from rushlight.server.discord.addresses import named_by_the_host, webhook_url
from rushlight.server.discord.relay import DiscordState, state_of
from rushlight.server.errors import RESPONSES

router = APIRouter(prefix="/api/tables/{table}/discord", route_class=LimitedRoute, responses=RESPONSES)


class WebhookRequest(Body):
    url: str


@router.get("")
async def webhook(caller: Caller, host: TheHost) -> DiscordState:
    """Whether the table posts to Discord, and how that is going."""
    caller.require_gm()
    return state_of(await asyncio.to_thread(host.discord.webhooks.of, caller.table.id))


@router.post("")
async def connect(caller: Caller, host: TheHost, body: WebhookRequest) -> DiscordState:
    """Post to this webhook from now on, in place of any other."""
    caller.require_gm()
    await asyncio.to_thread(host.discord.webhooks.put, caller.table.id, webhook_url(body.url, named_by_the_host()))
    host.discord.look_now()
    return await webhook(caller, host)


@router.post("/test")
async def send_a_test_line(caller: Caller, host: TheHost) -> DiscordState:
    """The reply does not wait for Discord. `testing` is true until the line has gone."""
    state = await webhook(caller, host)
    if state.dead or not state.connected:
        raise Refused(state.problem or "This table has no webhook. Paste its URL first.")
    await asyncio.to_thread(host.discord.webhooks.ask_for_a_test, caller.table.id)
    host.discord.look_now()
    return state.but(testing=True)


@router.post("/remove")
async def disconnect(caller: Caller, host: TheHost) -> DiscordState:
    """Forget the webhook, and whatever was still to be posted."""
    caller.require_gm()
    await asyncio.to_thread(host.discord.webhooks.remove, caller.table.id)
    host.discord.look_now()
    return DiscordState()
