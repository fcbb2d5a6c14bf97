"""What a game tells the campaign about its scenes, its foes and its characters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from rushlight.engine import Bundle, Game
from rushlight.engine.entries import Entry
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.table.seats import Playable


@dataclass(frozen=True)
class Likeness:
    """What outlasts a session on a character's sheet. Two of them show what happened between."""

    earned: Mapping[str, int] = field(default_factory=dict)
    """Totals that spending does not lower, such as XP."""
    ratings: Mapping[str, object] = field(default_factory=dict)
    """Levels, traits, skills and spells. One that has no rating has an empty one."""
    goods: Sequence[str] = ()
    harm: Mapping[str, str] = field(default_factory=dict)
    """Each with how bad it is, if it has degrees."""
    fate: str = ""
    """Set once their story has ended. It continues “Wren …”, as “dies” does."""


class Chronicler(Bundle):
    """A game has one among its bundles. Without one, a campaign remembers only prepared scenes and coins."""

    scene_moves: frozenset[str] = frozenset({"scene.play"})
    """The last heading that one of these tells is the title of a scene."""
    opening_scene = ""
    """In a game whose sessions open in a scene that no move begins, its title for a session that has no other."""

    def likeness(self, character: Adventurer) -> Likeness:
        return Likeness()

    def outcome(self, entry: Entry) -> str:
        """What a recap says of a move that settled something, even if nobody starred it. It must be public."""
        return ""

    def is_foe(self, piece: Playable) -> bool:
        return not isinstance(piece, Adventurer)


@cache
def chronicler_of(game: Game) -> Chronicler:
    return next((bundle for bundle in game.bundles if isinstance(bundle, Chronicler)), Chronicler())
