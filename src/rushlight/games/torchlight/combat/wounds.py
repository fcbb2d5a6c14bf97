"""Damage, armour dice, dying, First Aid and rest."""

from math import comb
from typing import Annotated, Literal

from pydantic import Field

from rushlight.dice.distribution import Distribution
from rushlight.engine import Bundle, Chance, GmPlay, Own, Part, Play, Preview, Refused
from rushlight.games.common.house_rules import ends, passes, settle
from rushlight.games.torchlight.characters.fighters import Character, Fighter, Stance, party
from rushlight.games.torchlight.characters.stats import armour_value
from rushlight.games.torchlight.combat.awaited import Awaited
from rushlight.games.torchlight.entries import PHYSICAL, Count, DamageType
from rushlight.games.torchlight.house_rules.moments import Felling, Hurt, Resting, Suffering
from rushlight.games.torchlight.house_rules.permits import require
from rushlight.games.torchlight.house_rules.reading import consult, fire, heeding
from rushlight.games.torchlight.rolls.d12 import D12, Ticked, shown, spend_luck
from rushlight.games.torchlight.scene import Fight, take_action
from rushlight.games.torchlight.tables import OUR_NUMBERS, Tables, origin
from rushlight.wording import listed, with_minus

Amount = Annotated[int, Field(ge=1, le=10_000)]


class Wound(Awaited):
    """Physical damage that waits for its target's real armour dice."""

    kind: Literal["wound"] = "wound"
    damage: Count
    by: str | None = None
    pierces: int = 0

    protected = ("target", "by", "pierces")

    @property
    def label(self) -> str:
        return f"the armour roll against {self.damage} damage"

    @property
    def asks(self) -> str:
        return f"roll armour against {self.damage} damage"

    @property
    def button(self) -> str:
        return "Roll armour"

    def roll(self, play: Play, target: Fighter, *, own: bool) -> None:
        through_armour(play, target, self.damage, own=own, by=play.maybe(Fighter, self.by), pierces=self.pierces)


rules = Bundle(pieces=[Wound])


def hurt(
    play: Play,
    target: Fighter,
    damage: int,
    type: DamageType,
    *,
    by: Fighter | None = None,
    own: bool = False,
    pierces: int = 0,
) -> None:
    """Unless it is the mover's `own` damage, any armour dice are not theirs to type."""
    if not damage or not (damage := _resisted(play, target, damage, type, by)):
        return
    if type not in PHYSICAL:
        _suffer(play, target, damage, by)
    elif not own and target.real_dice and armour_value(Tables(play), target) > pierces:
        play.add(
            Wound(target=target.id, damage=damage, by=by.id if by else None, pierces=pierces, audience=target.audience)
        )
    else:
        through_armour(play, target, damage, own=own, by=by, pierces=pierces)


def _resisted(play: Play, target: Fighter, damage: int, type: DamageType, by: Fighter | None) -> int:
    if not heeding(play, target, Suffering):
        return damage
    at = consult(play, Suffering(play.now(target), other=by, type=type))
    settle(play, at)
    if (left := at.left_of(damage)) != damage:
        play.tell(f"{listed(at.names)}: the {damage} damage to {target.name} becomes {left}.", tone="aside")
    return left


def _suffer(play: Play, target: Fighter, damage: int, by: Fighter | None) -> None:
    if not damage:
        return
    stood = play.now(target).standing
    lose_body(play, target, damage)
    target, by = play.now(target), play.maybe(Fighter, by.id) if by else None
    if heeding(play, target, Hurt):
        fire(play, Hurt(target, other=by, damage=damage))
    if by and stood and not play.now(target).standing:
        fire(play, Felling(play.now(by), other=play.now(target)))


def through_armour(
    play: Play, target: Fighter, damage: int, *, own: bool, by: Fighter | None = None, pierces: int = 0
) -> None:
    tables = Tables(play)
    av, blocks_on = max(0, armour_value(tables, target) - pierces), tables.number("Armour blocks on")
    if own:
        play.declare(lambda: _armour_odds(av, blocks_on, damage))
    faces = [play.draw(6, own=own) for _ in range(av)]
    blocked = min(damage, len([face for face in faces if face >= blocks_on]))
    if faces:
        dice = [shown(6, face, "success" if face >= blocks_on else "") for face in faces]
        play.tell(f"{target.name}’s armour blocks {blocked} of {damage}.", tone="aside", dice=dice)
    _suffer(play, target, damage - blocked, by)


def after_armour(damage: Distribution[int], av: int, blocks_on: int) -> Distribution[int]:
    blocking = sum(face >= blocks_on for face in range(1, 7))
    ways = {blocks: comb(av, blocks) * blocking**blocks * (6 - blocking) ** (av - blocks) for blocks in range(av + 1)}
    blocked = Distribution({blocks: weight for blocks, weight in ways.items() if weight})
    return damage.combined(blocked, lambda amount, blocks: max(0, amount - blocks))


