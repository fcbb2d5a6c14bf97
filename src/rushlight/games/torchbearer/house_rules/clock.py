"""What keeps rules in step with the table: time passing, items changing hands, and what holds at all times."""

from rushlight.engine import Bundle, MoveMade, Play
from rushlight.games.common.house_rules import Lasting, Moment, UsingARule, consult, ends, fire, hand_over, passes
from rushlight.games.common.house_rules.clock import end
from rushlight.games.common.house_rules.keeping import SpentUses, keep_spent, read_back
from rushlight.games.common.house_rules.running import MayUse, sources_of
from rushlight.games.torchbearer.adventuring.delve import IN_TOWN, PhaseBegan, SessionEnded, TurnPassed
from rushlight.games.torchbearer.adventuring.lights import Light, share_light, tell_who_sees
from rushlight.games.torchbearer.characters.creatures import DEAD, Character, Creature, require_alive
from rushlight.games.torchbearer.conflicts.conflict import under_way
from rushlight.games.torchbearer.gear.inventory import HandedOver
from rushlight.games.torchbearer.house_rules.holding import key_of
from rushlight.games.torchbearer.house_rules.listening import has_house_rules, only_items_have_rules
from rushlight.games.torchbearer.house_rules.moments import Arriving, Being, Parting, Turning
from rushlight.games.torchbearer.house_rules.rule import IN_A_CONFLICT, TorchbearerRule, has_word
from rushlight.games.torchbearer.packs import LIGHTS
from rushlight.games.torchbearer.rolls.flow import proceed

rules = Bundle()

_MAY_FIRE_RULES = (
    *("rule.", "turn.", "phase.", "session.", "condition.", "setback.", "town.", "eat"),
    *("twist.apply", "spell.cast", "conflict.arm", "conflict.close", "test.help"),
)
"""Moves that do not themselves go on to settle what a rule has begun."""


def _for_everyone(play: Play, moment: type[Moment]) -> None:
    """No built-in entry waits for the clock. A hidden monster's rules rest until it is revealed."""
    for creature in play.all(Creature, lambda each: each.audience.public) if has_house_rules(play) else ():
        if play.has(creature.id) and not play.now(creature).is_dead:
            fire(play, moment(play.now(creature)))


def _end_what_awaited_a_conflict(play: Play) -> None:
    """An effect that is counted in rounds would otherwise last through any number of peaceful turns."""
    for lasting in play.all(Lasting, lambda each: each.unit in IN_A_CONFLICT and each.begun != play.seq):
        if play.has(lasting.id) and not under_way(play):
            end(play, lasting)


@rules.hook
def a_turn_passes(play: Play, event: TurnPassed) -> None:
    if not only_items_have_rules(play):
        passes(play, "turn")
        _end_what_awaited_a_conflict(play)
        _for_everyone(play, Turning)


@rules.hook
def a_phase_begins(play: Play, event: PhaseBegan) -> None:
    over = ["phase", *IN_A_CONFLICT, "adventure phase" if event.phase == "adventure" else "turn"]
    over += ["adventure"] * (event.phase in IN_TOWN and event.after not in IN_TOWN)
    ends(play, *over, *["year"] * (event.phase == "winter"))
    _for_everyone(play, Arriving)


@rules.hook
def a_session_ends(play: Play, event: SessionEnded) -> None:
    ends(play, "session")
    _for_everyone(play, Parting)


@rules.hook
def uses_go_with_their_item(play: Play, event: HandedOver) -> None:
    """So does an effect that needs the item to be wielded or worn."""
    old, new = key_of(event.given), key_of(event.taken)
    hand_over(play, old, event.giver, event.taker, new)
    for lasting in play.all(Lasting, lambda each: (each.holder, each.about) == (event.giver.id, event.given.id)):
        if any(has_word(rule, "wielded", "worn") for rule in read_back(TorchbearerRule, lasting.rules)):
            play.put(lasting.but(holder=event.taker.id, about=event.taken.id, key=lasting.key.replace(old, new)))


@rules.hook
def the_dead_use_nothing(play: Play, event: UsingARule) -> None:
    """Unless the rule is one that brings them back."""
    firing = event.firing
    revives = any(verb.id == "remove condition" and dict(verb)["condition"] == DEAD for verb in firing.rule.verbs)
    if not revives:
        require_alive(play.get(Creature, firing.holder.id))


@rules.hook
def keep_up(play: Play, event: MoveMade) -> None:
    house = has_house_rules(play)
    if house and event.name.startswith(_MAY_FIRE_RULES):
        proceed(play)  # A rule may have called for a monster's test, or taken a side's last hit point.
    if house:
        _withdraw_lost_chances(play)
    for hero in play.all(Character):
        if house or hero.room or hero.glows:
            _forget_what_has_gone(play, hero)
            _bring_up_to_date(play, hero)


def _withdraw_lost_chances(play: Play) -> None:
    """One goes with the item, benefit or rule that gave it."""
    for chance in play.all(MayUse, lambda each: each.begun != play.seq):
        holder = play.maybe(Creature, chance.holder)
        if not holder or chance.key.endswith("#lasting"):
            continue
        if chance.about.startswith("item-"):
            lost = all(item.id != chance.about for item in holder.items)
        else:
            held = chance.key.endswith(("#benefit", "#own", "#table"))
            lost = held and all(source.key != chance.key for source in sources_of(play, holder))
        if lost:
            play.remove(chance)


def _forget_what_has_gone(play: Play, hero: Character) -> None:
    """A new item may be given the id of one that has gone, and must not inherit its spent uses."""
    for piece in play.all(SpentUses, lambda each: each.holder == hero.id):
        held = tuple(f"{key_of(item)}#" for item in hero.items)
        kept = {key: each for key, each in piece.spent.items() if "#item-" not in key or f"{key}#".startswith(held)}
        if kept != piece.spent:
            keep_spent(play, hero, kept)


def _bring_up_to_date(play: Play, hero: Character) -> None:
    at = Being(hero) if hero.is_dead else consult(play, Being(hero))
    kinds = LIGHTS.at(play)
    at.glows = {name: like for name, like in at.glows.items() if like in kinds}
    if (at.room, at.glows) != (hero.room, hero.glows):
        play.put(hero.but(room=at.room, glows=at.glows))
    shining = {each.name: each for each in play.all(Light, lambda each: each.steady and each.bearer == hero.id)}
    if shining.keys() == at.glows.keys() and at.glows == hero.glows:
        return
    play.remove(*shining.values())
    for name, like in at.glows.items():
        reach = {"lights": kinds[like].lit, "dims": kinds[like].dim}
        play.add(Light(name=name, bearer=hero.id, turns=0, turns_left=0, steady=True, **reach))
    for name in sorted(shining.keys() ^ at.glows.keys()):
        play.tell(f"{hero.name}’s {name} {'shines' if name in at.glows else 'goes dark'}.", to=hero.audience)
    share_light(play)
    tell_who_sees(play)
