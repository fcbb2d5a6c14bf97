"""A successful Attack or Feint: past the armour, into the target, and on to their teammates."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import Literal

from rushlight.engine import Bundle, Chance, Offer, Part, Play, Preview, Question, Shown, offer
from rushlight.games.common.house_rules import consult, fire
from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.characters.creatures import Creature, Item, Monster
from rushlight.games.torchbearer.conflicts.choices import Choice, leader, share_out
from rushlight.games.torchbearer.conflicts.conflict import (
    Fighter,
    change_hp,
    creature_of,
    current,
    latest,
    under_way,
    update,
)
from rushlight.games.torchbearer.conflicts.events import Wounding
from rushlight.games.torchbearer.house_rules.facing import Facing, in_the_bout
from rushlight.games.torchbearer.house_rules.listening import listening
from rushlight.games.torchbearer.house_rules.moments import Piercing, Shielding, Striking, Struck
from rushlight.games.torchbearer.packs import ARMOUR, Action, Armour
from rushlight.games.torchbearer.rolls.flow import proceed
from rushlight.games.torchbearer.rolls.test import protect_all_but


class Blow(Choice):
    """Its chooser is the target. It goes on the table only to wait for a real armour die, or for a choice of rule."""

    kind: Literal["blow"] = "blow"
    striker: Fighter
    action: Action
    points: int
    pierces: tuple[str, ...] = ()
    """The kinds of armour that a rule lets it ignore."""

    @property
    def label(self) -> str:
        return f"{self.striker.name}’s blow"

    def questions(self, play: Play) -> Iterator[Question]:
        yield Question(
            self.asked(play), f"{'roll for armour against' if self._takes_dice(play) else 'meet'} {self.label}"
        )

    def replies(self, play: Play) -> Iterator[Offer]:
        label, actor = "Roll for armour" if self._takes_dice(play) else "Take the blow", self.asked(play)
        yield offer(label, "conflict.armour", {"blow": self}, actor=actor, usual=True)
        for each in consult(play, _struck(play, self)).choices:
            yield offer(
                f"Use {each.name} ({each.text})", "conflict.armour", {"blow": self, "using": [each.key]}, actor=actor
            )

    def _takes_dice(self, play: Play) -> bool:
        return any(_takes_a_die(armour) for _, armour in _layers(play, self, consult(play, _struck(play, self))))


protect_all_but(Blow, "points")

rules = Bundle(pieces=[Blow])


def strike(play: Play, striker: Fighter, target: Fighter, action: Action, margin: int) -> None:
    attacker = creature_of(play, striker)
    sources = listening(play, attacker, Striking)
    at = Striking(attacker, margin)
    if sources:
        at = fire(play, Striking(attacker, margin, **_facing(play, striker, target)), sources)
    if at.points <= 0 or not under_way(play):
        return
    blow = Blow(
        chooser=_shielded(play, target).id, striker=striker, action=action, points=at.points, pierces=tuple(at.pierces)
    )
    struck = consult(
        play, _struck(play, blow), listening(play, creature_of(play, current(play).fighter(blow.chooser)), Struck)
    )
    by_hand = play.one(Delve).by_hand and any(_takes_a_die(armour) for _, armour in _layers(play, blow, struck))
    if by_hand or any(not each.lacking for each in struck.choices):
        play.add(blow)
    else:
        _land(play, blow, struck, own=False)


def _facing(play: Play, fighter: Fighter, opponent: Fighter) -> Facing:
    facing = in_the_bout(play, current(play), fighter.side) if current(play).bouts else Facing()
    facing["other"] = play.maybe(Creature, opponent.creature)
    return facing


def _shielded(play: Play, target: Fighter) -> Fighter:
    """Whoever takes the blow: its target, or a teammate who steps in."""
    for friend in (each for each in current(play).standing(target.side) if each.creature != target.creature):
        sources = listening(play, guard := creature_of(play, friend), Shielding)
        if sources and fire(play, Shielding(guard, other=creature_of(play, target)), sources).steps_in:
            play.tell(f"{friend.name} takes the blow for {target.name}.")
            return friend
    return target


def _struck(play: Play, blow: Blow, using: Collection[str] = ()) -> Struck:
    target = current(play).fighter(blow.chooser)
    return Struck(creature_of(play, target), blow.points, chosen=using, **_facing(play, target, blow.striker))


def _layers(play: Play, blow: Blow, struck: Struck) -> Iterator[tuple[Item, Armour]]:
    """The body armour and the helmet that count against this blow, each as it fares against that weapon."""
    conflict = current(play)
    target, weapon = conflict.fighter(blow.chooser), blow.striker.weapon
    sound = [*(each for each in creature_of(play, target).items if each.worn and not each.damage), *struck.spare_armour]
    known = ARMOUR.at(play) if conflict.type.is_fight else {}  # A character file may have brought any other.
    worn = [(item, known[item.armour]) for item in sound if item.armour and item.armour in known]
    for on_top in (False, True):
        for item, armour in [each for each in worn if each[1].on_top == on_top][:1]:
            ignored = armour.among(blow.pierces) or (weapon and weapon.among(armour.ignored_by))
            if not ignored and f"spent {armour.name}" not in target.flags:
                yield (
                    item,
                    armour.but(breaks_on=armour.weak_breaks_on) if weapon and weapon.among(armour.weak_to) else armour,
                )


def _takes_a_die(armour: Armour) -> bool:
    return armour.works_on > 0 or 0 < armour.breaks_on < 6


def _forecast(rolled: list[Armour], tries: int) -> Preview:
    fails = {each.name: Fraction(min(each.works_on - 1, 6), 6) ** tries for each in rolled if each.works_on}
    odds = {f"{name} works": 1 - chance for name, chance in fails.items()}
    odds |= {f"{each.name} breaks": Fraction(min(each.breaks_on, 6), 6) for each in rolled if each.breaks_on}
    pool = tuple(Part(name=each.name, size=6) for each in rolled)
    return Preview(pool=pool, odds={name: Chance.of(chance) for name, chance in odds.items()})


def _land(play: Play, blow: Blow, struck: Struck, *, own: bool) -> None:
    target, points, tries = current(play).fighter(blow.chooser), blow.points, 2 if struck.second_die else 1
    if play.is_rehearsal and (rolled := [each for _, each in _layers(play, blow, struck) if _takes_a_die(each)]):
        play.declare(lambda: _forecast(rolled, tries))
    struck = fire(play, _struck(play, blow, struck.chosen)) if struck.fired else struck
    for name, absorbed in struck.absorbed.items():
        play.tell(f"{name} takes {min(absorbed, points)} off the blow to {target.name}.")
        points = max(points - absorbed, 0)
    for item, armour in list(_layers(play, blow, struck)):
        if points > 0:
            points -= _turns_it(play, target, item, armour, struck.second_die, own=own)
    if points <= 0 or play.fire(Wounding(blow.striker, target, blow.action, points)).handled:
        return
    striker = play.maybe(Creature, blow.striker.creature)
    sources = listening(play, striker, Piercing) if striker else []
    if (
        striker
        and sources
        and fire(play, Piercing(striker, points, **_facing(play, blow.striker, target)), sources).shared
    ):
        share_out(play, blow.striker, target.side, points)
        return
    excess = points - latest(play, target).hp
    change_hp(play, {target.id: -points})
    if excess > 0:
        share_out(play, leader(play, target.side), target.side, excess)


def _turns_it(play: Play, target: Fighter, item: Item, armour: Armour, second_die: str, *, own: bool) -> bool:
    face = play.draw(6, own=own) if _takes_a_die(armour) else None
    works, breaks = (face or 6) >= armour.works_on, (face or 6) <= armour.breaks_on
    if face and second_die and not works:
        play.tell(f"{second_die}: {target.name} has a second try.", dice=[Shown(size=6, face=face)])
        # Nobody could have typed in a die that the first one calls for.
        face = play.draw(6, own=False)
        works = face >= armour.works_on
    outcome = ("takes 1s off the blow" if works else "is no help") + (", and breaks" if breaks else "")
    play.tell(f"{target.name}’s {item.name} {outcome}.", dice=[Shown(size=6, face=face)] if face else [])
    if armour.once or breaks:
        update(play, latest(play, target).flagged(f"spent {armour.name}"))
    wearer = creature_of(play, target)
    # A group of monsters shares one stat block, so the flag alone records whose armour broke.
    if breaks and not (isinstance(wearer, Monster) and wearer.count > 1):
        play.put(wearer.with_item(item.but(damage="broken")))
    return works


@rules.move("conflict.armour")
def roll_for_armour(play: Play, blow: Blow, using: tuple[str, ...] = ()) -> None:
    """Meet a blow with any optional rules, and roll the d6 that says whether your armour works or breaks."""
    play.require_control(creature_of(play, current(play).fighter(blow.chooser)))
    play.remove(blow)
    _land(play, blow, consult(play, _struck(play, blow, using)), own=True)
    proceed(play)
