"""Reading every table to its end, to find damage before an evening depends on it."""

from collections.abc import Iterator

from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.files import Backed, Blob
from rushlight.engine.pieces import Piece
from rushlight.engine.state import State
from rushlight.errors import NotFound, StoreError
from rushlight.store.store import Store


def damage_in(store: Store, table: str, *, pictures: bool = True) -> list[str]:
    """Play may go on meanwhile: entries after the pieces were read are left for another time."""
    last: dict[str, Piece | None] = {}
    faults, previous = [], None
    try:
        state = store.load(table)
        for entry in store.since(table, state.game, 1):
            if entry.seq > state.seq:
                break
            # History that came from one seat's export has gaps, and no changes.
            if previous and entry.seq != previous.seq + 1 and not (previous.final and entry.final):
                faults.append(f"The journal lacks what came between entries {previous.seq} and {entry.seq}.")
            last.update((change.id, change.after) for change in entry.changes)
            previous = entry
    except StoreError as error:
        return [*faults, str(error)]
    if not state.seat(GM_SEAT):
        faults.append("It has no seat for the GM.")
    faults += _damaged_pictures(store, table, state) if pictures else ()
    differing = (key for key, piece in last.items() if state.pieces.get(key) != piece)
    return faults + [f"The piece {key} is not as the journal left it." for key in differing]


def _damaged_pictures(store: Store, table: str, state: State) -> Iterator[str]:
    for piece in state.of_kind(Backed):
        try:
            if Blob.of(store.blob(table, piece.hash)).hash != piece.hash:
                yield f"The bytes of {piece.label_among(state.pieces)} ({piece.id}) are damaged."
        except NotFound:
            yield f"The bytes of {piece.label_among(state.pieces)} ({piece.id}) are missing."
