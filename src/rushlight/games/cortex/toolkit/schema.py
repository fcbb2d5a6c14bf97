"""The parts that we read of Cortex Toolkit's schema 0.1."""

import re
from html.parser import HTMLParser
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AliasPath, BeforeValidator, ConfigDict, Field, model_validator

from rushlight.engine import Model

# A new entry holds these until somebody types over them.
_PLACEHOLDERS = ("Description", "Trait description", "Trait set description", "SFX description")
_OF_NO_INTEREST = ("$schema", "id", "dateCreated", "dateModified", "dateTouched", "nounPlural", "portrait")
_BLOCKS = ("br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6")
_UNSEEN = ("script", "style")
_INLINE = ("a", "b", "i", "u", "s", "em", "strong", "span", "small", "sub", "sup", "code", "font", "img", "ul", "ol")


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self.seen = True

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.seen = tag not in _UNSEEN
        if tag in _BLOCKS:
            self.found.append("\n")
        elif tag not in _UNSEEN + _INLINE and "=" not in (written := self.get_starttag_text() or ""):
            # Somebody's own words in angle brackets, such as <unknown>.
            self.found.append(written)

    def handle_endtag(self, tag: str) -> None:
        self.seen = True
        if tag in _BLOCKS:
            self.found.append("\n")

    def handle_data(self, data: str) -> None:
        if self.seen:
            self.found.append(data)


def _plain(html: str) -> str:
    """The Toolkit shows all its text as HTML."""
    words = _Words()
    # Before 3.13, the parser raises on a marked section that it does not know.
    words.feed(html.replace("<![", "&lt;!["))
    words.close()
    text = "\n".join(filter(None, (" ".join(line.split()) for line in "".join(words.found).splitlines())))
    return "" if text in _PLACEHOLDERS else text


def _dice(value: object) -> object:
    """The schema has one size. Files from other hands also have “d8”, “2d6” or a list."""
    if isinstance(value, str) and (found := re.fullmatch(r"([0-9]{0,2})d([0-9]{1,3})", value.strip().lower())):
        return [found[2]] * int(found[1] or 1)
    return value if isinstance(value, list) else [value] if value else []


Prose = Annotated[str, AfterValidator(_plain)]
Line = Annotated[Prose, AfterValidator(lambda text: " ".join(text.split()))]


def _setting(*path: str) -> AliasPath:
    return AliasPath("custom", "cortexToolkit", *path)


class Entry(Model):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    name: Line = ""
    description: Prose = ""
    tags: tuple[Line, ...] = ()
    custom: dict[str, Any] = {}

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return {key: value for key, value in data.items() if value is not None} if isinstance(data, dict) else data

    @property
    def unread(self) -> list[str]:
        """Filled fields that the schema lacks. Forks of the Toolkit add some."""
        return [name for name, value in (self.model_extra or {}).items() if value and name not in _OF_NO_INTEREST]


def _sfx(value: object) -> object:
    """Hinder is the one SFX that the schema writes as text. Any other text is taken as an SFX's description."""
    if isinstance(value, str):
        return "hinder" if value.strip().casefold() == "hinder" else {"description": value}
    return value


ToolkitSfx = tuple[Annotated[Entry | Literal["hinder"], BeforeValidator(_sfx)], ...]


class ToolkitTrait(Entry):
    value: Annotated[tuple[int, ...], BeforeValidator(_dice)] = ()
    dice: Annotated[tuple[int, ...], BeforeValidator(_dice)] = ()
    """A fork's list, which takes the place of `value`."""
    traits: tuple["ToolkitTrait", ...] = ()
    sfx: ToolkitSfx = ()


class ToolkitSet(Entry):
    noun: Line = Field("", validation_alias="nounSingular")
    traits: tuple[ToolkitTrait, ...] = ()
    sfx: ToolkitSfx = ()
    style: str = Field("", validation_alias=_setting("style", "body"))
    shows_sfx: bool = Field(True, validation_alias=_setting("features", "sfx"))
    shows_subtraits: bool = Field(True, validation_alias=_setting("features", "subtraits"))


class ToolkitCharacter(Entry):
    version: Annotated[Literal["0.1"], BeforeValidator(str)] = "0.1"
    game: Line = ""
    pronouns: Line = ""
    notes: Prose = ""
    sets: tuple[ToolkitSet, ...] = Field(validation_alias="traitSets")
    portrait: str = Field("", validation_alias=AliasPath("portrait", "url"))
    plot_points: Annotated[int, Field(ge=0, le=999)] = Field(0, validation_alias="plotPoints")
