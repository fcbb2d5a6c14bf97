"""Which offer a seat takes. It has only that seat's view of the table, so it cannot read the other side's script."""

from collections.abc import Iterator
from contextlib import suppress
from math import prod

from rushlight.engine import Offer, Play, Refused, answering_seat
from rushlight.games.common.house_rules import Moment, Rule
from rushlight.games.common.house_rules.keeping import lastings_on, read_back
from rushlight.games.common.house_rules.moments import Using
from rushlight.games.common.house_rules.running import MayUse, firings_of
from rushlight.games.common.house_rules.scribe import scribe_of
from rushlight.games.common.house_rules.using import usable
from rushlight.games.common.policies import Choice
from rushlight.games.torchbearer.characters.creatures import Creature
from rushlight.games.torchbearer.conflicts.actions import ACTION_CARDS
from rushlight.games.torchbearer.conflicts.choices import undecided
from rushlight.games.torchbearer.conflicts.conflict import SIDES, Conflict, other, under_way
from rushlight.games.torchbearer.conflicts.scripts import Script, usual_order
from rushlight.games.torchbearer.house_rules.facing import fighter_of
from rushlight.games.torchbearer.house_rules.fighting import Switch
from rushlight.games.torchbearer.house_rules.listening import only_items_have_rules
from rushlight.games.torchbearer.house_rules.rule import has_word
from rushlight.games.torchbearer.packs import Action
from rushlight.games.torchbearer.policy import worth
from rushlight.games.torchbearer.rolls.pools import reckon
from rushlight.games.torchbearer.rolls.test import Plan, Test

# How readily each action is scripted, by a side that is unhurt and by one that has hit points to regain.
UNHURT: dict[Action, float] = {"Attack": 10, "Defend": 0.5, "Feint": 0.5, "Maneuver": 1}
HURT: dict[Action, float] = UNHURT | {"Defend": 3}
_HURTS: tuple[Action, ...] = ("Attack", "Feint")


def best_first(choice: Choice) -> Iterator[Offer]:
    conflict = under_way(choice.play)
    if not conflict:
        yield from _before_the_conflict(choice)
        return
    yield from _rules_with_a_price(choice)
    yield from _reactions(choice, conflict)
    yield from (each for each in choice.of("test.help") if each.usual)
    yield from _rolls(choice)
    yield from _fate(choice)
    yield from _scripts(choice, conflict)
    yield from _weapons(choice, conflict)
    yield from _rules_to_use(choice, conflict)
    yield from choice.usual()


def getting_ready(play: Play) -> list[Creature]:
    """Those of the party whom the reveal should not hurry: they may want another weapon, or to use a rule."""
    conflict = under_way(play)
    if not (conflict and _awaits_the_reveal(play, conflict)):
        return []
    acting = usual_order(conflict, "party") if conflict.stage == "scripting" else ()
    arming = [play.get(Creature, conflict.fighter(each).creature) for each in acting]
    party = {each.creature for each in conflict.members("party")}
    return [*arming, *(each for each in _with_a_rule_to_use(play, conflict) if each.id in party)]


def _awaits_the_reveal(play: Play, conflict: Conflict) -> bool:
    return all(conflict.team(side).scripted for side in SIDES) and not undecided(play)


def _with_a_rule_to_use(play: Play, conflict: Conflict) -> Iterator[Creature]:
    standing = () if only_items_have_rules(play) else (each.creature for each in conflict.fighters if each.hp)
    for creature in (play.get(Creature, each) for each in dict.fromkeys(standing)):
        if any(not firing.lacking for firing in usable(play, Using(creature))):
            yield creature


def _before_the_conflict(choice: Choice) -> Iterator[Offer]:
    """A test that was open is finished first. Its turn may burn out a light that the conflict needs."""
    yield from (each for each in choice.usual() if each.prompt)
    if choice.play.seat.is_gm:
        yield from (each for each in choice.of("conflict.start") if each.args["type"] == choice.way)
        yield from (each for each in choice.controls if each.move == "light.kindle")


def _is_pressed(play: Play, creature: str | None) -> bool:
    conflict, fighter = under_way(play), fighter_of(play, play.maybe(Creature, creature))
    return bool(conflict and fighter and worth.is_pressed(conflict, fighter))


def _rule(play: Play, holder: str | None, key: str) -> Rule | None:
    return next((each.rule for each in firings_of(play, Moment(play.get(Creature, holder))) if each.key == key), None)


def _are_friends(play: Play, *creatures: str | None) -> bool | None:
    """None if one of them is not in the conflict."""
    fighters = [fighter_of(play, play.maybe(Creature, each)) for each in creatures]
    return len({each.side for each in fighters if each}) == 1 if all(fighters) else None


def _helps(play: Play, holder: str | None, rule: Rule | None, target: str | None = None) -> bool:
    friend = _are_friends(play, holder, target or holder)
    if not rule or friend is None or not worth.would_pay(rule, pressed=_is_pressed(play, holder)):
        return False
    return worth.of_a_rule(rule, other_is_a_friend=bool(target and friend)) > 0


