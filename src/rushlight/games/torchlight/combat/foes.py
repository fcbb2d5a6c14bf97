"""Simple foes for the GM: a few numbers and a weapon."""

import re
from typing import Annotated

from pydantic import Field

from rushlight.engine import EVERYONE, GM_ONLY, Bundle, GmPlay, Name, Play, Refused, picked_from
from rushlight.games.common.characters.bestiary import bestiary, free_names
from rushlight.games.common.game_data.house_packs import PackChanged
from rushlight.games.common.house_rules.following import keep_count
from rushlight.games.common.house_rules.keeping import as_written, keep_own_rules, own_rules
from rushlight.games.common.house_rules.rule import MOST_RULES
from rushlight.games.torchlight.characters.fighters import Foe, SpellName, WeaponName
from rushlight.games.torchlight.entries import ArmourValue, Count, Creature, Modifier, Size
from rushlight.games.torchlight.house_rules.vocabulary import TorchlightRule
from rushlight.games.torchlight.tables import FOES, SPELLS, WEAPONS
from rushlight.wording import listed

HowMany = Annotated[int, Field(ge=1, le=20)]

rules = Bundle()


@rules.move("foe.add")
def add_foes(
    play: GmPlay, creature: Annotated[str, picked_from(pack=FOES.id)], count: HowMany = 1, hidden: bool = False
) -> None:
    """Add foes from the list, in sight or hidden."""
    bring_on(play, FOES.entry(play, creature), count, hidden)


@rules.move("foe.invent")
def invent_a_foe(
    play: GmPlay,
    name: Name,
    body: Annotated[int, Field(ge=1, le=10_000)] = 8,
    defense: Modifier = 6,
    attack: Modifier = 0,
    armour_value: ArmourValue = 0,
    weapon: WeaponName = "Club",
    size: Size = "Medium",
    kin: str = "",
    spells: tuple[SpellName, ...] = (),
    magic: Modifier = 0,
    power: Count = 0,
    xp: Count = 10,
    count: HowMany = 1,
    hidden: bool = False,
) -> None:
    """Add a foe of your own. Its kin matters to dwarves: goblin, hobgoblin, bugbear, ogre, troll or giant."""
    creature = Creature(
        name=name, body=body, defense=defense, attack=attack, av=armour_value, weapon=weapon, size=size, kin=kin, xp=xp
    )
    bring_on(play, creature.but(spells=", ".join(spells), magic=magic, power=power), count, hidden)


@rules.move("foe.reveal")
def reveal_a_foe(play: GmPlay, foe: Foe) -> None:
    """Bring a hidden foe into the scene. In a fight, it rolls for turn order when this turn ends."""
    if foe.in_play:
        raise Refused(f"{foe.name} is already in sight.")
    play.put(foe.but(audience=EVERYONE))
    play.tell(f"{foe.name} enters the scene.", to=EVERYONE)


def bring_on(play: Play, creature: Creature, count: int, hidden: bool) -> None:
    names = free_names(creature.name, count, {foe.name for foe in play.all(Foe)})
    foe = Foe(
        **creature.model_dump(exclude={"weapon", "second_weapon", "skill", "spells", "weak", "rules"}),
        spells=tuple(SPELLS.entry(play, name).name for name in _named_in(creature.spells)),
        max_power=creature.power,
        max_body=creature.body,
        hands=tuple(WEAPONS.entry(play, name).name for name in (creature.weapon, creature.second_weapon) if name),
        skills=_named_in(creature.skill),
        audience=GM_ONLY if hidden else EVERYONE,
    )
    for name in names:
        placed = play.add(foe.but(name=name))
        # The bestiary is secret, and a player's odds must count these. So each foe has a copy.
        if creature.rules:
            keep_own_rules(play, placed, {creature.name: as_written(creature.rules)})
    play.tell(f"{'Waiting out of sight' if hidden else 'Entering the scene'}: {listed(names)}.", to=foe.audience)


@rules.hook
def foes_follow_their_entry(play: Play, event: PackChanged) -> None:
    """Their copies of its rules do. A copy that the GM has changed is left alone."""
    entries = FOES.at(play) if event.pack == FOES.id else {}
    for name in event.names:
        before, entry = event.before.get(name), entries.get(name)
        if isinstance(before, Creature) and entry and entry.rules != before.rules:
            for foe in play.all(Foe):
                _follow(play, foe, before, entry)


def _follow(play: Play, foe: Foe, before: Creature, entry: Creature) -> None:
    own, name = own_rules(play, foe), entry.name
    is_one = name in own or re.fullmatch(rf"{re.escape(name)}( \d+)?", foe.name)
    if not is_one or own.get(name, ()) != as_written(before.rules):
        return
    # An entry that was saved from this foe holds the foe's other rules too.
    others = [rule for key, some in own.items() if key != name for rule in some]
    kept = [rule for rule in entry.rules if rule.model_dump() not in others]
    keep_own_rules(play, foe, {key: some for key, some in (own | {name: as_written(kept)}).items() if some})
    keep_count(play, foe, f"{name}#own", before.rules, kept)


def written_up(play: Play, foe: Foe) -> Creature:
    weapon, second_weapon = (*foe.stood_down().hands, "", "")[:2]
    written = [rule for each in own_rules(play, foe).values() for rule in each]
    if len(written) > MOST_RULES:
        raise Refused(f"An entry has {MOST_RULES} rules at most, and {foe.name} has {len(written)}. Drop some first.")
    return Creature(
        **foe.model_dump(include=set(Creature.model_fields) - {"body", "power", "spells"}),
        body=max(1, foe.max_body - foe.granted.get("body", 0)),
        power=max(0, foe.max_power - foe.granted.get("power", 0)),
        rules=tuple(map(TorchlightRule.model_validate, written)),
        weapon=weapon,
        second_weapon=second_weapon,
        skill=", ".join(foe.skills),
        spells=", ".join(foe.spells),
    )


def _named_in(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


placing = bestiary(FOES, Foe, bring_on, written_up)
