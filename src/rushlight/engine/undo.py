"""Taking entries back. Undo knows no rule: it appends an entry that restores earlier pieces."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice

from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.entries import Entry
from rushlight.engine.events import Removing, Undone
from rushlight.engine.pieces import Owned, Piece, Seat, Settings
from rushlight.engine.play import Play
from rushlight.engine.views import may_undo, visible_lines
from rushlight.errors import Forbidden, Refused
from rushlight.wording import clipped, counted, listed


def undo(play: Play, seq: int) -> None:
    entries = iter(play.journal(seq))
    entry = next(entries, None)
    seat = play.seat.id
    # The GM may take back an entry unseen. For a player, a hidden entry does not exist.
    if not entry or entry.seq != seq or not (seat in (GM_SEAT, entry.seat) or visible_lines(entry, seat)):
        raise Refused(f"There is no entry {seq} in the journal.")
    if entry.undone:
        raise Refused("That move has already been undone.")
    if entry.final:
        raise Refused("That entry cannot be undone: it opened the table, seated a player or was imported.")
    if seat not in (GM_SEAT, entry.seat):
        raise Forbidden("You can undo only your own moves. The GM can undo any.")
    if not may_undo(entry, seat):
        raise Refused("Only the GM can undo a move that rolled dice or showed a secret.")
    standing = (later for later in entries if _stands(later, entry))
    played_on = next(standing, None)
    since = chain(filter(None, [played_on]), standing)
    if blockers := list(islice((later for later in since if _blocks(later, entry, seat)), 5)):
        raise Refused(_blocked_by(blockers, seat))
    replaced = tuple(filter(None, (play.maybe(Piece, change.id) for change in entry.changes)))
    _, about_seats = _restore(play, [entry])
    first_lines = {line.audience: line for line in reversed(entry.lines)}
    for line in reversed(first_lines.values()):
        what = " a message." if line.tone == "speech" else f": {clipped(line.text, 120)}"
        play.tell(f"{play.seat.called} takes back{what}", to=line.audience, tone="aside")
    if not visible_lines(entry, seat):
        play.tell(f"{play.seat.called} takes back entry {seq}.", tone="aside")
    for text in about_seats:
        play.tell(text)
    if played_on:
        _let_characters_leave(play, entry)
        play.fire(Undone(replaced))


def _let_characters_leave(play: Play, entry: Entry) -> None:
    """Later moves may have given a character a turn or a place in a fight, which must not outlast them."""
    for change in entry.changes:
        if not change.before and isinstance(change.after, Owned):
            play.restore(change.after)
            play.fire(Removing(change.after))
            play.remove(change.after)


def rewind(play: Play, seq: int) -> None:
    """Put the table back as it stood just after that entry. Those who joined since keep their seats."""
    # Anonymous moves are the safety tools, which must outlast the scene that called for them.
    later = (entry for entry in play.journal(seq + 1) if entry.seat and not (entry.final or _is_personal(entry)))
    is_open = play.one(Settings).open
    count, about_seats = _restore(play, later)
    if not count:
        raise Refused(f"There is nothing after entry {seq} to take back.")
    # Who may come in is no part of the story.
    play.put(play.one(Settings).but(open=is_open))
    play.tell(f"{play.seat.called} rewinds the table by {counted(count, 'move')}.", tone="aside")
    for text in about_seats:
        play.tell(text)


def _is_personal(entry: Entry) -> bool:
    pieces = [piece for change in entry.changes for piece in (change.before, change.after) if piece]
    return bool(pieces) and all(piece.is_personal for piece in pieces)


def _restore(play: Play, oldest_first: Iterable[Entry]) -> tuple[int, list[str]]:
    """Returns how many there were, and what to say about seats. None is kept, since there may be a year of them."""
    earliest: dict[str, Piece | None] = {}
    first_undid: dict[int, bool] = {}
    toggled: set[int] = set()
    taken_back: dict[int, bool] = {}
    for entry in oldest_first:
        taken_back[entry.seq] = not entry.undone
        for change in entry.changes:
            earliest.setdefault(change.id, change.before)
        for undid, seqs in ((True, entry.undoes), (False, entry.redoes)):
            toggled.symmetric_difference_update(seqs)
            first_undid.update({each: undid for each in seqs if each not in first_undid})
    seated = {seat.id: seat for seat in play.all(Seat)}
    owners = {piece.id: piece.owner for piece in play.all(Owned)}
    for piece_id, before in earliest.items():
        if before:
            play.restore(before)
        elif current := play.maybe(Piece, piece_id):
            play.remove(current)
    about_seats = list(_keep_names_apart(play, seated, owners))
    earlier = toggled - taken_back.keys()
    play.redoes = {each for each in earlier if first_undid[each]}
    play.undoes = earlier - play.redoes | {each for each, stood in taken_back.items() if stood}
    return len(taken_back), about_seats


def _keep_names_apart(play: Play, seated: Mapping[str, Seat], owners: Mapping[str, str | None]) -> Iterator[str]:
    """Somebody may have joined under a name that was free for a while. They keep it. Yields what to say."""
    # A name that goes back to what it just was may clash with another, so this looks again after each.
    while twin := next((seat for seat in play.all(Seat) if _has_a_namesake(play, seat, seated.get(seat.id))), None):
        if twin.id in seated:
            play.put(twin.but(name=seated[twin.id].name))
            yield f"{seated[twin.id].name} keeps that name, since another seat is called {twin.name} now."
            continue
        play.remove(twin)
        yield f"Another seat is called {twin.name} now, so the earlier seat of that name stays removed."
        for piece in (piece for piece in play.all(Owned) if piece.owner == twin.id):
            now = owners.get(piece.id)
            play.put(piece.but(owner=now if now and play.has(now) else None))
    for seat in play.all(Seat, lambda seat: seat.id not in seated):
        yield f"{seat.name} has their seat again, and their link works."


def _has_a_namesake(play: Play, seat: Seat, was: Seat | None) -> bool:
    if was and was.name == seat.name:
        return False
    return any(other.id != seat.id and other.name.casefold() == seat.name.casefold() for other in play.all(Seat))


def _stands(later: Entry, entry: Entry) -> bool:
    """An undone entry and its undo cancel out, when both came after `entry`."""
    return not later.undone and max(later.undoes, default=0) <= entry.seq


def _blocks(later: Entry, entry: Entry, seat: str) -> bool:
    touched = {change.id for change in later.changes}.union(() if seat == GM_SEAT else later.used)
    return any(change.id in touched for change in entry.changes)


def _blocked_by(blockers: Iterable[Entry], seat: str) -> str:
    named = [f"“{clipped(lines[0].text)}”" for entry in blockers if (lines := visible_lines(entry, seat))]
    remedy = "Undo from the latest back, or rewind." if seat == GM_SEAT else "Ask the GM."
    return f"Later moves build on that one{': ' + listed(named) if named else '.'} {remedy}"