def _rules_with_a_price(choice: Choice) -> Iterator[Offer]:
    """After the dice, as a blow lands, or when an event sets one off."""
    play = choice.play
    for each in choice.of("test.rule", "conflict.armour"):
        keys = each.args.get("using") or [each.args.get("rule")]
        if all(key and _helps(play, each.actor, _rule(play, each.actor, key)) for key in keys):
            yield each
    for each in choice.of("rule.answer"):
        chance = play.get(MayUse, each.prompt)
        rule = read_back(scribe_of(play.game).rule, chance.rules)[chance.place]
        if not each.usual or _helps(play, chance.holder, rule, chance.other):
            yield each


def _rules_to_use(choice: Choice, conflict: Conflict) -> Iterator[Offer]:
    """One that neither costs nor lasts could be used for ever, so it is left alone."""
    play = choice.play
    ready = _with_a_rule_to_use(play, conflict) if _awaits_the_reveal(play, conflict) else ()
    holders = {each.id for each in ready if answering_seat(play, each) == play.seat.id}
    for each in choice.controls if holders else ():
        if each.move == "rule.use" and each.actor in holders:
            key, target = each.args["rule"], each.args.get("target")
            rule = _rule(play, each.actor, key)
            bearers = play.all(Creature) if rule and rule.lasts else []
            is_running = any(lasting.key == key for bearer in bearers for lasting in lastings_on(play, bearer))
            limited = rule and (rule.costs or (rule.lasts and rule.on in ("you", "side", "party")))
            if limited and not is_running and _helps(play, each.actor, rule, target):
                yield each


def _reactions(choice: Choice, conflict: Conflict) -> Iterator[Offer]:
    play = choice.play
    for each in choice.of("conflict.react", "conflict.throw"):
        side, rule = conflict.fighter(each.args["fighter"]).side, _rule(play, each.actor, each.args.get("rule", ""))
        if not rule or not worth.would_pay(rule, pressed=_is_pressed(play, each.actor)):
            continue
        mine, theirs = (conflict.bouts[-1].of(whose).action for whose in (side, other(side)))
        if switch := next((verb for verb in rule.verbs if isinstance(verb, Switch)), None):
            is_good = _prospect(play, switch.action, theirs) > _prospect(play, mine, theirs)
        elif has_word(rule, "versus"):
            is_good = theirs in _HURTS and conflict.hit_points(side) < conflict.hit_points(other(side))
        else:
            is_good = worth.of_a_rule(rule) > 0
        if is_good and (rule.costs or switch or has_word(rule, "versus")):
            yield each


def _prospect(play: Play, mine: Action, theirs: Action) -> int:
    """An unopposed blow is best, and no roll is worst."""
    meeting = ACTION_CARDS.entry(play, mine).meets.get(theirs, 0)
    return 0 if meeting == "no roll" else 2 if meeting == 0 and mine in _HURTS else 1


def _rolls(choice: Choice) -> list[Offer]:
    """The best pool that is worth its price, as the rules count it up."""
    play, offers, valued = choice.play, list(choice.of("test.roll")), []
    for each in offers if len(offers) > 1 else ():
        plan, pressed = Plan.model_validate(each.args["plan"]), _is_pressed(play, each.actor)
        rules = [rule for key in plan.using if (rule := _rule(play, each.actor, key))]
        points = plan.persona + plan.tap_nature
        if (pressed or not points) and all(worth.would_pay(rule, pressed=pressed) for rule in rules):
            besides = sum(worth.of_a_rule(rule, (verb for verb in rule.verbs if not verb.standing)) for rule in rules)
            price = 0.5 * (points + plan.use_nature) + 0.1 * len(rules)
            with suppress(Refused):
                pool = reckon(play, play.get(Test, each.prompt), plan)
                valued.append((worth.of_a_pool(pool) + besides - price, each))
    return [each for _, each in sorted(valued, key=lambda pair: -pair[0])]


def _fate(choice: Choice) -> Iterator[Offer]:
    for each in choice.of("test.luck"):
        sixes = sum(face.face == 6 and not face.opened for face in choice.play.get(Test, each.prompt).faces)
        if sixes > 1 or _is_pressed(choice.play, each.actor):
            yield each


def _scripts(choice: Choice, conflict: Conflict) -> Iterator[Offer]:
    offers = list(choice.of("conflict.script"))
    for side in dict.fromkeys(each.args["side"] for each in offers):
        scripts = [each for each in offers if each.args["side"] == side]
        readiness = HURT if any(each.hp < each.start for each in conflict.members(side)) else UNHURT
        weights = [prod(readiness[deed["action"]] for deed in each.args["deeds"]) for each in scripts]
        yield from choice.chance.choices(scripts, weights)


def _weapons(choice: Choice, conflict: Conflict) -> Iterator[Offer]:
    """Once their own side's script is in, each takes what best suits their part in it."""
    play, offers = choice.play, list(choice.of("conflict.arm"))
    for fighter in map(conflict.fighter, dict.fromkeys(each.args["fighter"] for each in offers)):
        own = (script for script in play.all(Script) if script.side == fighter.side)
        if actions := [deed.action for script in own for deed in script.deeds if deed.fighter == fighter.id]:
            theirs = {each.args["weapon"]: each for each in offers if each.args["fighter"] == fighter.id}
            names = [fighter.wields, *theirs]
            best = max(names, key=lambda name: worth.of_a_weapon(play, conflict, fighter, name, actions))
            if best != fighter.wields:
                yield theirs[best]
