"""The bane pool, which stands in for both the difficulty dice and the GM's plot points."""

from typing import Annotated, Literal

from pydantic import Field

from rushlight.dice.cortex import Size, stepped, written
from rushlight.dice.pool_parser import parse_pool
from rushlight.engine import EVERYONE, GmPlay, Name, Option, Play, Refused, Single
from rushlight.games.cortex.actors import Actor, Character
from rushlight.games.cortex.ones import Hitches
from rushlight.games.cortex.opposing import Testing
from rushlight.games.cortex.order import about_to_act, interrupt
from rushlight.games.cortex.plot_points import GmCurrency, earn
from rushlight.games.cortex.rolls import Die
from rushlight.games.cortex.scenes import SessionStarting, end_scene
from rushlight.games.cortex.traits import DieSize

_QUICKNESS = ("Agility", "Scout")


class BanePool(Single):
    kind: Literal["bane-pool"] = "bane-pool"
    dice: Annotated[tuple[DieSize, ...], Field(max_length=40)] = (6, 6)
    opening: DieSize = 6
    traits: Annotated[tuple[Die, ...], Field(max_length=10)] = ()
    """GMC traits that join it in tests."""
    grows_by_steps: bool = False
    """A die that the GM earns steps up the smallest one instead."""

    def pay(self, play: Play, why: str, count: int) -> None:
        if len(self.dice) < count:
            raise Refused(f"It costs {count} from the bane pool {why}, and it holds {len(self.dice)}.")
        self.spend(play, sorted(self.dice)[:count], why)

    def earn(self, play: Play, why: str, count: int) -> None:
        for _ in range(count):
            pool = play.one(BanePool)
            can_step = pool.grows_by_steps and min(pool.dice, default=12) < 12
            pool.grow(play, 1, min(pool.dice) if can_step else None, why)

    def grow(self, play: Play, steps: int, die: Size | None, why: str) -> None:
        """A new die is d6 for one step, d8 for two and so on. An existing die takes the steps themselves."""
        if die == 12:
            raise Refused("A d12 cannot step up.")
        dice = [*self.less([die] if die else []), stepped(die or 4, steps)]
        self.hold(play, dice, f"The bane pool grows {why}")

    def spend(self, play: Play, dice: list[Size], why: str) -> None:
        self.hold(play, self.less(dice), f"The GM spends {written(dice)} {why}")

    def spend_at_least(self, play: Play, price: int, die: Size | None, why: str) -> None:
        die = die or min((each for each in self.dice if each >= price), default=None)
        if not die or die < price:
            raise Refused(f"It takes a bane die of d{price} or larger {why}.")
        self.spend(play, [die], why)

    def less(self, dice: list[Size]) -> list[Size]:
        left = list(self.dice)
        for die in dice:
            if die not in left:
                raise Refused(f"That takes {written(dice)}, and the bane pool is {written(self.dice) or 'empty'}.")
            left.remove(die)
        return left

    def hold(self, play: Play, dice: list[Size], why: str) -> None:
        pool = play.put(self.but(dice=sorted(dice, reverse=True)))
        play.tell(f"{why}. Bane pool: {written(pool.dice) or 'empty'}.", tone="aside")


option = Option(
    "bane-pool",
    "Bane pool",
    "One pool, fed by hitches, opposes tests and pays for the GM’s tricks.",
    pieces=[BanePool],
    replaces=["difficulty.set", "hitch.buy"],
)


@option.hook
def be_the_gms_currency(play: Play, event: GmCurrency) -> None:
    event.purse = play.one(BanePool)


@option.hook
def oppose_tests(play: Play, event: Testing) -> None:
    if not event.fixed:
        pool = play.one(BanePool)
        sizes: list[Size] = [*pool.dice, 6, 6][: max(2, len(pool.dice))]
        event.name, event.dice = "Bane pool", [*(Die(name="Bane", size=size) for size in sizes), *pool.traits]


@option.hook
def open_each_session(play: Play, event: SessionStarting) -> None:
    if not event.cliffhanger:
        pool = play.one(BanePool)
        pool.hold(play, [pool.opening] * 2, "A new session resets the stakes")


