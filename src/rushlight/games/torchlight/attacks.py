"""Attacking, bracing and reloading."""

from dataclasses import replace
from typing import Literal

from rushlight.engine import Bundle, Chance, Own, Play, Preview, Refused
from rushlight.games.torchlight.blows import deliver
from rushlight.games.torchlight.d12 import spend_luck, summed
from rushlight.games.torchlight.entries import Count, Modifier, Weapon
from rushlight.games.torchlight.fighters import Fighter
from rushlight.games.torchlight.scene import Fight, take_action
from rushlight.games.torchlight.stats import armour_value
from rushlight.games.torchlight.strikes import Strike
from rushlight.games.torchlight.tables import WEAPONS, Tables
from rushlight.games.torchlight.wounds import require_alive
from rushlight.wording import listed

Tactic = Literal["throw", "charge", "ambush", "backstab"]

rules = Bundle()


def in_hand(tables: Tables, fighter: Fighter) -> list[Weapon]:
    return [tables.get(WEAPONS, name) for name in fighter.hands or ("Fists",)]


def reach(tables: Tables, weapon: Weapon, *, thrown: bool = False) -> int:
    if weapon.missile or thrown:
        return weapon.range
    return tables.number("Reach feet" if weapon.reach else "Melee feet")


@rules.move("attack")
def attack(
    play: Play,
    fighter: Own[Fighter],
    target: Fighter | None = None,
    tactics: tuple[Tactic, ...] = (),
    feet: Count = 5,
    modifier: Modifier = 0,
    luck: bool = False,
) -> None:
    """Attack with what is in hand: both weapons, if there are two. Feet is how far away the target is."""
    tables = Tables(play)
    first, *others = in_hand(tables, fighter)
    if not target:
        offered = _tactics_open_to(fighter, first)
        play.declare(lambda: Preview(choices=offered))
        raise Refused("Choose whom to attack.")
    target.require_in_play()
    require_alive(target)
    if target.id == fighter.id:
        raise Refused(f"{fighter.name} needs someone else to attack.")
    take_action(play, fighter)
    strike = Strike(
        fighter,
        target,
        first,
        feet,
        thrown="throw" in tactics,
        charging="charge" in tactics,
        surprising="ambush" in tactics or "backstab" in tactics,
        doubled_by="Backstab" if "backstab" in tactics else "",
        modifier=modifier,
    )
    _require_possible(tables, strike)
    strikes = [replace(strike, luck_dice=spend_luck(play, fighter, luck))]
    for weapon in others:
        if not strike.thrown and feet <= reach(tables, weapon) and weapon.name not in fighter.stance.unloaded:
            doubled_by = "" if weapon.missile else strike.doubled_by
            strikes.append(replace(strike, weapon=weapon, second=True, charging=False, doubled_by=doubled_by))
    counter = _counter(tables, strike)
    forecast = _forecast(play, strikes, counter)
    play.declare(lambda: forecast)

    if strike.charging:
        _charge(play, strike, counter)
    # Typed-in faces must all be used, so a felled charger's dice are thrown and count for nothing.
    for each in strikes:
        if play.now(fighter).standing:
            deliver(play, each)
        else:
            each.roll(play).faces(play)


def _tactics_open_to(fighter: Fighter, weapon: Weapon) -> tuple[Tactic, ...]:
    possible: dict[Tactic, bool] = {
        "throw": weapon.thrown,
        "charge": fighter.has("Charge") and not weapon.missile,
        "ambush": fighter.has("Ambush"),
        "backstab": fighter.has("Backstab") and not weapon.missile,
    }
    return tuple(tactic for tactic, is_open in possible.items() if is_open)


