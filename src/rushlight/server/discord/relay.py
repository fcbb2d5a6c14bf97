"""Follows the journals of tables that have a webhook. No move calls it, and so none waits for it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import TypeVar
from weakref import WeakKeyDictionary

from rushlight.engine.audiences import DISPLAY_SEAT, GM_SEAT
from rushlight.engine.models import Model
from rushlight.errors import NotFound, StoreError
from rushlight.limits import limits
from rushlight.server.discord.sending import Outcome, Sender
from rushlight.server.discord.steps import Step, is_due, next_step
from rushlight.server.errors import log
from rushlight.server.tables import Tables
from rushlight.server.watchers import Watcher
from rushlight.store import Store
from rushlight.store.webhooks import Progress, Webhook, Webhooks

T = TypeVar("T")

# In seconds.
_LOOK_EVERY = 0.5
_LOOK_WITH_NO_WEBHOOK = 3
_LONGEST_BACKOFF = 60
_TIME_TO_SAVE = 15
_PAUSE_WORTH_TELLING = 10
_LAST_POSTS = 3


class DiscordState(Model):
    connected: bool = False
    problem: str = ""
    dead: bool = False
    """Nothing more is tried until the GM pastes a URL."""
    testing: bool = False
    """A test line has yet to arrive."""
    left_out: int = 0
    """How often Discord has refused a message, or the backlog has overflowed."""
    sent_at: float | None = None


def state_of(hook: Webhook | None) -> DiscordState:
    if not hook:
        return DiscordState()
    at = hook.progress
    testing = hook.tests > at.tests_sent and not at.dead
    return DiscordState(
        connected=True, problem=at.problem, dead=at.dead, testing=testing, left_out=at.left_out, sent_at=at.sent_at
    )


class Relay:
    def __init__(self, store: Store, tables: Tables) -> None:
        self.webhooks = Webhooks(store.database)
        self._store, self._tables, self._sender = store, tables, Sender()
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="discord")
        self._posting: dict[str, asyncio.Task[None]] = {}
        self._told: WeakKeyDictionary[Watcher, DiscordState] = WeakKeyDictionary()
        self._look_now = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        looking = asyncio.create_task(self._keep_looking())
        yield
        looking.cancel()
        # A post that was cut off would be made again after the restart.
        if self._posting:
            for task in (await asyncio.wait(self._posting.values(), timeout=_LAST_POSTS))[1]:
                task.cancel()
        await self._sender.close()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def look_now(self) -> None:
        self._look_now.set()

    async def _keep_looking(self) -> None:
        hooks: dict[str, Webhook] = {}
        while True:
            self._look_now.clear()
            with suppress(StoreError):
                hooks = {hook.table: hook for hook in await self._on_a_thread(self.webhooks.all)}
                self._tell_the_gms(hooks)
                for table, hook in hooks.items():
                    if table not in self._posting and is_due(hook, time.time()):
                        self._posting[table] = asyncio.create_task(self._post(hook))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._look_now.wait(), _LOOK_EVERY if hooks else _LOOK_WITH_NO_WEBHOOK)

    def _tell_the_gms(self, hooks: dict[str, Webhook]) -> None:
        if not (hooks or self._told):
            return
        for table in self._tables.watched():
            hook = hooks.get(table.id)
            for watcher in table.watchers:
                if watcher.seat != GM_SEAT or not (hook or watcher in self._told):
                    continue
                if self._told.get(watcher) != (state := state_of(hook)):
                    self._told[watcher] = state
                    watcher.send(f'{{"discord":{state.model_dump_json()}}}')

    async def _post(self, hook: Webhook) -> None:
        try:
            if await self._take_a_step(hook):
                self.look_now()
        except (StoreError, NotFound):
            pass  # The database is away, or the table has been deleted. The next look will tell.
        except Exception:
            log.exception("A post to Discord could not be written.")
            # Or one entry would hold up the channel for good.
            at = hook.progress
            beyond = at.but(posted=min(at.posted + 1, hook.seq), part=0, settles_at=None, left_out=at.left_out + 1)
            with suppress(StoreError):
                await self._advance(hook, hook.turn, beyond)
        finally:
            del self._posting[hook.table]

    async def _take_a_step(self, hook: Webhook) -> bool:
        """Whether it made a request."""
        await self._sender.wait_for_room()
        table = self._tables[hook.table]
        table.hear_of(hook.seq)
        sight = await table.sight(DISPLAY_SEAT)
        step = await self._on_a_thread(lambda: next_step(self._store, hook, sight, time.time()))
        if not step.message:
            await self._advance(hook, hook.turn, step.after)
            return False
        # Should this process die, another goes on once the claim has run out.
        claimed = step.before.but(not_before=time.time() + limits().discord_seconds + _TIME_TO_SAVE)
        if not (turn := await self._advance(hook, hook.turn, claimed)):
            return False
        progress = _following(step, await self._sender.send(hook.url, step.message), time.time())
        while time.time() < claimed.not_before:
            with suppress(StoreError):
                await self._advance(hook, turn, progress)
                break
            await asyncio.sleep(1)
        return True

    async def _advance(self, hook: Webhook, turn: str, progress: Progress) -> str | None:
        return await self._on_a_thread(lambda: self.webhooks.advance(hook.table, turn, progress))

    async def _on_a_thread(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, job)


def _following(step: Step, outcome: Outcome, now: float) -> Progress:
    before = step.before.but(not_before=now + outcome.pause)
    after = step.after.but(not_before=now + outcome.pause, failures=0, retry_at=0, problem="")
    match outcome.kind:
        case "sent":
            return after.but(sent_at=now)
        case "refused":
            return after.but(left_out=after.left_out + 1)
        case "limited":
            is_worth_telling = outcome.pause >= _PAUSE_WORTH_TELLING or before.failures >= 3
            return before.but(
                failures=before.failures + 1, problem=outcome.problem if is_worth_telling else before.problem
            )
        case "failed":
            backoff = min(2 ** min(before.failures, 10), _LONGEST_BACKOFF)
            return before.but(failures=before.failures + 1, retry_at=now + backoff, problem=outcome.problem)
        case "dead":
            return before.but(dead=True, problem=outcome.problem)
