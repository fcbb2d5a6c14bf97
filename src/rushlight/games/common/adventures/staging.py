"""What a game does when a prepared scene is played."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

from rushlight.engine import Bundle, Event, Game, Model, Play
from rushlight.engine.models import checked
from rushlight.games.common.table.seats import Playable
from rushlight.packs import Pack

S = TypeVar("S", bound=Model)


@dataclass
class FoeLeftBehind(Event):
    """The party has gone on to another scene. A hook that keeps this foe for a later one sets `is_kept`."""

    foe: Playable
    is_kept: bool = False


@dataclass
class FoeCalledFor(Event):
    """A scene has one foe of that name. A hook that has kept them from an earlier scene sets `returning`."""

    name: str
    hidden: bool
    returning: Playable | None = None


class Staging(Bundle):
    """A game has one among its bundles. Without one, a scene has no settings and begins with a heading."""

    def __init__(
        self,
        settings: type[S],
        begin: Callable[[Play, str, S], None],
        *,
        end: Callable[[Play], None] = lambda _: None,
        dice: str = "",
        names: Callable[[S], Iterable[tuple[Pack[Any], str | None]]] = lambda _: (),
    ) -> None:
        """`end` ends the last scene by the game's rules, and `begin` frames one with that title and those settings.

        `names` lists the entries of packs that settings name. `dice` is a pattern for the game's own notation.
        """
        super().__init__()
        self.settings: type[Model] = settings
        self.begin: Callable[[Play, str, Any], None] = begin
        self.end = end
        self._names: Callable[[Any], Iterable[tuple[Pack[Any], str | None]]] = names
        self.dice = dice

    def read(self, play: Play, given: object, coming: Container[str] = ()) -> Model:
        """`coming` are names that the table need not have, such as those of entries that the adventure brings."""
        settings = checked(self.settings, given)
        for pack, name in self._names(settings):
            if name and name not in coming:
                pack.entry(play, name)
        return settings

    def tidied(self, play: Play, given: object, coming: Container[str] = ()) -> dict[str, Any]:
        return self.read(play, given, coming).model_dump(mode="json", exclude_defaults=True)


@cache
def staging_of(game: Game) -> Staging:
    plain = Staging(Model, lambda play, title, _: play.tell(title, tone="heading"))
    return next((bundle for bundle in game.bundles if isinstance(bundle, Staging)), plain)
