"""The GM outranks the rules: any value can be set by hand, and the journal says so."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from rushlight.engine import Bundle, GmPlay, Malformed, Piece, Refused, Removing, Seat, Single
from rushlight.engine.models import check_numbers, explained
from rushlight.wording import clipped, suggestion

rules = Bundle()


@rules.move("override")
def set_by_hand(play: GmPlay, piece: Piece, values: dict[str, Any]) -> None:
    """Set any values of any piece, whatever the rules say."""
    editable = [name for name in type(piece).model_fields if name not in ("id", "kind", "audience", *piece.protected)]
    for name in values:
        if name not in editable:
            raise Malformed(f"“{clipped(name)}” cannot be set on {piece.label}.{suggestion(name, editable)}")
    try:
        changed = play.put(piece.but(**values))
    except ValidationError as error:
        raise Malformed(explained(error)) from None
    check_numbers(changed)
    before, after = (each.model_dump(mode="json", include=set(values)) for each in (piece, changed))
    if differences := list(_differences("", before, after)):
        play.tell(f"By hand, the GM changes {piece.label}: {'; '.join(differences)}.")


@rules.move("discard")
def remove_from_the_table(play: GmPlay, piece: Piece) -> None:
    """Take any piece off the table, or skip a prompt."""
    if isinstance(piece, Single | Seat):
        raise Refused(f"The table cannot do without {piece.label}.")
    play.fire(Removing(piece))
    play.remove(piece)
    play.tell(f"The GM {'skips' if piece.pending else 'removes'} {piece.label}.", tone="aside")


def _differences(place: str, before: Any, after: Any) -> Iterator[str]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences(f"{place} {key.replace('_', ' ')}".strip(), before.get(key), after.get(key))
    elif (old := _by_name(before)) is not None and (new := _by_name(after)) is not None:
        yield from _differences("", old, new)
    elif before is None or after is None:
        yield f"{place} {'removed' if after is None else 'set to ' + _spoken(after)}"
    else:
        yield f"{place} from {_spoken(before)} to {_spoken(after)}"


def _by_name(value: Any) -> dict[str, Any] | None:
    if isinstance(value, list) and all(isinstance(item, dict) and "name" in item for item in value):
        named = {item["name"]: {key: each for key, each in item.items() if key != "name"} for item in value}
        return named if len(named) == len(value) else None
    return None


def _spoken(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        return clipped(", ".join(_spoken(item) for item in items if item)) or "none"
    return clipped(str(value)) or "nothing"
