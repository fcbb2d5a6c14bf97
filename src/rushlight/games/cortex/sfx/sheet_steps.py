"""Verbs that change sheets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rushlight.dice.cortex import stepped
from rushlight.engine import Refused
from rushlight.games.cortex.characters.traits import ASSET, Trait
from rushlight.games.cortex.sfx.verbs import CHOSEN, EVERY, VERBS, verb
from rushlight.wording import listed

if TYPE_CHECKING:
    from rushlight.games.cortex.characters.actors import Actor
    from rushlight.games.cortex.sfx.doing import Doing
    from rushlight.games.cortex.sfx.vocabulary import Step


def fitting_traits(actor: Actor, step: Step) -> list[Trait]:
    wanted = [trait for trait in actor.traits if CHOSEN in step.what or any(map(trait.answers_to, step.what))]
    if (subject := VERBS[step.do].what) == "any":
        return wanted
    return [trait for trait in wanted if trait.afflicts == (subject == "ailment") and not trait.shut_down]


def kinds_of_hit(actor: Actor, what: Sequence[str]) -> Sequence[str]:
    """“stress” and “complication” stand for the last hit, if it is one."""
    trait = actor.find(actor.last_hit.name) if actor.last_hit else None
    return [trait.name] if trait and trait.set in what else what


@verb("sheet", "spend a PP", aimable=True, costs=True)
def pay(doing: Doing) -> None:
    """A GMC pays with whatever the GM has in place of plot points."""
    doing.pay()


@verb("sheet", "earn a PP", aimable=True)
def earn(doing: Doing) -> None:
    """A GMC earns it for the GM."""
    doing.earn()


@verb("sheet", "take {what} at {die}", what="complication", aimable=True, costs=True)
def take(doing: Doing) -> None:
    """Stress or a complication. One that is there already gets worse."""
    bearer = doing.subject
    bearer.suffer(doing.play, doing.new_name, doing.size)
    doing.hold_if_new(bearer)


@verb("sheet", "give someone {what} at {die}", what="complication", asks=("target",))
def inflict(doing: Doing) -> None:
    """Stress or a complication lands on someone, with no roll."""
    if not (target := doing.target or doing.foe):
        raise Refused(f"Say whom {doing.name} is aimed at.")
    doing.require_leave_to_harm(target)
    target = doing.play.now(target)
    if not doing.is_warded_off_by(target):
        target.suffer(doing.play, doing.new_name, doing.size)
        doing.hold_if_new(target)


@verb("sheet", "turn your effect die on the attacker as {what}", what="complication", follows_a_win=True)
def riposte(doing: Doing) -> None:
    """It follows a reaction that wins."""
    if not (doing.foe and doing.effect):
        raise Refused("There is no attacker to turn the effect on.")
    if not doing.is_warded_off_by(attacker := doing.play.now(doing.foe)):
        attacker.suffer(doing.play, doing.new_name, doing.effect)


@verb("sheet", "have the GM set aside {what} at {die}", what="complication", costs=True)
def set_aside(doing: Doing) -> None:
    """The GM can inflict it later, from the menu on your sheet."""
    doing.threaten()


@verb("sheet", "be safe from the stress that {what} inflicts", what="sfx", aimable=True)
def be_safe(doing: Doing) -> None:
    """That SFX cannot inflict stress without a roll. With no duration, it is for the scene."""
    doing.leave_on(doing.subject, safe_from=doing.step.what, lasts=doing.lasts or "scene")


@verb("sheet", "step up the asset from your extra effect, and be safe behind it until you attack", follows_a_win=True)
def evade(doing: Doing) -> None:
    """While you have it, no SFX that costs a plot point can inflict stress on you. It ends when you attack."""
    user = doing.subject
    aimed = (user.find(aim.name) for aim in doing.aims[1:] if aim.kind == "asset" and aim.target == user.id)
    if not (asset := next((each for each in aimed if each and each.set == ASSET), None)):
        raise Refused(f"No extra effect gave {user.name} an asset.")
    changed = asset.stepped_for_good(1)
    _change(doing, changed, f"{asset} steps up to d{changed.size}")
    doing.leave_on(user, traits=[asset.name], made=[asset.name], safe_from=[EVERY], lasts="attack")


@verb("sheet", "create {what} at {die}", what="asset", aimable=True, asks=("target",))
def create_asset(doing: Doing) -> None:
    """An asset for you or for someone whom you choose."""
    holder = doing.beneficiary
    holder.gain_asset(doing.play, doing.new_name, doing.size)
    doing.hold_if_new(holder)


@verb("sheet", "create or step up {what}, starting at {die}", what="asset", aimable=True)
def build_asset(doing: Doing) -> None:
    """An asset that is there already grows by a step."""
    holder = doing.subject
    old = holder.find(doing.new_name)
    holder.gain_asset(doing.play, doing.new_name, stepped(old.size, 1) if old and old.set == ASSET else doing.size)
    doing.hold_if_new(holder)


@verb("sheet", "step down your {what}", what="ailment", aimable=True)
def ease(doing: Doing) -> None:
    """Stress or a complication gets better by a step."""
    for trait in doing.traits():
        doing.subject.relieve(doing.play, trait)


@verb("sheet", "step down anyone’s {what}", what="ailment", asks=("target",))
def ease_ally(doing: Doing) -> None:
    """Stress or a complication gets better by a step, yours or another’s."""
    for trait in doing.traits(doing.beneficiary):
        doing.beneficiary.relieve(doing.play, trait)


@verb("sheet", "clear anyone’s {what}", what="ailment", asks=("target",))
def heal(doing: Doing) -> None:
    """Stress or a complication is gone, yours or another’s."""
    for trait in doing.traits(doing.beneficiary):
        doing.beneficiary.relieve(doing.play, trait, wholly=True)


@verb("sheet", "step down the scene’s worst stress or complication")
def ease_worst(doing: Doing) -> None:
    """It may be anyone’s."""
    bearer, trait = doing.worst()
    bearer.relieve(doing.play, trait)


@verb("sheet", "step up your {what}", what="ailment", aimable=True, costs=True)
def worsen(doing: Doing) -> None:
    """Stress or a complication gets worse by a step."""
    for trait in doing.traits():
        doing.subject.suffer(doing.play, trait.name, trait.size)


@verb("sheet", "step down the {what} you have just taken", what="hit", aimable=True)
def soften(doing: Doing) -> None:
    """The last hit is taken again, one size smaller."""
    doing.subject.soften(doing.play, kinds_of_hit(doing.subject, doing.step.what))


@verb("sheet", "step up the {what} you have just taken", what="hit", aimable=True, costs=True)
def aggravate(doing: Doing) -> None:
    """The last hit is taken again, one size larger."""
    doing.subject.aggravate(doing.play, kinds_of_hit(doing.subject, doing.step.what))


@verb("sheet", "ignore the {what} you have just taken", what="hit", aimable=True)
def ignore(doing: Doing) -> None:
    """The last hit is taken back, even one that took you out."""
    hit = doing.subject.take_back_hit(doing.play, kinds_of_hit(doing.subject, doing.step.what))
    doing.play.tell(f"{doing.subject.does('takes')} no {hit.name} after all.")


@verb("sheet", "step down {what} on your sheet", what="trait", aimable=True, costs=True)
def weaken(doing: Doing) -> None:
    """A trait is a size smaller for the scene, and a passing asset for good. A d4 is shut down or lost."""
    for trait in doing.traits():
        if trait.size == 4:
            (_give_up if trait.set == ASSET else _shut_down)(doing, trait)
        elif trait.set == ASSET and not doing.lasts:
            changed = trait.stepped_for_good(-1)
            _change(doing, changed, f"{trait} steps down to d{changed.size}")
        else:
            _step_for_a_time(doing, trait, -1)


@verb("sheet", "step up {what} on your sheet", what="trait", aimable=True)
def strengthen(doing: Doing) -> None:
    """A trait is a size larger for the scene."""
    for trait in doing.traits():
        _step_for_a_time(doing, trait, 1)


@verb("sheet", "shut down {what}", what="trait", aimable=True, costs=True)
def shut_down(doing: Doing) -> None:
    """A trait can join no pool until it is restored. To name a power set, with no choice, is to name all its powers."""
    step, holder = doing.step, doing.subject
    names_one = len(step.what) == 1 and step.among in ("", EVERY)
    is_a_group = names_one and not (step.what[0].islower() or holder.find(step.what[0]))
    for trait in (is_a_group and fitting_traits(holder, step)) or doing.traits():
        _shut_down(doing, trait)


@verb("sheet", "give up {what}", what="trait", aimable=True, costs=True)
def lose(doing: Doing) -> None:
    """A trait leaves the sheet."""
    for trait in doing.traits():
        _give_up(doing, trait)


@verb("sheet", "shut this SFX down for the scene", costs=True)
def rest(doing: Doing) -> None:
    """It comes back with the next scene."""
    doing.play.put(doing.subject.but(resting=[*doing.subject.resting, doing.name]))


@verb("sheet", "shut another SFX down for the scene", costs=True, asks=("other_sfx",))
def rest_another(doing: Doing) -> None:
    """You choose which of your SFX."""
    actor, named = doing.subject, doing.use.other_sfx.casefold()
    awake = [sfx.name for sfx in actor.sfx if not sfx.limit and sfx.name not in (doing.name, *actor.resting)]
    if not (name := next((each for each in awake if named in ("", each.casefold())), "")):
        raise Refused(
            f"For {doing.name}, choose {listed(awake, 'or')}." if awake else f"{actor.does('has')} no SFX left."
        )
    doing.play.put(actor.but(resting=[*actor.resting, name]))
    doing.play.tell(f"{actor.whose} {name} is shut down for the scene.")


@verb("sheet", "swap a milestone for {what}", what="milestone", asks=("milestone",))
def swap_milestone(doing: Doing) -> None:
    """You choose which one it replaces."""
    doing.swap_milestone()


def _change(doing: Doing, changed: Trait, told: str) -> None:
    doing.play.put(doing.subject.with_trait(changed))
    doing.play.tell(f"{doing.subject.whose} {told}.")
    doing.hold(doing.subject, changed.name)
    doing.changed.append(changed.name)


def _step_for_a_time(doing: Doing, trait: Trait, steps: int) -> None:
    changed = trait.stepped_for_scene(steps)
    _change(doing, changed, f"{trait} is d{changed.size}{'' if doing.lasts else ' for the scene'}")


def _shut_down(doing: Doing, trait: Trait) -> None:
    _change(doing, trait.but(shut_down=True), f"{trait} is shut down")


def _give_up(doing: Doing, trait: Trait) -> None:
    doing.play.put(doing.subject.without(trait))
    doing.play.tell(f"{doing.subject.does('gives')} up {trait}.")
