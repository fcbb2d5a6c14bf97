"""A player's rough sense of what is good for them, counted in dice. The rules say what really happens."""

from collections.abc import Iterable

from rushlight.engine import Play
from rushlight.games.common.house_rules import Rule, Verb
from rushlight.games.torchbearer.characters.creatures import DEAD, Character, Creature
from rushlight.games.torchbearer.characters.monsters import habits_of
from rushlight.games.torchbearer.conflicts.conflict import Conflict, Fighter, creature_of, other
from rushlight.games.torchbearer.house_rules.circumstances import OfAction
from rushlight.games.torchbearer.house_rules.costs import Suffer
from rushlight.games.torchbearer.house_rules.dice import Swap
from rushlight.games.torchbearer.house_rules.fighting import NextAction
from rushlight.games.torchbearer.house_rules.shorthands import as_a_weapon, rules_of_a_weapon
from rushlight.games.torchbearer.magic.sources import sources
from rushlight.games.torchbearer.packs import GEAR, SPELLS, WEAPONS, Action, Weapon
from rushlight.games.torchbearer.rolls.pools import Pool

A_SUCCESS = 2

# To whomever the effect acts on, for each point of its amount. Any other effect is worth nothing in a fight.
_EFFECTS: dict[str, float] = {
    **dict.fromkeys(("successes", "might", "regain", "harder", "absorb", "disposition", "success on"), A_SUCCESS),
    **dict.fromkeys(("dice", "extra dice", "reroll", "sixes", "help", "ignore", "swap", "guess", "earn"), 1),
    **dict.fromkeys(("pierce", "armour", "second die", "step in", "remove condition", "shrug off"), 1),
    **dict.fromkeys(("versus", "share out", "restore nature", "reduce tax", "grant trait", "shine"), 0.5),
    **dict.fromkeys(("their dice", "disarm", "give condition", "test or condition", "tax nature"), -1),
    **dict.fromkeys(("factors", "lose", "test or fall", "no blow"), -A_SUCCESS),
}
_DEAR = ("spend", "suffer", "tax", "hit points", "turn", "throw")
_A_USUAL_MEASURE = 3


def is_pressed(conflict: Conflict, fighter: Fighter) -> bool:
    """Their side is no further from 0 than the other, or has lost half of its disposition."""
    left, start = conflict.hit_points(fighter.side), conflict.team(fighter.side).disposition
    return bool(start and (left <= conflict.hit_points(other(fighter.side)) or left * 2 <= start))


def would_pay(rule: Rule, *, pressed: bool) -> bool:
    is_fatal = any(isinstance(cost, Suffer) and cost.condition == DEAD for cost in rule.costs)
    return not is_fatal and (pressed or not any(cost.id in _DEAR for cost in rule.costs))


def of_a_pool(pool: Pool) -> float:
    hand = pool.hand
    return A_SUCCESS * (hand.dice * (7 - hand.needs) / 6 + hand.plus - hand.minus - (pool.ob or 0))


def of_a_rule(rule: Rule, verbs: Iterable[Verb] | None = None, *, other_is_a_friend: bool = False) -> float:
    """To its holder's side."""
    on_a_foe = rule.on in ("enemies", "monsters") or (rule.on == "other" and not other_is_a_friend)
    return sum(map(_of_an_effect, rule.verbs if verbs is None else verbs)) * (-1 if on_a_foe else 1)


def _of_an_effect(verb: Verb) -> float:
    amount = next((each.given(_A_USUAL_MEASURE) + bool(getattr(each, "dice", "")) for _, each in verb.amounts()), 1)
    if isinstance(verb, NextAction):
        return amount if verb.side == "your side’s" else -amount
    return _EFFECTS.get(verb.id, 0) * amount


def of_a_weapon(play: Play, conflict: Conflict, fighter: Fighter, name: str, actions: Iterable[Action]) -> float:
    """For those actions, over bare hands. The name is as `conflict.arm` takes it."""
    creature = creature_of(play, fighter)
    weapon, rules = _card(play, fighter, creature, name)
    if not weapon:
        return 0
    total = 0.0
    for action in actions:
        bonuses = (each for each in weapon.bonuses if each.action == action and not each.against)
        total += 1 + sum(each.dice + A_SUCCESS * each.successes for each in bonuses)
        total += sum(_when_wielded(rule, conflict, creature, action) for rule in rules)
    return total


def _card(play: Play, fighter: Fighter, creature: Creature, name: str) -> tuple[Weapon | None, list[Rule]]:
    """Nobody erases a spell from their book for one fight, so that has no card."""
    weapon = next((each for each in (*fighter.gained, *habits_of(play, creature).weapons) if each.name == name), None)
    item = next((each for each in creature.items if each.name == name and each.weapon), None)
    if item and item.weapon and not weapon:
        weapon, gear = WEAPONS.at(play).get(item.weapon) or Weapon(name=name), GEAR.at(play).get(name)
        return weapon, [*rules_of_a_weapon(weapon), *(gear.rules if gear else ())]
    if not weapon and name and isinstance(creature, Character):
        spell = sources(play, creature).get(name)
        weapon = as_a_weapon(play, SPELLS.entry(play, spell.spell)) if spell and spell.origin != "book" else None
    return weapon, [*rules_of_a_weapon(weapon)] if weapon else []


def _when_wielded(rule: Rule, conflict: Conflict, creature: Creature, action: Action) -> float:
    """A rule that has a price, or that asks for more than the action, counts for a part of its worth."""
    if any(isinstance(each, OfAction) and action not in each.actions for each in rule.conditions):
        return 0
    skills = conflict.type.skills.get(action) or conflict.type.disposition
    for swap in (verb for verb in rule.verbs if isinstance(verb, Swap)):
        applies = swap.instead_of in (None, *skills)
        return creature.rating(swap.skill) - max(map(creature.rating, skills)) if applies else 0
    is_sure = not rule.costs and all(each.id in ("action", "fight", "favoured") for each in rule.conditions)
    return of_a_rule(rule) * (1 if is_sure else 0.25)
