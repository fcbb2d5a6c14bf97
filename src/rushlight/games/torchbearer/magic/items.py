"""Items that store spells, each in a ruby that casting dims."""

from functools import partial

from rushlight.engine import Bundle, Play
from rushlight.games.common.house_rules import consult
from rushlight.games.torchbearer.characters.creatures import Character, Item
from rushlight.games.torchbearer.conflicts.actions import react
from rushlight.games.torchbearer.conflicts.conflict import current
from rushlight.games.torchbearer.conflicts.events import Readying
from rushlight.games.torchbearer.house_rules.listening import listening
from rushlight.games.torchbearer.house_rules.moments import Recalling
from rushlight.games.torchbearer.magic.casting import Spellcasting, Unspending
from rushlight.games.torchbearer.magic.sources import Gathering, Source
from rushlight.games.torchbearer.packs import NUMBERS, SPELLS
from rushlight.games.torchbearer.rolls.events import Achieved
from rushlight.games.torchbearer.rolls.setbacks import Twisted
from rushlight.games.torchbearer.rolls.test import Modifier

rules = Bundle()

SHATTER = "The ruby shatters, and its spell breaks loose."


@rules.move("hydra.invoke")
def invoke_hydra(play: Play, fighter: str) -> None:
    """Once an adventure phase, after the reveal, turn your action into a Feint."""
    rule = "Hydra’s wielder can switch to Feint once an adventure phase, in a fight, between the reveal and the dice."
    react(play, fighter, "", rule, "switch")


@rules.hook
def flames_from_an_older_table_burn_on(play: Play, event: Readying) -> None:
    """The first release kept them as a flag on the fighter, which names the action in which they were lit."""
    if event.fighter.wields != "Hydra":
        return
    conflict, lit = current(play), [flag for flag in event.fighter.flags if flag.startswith("Hydra lit at ")]
    if lit and f"Hydra lit at {conflict.round}.{len(conflict.bouts)}" not in lit:
        dice = -1 if event.action == "Feint" else 1
        event.modifiers.append(Modifier(reason="Hydra’s flames", dice=dice, halved=True))


def _dim_ruby(band: Item, spell: str, hero: Character) -> Character:
    return hero.with_item(band.but(spent=[*band.spent, spell]))


@rules.hook
def rubies_hold_spells(play: Play, event: Gathering) -> None:
    ruled = listening(play, event.hero, Recalling)
    for item, name in consult(play, Recalling(event.hero), ruled).stored if ruled else ():
        if name not in (*item.spent, *item.lost) and (spell := SPELLS.at(play).get(name)):
            listed_ob = NUMBERS.at(play).get(f"Untrained Ob for {name}")
            untrained = event.hero.lacks("Ritualist" if spell.prayer else "Arcanist")
            ob = (listed_ob.value if listed_ob else spell.circle) if untrained else None
            cost = f"Casting spends this spell of the {item.name} until the next adventure phase."
            event.sources.append(Source(name, item.name, partial(_dim_ruby, item, name), ob, item, cost))


def _ring_of(play: Play, caster: Character, casting: Spellcasting) -> list[tuple[Character, Item]]:
    """The ring whose ruby that casting dimmed, with its holder. It may have changed hands since, or be gone."""
    holder = play.maybe(Character, casting.holder or caster.id)
    if not holder:
        return []
    rings = [
        item for item in holder.items if item.name == casting.origin and casting.spell in {*item.spent} - {*item.lost}
    ]
    # A casting from an older table does not say which ring it was.
    return [(holder, ring) for ring in rings if not casting.item or ring.id == casting.item.id][:1]


@rules.hook
def the_ruby_still_glows(play: Play, event: Unspending) -> None:
    spell = event.casting.spell
    for holder, band in _ring_of(play, event.hero, event.casting):
        play.put(holder.with_item(band.but(spent=[each for each in band.spent if each != spell])))
        play.tell(f"{spell} in {holder.name}’s {band.name} is unspent after all.")


@rules.hook
def shatter_the_ruby(play: Play, event: Twisted) -> None:
    hero = play.maybe(Character, event.test.actor)
    if event.twist == SHATTER and hero and isinstance(intent := event.test.intent, Spellcasting):
        for holder, band in _ring_of(play, hero, intent):
            play.put(holder.with_item(band.but(lost=[*band.lost, intent.spell])))
            play.tell(f"{holder.name}’s {band.name} has lost its ruby of {intent.spell} for good.", tone="failure")
        play.fire(Achieved(event.test))
