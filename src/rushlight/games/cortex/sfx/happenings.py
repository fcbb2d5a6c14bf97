"""SFX that something sets off.

Happenings are noted as they occur, and their SFX fire when the move's own work is done, so that no rule is interrupted
half way. Only an attack's fire at once, since they must reach its pools. A hidden or offstage foe notices nothing.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Literal
from weakref import WeakKeyDictionary

from rushlight.engine import Bundle, Offer, Play, Question, offer, withdraw
from rushlight.games.common.house_rules.running import DEEPEST, MOST_IN_A_CHAIN
from rushlight.games.cortex.characters.actors import Actor, AssetGained, Hurt, TakenOut
from rushlight.games.cortex.characters.attached import AttachedPrompt
from rushlight.games.cortex.characters.presence import in_play, with_the_party
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.conflict.aims import Attacking
from rushlight.games.cortex.conflict.order import TurnEnding, TurnStarting
from rushlight.games.cortex.conflict.resolving import Finished
from rushlight.games.cortex.dice.roll import Die, Roll
from rushlight.games.cortex.dice.throwing import Thrown
from rushlight.games.cortex.scenes import SceneEnding, Session, SessionStarting, withdraw_all
from rushlight.games.cortex.sfx.activating import announce, as_far_as_it_goes
from rushlight.games.cortex.sfx.conditions import (
    Situation,
    can_pay_for_all,
    is_idle,
    is_within_reach,
    unmet,
    unmet_by_the_foe,
)
from rushlight.games.cortex.sfx.doing import Doing
from rushlight.games.cortex.sfx.likely_uses import likely_use, offers_to_use
from rushlight.games.cortex.sfx.triggers import TRIGGERS
from rushlight.games.cortex.sfx.vocabulary import HouseSfx, Sfx, Use
from rushlight.games.cortex.table_rules import CortexRules


class SfxChance(AttachedPrompt):
    """An SFX has been set off that has something to pay, to judge or to choose. Play goes on."""

    kind: Literal["sfx-chance"] = "sfx-chance"
    name: str
    other: str | None = None
    """The obvious ally or foe."""
    about: str = ""
    """The stress or asset that set it off."""
    dice: tuple[Die, ...] = ()
    effect: DieSize | None = None
    roll: str | None = None
    """The attack with which it lapses."""

    protected = ("actor", "other", "roll")

    @property
    def label(self) -> str:
        return f"the chance to use {self.name}"

    @property
    def subjects(self) -> Iterable[str | None]:
        return (self.actor, self.other, self.roll)

    def questions(self, play: Play) -> Iterable[Question]:
        return [Question(play.maybe(Actor, self.actor), f"use {self.name}", optional=True)]

    def replies(self, play: Play) -> Iterator[Offer]:
        if not (actor := play.maybe(Actor, self.actor)):
            return
        for sfx in (each for each in actor.usable_sfx(play) if each.name == self.name):
            uses = offers_to_use(play, actor, sfx, play.maybe(Actor, self.other), self.about)
            yield from (use.but(usual=not place) for place, use in enumerate(uses))
        yield offer("Let it pass", "sfx.pass", {"chance": self}, actor=actor)

    def is_spoilt(self, play: Play, actor: Actor) -> bool:
        """Its SFX is gone, or has nothing left to act on, as when someone else has answered the same hit."""
        sfx = next((each for each in actor.usable_sfx(play) if each.name == self.name and each.trigger), None)
        return not sfx or _would_be_idle(actor, sfx, play.maybe(Actor, self.other))

    def doing(self, play: Play, actor: Actor, sfx: Sfx, use: Use) -> Doing:
        other = play.maybe(Actor, self.other)
        foe, ally = (other, None) if sfx.has_a_foe else (None, other)
        return Doing(play, actor, use, foe=foe, ally=ally, dice=self.dice, effect=self.effect, lasts=sfx.lasts)


@dataclass(slots=True)
class Happening:
    kind: str
    to: str | None = None
    """The id of whom it happens to. With none, it is the table or the GM's dice."""
    about: str = ""
    situation: Situation | None = None
    rolls: tuple[Roll, ...] = ()
    """Theirs and then those that face it, from which the situation is worked out only if someone listens."""
    effect: DieSize | None = None
    attacker: str | None = None
    depth: int = 0


@dataclass
class _Chain:
    waiting: deque[Happening] = field(default_factory=deque)
    depth: int = 0
    fired: int = 0
    stopped: bool = False


_chains: WeakKeyDictionary[Play, _Chain | None] = WeakKeyDictionary()

_trigger_of = attrgetter("trigger")

rules = Bundle(pieces=[SfxChance])


