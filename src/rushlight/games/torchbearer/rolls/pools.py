"""Counting a pool: each die and factor, with its reason."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rushlight.engine import Play, Refused
from rushlight.games.common.house_rules import consult
from rushlight.games.torchbearer.adventuring.lights import sight
from rushlight.games.torchbearer.characters.advancement import require_points
from rushlight.games.torchbearer.characters.creatures import (
    AFRAID,
    ANGRY,
    EXHAUSTED,
    FRESH,
    INJURED,
    SICK,
    TOWN_ABILITIES,
    Character,
    Creature,
    Trait,
)
from rushlight.games.torchbearer.house_rules.facing import in_the_test
from rushlight.games.torchbearer.house_rules.listening import listening, only_items_have_rules
from rushlight.games.torchbearer.house_rules.moments import Opposed, Testing
from rushlight.games.torchbearer.packs import SKILLS, number
from rushlight.games.torchbearer.rolls.events import Reckoning
from rushlight.games.torchbearer.rolls.successes import Hand, within_limit
from rushlight.games.torchbearer.rolls.test import Modifier, Plan, Test, modifier
from rushlight.wording import clipped, listed, with_minus


@dataclass(frozen=True)
class Pool:
    skill: str
    modifiers: list[Modifier]
    base_ob: int | None
    ruled: Testing | None = None
    """What the roller's rules made of it, if they have any."""

    @property
    def ob(self) -> int | None:
        return None if self.base_ob is None else max(self.base_ob + sum(each.factors for each in self.modifiers), 0)

    @property
    def hand(self) -> Hand:
        """A factor is +1 Ob, or −1s where there is no obstacle."""
        dice = plus = minus = 0
        for each in self.modifiers:
            dice += each.dice
            for change in (each.successes, -each.factors if self.base_ob is None else 0):
                if change:
                    plus, minus = plus + max(change, 0), minus + max(-change, 0)
        return Hand(within_limit(max(dice, 0)), plus, minus, self.ruled.needs if self.ruled else 4)

    @property
    def working(self) -> list[str]:
        has_an_ob = self.base_ob is not None
        return [
            f"{each.reason} {worth}"
            for each in self.modifiers
            if (worth := _worth(each.dice, each.successes, each.factors, has_an_ob) or each.note)
        ]


@lru_cache(maxsize=200)
def _worth(dice: int, successes: int, factors: int, has_an_ob: bool) -> str:
    amounts = ((dice, "D"), (successes, "s"), (factors, " Ob") if has_an_ob else (-factors, "s"))
    return with_minus(" ".join(f"{amount:+}{unit}" for amount, unit in amounts if amount))


def reckon(play: Play, test: Test, plan: Plan) -> Pool:
    skill = plan.skill or test.skill
    if skill not in (test.skill, *test.other_skills):
        raise Refused(f"This test is of {listed([test.skill, *test.other_skills], 'or')}.")
    actor = play.maybe(Creature, test.actor)
    return counted_up(play, test, plan, ruling(play, actor, test, plan) if actor else None)


def ruling(play: Play, actor: Creature, test: Test, plan: Plan) -> Testing | None:
    """What the roller's rules do to a test."""
    if not ((sources := listening(play, actor, Testing)) or plan.using):
        return None
    test = test.but(skill=plan.skill) if plan.skill else test
    return consult(play, Testing(actor, test, chosen=plan.using, **in_the_test(play, test)), sources)


def _from_the_opponent(play: Play, test: Test, actor: Creature) -> list[Modifier]:
    facing = (
        in_the_test(play, test) if (test.partner or test.intent.is_action) and not only_items_have_rules(play) else {}
    )
    if not (rival := facing.get("other")):
        return []
    return consult(
        play, Opposed(rival, [], other=actor, action=facing.get("against"), against=facing.get("action"))
    ).modifiers


def _offsets(modifiers: list[Modifier], ignored: dict[str, str]) -> Iterator[Modifier]:
    """The working shows the penalty, and the rule that makes up for it."""
    for each in modifiers:
        if rule := ignored.get(each.reason):
            back = {"dice": max(-each.dice, 0), "successes": max(-each.successes, 0), "factors": min(-each.factors, 0)}
            yield each.but(reason=rule, **back)


