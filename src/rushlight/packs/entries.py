"""Checking one pack's entries in a file, and saying what is wrong in words that a GM can act on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rushlight.limits import limits
from rushlight.packs.faults import Fault, Unreadable
from rushlight.packs.headings import PAGE_FIELDS, dice_in, field_of
from rushlight.packs.nodes import Node
from rushlight.packs.pack import Pack, PackEntry, folded
from rushlight.packs.values import Values, is_remark, named, unknown
from rushlight.wording import clipped

_FINDINGS = {
    "missing": "This is required. Fill it in.",
    "string_too_short": "This cannot be empty. Fill it in.",
    "string_too_long": "This may be {max_length} characters long at most. Shorten it.",
    "int_parsing": "“{input}” is not a whole number. Write digits alone, such as 2.",
    "float_parsing": "“{input}” is not a number. Write digits alone, such as 2.5.",
    "greater_than_equal": "{input} is too small. Write {ge:,.0f} or more.",
    "less_than_equal": "{input} is too large. Write {le:,.0f} or less.",
    "literal_error": "“{input}” is not allowed here. Write {expected}.",
    "too_short": "This needs {min_length} or more items. Add some.",
    "too_long": "This takes {max_length} items at most. Remove some.",
}


@dataclass
class Entries:
    """What a file has for one pack."""

    pack: Pack[Any]
    file: str
    faults: list[Fault]
    dots_may_group: bool = False
    heading_row: int | None = None
    """Where a fault of a whole column is reported, once."""
    sound: dict[str, PackEntry] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    """By folded name, of faulty entries too."""
    picks: list[tuple[int, str, str, str]] = field(default_factory=list)
    """Names that must be in another pack: the line, the field, the pack, and the name."""
    pages: list[Node] = field(default_factory=list)
    _above: Node | None = None
    """The deck or table last named. A spreadsheet saves a merged cell in its first row alone."""

    def read(self, nodes: list[Node]) -> None:
        if len(nodes) > limits().pieces:
            raise Unreadable(nodes[limits().pieces].line, f"A pack may have {limits().pieces:,} entries at most.")
        for node in nodes:
            if isinstance(node.value, dict):
                self._read(node.value, node.line)
            elif node.value is not None:
                self.faults.append(Fault(node.line, "", "An entry is a set of fields, such as “name: Dagger”."))
        for entry, name, message in self.pack.model.faults_among(list(self.sound.values())):
            self.faults.append(Fault(self.lines[entry.name.casefold()], name, message))

    def _read(self, given: Mapping[str, Node], line: int) -> None:
        model, schema = self.pack.model, self.pack.schema
        fields = self._by_field(given, line)
        page = {name: fields.pop(name) for name in PAGE_FIELDS if name in fields and name not in model.model_fields}
        values = Values(schema, self.dots_may_group)
        properties = schema["properties"] | {name: {"type": "string"} for name in model.shorthands}
        data = values.read(Node(fields, line), schema | {"properties": properties})
        for heading in given:
            unit = model.units.get(folded(heading.partition("(")[2]))
            if unit and isinstance(data.get(name := field_of(heading, self.pack)), int | float):
                data[name] = round(data[name] * unit, 6)
        self.faults += values.faults.values()
        self.picks += [(values.line_of(path), named(path), pack, name) for path, pack, name in values.picks]
        try:
            entry = model.model_validate(data)
        except ValidationError as error:
            self.faults += self._explained(error, values)
            self._claim(data.get("name", ""), line)
            return
        if self._claim(entry.name, line):
            self.sound[entry.name] = entry
        if "page" in page:
            self.pages.append(Node(page | {"name": Node(entry.name, line)}, line))

    def _by_field(self, given: Mapping[str, Node], line: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        implied = {}
        if name := self.pack.model.named_for_file:
            implied[name] = self._above or Node(clipped(PurePath(self.file).stem.replace("_", " "), 60), line)
        for heading, node in given.items():
            if (name := field_of(heading, self.pack)) in fields:
                self.faults.append(Fault(self.heading_row or node.line, heading, f"{name} is given twice. Keep one."))
            elif name and not is_remark(heading):
                fields[name] = node
                implied |= {"dice": Node(dice, line)} if (dice := dice_in(heading, self.pack)) else {}
            elif not is_remark(heading):
                message = unknown(heading, self.pack.schema["properties"])
                self.faults.append(Fault(self.heading_row or node.line, heading, message))
        if self.heading_row:
            self._above = fields.get(self.pack.model.named_for_file, self._above)
        return implied | fields

    def _claim(self, name: str, line: int) -> bool:
        if name and name.casefold() in self.lines:
            first = f"{'row' if self.heading_row else 'line'} {self.lines[name.casefold()]}"
            self.faults.append(Fault(line, "name", f"“{clipped(name)}” is also at {first}. Rename or delete one."))
            return False
        self.lines[name.casefold()] = line
        return True

    @staticmethod
    def _explained(error: ValidationError, values: Values) -> Iterator[Fault]:
        told = set(values.faults)
        for finding in error.errors():
            path = finding["loc"]
            # Past the last part that the file has, only a missing field's name means anything to its author.
            while path not in values.lines and not (finding["type"] == "missing" and path[:-1] in values.lines):
                path = path[:-1]
            if not any(path[:length] in told for length in range(len(path) + 1)):
                told.add(path)
                yield Fault(values.line_of(path), named(path), _worded(finding))


def _worded(finding: ErrorDetails) -> str:
    if template := _FINDINGS.get(finding["type"]):
        return template.format(input=clipped(str(finding["input"])), **finding.get("ctx", {}))
    message = finding["msg"].removeprefix("Value error, ").rstrip(".")
    return f"{message[:1].upper()}{message[1:]}."
