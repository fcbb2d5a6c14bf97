"""What a campaign remembers of a Torchlight character."""

from rushlight.games.common import Adventurer
from rushlight.games.common.campaign import sessions
from rushlight.games.common.campaign.chronicler import Chronicler, Likeness
from rushlight.games.torchlight.characters.fighters import Character
from rushlight.wording import with_minus


class TorchlightChronicler(Chronicler):
    def likeness(self, character: Adventurer) -> Likeness:
        assert isinstance(character, Character)
        hero = character
        ranks = {str(name): rank for name, rank in hero.training.items()}
        pools = {"Body": hero.max_body, "Luck": hero.max_luck, "Power": hero.max_power}
        unrated = dict.fromkeys((*hero.skills, *hero.realms, *hero.spells), "")
        left = f"({with_minus(hero.body)} of {hero.max_body} Body)"
        return Likeness(
            earned={"XP": hero.xp},
            ratings={"Level": hero.level, **ranks, **pools, **unrated},
            goods=[*hero.gear, *(f"Scroll of {spell}" for spell in hero.scrolls)],
            harm={"wounds": left} if hero.body < hero.max_body else {},
            fate="dies" if hero.dead else "",
        )


rules = TorchlightChronicler(parts=[sessions.starting, sessions.ending])