def counted_up(play: Play, test: Test, plan: Plan, ruled: Testing | None) -> Pool:
    skill, swapped_by = ruled.swapped if ruled and ruled.swapped else (plan.skill or test.skill, "")
    modifiers = [*test.modifiers, *_help(test)]
    if plan.other_dice or plan.other_successes:
        modifiers.append(Modifier(reason="Other", dice=plan.other_dice, successes=plan.other_successes))
    actor = play.maybe(Creature, test.actor)
    if not actor:
        return Pool(skill, modifiers, test.ob)
    modifiers += _conditions(play, test, actor, skill)
    lucky = False
    if isinstance(actor, Character):
        base, lucky = _base(play, actor, skill, plan)
        modifiers += [*_gear(actor, skill, plan), *_light(play, test, actor, skill)]
        modifiers += [*_trait(test, actor, plan), *_persona(actor, skill, plan)]
    else:
        base = modifier("Nature", actor.rating("Nature"))
    if ruled:
        base = base.but(reason=f"{base.reason} ({swapped_by})") if swapped_by else base
        modifiers += [*_offsets(modifiers, ruled.ignored), *ruled.modifiers]
    event = play.fire(Reckoning(test, actor, plan, [base, *modifiers, *_from_the_opponent(play, test, actor)]))
    modifiers = _with_beginners_luck(event.modifiers) if lucky else event.modifiers
    for reason in event.halvings:
        dice = max(sum(each.dice for each in modifiers), 0)
        modifiers.append(Modifier(reason=reason, dice=dice // 2 - dice))
    return Pool(skill, modifiers, test.ob, ruled)


def _base(play: Play, hero: Character, skill: str, plan: Plan) -> tuple[Modifier, bool]:
    """The rating that is rolled, and whether it is Beginner's Luck."""
    if not hero.lacks(skill):
        if plan.use_nature:
            raise Refused(f"Nature stands in only for a missing skill, and {hero.name} has {skill}.")
        return modifier(skill, hero.rating(skill)), False
    if plan.use_nature:
        return Modifier(reason=f"Nature, for {skill}", dice=hero.rating("Nature")), False
    if hero.has(AFRAID):
        raise Refused(f"{hero.name} is Afraid, and cannot use Beginner’s Luck. Roll Nature in place of {skill}.")
    ability = SKILLS.entry(play, skill).ability
    return Modifier(reason=f"{ability}, for {skill}", dice=hero.rating(ability), halved=True), True


def _with_beginners_luck(modifiers: list[Modifier]) -> list[Modifier]:
    first = [each for each in modifiers if each.halved]
    lost = max(sum(each.dice for each in first), 0) // 2
    rest = (each for each in modifiers if not each.halved)
    return [*first, Modifier(reason="Beginner’s Luck halves that", dice=-lost), *rest]


def _help(test: Test) -> Iterator[Modifier]:
    for each in test.help:
        yield modifier(f"{each.name}’s {each.wise or 'help'}", 1, halved=True)
        for name, dice in each.more.items():
            yield Modifier(reason=f"{each.name}’s {name}", dice=dice, halved=True)


def _conditions(play: Play, test: Test, actor: Creature, skill: str) -> Iterator[Modifier]:
    if skill in TOWN_ABILITIES:
        return
    if actor.has(FRESH):
        yield modifier(FRESH, number(play, "Dice for being Fresh"))
    if test.recovery:
        return
    yield from (modifier(name, -1, halved=True) for name in (INJURED, SICK) if actor.has(name))
    # The team's disposition pays for Exhausted already.
    if actor.has(EXHAUSTED) and not test.intent.is_disposition:
        yield Modifier(reason=EXHAUSTED, factors=1)


def _gear(hero: Character, skill: str, plan: Plan) -> Iterator[Modifier]:
    if plan.supplies or plan.supply:
        reason = f"{hero.item(plan.supply).name} as supplies" if plan.supply else "Supplies"
        yield Modifier(reason=reason, dice=1, halved=True)
    if plan.supply and (used := hero.item(plan.supply)).fault:
        raise Refused(f"{used.name}: {used.fault}, and no use as supplies.")
    if plan.no_tools:
        yield Modifier(reason="No tools", dice=-1, halved=True)
    for item in map(hero.item, dict.fromkeys(plan.cash)):
        if skill != "Resources" or not item.cash:
            raise Refused("Only treasure is spent as cash, and only on a Resources roll.")
        yield Modifier(reason=item.name, dice=item.cash)
    yield from (Modifier(reason=item.name, factors=1) for item in hero.items if skill in item.hinders and item.worn)


def _light(play: Play, test: Test, hero: Character, skill: str) -> Iterator[Modifier]:
    seen = sight(play, hero)
    if seen == "dark" and (entry := SKILLS.at(play).get(skill)) and entry.needs_light:
        raise Refused(f"Nobody can use {skill} in darkness. Strike a light first.")
    if seen != "lit" and skill not in TOWN_ABILITIES:
        yield Modifier(reason="Dim light" if seen == "dim" else "Darkness", factors=1)


def trait_of(hero: Character, name: str) -> Trait:
    for trait in hero.traits:
        if trait.name == name:
            return trait
    raise Refused(f"{hero.name} has no trait “{clipped(name)}”, only {listed(each.name for each in hero.traits)}.")


def _trait(test: Test, hero: Character, plan: Plan) -> Iterator[Modifier]:
    if not plan.trait:
        return
    trait = trait_of(hero, plan.trait)
    if plan.trait_use == "hinder":
        yield Modifier(reason=f"{trait.name}, for a check", dice=-1)
    elif plan.trait_use == "aid opponent":
        if not test.versus:
            raise Refused("Only a versus test has an opponent to give +2D to. Take −1D instead.")
    else:
        yield from_a_trait(hero, trait)


def from_a_trait(hero: Character, trait: Trait) -> Modifier:
    if hero.has(ANGRY):
        raise Refused(f"{hero.name} is Angry, and can use traits only against themselves.")
    if trait.level == 3:
        return Modifier(reason=trait.name, successes=1)
    if trait.used >= trait.level:
        raise Refused(
            f"At level {trait.level}, {trait.name} helps {'once' if trait.level == 1 else 'twice'} a session."
        )
    return Modifier(reason=trait.name, dice=1)


def _persona(hero: Character, skill: str, plan: Plan) -> Iterator[Modifier]:
    require_points(hero, persona=plan.persona + plan.tap_nature)
    if plan.persona:
        yield Modifier(reason="Persona", dice=plan.persona)
    if plan.tap_nature:
        if skill in TOWN_ABILITIES:
            raise Refused("Nature cannot be tapped for Resources or Circles.")
        yield Modifier(reason="Tapped Nature", dice=hero.rating("Nature"))
