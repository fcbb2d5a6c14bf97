"""One use of an SFX while its steps are carried out: all that a verb is given."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rushlight.dice.cortex import Size
from rushlight.engine import Play, Refused
from rushlight.games.cortex.characters.actors import Actor, require_in_scene
from rushlight.games.cortex.characters.milestones import swap_in
from rushlight.games.cortex.characters.presence import allies_of, in_play, opponents_of, with_the_party
from rushlight.games.cortex.characters.traits import STRESS, TRAUMA, Trait
from rushlight.games.cortex.conflict.aims import Aim
from rushlight.games.cortex.dice.gm_pool import GmPool
from rushlight.games.cortex.dice.pools import Pool
from rushlight.games.cortex.dice.roll import Die, Roll
from rushlight.games.cortex.odds.outlook import Outlook, rerolled_by
from rushlight.games.cortex.plot_points import Purse, earn, gm_purse, pay
from rushlight.games.cortex.sfx import phrasing
from rushlight.games.cortex.sfx.conditions import holds, is_idle
from rushlight.games.cortex.sfx.sheet_steps import fitting_traits
from rushlight.games.cortex.sfx.triggers import Duration
from rushlight.games.cortex.sfx.verbs import ANOTHER, CHOSEN, EFFECT, EVERY, GM_POOL, LARGEST, SMALLEST
from rushlight.games.cortex.sfx.vocabulary import Condition, Lingering, Step, Threat, Use
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import listed

_RANGES = {"effect_steps": (-9, 9), "blunts": (-9, 9), "failure_steps": (0, 9)}


@dataclass
class Doing:
    play: Play
    user: Actor
    use: Use
    building: Pool | None = None
    """The user's pool, if it is used in one."""
    roll: Roll | None = None
    """The user's roll, if it is used on one. The caller puts it back on the table."""
    foe: Actor | None = None
    ally: Actor | None = None
    dice: Sequence[Die] = ()
    effect: Size | None = None
    aims: Sequence[Aim] = ()
    """Those of the roll that has had its result."""
    lasts: Duration | None = None
    condition: Condition = field(default_factory=Condition)
    """What the user's later rolls must meet for it to go on applying."""
    unasked: bool = False
    """Nobody chooses, so the largest of what fits is taken."""

    changed: list[str] = field(init=False, default_factory=list)
    """The traits that its steps have changed so far."""
    step: Step = field(init=False)
    _subject: Actor = field(init=False)
    _before: Step | None = field(init=False, default=None)
    _left: dict[str, Lingering] = field(init=False, default_factory=dict)

    def carry_out(self, steps: Iterable[Step]) -> None:
        for step in _hits_first(list(steps)):
            self.step = step
            for subject in self._subjects():
                self._subject = subject
                if self.step.verb.changes_a_roll:
                    self._change_a_roll()
                else:
                    self.step.verb.act(self)
            self._before = step
        for bearer, lingering in self._left.items():
            leave(self.play, self.play.get(Actor, bearer), lingering)
        self._left = {}

    # Who and what

    @property
    def name(self) -> str:
        return self.use.sfx

    @property
    def subject(self) -> Actor:
        """Whom this step acts on, as they are now."""
        return self.play.now(self._subject)

    @property
    def target(self) -> Actor | None:
        if not self.use.target:
            return None
        target = self.play.named(Actor, self.use.target)
        require_in_scene(self.play, target)
        return target

    @property
    def beneficiary(self) -> Actor:
        return (self.step.on == "you" and self.target) or self.subject

    @property
    def pool(self) -> Pool:
        assert self.building, "A pool's verbs are carried out only on a pool."
        return self.building

    @property
    def purse(self) -> Purse:
        return gm_purse(self.play)

    @property
    def size(self) -> Size:
        like, sizes = self.step.like, list[Size]()
        if not like:
            return self.step.size or 6
        if like == EFFECT:
            sizes += filter(None, [self.effect])
        elif like == LARGEST:
            sizes += (die.size for die in self.dice)
        elif like == CHOSEN:
            names = [self.use.trait, *(die.name for die in self.dice if die.note == self.name), *self.changed]
            sizes += [trait.size for trait in map(self.play.now(self.user).find, names) if trait][:1]
        elif like == GM_POOL:
            sizes += purse.dice if isinstance(purse := self.purse, GmPool) else ()
        else:
            sizes += (
                each.size for each in self.play.now(self.user).traits if each.answers_to(like) and not each.shut_down
            )
        if not sizes:
            raise Refused(f"{self.name} has no “{like}” to take its size from.")
        return max(sizes)

    @property
    def new_name(self) -> str:
        step = self.step
        if "name" not in step.asks:
            return step.what[0]
        name, named = self.use.name.strip(), [each for each in step.what if each != CHOSEN]
        if not step.what or CHOSEN in step.what:
            return name or (named[0] if named else self.name)
        for each in named:
            if not name or each.casefold() == name.casefold():
                return each
        raise Refused(f"For {self.name}, choose {listed(named, 'or')}.")

    def traits(self, holder: Actor | None = None) -> list[Trait]:
        return fitting_traits(holder or self.subject, self.step) if EVERY in self.step.what else [self.trait(holder)]

    def trait(self, holder: Actor | None = None) -> Trait:
        holder, step, chosen = holder or self.subject, self.step, self.use.trait
        fitting = fitting_traits(holder, step)
        if is_second := ANOTHER in step.what:
            fitting, chosen = [each for each in fitting if each != holder.find(chosen)], self.use.second
        if not fitting:
            raise Refused(f"{self.name} needs {holder.name} to have {listed(step.what, 'or')} to act on.")
        if (named := holder.find(chosen)) in fitting:
            return named
        if len(fitting) == 1 and not (chosen and "trait" in step.asks):
            return fitting[0]
        if self.unasked or step.on in ("allies", "foes") or (not chosen and (is_second or step.on != "you")):
            return max(fitting, key=lambda trait: trait.size)
        raise Refused(f"For {self.name}, choose {listed((trait.name for trait in fitting), 'or')}.")

    def place(self) -> int:
        """Of the die in the pool that this step acts on."""
        pool, step, chosen = self.pool, self.step, self.use.trait
        if pool.dice and step.what in ((LARGEST,), (SMALLEST,)):
            # To step down the largest die and double it is to double that die, though it is no longer the largest.
            changed = [place for place, die in enumerate(pool.dice) if die.note == self.name and die.set]
            if changed and step.do == "double" and self._before and self._before.what == step.what:
                return changed[0]
            return pool.largest() if step.what == (LARGEST,) else pool.smallest()
        fitting = [place for place, die in enumerate(pool.dice) if CHOSEN in step.what or holds([die], step.what)]
        if not fitting:
            raise Refused(f"{self.name} needs {listed(step.what, 'or')} in the pool.")
        # The choice may be for another step, such as the complication that is the price.
        is_for_another = bool((named := self.subject.find(chosen)) and named.afflicts)
        if self.unasked or "trait" not in step.asks or (len(fitting) == 1 and (is_for_another or not chosen)):
            # Later steps of one SFX stay with the die that it has already changed.
            return max(fitting, key=lambda place: (pool.dice[place].note == self.name, pool.dice[place].size))
        # An earlier step of the same SFX may have changed the chosen die, but never its name.
        for place in fitting:
            if pool.dice[place].name.casefold() == chosen.casefold():
                return place
        raise Refused(f"For {self.name}, choose {listed((pool.dice[place].name for place in fitting), 'or')}.")

    def worst(self) -> tuple[Actor, Trait]:
        borne = [(each, trait) for each in in_play(self.play) for trait in each.traits if trait.afflicts]
        if not borne:
            raise Refused(f"{self.name} needs someone in the scene to have stress or a complication.")
        return max(borne, key=lambda pair: pair[1].size)

    def _subjects(self) -> list[Actor]:
        play, on = self.play, self.step.on
        if on == "you":
            return [self.user]
        is_friendly = on in ("ally", "allies")
        side = allies_of(play, self.user) if is_friendly else opponents_of(play, self.user)
        able = [each for each in side if not is_idle(each, self.step)]
        if on in ("allies", "foes"):
            found = able
        elif obvious := self.ally if is_friendly else self.foe:
            found = [obvious]
        elif target := self.target:
            if target.id == self.user.id or (with_the_party(target) == with_the_party(self.user)) != is_friendly:
                raise Refused(
                    f"{self.name} is for {'an ally' if is_friendly else 'a foe'}, and {target.does('is')} none."
                )
            found = [target]
        else:
            found = able[:1]
        is_help = is_friendly and not self.step.verb.costs
        # Help that comes with one's own roll is no reason to refuse that roll.
        if not (found or (is_help and self.building)):
            nobody = f"{self.name} has no {'ally' if is_friendly else 'foe'} in the scene to act on"
            # Where the table judges the moment, the ally may be someone who has no sheet.
            if not (is_help and self.condition.phrase):
                raise Refused(f"{nobody}.")
            play.tell(f"{nobody}, so the table sees to it: {phrasing.steps([self.step])}.", tone="aside")
        for each in found if self.step.verb.costs else ():
            self.require_leave_to_harm(each)
        return found

    def require_leave_to_harm(self, target: Actor) -> None:
        if target.is_pc and self.user.owner and not self.play.controls(target):
            raise Refused(f"With no roll to oppose, only {target.whose} player or the GM can inflict that on them.")

    # Changing sheets

    def pay(self) -> None:
        pay(self.play, self.subject, f"on {self.name}", against=self.foe.id if self.foe else self.use.target)

    def earn(self) -> None:
        earn(self.play, self.subject, f"from {self.name}")

    def swap_milestone(self) -> None:
        swap_in(self.play, self.subject, self.new_name, self.use.milestone)

    def hold(self, bearer: Actor, name: str) -> None:
        """If the SFX has a duration, that trait stays as it now is for so long. Stress has rules of its own."""
        if self.lasts and (trait := self.play.now(bearer).find(name)) and trait.set not in (STRESS, TRAUMA):
            self.leave_on(bearer, traits=_joined(self._left_on(bearer).traits, [trait.name]))

    def hold_if_new(self, before: Actor) -> None:
        """An asset or a complication that they had already is not this SFX's to end."""
        is_its_own = any(each.name == self.name and self.new_name in each.made for each in before.lingering)
        if self.lasts and (is_its_own or not before.find(self.new_name)):
            self.hold(before, self.new_name)
            if self.new_name in (left := self._left_on(before)).traits:
                self.leave_on(before, made=_joined(left.made, [self.new_name]))

    def leave_on(self, bearer: Actor, **changes: Any) -> None:
        self._left[bearer.id] = self._left_on(bearer).but(**changes)

    def threaten(self) -> None:
        threats = [*self._left_on(self.subject).threats, Threat(name=self.new_name, size=self.size)]
        self.leave_on(self.subject, threats=threats, lasts=self.lasts or "mended")

    def is_warded_off_by(self, target: Actor) -> bool:
        """Whether something keeps them safe from this step's stress. If so, the journal says what."""
        if not (target.lingering and self.play.one(CortexRules).stress_kind(self.new_name)):
            return False
        steps = [step for sfx in self.user.usable_sfx(self.play) if sfx.name == self.name for step in sfx.steps]
        is_bought = any(step.do == "pay" and step.way in (0, self.use.way) for step in steps)
        names = {self.name.casefold(), *[EVERY] * is_bought}
        for each in target.lingering:
            if names & set(map(str.casefold, each.safe_from)) and all(map(target.find, each.made)):
                self.play.tell(f"{each.name} keeps {target.name} safe from {self.name}.")
                return True
        return False

    # Changing rolls

    def set_term(self, name: str, value: Any) -> None:
        if not self.roll:
            self.pool.terms[name] = value
            return
        self.roll = self.roll.but(**{name: value})
        if name == "keep" and self.roll.stage != "waiting":
            self.roll = self.roll.at_best()

    def raise_term(self, name: str, by: int) -> None:
        now = getattr(self.roll, name) if self.roll else self.pool.terms.get(name, Roll.model_fields[name].default)
        least, most = _RANGES.get(name, (0, 60))
        self.set_term(name, max(least, min(most, now + by)))

    def throw_again(self, among: Sequence[str] = ()) -> None:
        play, roll, step = self.play, self.roll, self.step.but(what=among)
        assert roll, "Only dice that have landed are rerolled."
        if roll.rerolled:
            raise Refused("Your own SFX can reroll a given roll once at most.")
        if not (places := rerolled_by(step, roll)):
            raise Refused("There is no 1 to reroll.")
        outlook = Outlook.of(play, roll)
        play.declare(lambda: outlook.rerolling(step))
        dice = [die.but(face=play.draw(die.size)) if place in places else die for place, die in enumerate(roll.dice)]
        self.roll = roll.but(dice=dice, rerolled=True).at_best()

    def _change_a_roll(self) -> None:
        """The roll in hand if it can still be changed, or else the next. With a duration, the later ones too."""
        step, is_own = self.step, self.step.on == "you"
        is_in_hand = is_own and bool(self.building or (self.roll and step.verb.reach != "pool"))
        if is_in_hand:
            step.verb.act(self)
        if step.verb.reach == "dice" or (is_in_hand and not self.lasts):
            return
        settled = step.but(on="you", way=0, like="", size=self.size if step.verb.sized else None)
        if is_own and "trait" in step.asks and self.use.trait and step.verb.what:
            settled = settled.but(what=[self.use.trait])
        if not (is_in_hand or self._change_their_roll(settled)) or self.lasts:
            self.leave_on(self._subject, steps=[*self._left_on(self._subject).steps, settled])

    def _change_their_roll(self, step: Step) -> bool:
        """One that its roller has yet to build will find what is left on them."""
        for roll in self.play.all(Roll, lambda each: each.actor == self._subject.id):
            if roll.unasked if roll.stage == "waiting" else step.verb.reach == "roll":
                pool = Pool(list(roll.dice))
                theirs = replace(self, user=self._subject, building=pool, roll=roll, lasts=None, unasked=True)
                theirs.carry_out([step])
                self.play.put((theirs.roll or roll).but(dice=pool.dice or roll.dice))
                self.play.tell(f"{self.name} changes {roll.label}.", tone="aside")
                return True
        return False

    def _left_on(self, bearer: Actor) -> Lingering:
        condition = self.condition if bearer.id == self.user.id else Condition()
        return self._left.get(bearer.id) or Lingering(name=self.name, lasts=self.lasts, condition=condition)


def _hits_first(steps: list[Step]) -> list[Step]:
    """Stress that is taken as a cost would become the last hit, so it waits for the steps that act on that."""
    if not any(step.verb.what == "hit" for step in steps):
        return steps
    return sorted(steps, key=lambda step: step.do in ("take", "worsen"))


def _joined(names: Iterable[str], more: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*names, *more]))


def leave(play: Play, bearer: Actor, new: Lingering) -> None:
    """The same SFX again starts its time afresh, and does not add to itself. Dice set aside are all kept."""
    for old in (each for each in bearer.lingering if each.name == new.name):
        new = new.but(traits=_joined(old.traits, new.traits), made=_joined(old.made, new.made))
        new = new.but(threats=old.threats + new.threats)
    play.put(bearer.but(lingering=[*(old for old in bearer.lingering if old.name != new.name), new]))
    play.tell(f"{bearer.does('is')} under {new.name}. {new.text}", tone="aside")
