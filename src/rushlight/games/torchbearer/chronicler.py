"""What a campaign remembers of a Torchbearer character."""

from rushlight.engine.entries import Entry
from rushlight.games.common import Adventurer, Playable
from rushlight.games.common.campaign import sessions
from rushlight.games.common.campaign.chronicler import Chronicler, Likeness
from rushlight.games.common.characters.bestiary import unnumbered
from rushlight.games.torchbearer.characters.creatures import FRESH, Character, Monster
from rushlight.games.torchbearer.conflicts.closing import IS_OVER
from rushlight.games.torchbearer.conflicts.conflict import Conflict
from rushlight.wording import listed


class TorchbearerChronicler(Chronicler):
    scene_moves = Chronicler.scene_moves | {"area.set", "phase.begin"}

    def likeness(self, character: Adventurer) -> Likeness:
        assert isinstance(character, Character)
        hero = character
        abilities = {"Will": hero.will, "Health": hero.health, "Nature": hero.nature}
        town = {"Resources": hero.resources, "Circles": hero.circles}
        unrated = dict.fromkeys((*hero.wises, *hero.level_benefits, *hero.known), "")
        traits = {trait.name: trait.level for trait in hero.traits}
        return Likeness(
            earned={"Fate": hero.fate + hero.fate_spent, "Persona": hero.persona + hero.persona_spent},
            ratings={"Level": hero.level, **abilities, **town, **hero.skills, **traits, **unrated},
            goods=[item.name for item in hero.items],
            harm={each: "" for each in hero.conditions if each != FRESH},
            fate="dies" if hero.is_dead else "",
        )

    def outcome(self, entry: Entry) -> str:
        """How a conflict ended, and its terms."""
        for change in entry.changes if entry.move == "conflict.close" else ():
            if isinstance(ended := change.before, Conflict) and ended.stage == "over":
                foes = listed(dict.fromkeys(unnumbered(each.name) for each in ended.members("foes")))
                terms = "".join(
                    each.text.removeprefix(IS_OVER) for each in entry.lines if each.text.startswith(IS_OVER)
                )
                return f"{ended.type.name}, against {foes}. {ended.outcome}{terms}"
        return ""

    def is_foe(self, piece: Playable) -> bool:
        return isinstance(piece, Monster)


rules = TorchbearerChronicler(parts=[sessions.starting])
