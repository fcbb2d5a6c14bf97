"""What a campaign remembers of a Cortex character."""

from rushlight.games.common import Adventurer, Playable
from rushlight.games.common.campaign.chronicler import Chronicler, Likeness
from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.characters.traits import ASSET, WEALTH


class CortexChronicler(Chronicler):
    scene_moves = Chronicler.scene_moves | {"scene.next", "scene.frame"}
    opening_scene = "The opening scene"

    def likeness(self, character: Adventurer) -> Likeness:
        assert isinstance(character, Character)
        traits = [trait.restored() for trait in (*character.traits, *character.dormant)]
        own = [trait for trait in traits if not trait.afflicts and trait.set not in (ASSET, WEALTH)]
        return Likeness(
            earned={"XP": character.xp_earned},
            ratings={trait.name: f"d{trait.size}" for trait in own} | {f"SFX {sfx.name}": "" for sfx in character.sfx},
            goods=[
                str(trait)
                for trait in traits
                if trait.set == WEALTH or (trait.set == ASSET and (trait.kept or trait.treasure))
            ],
            harm={trait.name: f"d{trait.size}" for trait in traits if trait.afflicts},
            fate=self.fate(character),
        )

    def fate(self, character: Character) -> str:
        return "retires" if character.gmc else ""

    def is_foe(self, piece: Playable) -> bool:
        return not (piece.owner or (isinstance(piece, Character) and piece.is_pc))
