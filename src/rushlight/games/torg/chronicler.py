"""What a campaign remembers of a Storm Knight."""

from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.chronicler import CortexChronicler
from rushlight.games.torg.characters.stress import is_dead


class TorgChronicler(CortexChronicler):
    def fate(self, character: Character) -> str:
        return "dies" if is_dead(character) else super().fate(character)


rules = TorgChronicler()
