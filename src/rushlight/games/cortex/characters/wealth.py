"""Wealth as a rated trait: a die on every PC's sheet, which lies dormant under the other ways."""

from rushlight.engine import Bundle, Play
from rushlight.games.common.aids.wealth import Wealth, WealthChosen
from rushlight.games.cortex.characters.actors import Arrived, Character
from rushlight.games.cortex.characters.traits import WEALTH, Trait, TraitSet
from rushlight.games.cortex.table_rules import CortexRules

_SET = TraitSet(id=WEALTH, name="Wealth")
_AT_FIRST = Trait(name="Wealth", set=WEALTH, size=6)

rules = Bundle()


def _is_wealth(trait: Trait) -> bool:
    return trait.set == WEALTH


def _follow_the_way(play: Play, character: Character) -> None:
    if play.one(Wealth).way != "trait":
        play.put(character.laying_aside(_is_wealth))
        return
    if character.is_pc and not any(map(_is_wealth, character.traits + character.dormant)):
        character = character.but(dormant=[*character.dormant, _AT_FIRST])
    play.put(character.waking(_is_wealth))


@rules.hook
def rate_wealth_or_not(play: Play, event: WealthChosen) -> None:
    cortex = play.one(CortexRules)
    others = cortex.but(sets=[each for each in cortex.sets if each.id != WEALTH])
    play.put(others.with_set(_SET) if event.way == "trait" else others)
    for character in play.all(Character):
        _follow_the_way(play, character)


@rules.hook
def rate_a_newcomer(play: Play, event: Arrived) -> None:
    _follow_the_way(play, play.now(event.character))