@option.move("bane.open")
def set_the_opening_pair(play: GmPlay, size: DieSize = 6) -> None:
    """Choose the pair that the bane pool starts each session with, and reset it to that now."""
    play.one(BanePool).but(opening=size).hold(play, [size, size], "The GM sets the stakes")


@option.move("bane.habits")
def adjust_the_bane_pool(play: GmPlay, gmc_traits: str = "", grow_by_steps: bool = False) -> None:
    """Have GMC traits, such as “Alert Guard d8”, join its rolls. Choose whether earned dice step up the smallest."""
    traits = [Die(name=die.name, size=die.size) for die in parse_pool(gmc_traits)] if gmc_traits.strip() else []
    play.put(play.one(BanePool).but(traits=traits, grows_by_steps=grow_by_steps))
    play.tell(f"The bane pool rolls {f'with {gmc_traits.strip()}' if traits else 'alone'}.", tone="aside")


@option.move("bane.buy")
def buy_hitches_for_the_pool(play: GmPlay, hitches: Hitches, step_up: DieSize | None = None) -> None:
    """Pay one plot point for all of a roll's hitches. Add a die that is a step larger for each, or step one up."""
    play.remove(hitches)
    play.one(BanePool).grow(play, len(hitches.sizes), step_up, f"on {hitches.label}")
    earn(play, play.get(Character, hitches.actor), "for the hitches")


@option.move("bane.complicate")
def buy_a_hitch_as_a_complication(play: GmPlay, hitches: Hitches, complication: Name) -> None:
    """Pay a plot point, and give a complication the size of the hitched die."""
    hero = play.get(Character, hitches.actor)
    hitches.use(play)
    play.tell(f"The GM buys {hero.name}’s hitch.")
    hero.suffer(play, complication, hitches.sizes[0])
    earn(play, hero, "for the hitch")


@option.move("bane.introduce")
def bring_a_gmc_into_the_conflict(play: GmPlay, gmc: Actor, die: DieSize | None = None) -> None:
    """Spend a bane die as large as a hidden GMC's highest trait, to bring them in."""
    if gmc.audience.public:
        raise Refused(f"{gmc.name} is in the scene already. Prepare the newcomer hidden.")
    play.audience = EVERYONE
    highest = max([*gmc.base_dice, *(trait.size for trait in gmc.traits if not trait.afflicts)], default=4)
    play.one(BanePool).spend_at_least(play, highest, die, "to bring in that GMC")
    play.put(gmc.but(audience=EVERYONE))
    play.tell(f"{gmc.name} enters the scene.")


@option.move("bane.interrupt")
def interrupt_with_a_bane_die(play: GmPlay, gmc: Actor, die: DieSize | None = None) -> None:
    """Spend a die as large as the acting PC's Agility and Scout, or any die if the GMC is as quick, to go first."""
    hero = about_to_act(play, gmc)
    if gmc.is_pc or not hero.is_pc:
        raise Refused("A bane die has a GMC interrupt a PC.")
    price = _quickness(hero) if _quickness(gmc) < _quickness(hero) else 4
    play.one(BanePool).spend_at_least(play, price, die, f"to interrupt {hero.name}")
    interrupt(play, gmc)


@option.move("bane.split")
def split_the_party(play: GmPlay, how: Name, die: DieSize | None = None) -> None:
    """Spend a d10 or d12 on a sudden event that divides the party."""
    play.one(BanePool).spend_at_least(play, 10, die, "to split the party")
    play.tell(f"The party is split: {how}", tone="heading")


@option.move("bane.end_scene")
def end_the_scene_dramatically(play: GmPlay, how: str = "") -> None:
    """Spend two d12s to end the scene at once."""
    play.one(BanePool).spend(play, [12, 12], "to end the scene")
    play.tell(how.strip() or "The scene ends.", tone="heading")
    end_scene(play)


def _quickness(actor: Actor) -> int:
    return max((trait.size for name in _QUICKNESS if (trait := actor.find(name))), default=0)