@rules.move("sfx.pass")
def let_an_sfx_pass(play: Play, chance: SfxChance) -> None:
    """Do not use an SFX that has been set off."""
    actor = play.named(Actor, chance.actor, own=True)
    play.remove(chance)
    play.tell(f"{actor.does('lets')} {chance.label} pass.", tone="aside")


def _note(play: Play, happening: Happening) -> None:
    if chain := _chain_of(play):
        happening.depth = chain.depth
        chain.waiting.append(happening)


def _chain_of(play: Play) -> _Chain | None:
    """None where no SFX has a trigger. Listing pieces keeps nobody from an undo."""
    if play not in _chains:
        actors = play.all(Actor, lambda actor: any(map(_trigger_of, actor.sfx)))
        table = play.all(CortexRules, lambda each: any(map(_trigger_of, each.common_sfx + each.house_sfx)))
        _chains[play] = _Chain() if actors or table else None
    return _chains[play]


def set_off_what_waits(play: Play) -> None:
    if not (chain := _chains.get(play)) or not chain.waiting:
        return
    while chain.waiting:
        happening = chain.waiting.popleft()
        chain.fired = chain.fired if happening.depth else 0
        if happening.kind != "scene start" or play.one(Session).running:
            _set_off(play, chain, happening, acts=not happening.attacker)
    chain.depth = 0


def _set_off(play: Play, chain: _Chain, happening: Happening, *, acts: bool = True, asks: bool = True) -> None:
    done_for_the_table = set[str]()
    for listener in in_play(play):
        for sfx in listener.usable_sfx(play):
            if not (sfx.trigger and TRIGGERS[sfx.trigger].after == happening.kind) or sfx.name in done_for_the_table:
                continue
            if not (acts if sfx.is_automatic else asks) or not (
                chance := _chance(play, play.now(listener), sfx, happening)
            ):
                continue
            if _is_the_tables_own(sfx):
                done_for_the_table.add(sfx.name)
            if not sfx.is_automatic:
                play.remove(*play.all(SfxChance, lambda old: (old.actor, old.name) == (chance.actor, chance.name)))
                play.add(chance)
            elif _may_go_on(play, chain, happening, sfx):
                chain.depth, chain.fired = happening.depth + 1, chain.fired + bool(happening.depth)
                _fire(play, play.now(listener), sfx, chance)
    chain.depth = 0


def _is_the_tables_own(sfx: Sfx) -> bool:
    """A house rule that touches only the GM's pool fires once, and not once for each whom it binds."""
    return isinstance(sfx, HouseSfx) and all(step.verb.reach == "gm" for step in sfx.steps)


def _may_go_on(play: Play, chain: _Chain, happening: Happening, sfx: Sfx) -> bool:
    if happening.depth < DEEPEST and chain.fired < MOST_IN_A_CHAIN:
        return True
    if not chain.stopped:
        chain.stopped = True
        limit = f"{DEEPEST} deep" if happening.depth >= DEEPEST else f"{MOST_IN_A_CHAIN} times"
        play.tell(f"{sfx.name}: SFX have set each other off {limit}, so the chain stops here.", tone="aside")
    return False


def _fire(play: Play, actor: Actor, sfx: Sfx, chance: SfxChance) -> None:
    use = likely_use(play, actor, sfx, 1, play.maybe(Actor, chance.other), chance.about)
    announce(play, actor, sfx, f"{sfx.name} takes effect{'' if _is_the_tables_own(sfx) else f' for {actor.name}'}")
    as_far_as_it_goes(replace(chance.doing(play, actor, sfx, use), unasked=True), sfx.steps)


def _chance(play: Play, actor: Actor, sfx: Sfx, happening: Happening) -> SfxChance | None:
    """None, unless that happening sets off this SFX of theirs, and it would do something."""
    trigger, who = TRIGGERS[str(sfx.trigger)], play.maybe(Actor, happening.to)
    is_own, is_friend = actor.id == happening.to, with_the_party(actor) == bool(who and with_the_party(who))
    hears = {"table": True, "own": is_own, "ally": bool(who) and is_friend and not is_own, "foe": not is_friend}
    if not hears[trigger.whose] or (who and not who.audience.public):
        return None
    if (actor.taken_out and not may_be_used_when_out(sfx)) or (sfx.trigger == "taken_out" and not actor.taken_out):
        return None
    situation, about = happening.situation, happening.about
    if happening.rolls:
        situation = Situation.facing(play, happening.rolls[0], happening.rolls[1:])
    about = situation.aim.name if situation else about
    other = who if trigger.whose in ("ally", "foe") else situation.foe if situation else None
    borne = who.find(about) if who and not situation else None
    kinds = {about, situation.aim.kind if situation else borne.set if borne else ""}
    if sfx.condition.stress and not sfx.condition.purpose and kinds.isdisjoint(sfx.condition.stress):
        return None
    if unmet(sfx, situation) if situation and trigger.knows else unmet_by_the_foe(sfx.condition, other):
        return None
    if not is_within_reach(play, actor, sfx) or _would_be_idle(actor, sfx, other):
        return None
    if not can_pay_for_all(play, actor, [step for step in sfx.costs if not step.way]):
        return None
    attacks = play.all(Roll, lambda roll: roll.actor == happening.attacker and not roll.answers)
    if happening.attacker and not attacks:
        return None
    return SfxChance(
        actor=actor.id,
        name=sfx.name,
        other=other.id if other else None,
        about=about,
        dice=tuple(situation.dice) if situation else (),
        effect=happening.effect,
        roll=attacks[0].id if happening.attacker else None,
    )


