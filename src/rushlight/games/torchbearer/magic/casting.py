"""Casting spells and prayers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from rushlight.engine import Bundle, Event, OfferingControls, Own, Part, Play, Preview, Refused, offer
from rushlight.games.common.house_rules import Source as RuleSource
from rushlight.games.common.house_rules import fire
from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.characters.creatures import (
    Character,
    Creature,
    Item,
    heroes,
    require_alive,
    require_in_sight,
)
from rushlight.games.torchbearer.conflicts.arming import gain
from rushlight.games.torchbearer.conflicts.conflict import Conflict, current, under_way
from rushlight.games.torchbearer.conflicts.events import Arming
from rushlight.games.torchbearer.gear.inventory import HandedOver, receive
from rushlight.games.torchbearer.house_rules.moments import Casting, Targeted
from rushlight.games.torchbearer.house_rules.rule import IN_A_CONFLICT
from rushlight.games.torchbearer.house_rules.shorthands import as_a_weapon
from rushlight.games.torchbearer.magic.books import less_one as less_one
from rushlight.games.torchbearer.magic.books import scroll_of
from rushlight.games.torchbearer.magic.sources import Gathering as Gathering
from rushlight.games.torchbearer.magic.sources import Source, expend, gathered, sources
from rushlight.games.torchbearer.packs import SPELLS, Rating, Spell
from rushlight.games.torchbearer.rolls.events import Rolling
from rushlight.games.torchbearer.rolls.flow import attempt, oppose
from rushlight.games.torchbearer.rolls.intents import Intent
from rushlight.games.torchbearer.rolls.setbacks import Failing
from rushlight.games.torchbearer.rolls.test import Modifier, Test
from rushlight.wording import clipped, listed

rules = Bundle()


@dataclass
class Cast(Event):
    """A spell has taken effect outside a conflict."""

    hero: Character
    spell: str
    factors: Sequence[str]


@dataclass
class Aiming(Event):
    """A spell is about to be cast outside a conflict. Hooks say what it would do."""

    hero: Character
    spell: str
    factors: Sequence[str]
    notes: list[str] = field(default_factory=list)
    target: Creature | None = None


@dataclass
class Unspending(Event):
    """A twist gives back a spell that was spent, to the place that it came from."""

    hero: Character
    casting: "Spellcasting"


class Spellcasting(Intent):
    purpose: Literal["cast"] = "cast"
    spell: str
    source: str
    """The name of a `Source`."""
    circle: int
    wild: bool = False
    factors: tuple[str, ...] = ()
    fighter: str | None = None
    """Who takes it up as a weapon, if that is how it is cast."""
    conflict: str | None = None
    item: Item | None = None
    """The scroll or the magic item that held it, as that was before."""
    holder: str | None = None
    """Who has that item now, if it has been handed on since the roll."""
    known: bool = False
    """The caster had learned it."""
    target: str | None = None

    @property
    def origin(self) -> str:
        return self.source.removeprefix(f"{self.spell} (").removesuffix(")")

    def at_hand(self, play: Play, hero: Character) -> Source | None:
        """Of two scrolls or rings alike, it is the one that the casting began with."""
        alike = [each for each in gathered(play, hero) if each.name == self.source]
        return next((each for each in alike if not self.item or (each.item and each.item.id == self.item.id)), None)

    def following(self, test: Test, gear: HandedOver) -> "Spellcasting":
        # A scroll is gone by now, and its id may be another item's.
        held = self.item and not self.item.spell and (self.holder or test.actor, self.item.id)
        return self.but(holder=gear.taker.id, item=gear.taken) if held == (gear.giver.id, gear.given.id) else self

    def require_ready(self, play: Play, test: Test) -> None:
        hero = play.get(Character, test.actor)
        if not test.paid and not self.at_hand(play, hero):
            raise Refused(f"{hero.name} no longer has {self.source} to cast.")

    def achieved(self, play: Play, test: Test) -> None:
        self.take_effect(play, play.get(Character, test.actor), test)

    def take_effect(self, play: Play, hero: Character, test: Test | None = None) -> None:
        spell, factors = SPELLS.entry(play, self.spell), f": {listed(self.factors)}" if self.factors else ""
        play.tell(f"{hero.name} casts {self.source}{factors}.", tone="success")
        self._fire_its_rules(play, hero, spell, test)
        if not self.fighter:
            play.fire(Cast(hero, spell.name, self.factors))
        elif (weapon := as_a_weapon(play, spell)) and (conflict := play.maybe(Conflict, self.conflict)):
            gain(play, conflict.fighter(self.fighter), weapon)

    def _fire_its_rules(self, play: Play, hero: Character, spell: Spell, test: Test | None) -> None:
        caster: Creature = hero
        if (target := play.maybe(Creature, self.target)) and target.id != hero.id:
            dice, successes = (len(test.faces), test.rolled) if test else (hero.rating(_skill_of(spell)), 0)
            met = fire(play, Targeted(target, spell.circle, dice, successes, other=hero))
            if met.reflected:
                play.tell(f"{spell.name} rebounds on {hero.name}.", tone="failure")
                caster, target = target, hero
            elif met.warded:
                play.tell(f"{spell.name} leaves {target.name} untouched.", tone="failure")
                return
        source = RuleSource(spell.name, spell.rules, f"{spell.name}#spell")
        fire(play, Casting(play.now(caster), spell.circle, self.factors, other=target), [source])


def _skill_of(spell: Spell) -> str:
    return "Ritualist" if spell.prayer else "Arcanist"


def _needs_a_target(spell: Spell) -> bool:
    return spell.casting != "versus" and any(rule.when == "cast" and rule.needs_other for rule in spell.rules)


def _intent(play: Play, hero: Character, source: Source) -> Spellcasting:
    spell = SPELLS.entry(play, source.spell)
    wild = play.one(Delve).wild_magic and not spell.prayer
    known = spell.name in hero.known
    return Spellcasting(
        spell=spell.name, source=source.name, circle=spell.circle, wild=wild, item=source.item, known=known
    )


def _only_a_weapon(spell: Spell) -> bool:
    """Cast outside a conflict, it would do nothing."""
    cast = [rule for rule in spell.rules if rule.when == "cast"]
    of_use = any(not (rule.lasts and rule.lasts.unit in IN_A_CONFLICT) for rule in cast)
    return spell.casting == "no test" and bool(spell.weapon or spell.rules) and not of_use


@rules.move("spell.cast")
def cast_a_spell(
    play: Play,
    hero: Own[Character],
    spell: str = "",
    factors: tuple[str, ...] = (),
    target: Creature | None = None,
    opposing_dice: Rating = 4,
) -> None:
    """Cast a spell or a prayer outside a conflict. Casting spends it, whether it works or not."""
    require_alive(hero)
    at_hand = sources(play, hero)
    if not spell:
        weapons = [name for name, each in at_hand.items() if _only_a_weapon(SPELLS.entry(play, each.spell))]
        others = tuple(name for name in at_hand if name not in weapons)
        play.declare(lambda: Preview(choices=others, items=tuple(Part(name=name) for name in weapons)))
    if spell not in at_hand:
        raise Refused(f"{hero.name} cannot cast “{clipped(spell)}”, and has {listed(at_hand)} at hand.")
    entry = SPELLS.entry(play, at_hand[spell].spell)
    if _only_a_weapon(entry):
        raise Refused(f"{entry.name} is a weapon. Choose it at the start of a round in a conflict.")
    if (conflict := under_way(play)) and any(each.id == hero.id for each in conflict.fighters):
        raise Refused("In a conflict a spell is cast as a weapon, at the start of a round.")
    ob = None if entry.casting == "no test" else entry.ob
    if target:
        require_in_sight(target)
    elif _needs_a_target(entry):
        raise Refused(f"Choose whom to cast {entry.name} on.")
    intent = _intent(play, hero, at_hand[spell]).but(factors=factors, target=target.id if target else None)
    notes = play.fire(Aiming(hero, entry.name, factors, target=target)).notes
    test = _cast(play, hero, at_hand[spell], ob, list(_factors(entry, factors)), intent)
    if test and entry.casting == "versus":
        oppose(play, test, target, "Will", opposing_dice)
    elif test:
        notes.insert(0, f"{test.skill} at Ob {(test.ob or 0) + sum(each.factors for each in test.modifiers)}.")
    play.declare(lambda: Preview(working=(*notes, at_hand[spell].cost), warning=at_hand[spell].cost))


def _factors(spell: Spell, chosen: Sequence[str]) -> Iterator[Modifier]:
    for name in set(chosen).difference(*(each.entries for each in spell.factors)):
        raise Refused(f"“{clipped(name)}” is not one of {spell.name}’s factors.")
    if spell.casting == "factors" and spell.factors and not chosen:
        raise Refused(f"{spell.name}’s obstacle comes from its factors. Choose one from each list that applies.")
    for factors in spell.factors:
        taken = [(place, name) for place, name in enumerate(factors.entries, 1) if name in chosen]
        if len(taken) > 1:
            raise Refused(f"Take one entry at most from {factors.name}.")
        for needed in (each for each in spell.factors if taken and each.name == factors.needs):
            if set(needed.entries).isdisjoint(chosen):
                raise Refused(
                    f"{taken[0][1]} also needs a choice under “{needed.name}”: {listed(needed.entries, 'or')}."
                )
        yield from (Modifier(reason=name, factors=place) for place, name in taken)


def _cast(
    play: Play, hero: Character, source: Source, ob: int | None, modifiers: list[Modifier], intent: Spellcasting
) -> Test | None:
    spell, as_weapon = SPELLS.entry(play, source.spell), bool(intent.fighter)
    ob = source.ob if ob is None else ob
    if ob is None and not intent.wild:
        intent.take_effect(play, expend(play, hero, source))
        return None
    return attempt(
        play,
        hero,
        _skill_of(spell),
        aim=f"to cast {spell.name}",
        intent=intent,
        ob=ob or 0,
        modifiers=[*modifiers, Modifier(reason="Wild Magic", factors=spell.circle * intent.wild)],
        free=as_weapon,
        in_conflict=as_weapon,
    )


@rules.hook
def spend_the_spell(play: Play, event: Rolling) -> None:
    """It is spent by the roll, so that calling the test off costs nothing."""
    if isinstance(intent := event.test.intent, Spellcasting) and not event.test.paid:
        hero = play.get(Character, event.test.actor)
        # A scroll that was also used up as supplies is gone already.
        if source := intent.at_hand(play, hero):
            expend(play, hero, source)


@rules.hook
def give_it_back(play: Play, event: Unspending) -> None:
    hero, casting, spell = event.hero, event.casting, event.casting.spell
    if casting.origin == "memory":
        play.put(hero.but(memory=[*hero.memory, spell]))
        play.tell(f"{hero.name} still has {spell} in mind.")
    elif casting.origin == "book" and hero.has_a_book:
        known = dict.fromkeys([*hero.known, spell] if casting.known else hero.known)
        play.put(hero.but(book=list(dict.fromkeys([*hero.book, spell])), known=list(known)))
        play.tell(f"{spell} is still in {hero.name}’s book.")
    elif casting.origin == "scroll":
        scroll = casting.item or scroll_of(play, spell)
        if scroll.came_with and not play.has(scroll.came_with):
            play.tell(f"{scroll.name} was a copy, and has gone with the clone.", tone="aside")
            return
        play.tell(f"{hero.name}’s {scroll.name} is unspent after all.")
        receive(play, hero, scroll)


@rules.hook
def spells_are_weapons(play: Play, event: Arming) -> None:
    conflict, hero = current(play), play.maybe(Character, event.fighter.creature)

    def cast_from(caster: Character, source: Source) -> None:
        _cast(
            play,
            caster,
            source,
            None,
            [],
            _intent(play, caster, source).but(fighter=event.fighter.id, conflict=conflict.id),
        )

    for name, source in sources(play, hero).items() if hero else ():
        weapon = as_a_weapon(play, SPELLS.entry(play, source.spell))
        if hero and weapon and conflict.type.suits(weapon.conflicts):
            event.choices[name] = partial(cast_from, hero, source)
            event.costs[name] = source.cost or "Casting spends it."


@rules.hook
def wild_magic_always_twists(play: Play, event: Failing) -> None:
    if isinstance(intent := event.setback.test.intent, Spellcasting) and intent.wild:
        event.setback = event.setback.but(twist_only="In Wild Magic a failed casting is always a twist.")


@rules.hook
def offer_spells(play: Play, event: OfferingControls) -> None:
    for hero in filter(play.controls, heroes(play)):
        for name, source in sources(play, hero).items():
            spell = SPELLS.entry(play, source.spell)
            if not _only_a_weapon(spell):
                args = {"hero": hero, "spell": name, "factors": _least(spell)}
                args |= {"target": hero} if _needs_a_target(spell) else {}
                event.offers.append(offer(f"Cast and spend {name}", "spell.cast", args, actor=hero))


def _least(spell: Spell) -> list[str]:
    """The easiest casting: the first entry of the first list, and of any list that it needs."""
    lists = [each for each in spell.factors if each.entries] if spell.casting == "factors" else []
    return [each.entries[0] for each in lists if each is lists[0] or each.name == lists[0].needs]