def _require_possible(tables: Tables, strike: Strike) -> None:
    fighter, weapon = strike.attacker, strike.weapon
    if weapon.name in fighter.stance.unloaded:
        raise Refused(f"{weapon.name} takes an action to reload.")
    if strike.thrown and not weapon.thrown:
        raise Refused(f"{weapon.name} is not made for throwing.")
    if strike.feet > (limit := reach(tables, weapon, thrown=strike.thrown)):
        raise Refused(f"{weapon.name} reaches {limit} feet, and {strike.target.name} is {strike.feet} away.")
    if strike.doubled_by:
        fighter.require("Backstab", "A backstab")
    if strike.charging:
        fighter.require("Charge", "A charge")
        run = tables.number("Charge feet")
        if fighter.stance.dodged:
            raise Refused(f"{fighter.name} gave up this round’s move to dodge, and cannot charge.")
        if fighter.stance.moved is not None and fighter.stance.moved < run:
            raise Refused(f"A charge takes a run of {run} feet, and {fighter.name} moved {fighter.stance.moved}.")
    if strike.ranged and (strike.charging or strike.doubled_by):
        raise Refused(f"A {'charge' if strike.charging else 'backstab'} is a melee attack, with a weapon in the hand.")


def _counter(tables: Tables, strike: Strike) -> Strike | None:
    """The blow that a braced target gets in first."""
    target = strike.target
    if strike.charging and target.stance.braced and target.standing and not target.held_by:
        for place, weapon in enumerate(in_hand(tables, target)):
            if weapon.set_vs_charge:
                feet = reach(tables, weapon)
                return Strike(target, strike.attacker, weapon, feet, second=place > 0, doubled_by="Set vs Charge")
    return None


def _charge(play: Play, strike: Strike, counter: Strike | None) -> None:
    fighter = play.now(strike.attacker)
    if play.one(Fight).round and fighter.stance.moved is None:
        play.put(fighter.with_stance(moved=Tables(play).number("Charge feet")))
    play.tell(f"{fighter.name} charges {strike.target.name}{', who is braced and strikes first' if counter else ''}.")
    if counter:
        play.put(play.now(strike.target).with_stance(braced=False))
        deliver(play, counter, own=False)


def _forecast(play: Play, strikes: list[Strike], counter: Strike | None) -> Preview:
    tables, rolls = Tables(play), [strike.roll(play) for strike in strikes]
    previews = [roll.preview() for roll in rolls]
    working = []
    for strike, roll, preview in zip(strikes, rolls, previews, strict=True):
        hits = [face for face in range(1, 13) if roll.margin(face) > 0]
        amounts = sorted({strike.damage(tables, face, face + summed(roll.bonuses)).amount for face in hits})
        span = "–".join(map(str, dict.fromkeys(amounts[:1] + amounts[-1:])))
        damage = f" {span} damage, against AV {armour_value(tables, strike.target)}." if hits else ""
        working.append(f"{strike.weapon.name}: {preview.working[0]}{damage}")
    odds = {name: Chance.of(roll.chance) for name, roll in zip(("success", "second weapon"), rolls, strict=False)}
    if counter:
        working.append(f"{counter.attacker.name} is braced, and strikes first.")
        odds["struck first"] = Chance.of(counter.roll(play).chance)
    return Preview(pool=tuple(part for each in previews for part in each.pool), working=tuple(working), odds=odds)


@rules.move("brace")
def set_against_a_charge(play: Play, fighter: Own[Fighter]) -> None:
    """Spend your action bracing. Until your next turn you strike a charger first, for double base damage."""
    tables = Tables(play)
    fighter.require("Set vs Charge", "Bracing")
    if not any(weapon.set_vs_charge for weapon in in_hand(tables, fighter)):
        fitting = listed((weapon.name for weapon in tables.rows(WEAPONS) if weapon.set_vs_charge), "or")
        raise Refused(f"Bracing needs a weapon in hand that can be set: {fitting}.")
    take_action(play, fighter)
    play.put(play.now(fighter).with_stance(braced=True))
    play.tell(f"{fighter.name} braces against a charge.")


@rules.move("reload")
def reload(play: Play, fighter: Own[Fighter]) -> None:
    """Spend your action reloading."""
    if not fighter.stance.unloaded:
        raise Refused(f"{fighter.name} has nothing to reload.")
    take_action(play, fighter)
    play.put(play.now(fighter).with_stance(unloaded=fighter.stance.unloaded[1:]))
    play.tell(f"{fighter.name} reloads {fighter.stance.unloaded[0]}.")
