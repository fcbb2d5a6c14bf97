"""The light, the GM's standing difficulty, and where a fight has got to."""

from collections.abc import Callable
from typing import Annotated, Literal

from rushlight.engine import Bundle, GmPlay, Play, Refused, Single, id_of
from rushlight.games.torchlight.characters.fighters import Fighter
from rushlight.games.torchlight.entries import Count, Light, Modifier
from rushlight.wording import with_minus


class Scene(Single):
    kind: Literal["scene"] = "scene"
    name: str = ""
    light: Light = "bright"
    difficulty: Modifier | None = None
    """Stands in for each task's own."""


class Fight(Single):
    kind: Literal["fight"] = "fight"
    round: Count = 0
    """0 outside a fight."""
    order: tuple[Annotated[str, id_of(Fighter)], ...] = ()
    current: Annotated[str, id_of(Fighter)] | None = None

    @property
    def turn(self) -> str:
        """What `turn.end` can be told to expect."""
        return f"{self.round} {self.current}"


_LIGHTS = {"bright": "bright light", "dim": "dim light", "dark": "darkness"}

rules = Bundle(pieces=[Scene, Fight])


@rules.move("scene.light")
def set_the_light(play: GmPlay, light: Light) -> None:
    """Bad light hinders attacks and looking about, unless one has the eyes for it."""
    play.put(play.one(Scene).but(light=light))
    play.tell(f"The scene is now in {_LIGHTS.get(light, light)}.", tone="aside")


@rules.move("scene.difficulty")
def set_the_difficulty(play: GmPlay, difficulty: Modifier | None = None) -> None:
    """Set one difficulty for all checks. With none, each task has its own."""
    play.put(play.one(Scene).but(difficulty=difficulty))
    if difficulty is None:
        play.tell("Each task has its own difficulty again.", tone="aside")
    else:
        play.tell(f"Every check now has difficulty {with_minus(difficulty)}.", tone="aside")


def is_allowed(check: Callable[[], object]) -> bool:
    """Whatever is suggested to a player is put through the move's own checks, so that it is not then refused."""
    try:
        check()
    except Refused:
        return False
    return True


def require_action(play: Play, fighter: Fighter) -> None:
    fighter.require_able()
    require_unsurprised(fighter)
    if play.one(Fight).round and fighter.stance.acted:
        raise Refused(f"{fighter.name} has no action left this round. End the turn.")


def take_action(play: Play, fighter: Fighter) -> None:
    """Use up this round's action. The GM may call for one at any time, so one out of turn is only noted."""
    fighter, fight = play.now(fighter), play.one(Fight)
    require_action(play, fighter)
    if not fight.round:
        return
    play.put(fighter.with_stance(acted=True, braced=False))
    if fight.current != fighter.id:
        play.tell(f"{fighter.name} acts out of turn.", tone="aside")


def require_unsurprised(fighter: Fighter) -> None:
    if fighter.stance.surprised:
        raise Refused(f"{fighter.name} is surprised, and does nothing until round 2.")
