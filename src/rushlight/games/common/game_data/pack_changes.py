"""What an upload would do to a table's packs, found by doing it to a copy."""

from collections.abc import Iterator, Mapping
from typing import Any

from rushlight.engine import Model, Play, Upload
from rushlight.games.common.game_data.house_packs import take_in
from rushlight.packs import Pack, PackEntry, packs_of
from rushlight.packs.cells import columns_of, row_of
from rushlight.packs.reading import read_pack_file
from rushlight.wording import titled

_MOST_SHOWN = 500


class FieldChange(Model):
    field: str
    before: str
    after: str


class EntryChange(Model):
    name: str
    fields: tuple[FieldChange, ...] = ()
    is_correction: bool = False
    """It was told from its likeness to the old entry, and may be a new one."""


class EntryChanges(Model):
    count: int
    entries: tuple[EntryChange, ...]
    """The first 500."""


class PackChanges(Model):
    pack: str
    added: EntryChanges
    changed: EntryChanges
    removed: EntryChanges
    unchanged: int


class UploadPreview(Model):
    packs: tuple[PackChanges, ...]
    notes: tuple[str, ...]


def preview_of(copy: Play, file: Upload, pack: str, *, replace: bool, corrects: bool) -> UploadPreview:
    read = read_pack_file(file, [copy.game], pack, copy, as_edits=True, corrects=corrects)
    packs = [packs_of(copy.game)[name] for name, entries in read.entries.items() if entries]
    before = {each.id: dict(each.at(copy)) for each in packs}
    take_in(copy, read, replace=replace)
    changes = (
        _compared(
            each, before[each.id], dict(each.at(copy)), read.corrections.get(each.id, {}), len(read.entries[each.id])
        )
        for each in packs
    )
    return UploadPreview(packs=tuple(changes), notes=tuple(read.notes[:_MOST_SHOWN]))


def _compared(
    pack: Pack[Any],
    old: Mapping[str, PackEntry],
    new: Mapping[str, PackEntry],
    corrected: Mapping[str, str],
    given: int,
) -> PackChanges:
    was = {name: old.get(corrected.get(name, name)) for name in new}
    added = [name for name in new if not was[name]]
    changed = [name for name in new if was[name] and was[name] != new[name]]
    renamed = set(corrected.values())
    removed = [name for name in old if name not in new and name not in renamed]

    def listing(names: list[str]) -> EntryChanges:
        shown = (
            EntryChange(
                name=name,
                fields=tuple(_differences(pack, was[name], new[name])) if name in new else (),
                is_correction=name in corrected,
            )
            for name in names[:_MOST_SHOWN]
        )
        return EntryChanges(count=len(names), entries=tuple(shown))

    unchanged = max(0, given - len(added) - len(changed))
    return PackChanges(
        pack=pack.id, added=listing(added), changed=listing(changed), removed=listing(removed), unchanged=unchanged
    )


def _differences(pack: Pack[Any], old: PackEntry | None, new: PackEntry) -> Iterator[FieldChange]:
    """As a spreadsheet has them. A new entry shows its prices, and whatever else is not usual."""
    before, after = row_of(pack, old) if old else {}, row_of(pack, new)
    telling = {*new.model_dump(exclude_defaults=True), *new.shorthands, *new.prices}
    for column in columns_of(pack.model):
        one, other = (str(row.get(column, "")) for row in (before, after))
        is_in_its_name = column == "name" or (f"{{{column}}}" in new.name_from and "…" not in new.name)
        if one != other and (old or (column in telling and not is_in_its_name)):
            yield FieldChange(field=titled(column), before=one, after="" if other == "[]" else other)
