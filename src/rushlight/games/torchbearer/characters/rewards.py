"""The end of a session, at which Fate and Persona are earned."""

from typing import Annotated, Literal

from rushlight.engine import Bundle, Expected, GmPlay, Model, id_of, require_expected
from rushlight.games.common.campaign.sessions import require_started
from rushlight.games.torchbearer.adventuring.delve import Delve, SessionEnded
from rushlight.games.torchbearer.characters.creatures import Character
from rushlight.games.torchbearer.packs import Rating
from rushlight.wording import listed

rules = Bundle()


class Reward(Model):
    hero: Annotated[str, id_of(Character)]
    belief: bool = False
    instinct: bool = False
    goal: Literal["none", "worked towards", "achieved"] = "none"
    awards: Rating = 0
    """Persona that the table votes."""


@rules.move("session.end", reads_journal=True)
def end_the_session(play: GmPlay, rewards: tuple[Reward, ...] = (), expect: Expected = None) -> None:
    """Hand out Fate and Persona. Traits are ready again for the next session."""
    delve = play.one(Delve)
    require_expected(expect, str(delve.session), "That session has ended already.")
    require_started(play, expect)
    play.tell(f"Session {delve.session} ends.", tone="heading")
    for reward in {each.hero: each for each in rewards}.values():
        hero = play.named(Character, reward.hero)
        fate = reward.belief + reward.instinct + (reward.goal == "worked towards")
        persona = reward.awards + (reward.goal == "achieved")
        play.put(hero.but(fate=hero.fate + fate, persona=hero.persona + persona))
        earned = (f"{count} {name}" for count, name in ((fate, "Fate"), (persona, "Persona")) if count)
        play.tell(f"{hero.name} earns {listed(earned)}.")
    for hero in play.all(Character):
        play.put(hero.but(traits=[trait.but(used=0) for trait in hero.traits]))
    play.put(delve.but(session=delve.session + 1))
    play.fire(SessionEnded())
