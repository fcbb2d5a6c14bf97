"""The pieces of the GM's preparation. No player sees any of them. What is shown is a copy."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import Field

from rushlight.engine import GM_ONLY, Audience, Bundle, Model, Name, Piece, Play, Single
from rushlight.engine.models import LongText
from rushlight.games.common.characters.bestiary import HowMany
from rushlight.games.common.pictures.images import Image
from rushlight.wording import clipped

P = TypeVar("P", bound=Piece)


class Adventure(Piece):
    kind: Literal["adventure"] = "adventure"
    audience: Audience = GM_ONLY
    name: Name
    place: int = 0
    scenes: tuple[str, ...] = ()
    """Ids, in order, as its notes and pictures are."""
    notes: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ()
    portraits: dict[str, str] = {}
    """A picture's id, by the name of the foe that is given it when placed."""
    entries: dict[str, tuple[str, ...]] = {}
    """By pack, the names of its foes, rumors, random tables and other entries."""
    held: dict[str, tuple[dict[str, Any], ...]] = {}
    """Entries that players could read, which join their packs only once it is played."""
    uploaded: tuple[str, ...] = ()
    """The ids of what came from its file, which a corrected file may take away again."""
    uploaded_entries: dict[str, tuple[str, ...]] = {}
    """The same, for its entries."""
    file: str = ""

    protected = ("scenes", "notes", "pictures", "portraits", "entries", "held", "uploaded", "uploaded_entries")


class Page(Piece):
    audience: Audience = GM_ONLY
    adventure: str
    title: Name
    text: LongText = ""
    """Markdown, for the GM alone."""
    edition: int = 1
    """It rises with each edit, so that one made on another device is not overwritten unawares."""

    protected: ClassVar[tuple[str, ...]] = ("adventure", "edition")

    @property
    def label(self) -> str:
        return f"“{clipped(self.title)}”"


class PreparedNote(Page):
    kind: Literal["prepared-note"] = "prepared-note"


class SceneFoe(Model):
    name: Name
    count: HowMany = 1
    hidden: bool = False


SceneFoes = Annotated[tuple[SceneFoe, ...], Field(max_length=30)]


class PreparedScene(Page):
    kind: Literal["prepared-scene"] = "prepared-scene"
    read_aloud: LongText = ""
    foes: SceneFoes = ()
    settings: dict[str, Any] = {}
    """The game's own, such as its light or its distinctions."""

    protected = (*Page.protected, "settings")


class Running(Single):
    """Where the table has got to in what was prepared."""

    kind: Literal["running"] = "running"
    audience: Audience = GM_ONLY
    scene: str | None = None
    played: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    """The foes that the scene placed out of sight."""
    foes: tuple[str, ...] = ()
    """All that came with it, or were placed while it ran. Those in sight leave when another is played."""

    protected = ("scene", "played", "waiting", "foes")


class ReadAloud(Piece):
    """What the players have been read in this scene."""

    kind: Literal["read-aloud"] = "read-aloud"
    text: LongText
    box: int | None = None
    """Which of the boxes in the scene's text it was, if not its opening."""

    @property
    def label(self) -> str:
        return "the text that was read aloud"


rules = Bundle(pieces=[Adventure, PreparedNote, PreparedScene, Running, ReadAloud])


def those(play: Play, kind: type[P], ids: Iterable[str]) -> list[P]:
    return [piece for each in ids if (piece := play.maybe(kind, each))]


def pages_of(play: Play, adventure: Adventure) -> list[Page]:
    return those(play, Page, (*adventure.scenes, *adventure.notes))


def pictures_of(play: Play, adventure: Adventure) -> list[Image]:
    return those(play, Image, adventure.pictures)


def texts_of(piece: Piece) -> dict[str, str]:
    """Its fields that are Markdown."""
    if not getattr(piece, "markdown", isinstance(piece, Page | ReadAloud)):
        return {}
    return {name: text for name in ("read_aloud", "text") if (text := getattr(piece, name, ""))}
