"""Setting up a conflict that is only tried, and judging how it went."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from rushlight.engine import Offer, Play, Prompt, Refused
from rushlight.games.common import Adventurer, Playable
from rushlight.games.common.policies import Choice, Ending, Hand, Policy
from rushlight.games.torchbearer.adventuring.lights import Light, sight
from rushlight.games.torchbearer.characters.creatures import FRESH, Character, Item, Monster, heroes
from rushlight.games.torchbearer.conflicts.conflict import Conflict, slain, under_way
from rushlight.games.torchbearer.conflicts.offers import by_preference, in_sight
from rushlight.games.torchbearer.conflicts.results import compromise
from rushlight.games.torchbearer.conflicts.starting import require_possible
from rushlight.games.torchbearer.gear.inventory import as_item
from rushlight.games.torchbearer.magic.sources import sources
from rushlight.games.torchbearer.packs import CONFLICT_TYPES, GEAR, WEAPONS
from rushlight.games.torchbearer.policy.choosing import best_first, getting_ready
from rushlight.games.torchbearer.rolls.offers import allows

_COMPROMISES = ("no compromise", "a minor compromise", "a half compromise", "a major compromise")
_TIE = "A tie"


class Trials(Policy):
    does = (
        "The party strikes what lights it needs. Its most skilled member is captain, and the strongest monster leads "
        "the foes. Companions that have fought before join in.",
        "Each side draws its script without seeing the other’s. It is mostly Attacks, with some Feints and Maneuvers, "
        "and more Defends once the side has hit points to regain.",
        "Each fighter takes the weapon or spell that best suits their actions. Everyone helps, traits are used at the "
        "first chance, and Nature stands in for a missing skill when it gives more dice.",
        "Fate is spent on two sixes or more. A side that is behind or half beaten also spends Fate on one six, spends "
        "Persona, throws weapons, and pays for rules with points, conditions or hit points.",
        "Other optional rules are used whenever their effects help. What they ask of the story is taken as true.",
    )
    leaves_out = (
        "Nobody reads the other side’s habits, improvises a weapon, gives up or changes the kind of conflict.",
        "Nobody rerolls with a wise, earns checks, casts from a spell book, or casts a spell before the conflict.",
        "A rule that can be used at will, for nothing, is left alone, and so is whatever a rule leaves to do by hand.",
        "The compromise is only measured. Its terms, such as injuries or deaths, are yours to set.",
    )
    going_down = "is knocked out"
    prices = (
        *(f"Won with {each}" for each in _COMPROMISES),
        _TIE,
        *(f"Lost, and the foes owe {each}" for each in reversed(_COMPROMISES)),
    )

    def party(self, play: Play) -> Sequence[Adventurer]:
        conflict = under_way(play)
        against = {each.creature for each in conflict.members("foes")} if conflict else ()
        return [hero for hero in heroes(play) if hero.id not in against]

    def foes(self, play: Play) -> Sequence[Playable]:
        dying = {each.id for conflict in play.all(Conflict) for each in slain(play, conflict)}
        monsters = play.all(Monster, lambda each: not each.is_dead and each.id not in dying)
        party = self.party(play)
        return [*monsters, *(hero for hero in heroes(play) if hero not in party)]

    def ways(self, play: Play) -> Sequence[str]:
        team, foes, conflict = heroes(play), in_sight(play), under_way(play)
        kinds = by_preference(play, foes)
        usual = next((each for each in kinds if team and allows(require_possible, play, each, team, foes)), None)
        first = conflict.type if conflict else usual
        return list(dict.fromkeys(each.name for each in (first, *kinds) if each))

    def reveal(self, gm: Hand, foe: Playable) -> None:
        gm.move("monster.reveal", monster=foe)

    def stand_down(self, gm: Hand) -> None:
        for conflict in gm.play.all(Conflict):
            gm.move("override", piece=conflict, values={"free": True})
            gm.move("conflict.close")
        while prompts := gm.play.all(Prompt):
            gm.move("discard", piece=prompts[0])

    def make_ready(self, gm: Hand) -> None:
        if under_way(gm.play):
            return
        if gm.play.all(Conflict):
            gm.move("conflict.close")
        for hero, item in _lights(gm.play):
            play = gm.play
            if all(sight(play, each) == "lit" for each in heroes(play)):
                return
            # A second light would take the hand that their weapon needs.
            if all(light.bearer != hero.id for light in play.all(Light)):
                with suppress(Refused):
                    gm.move("light.kindle", hero=hero, item=item.id)

    def require_way(self, play: Play, way: str) -> None:
        if conflict := under_way(play):
            if way != conflict.type.name:
                raise Refused(f"A {conflict.type.name} conflict is under way. Try that, or choose other foes.")
        elif not (foes := in_sight(play)):
            raise Refused("There is no monster to fight. Choose one from the bestiary.")
        else:
            require_possible(play, CONFLICT_TYPES.entry(play, way), heroes(play), foes)

    def items(self, play: Play) -> Sequence[str]:
        return [each.name for each in GEAR.at(play).values() if each.weapon or each.armour or each.light or each.rules]

    def items_of(self, play: Play, hero: Adventurer) -> Sequence[str]:
        return list(dict.fromkeys(item.name for item in play.get(Character, hero.id).items))

    def give(self, gm: Hand, hero: Adventurer, item: str) -> None:
        """It needs no room. It goes first, so it counts in place of armour that they wear already."""
        holder, gear = gm.play.get(Character, hero.id), GEAR.entry(gm.play, item)
        given = as_item(gear, holder).but(place=next(iter(gear.slots), "carried"))
        _set_items(gm, holder, [given, *holder.items])

    def take_away(self, gm: Hand, hero: Adventurer, item: str) -> None:
        holder = gm.play.get(Character, hero.id)
        _set_items(gm, holder, [each for each in holder.items if each.name != item])

    def eager(self, play: Play) -> Iterable[Playable]:
        return getting_ready(play)

    def choose(self, choice: Choice) -> Iterable[Offer]:
        return best_first(choice)

    def ending(self, play: Play) -> Ending | None:
        for conflict in play.all(Conflict, lambda each: each.stage == "over"):
            if left := conflict.hit_points("party"):
                return Ending(True, f"Won with {compromise(play, left, conflict.party.disposition or 0)}")
            if left := conflict.hit_points("foes"):
                owed = compromise(play, left, conflict.foes.disposition or 0)
                return Ending(False, f"Lost, and the foes owe {owed}")
            return Ending(False, _TIE)
        return None

    def round(self, play: Play) -> int:
        return next((conflict.round for conflict in play.all(Conflict)), 0)

    def is_down(self, play: Play, hero: Adventurer) -> bool:
        begun = play.all(Conflict, lambda each: each.party.disposition is not None)
        return any(each.id == hero.id and not each.hp for conflict in begun for each in conflict.fighters)

    def tolls(self, play: Play, hero: Adventurer) -> Mapping[str, float]:
        assert isinstance(hero, Character)
        fighters = [each for conflict in play.all(Conflict) for each in conflict.fighters if each.id == hero.id]
        return {
            "Hit points lost": sum(each.start - each.hp for each in fighters),
            "Fate spent": hero.fate_spent,
            "Persona spent": hero.persona_spent,
            "Nature taxed": hero.tax,
            "Spells spent": -len(sources(play, hero)),
            "Armour broken": len(hero.broken_armour),
            "Conditions taken": sum(each != FRESH for each in hero.conditions),
        }


def _lights(play: Play) -> list[tuple[Character, Item]]:
    """Those who need both hands for a weapon are the last to bear one."""
    weapons = WEAPONS.at(play)

    def hands(hero: Character) -> int:
        return max(
            (weapons[item.weapon].hands for item in hero.items if item.weapon and item.weapon in weapons), default=0
        )

    return [(hero, item) for hero in sorted(heroes(play), key=hands) for item in hero.items if item.light]


def _set_items(gm: Hand, hero: Character, items: Sequence[Item]) -> None:
    written = [each.model_dump(mode="json", exclude_defaults=True, exclude_computed_fields=True) for each in items]
    gm.move("override", piece=hero, values={"items": written})


rules = Trials()
