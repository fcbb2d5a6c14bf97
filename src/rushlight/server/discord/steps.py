"""A webhook's next message, and where it will stand once that has been sent."""

from dataclasses import dataclass
from itertools import islice

from rushlight.engine.views import Sight
from rushlight.errors import NotFound
from rushlight.games.common.pictures.encoding import WIDTHS, narrowed
from rushlight.games.common.pictures.images import Image
from rushlight.limits import limits
from rushlight.server.discord.news import News, fit_together
from rushlight.server.discord.sending import LARGEST_FILE, Message
from rushlight.server.discord.texts import escaped
from rushlight.store import Store
from rushlight.store.webhooks import Progress, Webhook

_GAP = "Some of what happened at the table could not be posted here."


@dataclass(frozen=True)
class Step:
    message: Message | None
    before: Progress
    after: Progress


def is_due(hook: Webhook, now: float) -> bool:
    at = hook.progress
    if at.dead or now < at.not_before or (now < at.retry_at and hook.tests == at.tests_tried):
        return False
    return hook.tests > at.tests_sent or hook.seq > at.posted or (at.settles_at is not None and now >= at.settles_at)


def next_step(store: Store, hook: Webhook, sight: Sight, now: float) -> Step:
    at = _within_the_backlog(hook.progress.but(tests_tried=hook.tests), sight.seq)
    if hook.tests > at.tests_sent:
        hello = f"This is a test from Rushlight. “{sight.settings.name}” will post here."
        return Step(Message(escaped(hello)), at, at.but(tests_sent=hook.tests))
    if at.has_a_gap:
        return Step(Message(_GAP), at, at.but(has_a_gap=False))
    news = News(sight, lambda seq: sight.journal(store.before(hook.table, seq)), at.since)
    if at.posted < sight.seq:
        return _from_the_journal(store, hook.table, sight, news, at, now)
    waiting = news.waiting()
    message = Message(waiting) if waiting and waiting != at.waiting else None
    return Step(message, at, at.but(waiting=waiting, settles_at=None))


def _within_the_backlog(at: Progress, seq: int) -> Progress:
    if (oldest := seq - limits().discord_backlog) <= at.posted:
        return at
    return at.but(since=oldest, posted=oldest, part=0, has_a_gap=True, left_out=at.left_out + (not at.has_a_gap))


def _from_the_journal(store: Store, table: str, sight: Sight, news: News, before: Progress, now: float) -> Step:
    """Texts that have piled up share a message, which is how a busy table keeps within Discord's rate."""
    at, text = before, ""
    unposted = sight.following(store.since(table, sight.game, at.posted + 1))
    for entry, earlier in islice(unposted, sight.seq - at.posted):
        for part in islice(news.of(entry, earlier), at.part, None):
            if text and (isinstance(part, Image) or not fit_together(text, part)):
                return Step(Message(text), before, at)
            at = at.but(part=at.part + 1)
            if isinstance(part, Image):
                return Step(_picture(store, table, part), before, at)
            text = f"{text}\n{part}".strip()
        is_news = entry.lines or entry.dice or entry.put or entry.removed
        settles_at = now + limits().discord_quiet if is_news else at.settles_at
        at = at.but(posted=entry.seq, part=0, settles_at=settles_at)
    return Step(Message(text) if text else None, before, at.but(posted=sight.seq))


def _picture(store: Store, table: str, image: Image) -> Message:
    try:
        data = store.blob(table, image.hash)
    except NotFound:
        return Message("The GM shows a picture, which is missing from the table’s database.")
    widths = list(WIDTHS)
    while len(data) > LARGEST_FILE and widths:
        data = narrowed(data, widths.pop())
    return Message("The GM shows a picture.", data)
