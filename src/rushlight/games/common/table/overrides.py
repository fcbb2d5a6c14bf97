"""The GM outranks the rules: any value can be set by hand, and the journal says so."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from rushlight.engine import Bundle, GmPlay, Malformed, Piece, Refused, Removing, Seat, Single
from rushlight.engine.models import check_numbers, explained
from rushlight.errors import Clash
from rushlight.wording import clipped, suggestion

rules = Bundle()

_ABSENT = object()


@rules.move("override")
def set_by_hand(
    play: GmPlay, piece: Piece, values: dict[str, Any], was: dict[str, Any] | None = None, overrule: bool = False
) -> None:
    """Change any number or name on it, whatever the rules say."""
    editable = [name for name in type(piece).model_fields if name not in ("id", "kind", "audience", *piece.protected)]
    for name in values:
        if name not in editable:
            raise Malformed(f"“{clipped(name)}” cannot be set on {piece.label}.{suggestion(name, editable)}")
    if was:
        values = _beside_what_changed_meanwhile(piece, values, was, overrule=overrule)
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
    """Take something off the table, or skip a question that is waiting."""
    if isinstance(piece, Single | Seat):
        raise Refused(f"The table cannot do without {piece.label}.")
    play.fire(Removing(piece))
    play.remove(piece)
    play.tell(f"The GM {'skips' if piece.pending else 'removes'} {piece.label}.", tone="aside")


def _beside_what_changed_meanwhile(
    piece: Piece, values: dict[str, Any], was: dict[str, Any], *, overrule: bool
) -> dict[str, Any]:
    """`was` is what the GM's form showed. Only what they changed in it is set, down to one trait's size."""
    now, clashes = piece.model_dump(mode="json", include=set(values)), list[str]()

    def merged(place: str, shown: Any, wanted: Any, present: Any) -> Any:
        if wanted == shown:
            return present
        if present in (shown, wanted):
            return wanted
        sides = (shown, wanted, present)
        lists = [_by_key(each) for each in sides]
        if all(isinstance(each, dict) for each in sides):
            return parts(place, *sides)
        if None not in lists:
            return list(parts("", *lists).values())
        clashes.extend(_differences(place, *(None if each is _ABSENT else each for each in (shown, present))))
        return wanted

    def parts(place: str, shown: Any, wanted: Any, present: Any) -> dict[str, Any]:
        found = {}
        for key in present | wanted:
            name = next((each[key]["name"] for each in (present, wanted) if _is_named(each.get(key))), key)
            sides = (each.get(key, _ABSENT) for each in (shown, wanted, present))
            if (value := merged(f"{place} {name}".replace("_", " ").strip(), *sides)) is not _ABSENT:
                found[key] = value
        return found

    result = parts("", now | was, values, now)
    if clashes and not overrule:
        raise Clash(f"While you were editing, someone changed {piece.label}: {'; '.join(clashes)}.")
    return result


def _is_named(item: Any) -> bool:
    return isinstance(item, dict) and isinstance(item.get("name"), str)


def _by_key(value: Any) -> dict[str, Any] | None:
    """A list whose items can be told apart, such as traits, gear or conditions."""
    if not (isinstance(value, list) and all(isinstance(item, str) or _is_named(item) for item in value)):
        return None
    keyed = {item if isinstance(item, str) else str(item.get("id") or item["name"]): item for item in value}
    return keyed if len(keyed) == len(value) else None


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
