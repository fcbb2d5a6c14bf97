"""A rumor card becomes what an adventurer believes, or sets out to do."""

from typing import Literal

from rushlight.engine import EVERYONE, Bundle, Own, Play, Text
from rushlight.games.common.aids.rumors import Rumor
from rushlight.games.torchbearer.characters.creatures import Character, require_alive

rules = Bundle()


@rules.move("rumor.adopt")
def take_a_rumor_to_heart(
    play: Play, rumor: Own[Rumor], hero: Own[Character], becomes: Literal["belief", "goal"], wording: Text = ""
) -> None:
    """Turn your card into a Belief or a Goal, in its words or your own. Everyone can read your sheet."""
    require_alive(hero)
    play.remove(rumor)
    play.put(hero.but(**{becomes: wording or rumor.text}))
    audience = EVERYONE if hero.audience.public else None
    play.tell(f"A rumor gives {hero.name} a new {becomes.capitalize()}: {wording or rumor.text}", to=audience)