def _armour_odds(av: int, blocks_on: int, damage: int) -> Preview:
    taken = after_armour(Distribution({damage: 1}), av, blocks_on)
    return Preview(
        pool=(Part(name="Armour", size=6),) * av,
        working=(f"AV {av}: each die of {blocks_on} or more blocks 1 of the {damage} damage.",),
        odds={"blocks some": Chance.of(taken.chance(lambda left: left < damage))} if av else {},
        totals=Chance.each(taken),
        unit="damage",
    )


def lose_body(play: Play, target: Fighter, damage: int, verb: str = "takes") -> None:
    target = play.now(target)
    if not damage:
        return
    body = target.body - damage
    dies = isinstance(target, Character) and body < 0 and body <= -Tables(play).number("Death below zero")
    after = target.but(body=body, dead=True) if dies else target.but(body=body)
    if target.held_by:
        after = after.but(effects=[effect for effect in target.effects if effect.timed or not effect.holds])
    after = play.put(after)
    play.tell(f"{target.name} {verb} {damage} damage, and has {with_minus(body)} Body.")
    if not after.standing and after.health != target.health:
        play.tell(f"{target.name} is {after.health}.", tone="failure" if isinstance(target, Character) else "success")


def regain_body(play: Play, target: Fighter, amount: int) -> None:
    target = play.now(target)
    after = play.put(target.but(body=max(target.body, min(target.max_body, target.body + amount))))
    if gain := after.body - target.body:
        play.tell(f"{target.name} regains {gain} Body, and has {with_minus(after.body)}.")
    else:
        play.tell(f"{target.name} {'is unhurt' if after.body >= after.max_body else 'regains no Body'}.")


def require_alive(target: Fighter) -> None:
    if isinstance(target, Character):
        target.require_in_play()
    if target.dead:
        raise Refused(f"{target.name} is dead.")


def require_open_to_harm(target: Fighter) -> None:
    target.require_in_play()
    if not target.open_to_harm:
        raise Refused(f"{target.name} is {target.health}. Choose another target.")


@rules.move("harm")
def take_damage(play: Play, fighter: Own[Fighter], damage: Amount, type: DamageType = "crushing") -> None:
    """Take damage from a trap, a fall or a fire. Armour is rolled against slashing, piercing and crushing."""
    require_alive(fighter)
    hurt(play, fighter, damage, type, own=True)


@rules.move("fighter.real_dice")
def wait_for_my_real_dice(play: Play, fighter: Own[Fighter], on: bool = True) -> None:
    """Have armour dice, saves against spells and braced strikes wait to be typed in, or else roll by themselves."""
    play.put(fighter.but(real_dice=on))
    rolls = f"{fighter.name}’s armour, saves against spells and braced strikes"
    play.tell(f"{rolls} now {'wait for real dice' if on else 'roll by themselves'}.", tone="aside")


@rules.move("heal")
def regain_points(play: Play, fighter: Own[Fighter], body: Amount) -> None:
    """Regain Body from a potion or a healer, up to the maximum."""
    require_alive(fighter)
    regain_body(play, fighter, body)


@rules.move("first_aid")
def give_first_aid(
    play: Play, character: Own[Character], patient: Character, luck: bool = False, using: Ticked = ()
) -> None:
    """Try to stop someone dying. They are left unconscious, at 0 Body."""
    require(Tables(play), character, "give First Aid", "Tending the dying")
    if patient.health != "dying":
        raise Refused(f"First Aid is for the dying, who are below 0 Body. {patient.name} is {patient.health}.")
    take_action(play, character)
    difficulty = OUR_NUMBERS.entry(play, "First Aid difficulty")
    roll = D12("First Aid", difficulty.value, (), spend_luck(play, character, luck), origin(difficulty))
    result = roll.ruled(play, character, using=using).roll(play)
    result.tell(play, f"{character.name} {'stabilises' if result.success else 'fails to stabilise'} {patient.name}")
    if result.success:
        play.put(patient.but(body=0))
        play.tell(f"{patient.name} is unconscious, at 0 Body.")


@rules.move("rest")
def rest_for_the_night(play: GmPlay) -> None:
    """The party regains some Body, and all its Luck and Power. Spells and surprise end. The dying need help."""
    if play.one(Fight).round:
        raise Refused("Nobody rests in a fight. End it first.")
    play.tell("A night’s rest", tone="heading")
    ends(play, "turn", "round", "fight")
    passes(play, "day")
    for fighter in play.all(Fighter, lambda each: bool(each.effects) or each.stance != Stance()):
        play.put(fighter.stood_down())
    for character in party(play):
        if character.health == "dying":
            play.tell(f"{character.name} is dying, and needs First Aid or healing before rest can help.")
            continue
        play.put(character.but(luck=character.max_luck, power=character.max_power))
        regain_body(play, character, character.level * Tables(play).number("Rest Body a level"))
        fire(play, Resting(play.now(character)))
