"""The three ways to come by an animal: a trap, a conflict, or its nest."""

from typing import Literal

from rushlight.engine import Bundle, Forbidden, Own, Play, Refused, Removing
from rushlight.games.common.house_rules.keeping import keep_own_rules, own_rules
from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.characters.conditions import afflict
from rushlight.games.torchbearer.characters.creatures import (
    AFRAID,
    ANGRY,
    EXHAUSTED,
    HUNGRY,
    Capture,
    Character,
    Companion,
    Creature,
    Habits,
    Monster,
    heroes,
    require_alive,
    require_in_sight,
)
from rushlight.games.torchbearer.characters.monsters import add_with_habits, habits_of
from rushlight.games.torchbearer.conflicts.conflict import creature_of, require_peace
from rushlight.games.torchbearer.conflicts.events import Decided, Mustering
from rushlight.games.torchbearer.conflicts.starting import begin
from rushlight.games.torchbearer.packs import CONFLICT_TYPES, Rating
from rushlight.games.torchbearer.rolls.flow import attempt
from rushlight.games.torchbearer.rolls.intents import Upon
from rushlight.games.torchbearer.rolls.setbacks import Failing, Twisted
from rushlight.games.torchbearer.rolls.test import Modifier, Test
from rushlight.wording import clipped

rules = Bundle()

HUSBANDRY = "Animal Husbandry"
MOTHER = "The cries bring the mother, and she is enraged."


def _require_an_animal(creature: Creature) -> None:
    require_alive(creature)
    if not isinstance(creature, Monster) or creature.humanoid:
        raise Refused(f"{creature.name} is no wild animal. Humanoids cannot be made companions.")


def _adopt(play: Play, master: Character, animal: Monster, caught: Capture) -> Companion:
    """One of a group is taken from it. A cub leaves the adults where they are, and has no weapons yet."""
    young = caught == "taken young"
    kept = {"nature", "descriptors", "might", "living", "stand_in"}
    stats = animal.model_dump(include=kept if young else kept | {"conditions"})
    stats |= habits_of(play, animal).model_dump(include={"instinct"} if young else set(Habits.model_fields))
    its_rules = {} if young else own_rules(play, animal)
    if not young and animal.count > 1:
        play.put(animal.but(count=animal.count - 1))
    elif not young:
        play.fire(Removing(animal))
        play.remove(animal)
    name = clipped(f"Young {animal.name}", 120) if young else animal.name
    play.tell(f"{master.name} has an animal: {name}, {caught}. It has yet to bond.", tone="success")
    companion = play.add(Companion(**stats, name=name, master=master.id, owner=master.owner, caught=caught))
    keep_own_rules(play, companion, its_rules)
    return companion


class Trapping(Upon):
    purpose: Literal["trap"] = "trap"

    def achieved(self, play: Play, test: Test) -> None:
        animal = _adopt(play, play.get(Character, test.actor), play.get(Monster, self.subject), "trapped")
        for condition in (HUNGRY, AFRAID, ANGRY, EXHAUSTED):
            afflict(play, animal, condition)


@rules.move("animal.trap")
def trap_an_animal(play: Play, hero: Own[Character], animal: Monster, ob: Rating | None = None) -> None:
    """Test Hunter, at the obstacle that the GM finds from the factors for a wilderness trap."""
    require_in_sight(animal)
    _require_an_animal(animal)
    standing = play.one(Delve).ob
    ob = standing if ob is None else ob
    if ob < standing and not play.seat.is_gm:
        raise Forbidden(f"The GM sets a trap’s obstacle. It starts at Ob {standing}, and only the GM can lower it.")
    attempt(play, hero, "Hunter", aim=f"to trap {animal.name}", intent=Trapping(subject=animal.id), ob=ob)


class Hushing(Upon):
    purpose: Literal["hush"] = "hush"

    def achieved(self, play: Play, test: Test) -> None:
        _adopt(play, play.get(Character, test.actor), play.get(Monster, self.subject), "taken young")


@rules.move("animal.hush")
def take_one_of_its_young(play: Play, hero: Own[Character], animal: Monster) -> None:
    """Test Animal Husbandry against its Nature plus its Might, to keep a cub from crying for its mother."""
    require_in_sight(animal)
    _require_an_animal(animal)
    terms = {"ob": animal.nature, "modifiers": [Modifier(reason="Its Might", factors=animal.might)]}
    attempt(play, hero, HUSBANDRY, aim=f"to hush a young {animal.name}", intent=Hushing(subject=animal.id), **terms)


@rules.hook
def suggest_the_mother(play: Play, event: Failing) -> None:
    if isinstance(event.setback.test.intent, Hushing):
        event.suggest(MOTHER)


@rules.hook
def the_mother_returns(play: Play, event: Twisted) -> None:
    """She attacks whatever the light and the odds, so the usual bars to a kill conflict do not apply."""
    intent = event.test.intent
    if event.twist != MOTHER or not isinstance(intent, Hushing):
        return
    require_peace(play)
    young, thief = play.get(Monster, intent.subject), play.get(Character, event.test.actor)
    mother = young.but(name=clipped(f"Mother {young.name}", 120), count=1, conditions=())
    mother = add_with_habits(play, mother, habits_of(play, young))
    keep_own_rules(play, mother, own_rules(play, young))
    team = [thief, *(hero for hero in heroes(play) if hero.id != thief.id)]
    begin(play, CONFLICT_TYPES.entry(play, "Kill"), team, [mother])


@rules.hook
def only_animals_are_tamed(play: Play, event: Mustering) -> None:
    conflict = event.conflict
    if conflict.type.tames:
        if not isinstance(creature_of(play, conflict.members("party")[0]), Character):
            raise Refused("The captain must be the adventurer who wants the animal.")
        _require_an_animal(creature_of(play, conflict.members("foes")[0]))


@rules.hook
def won_in_conflict(play: Play, event: Decided) -> None:
    conflict = event.conflict
    master = play.maybe(Character, conflict.party.captain)
    animal = play.maybe(Monster, conflict.foes.captain)
    if conflict.type.tames and event.winner == "party" and master and animal:
        _adopt(play, master, animal, "won in conflict")