def may_be_used_when_out(sfx: Sfx) -> bool:
    return sfx.trigger == "taken_out" or any(each.do in ("soften", "ignore") and each.on == "you" for each in sfx.steps)


def _would_be_idle(actor: Actor, sfx: Sfx, other: Actor | None) -> bool:
    """A cost has nothing to take, or no effect has anything to change."""
    subjects = {"you": actor, TRIGGERS[str(sfx.trigger)].brings: other}
    idle = {
        step: bool((subject := subjects.get(step.on)) and step.do != "ease_ally" and is_idle(subject, step))
        for step in sfx.costs + sfx.effects
    }
    unpayable = any(idle[step] for step in sfx.costs if not step.way)
    return unpayable or (all(idle[step] for step in sfx.effects) and not sfx.by_hand)


@rules.hook
def follow_an_attack(play: Play, event: Attacking) -> None:
    if not (chain := _chain_of(play)):
        return
    for kind, one, other in (("attacking", event.attacker, event.target), ("attacked", event.target, event.attacker)):
        if kind == "attacked" or event.is_first:
            happening = Happening(kind, one.id, situation=Situation((), event.aim, kind == "attacked", foe=other))
            _set_off(play, chain, happening, asks=False)
            _note(play, replace(happening, attacker=event.attacker.id))


@rules.hook
def follow_a_hit(play: Play, event: Hurt) -> None:
    _note(play, Happening("hurt", event.actor.id, event.name))


@rules.hook
def follow_a_fall(play: Play, event: TakenOut) -> None:
    _note(play, Happening("out", event.actor.id, event.by.name if event.by else ""))


@rules.hook
def follow_an_asset(play: Play, event: AssetGained) -> None:
    _note(play, Happening("asset", event.actor.id, event.name))


@rules.hook
def follow_the_dice(play: Play, event: Thrown) -> None:
    roll = event.roll
    if roll.rerolled or not _chain_of(play):
        return
    for chance in play.all(SfxChance, lambda each: each.actor == roll.actor):
        withdraw(play, chance)
    if roll.hitches:
        facing = play.all(Roll, lambda each: each.id == roll.answers or each.answers == roll.id)
        _note(play, Happening("hitch", roll.actor, rolls=(roll, *facing), effect=roll.effect))


@rules.hook
def follow_a_result(play: Play, event: Finished) -> None:
    roll, verdict = event.roll, event.verdict
    if not (roll.actor and _chain_of(play)):
        return
    rolls = (roll, *(each for each in (verdict.action, verdict.reaction) if each.id != roll.id)) if verdict else (roll,)
    effect = verdict.effect().size if verdict and event.won else roll.effect
    kinds = ["failure"] if not event.won else ["success", "heroic"] if verdict and verdict.heroic_steps else ["success"]
    for kind in kinds:
        _note(play, Happening(kind, roll.actor, rolls=rolls, effect=effect))


@rules.hook
def follow_a_turns_start(play: Play, event: TurnStarting) -> None:
    _note(play, Happening("turn start", event.actor.id))


@rules.hook
def follow_a_turns_end(play: Play, event: TurnEnding) -> None:
    _note(play, Happening("turn end", event.actor_id))


@rules.hook
def follow_the_scene(play: Play, event: SceneEnding) -> None:
    withdraw_all(play, SfxChance)
    _note(play, Happening("scene end"))
    _note(play, Happening("scene start"))


def set_off_the_scenes_end(play: Play) -> None:
    """For a move that goes on to bring in the next scene's foes. They see its start, and not the last one's end."""
    chain = _chains[play] = _chains.get(play) or _Chain()
    chain.waiting = deque(each for each in chain.waiting if each.kind != "scene start")
    set_off_what_waits(play)
    _note(play, Happening("scene start"))


@rules.hook
def follow_a_sessions_start(play: Play, event: SessionStarting) -> None:
    _note(play, Happening("session start"))
    if not event.cliffhanger:
        _note(play, Happening("scene start"))
