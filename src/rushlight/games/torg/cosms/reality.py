"""The local reality, what it supports, and being cut off from one's own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rushlight.engine import Bundle, GmPlay, Own, Play, Refused, Single, TableOpened
from rushlight.engine.entries import Tone
from rushlight.games.common.game_data.house_packs import PackChanged
from rushlight.games.cortex.characters.actors import Actor, Character, Overflowing
from rushlight.games.cortex.characters.attached import Attached
from rushlight.games.cortex.characters.traits import Trait
from rushlight.games.cortex.conflict.actions import attempt
from rushlight.games.cortex.conflict.aims import Aim
from rushlight.games.cortex.conflict.resolving import Finished
from rushlight.games.cortex.dice.pools import Picks
from rushlight.games.cortex.sfx.allowing import AllowingSfx
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.games.torg.packs import AXIOMS, COMMON_SFX, COSMS, Cosm, CosmName
from rushlight.games.torg.setup import POWER, specialty_of
from rushlight.wording import listed

REALITY = "Reality"
REALITY_STRESS = "Reality stress"

_NEED = re.compile(rf"({'|'.join(AXIOMS)}) ([0-9]{{1,3}})")
_RECONNECTING = "reconnect"


class Reality(Single):
    kind: Literal["reality"] = "reality"
    cosm: str = "Core Earth"

    protected = ("cosm",)


class Disconnection(Attached):
    kind: Literal["disconnection"] = "disconnection"


class FarHome(Attached):
    """The home cosm of a character from another table, for as long as this one has none of that name."""

    kind: Literal["far-home"] = "far-home"
    cosm: Cosm


@dataclass(frozen=True)
class Contradiction:
    level: int
    """1 if one reality cannot support the tool, and 2 if neither can."""
    reason: str


rules = Bundle(pieces=[Reality, Disconnection, FarHome])


def local_cosm(play: Play) -> Cosm | None:
    return COSMS.at(play).get(play.one(Reality).cosm)


def home_cosm(play: Play, actor: Actor) -> Cosm | None:
    name = "".join(actor.origins.get("cosm", ())[:1]) if isinstance(actor, Character) else ""
    brought = (each.cosm for each in play.all(FarHome) if each.actor == actor.id and each.cosm.name == name)
    return COSMS.at(play).get(name) or next(brought, None)


def laws_of(cosm: Cosm) -> list[Sfx]:
    return [law.but(source=cosm.name, stand_in=law.stand_in or cosm.stand_in) for law in cosm.laws]


def native_of(character: Character, cosm: Cosm) -> Character:
    kept = [sfx for sfx in character.sfx if sfx.source not in character.origins.get("cosm", ())]
    return character.but(origins=character.origins | {"cosm": (cosm.name,)}, sfx=[*laws_of(cosm), *kept])


def contradiction(play: Play, actor: Actor, tool: str, keywords: Sequence[str]) -> Contradiction:
    """Those with no home cosm, such as mobs, belong wherever they are."""
    if not (needs := _needs(tuple(keywords))):
        return Contradiction(0, "")
    home, local = home_cosm(play, actor), play.derived(local_cosm)
    failures = []
    for cosm in (home, local) if home and local else ():
        if over := [
            f"{axiom} {level} over {cosm.limits.of(axiom)}" for axiom, level in needs if level > cosm.limits.of(axiom)
        ]:
            failures.append(f"{cosm.name} ({', '.join(over)})")
    return Contradiction(len(failures), f"{tool} is beyond {listed(dict.fromkeys(failures))}" if failures else "")


@lru_cache(512)
def _needs(keywords: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    return tuple((found[1], int(found[2])) for word in keywords if (found := _NEED.fullmatch(word)))


def causes_contradiction(play: Play, actor: Actor) -> bool:
    return any(contradiction(play, actor, trait.name, trait.tags).level for trait in actor.traits if trait.tags)


def disconnection_of(play: Play, actor: Actor) -> Disconnection | None:
    return next((each for each in play.all(Disconnection) if each.actor == actor.id), None)


def is_barred(play: Play, actor: Actor, trait: Trait) -> bool:
    """The disconnected can cause no contradiction."""
    return bool(disconnection_of(play, actor) and contradiction(play, actor, trait.name, trait.tags).level)


def disconnect(play: Play, actor: Actor, *, quietly: bool = False) -> None:
    if disconnection_of(play, actor):
        raise Refused(f"{actor.does('is')} already disconnected.")
    play.add(Disconnection(actor=actor.id, audience=actor.audience))
    play.tell(f"{actor.name} is disconnected, and can cause no contradiction.", tone="aside" if quietly else "failure")


@rules.move("reality.move", edits="reality")
def move_to_another_cosm(play: GmPlay, cosm: CosmName) -> None:
    """Change the local reality. Its limits and world laws then apply to everyone, beside those of their home."""
    enter_the_cosm(play, cosm, "heading")


def enter_the_cosm(play: Play, cosm: str, tone: Tone) -> None:
    entry = COSMS.entry(play, cosm)
    play.put(Reality(cosm=entry.name))
    play.tell(f"The reality here is {entry.name}.", tone=tone)
    _apply_local_laws(play)


@rules.move("reality.reconnect")
def reconnect(play: Play, actor: Own[Actor], pool: Picks) -> None:
    """Act against the doom pool to reconnect, with the Reality specialty if you have it."""
    if not disconnection_of(play, actor):
        raise Refused(f"{actor.does('is')} not disconnected.")
    if (specialty := specialty_of(actor, REALITY)) and not specialty.shut_down:
        others = [name for name in pool.traits if not ((trait := actor.find(name)) and trait.set == specialty.set)]
        pool = pool.but(traits=[*others, specialty.name])
    attempt(play, actor, pool, None, Aim(name="reconnect"), stake=_RECONNECTING)


@rules.hook
def bar_the_sfx_of_a_barred_tool(play: Play, event: AllowingSfx) -> None:
    """That is an SFX of a barred ability set, or one that would act on a barred tool."""
    actor, sfx = event.actor, event.sfx
    if not disconnection_of(play, actor):
        return
    tools = [power for power in actor.in_set(POWER) if power.tags[:1] == (sfx.source,)]
    if barred := next((tool for tool in (*tools, *event.acts_on) if is_barred(play, actor, tool)), None):
        reason = contradiction(play, actor, sfx.source if barred in tools else barred.name, barred.tags).reason
        event.refusal = f"{actor.name} is disconnected, and {reason}. Reconnect before using {sfx.name}."


@rules.hook
def be_disconnected_by_reality_stress(play: Play, event: Overflowing) -> None:
    """However it passes d12, it takes nobody out and leaves no trauma."""
    if event.trait.name == REALITY_STRESS:
        event.takes_out = False
        if not disconnection_of(play, event.actor):
            disconnect(play, event.actor)


@rules.hook
def come_back(play: Play, event: Finished) -> None:
    actor = event.roll.roller(play)
    if event.won and event.roll.stake == _RECONNECTING and actor and (cut := disconnection_of(play, actor)):
        play.remove(cut)
        play.put(actor.without(*(trait for trait in actor.traits if trait.name == REALITY_STRESS)))
        play.tell(f"{actor.name} reconnects.", tone="success")


@rules.hook
def start_under_the_local_laws(play: Play, event: TableOpened) -> None:
    _apply_local_laws(play)


@rules.hook
def follow_a_rewritten_cosm(play: Play, event: PackChanged) -> None:
    _apply_local_laws(play)
    for character in play.all(Character) if event.pack == COSMS.id else ():
        for name in character.origins.get("cosm", ()):
            if name in event.names and (cosm := COSMS.at(play).get(name)):
                play.put(native_of(character, cosm))


@rules.hook
def stay_in_a_dropped_cosm(play: Play, event: PackChanged) -> None:
    here = play.one(Reality).cosm
    if event.pack == COSMS.id and here in event.names and here not in list(COSMS.at(play)):
        play.tell(f"{here} is off the list, but stays the reality here until the GM changes cosm.", tone="aside")


def _apply_local_laws(play: Play) -> None:
    cosm = local_cosm(play)
    play.put(play.one(CortexRules).but(common_sfx=[*COMMON_SFX.at(play).values(), *(laws_of(cosm) if cosm else ())]))
