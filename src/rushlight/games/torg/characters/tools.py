"""Ability sets and items on a sheet: adding them, and following the GM's corrections to them."""

from rushlight.engine import Bundle, Play
from rushlight.games.common.game_data.house_packs import PackChanged
from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.characters.traits import Trait
from rushlight.games.cortex.sfx.vocabulary import Sfx
from rushlight.games.torg.packs import ABILITY_SETS, ITEM_SFX, ITEMS, MILESTONES, AbilitySet, Item
from rushlight.games.torg.setup import EQUIPMENT, POWER

GEAR = "Gear"
_FROM_AN_ITEM = "Equipment"

rules = Bundle()


def with_ability_set(play: Play | None, character: Character, name: str) -> Character:
    entry = ABILITY_SETS.entry(play, name)
    for power, size in entry.powers.items():
        character.require_no_trait(power)
        character = character.with_trait(Trait(name=power, set=POWER, size=size, tags=(name, *entry.needs.keywords)))
    return character.but(sfx=[*character.sfx, *_sfx_of(entry)])


def with_item(play: Play | None, character: Character, name: str) -> Character:
    item = ITEMS.entry(play, name)
    character.require_no_trait(name)
    return _holding(play, character, item, Trait(name=name, set=EQUIPMENT, size=item.size))


def _sfx_of(entry: AbilitySet) -> list[Sfx]:
    return [sfx.but(source=entry.name, stand_in=entry.stand_in) for sfx in entry.sfx]


def _holding(play: Play | None, character: Character, item: Item, trait: Trait) -> Character:
    trait = trait.but(size=item.size, full_size=None, tags=(*item.needs.keywords, *item.keywords))
    known = {sfx.name for sfx in character.sfx}
    new = (ITEM_SFX.entry(play, each) for each in dict.fromkeys((*item.keywords, GEAR)) if each not in known)
    return character.with_trait(trait).but(sfx=[*character.sfx, *(sfx.but(source=_FROM_AN_ITEM) for sfx in new)])


def _with_corrected_item(play: Play, character: Character, item: Item) -> Character:
    if not ((held := character.find(item.name)) and held.set == EQUIPMENT):
        return character
    character = _holding(play, character, item, held)
    lost = set(held.tags).difference(*(each.tags for each in character.in_set(EQUIPMENT)))
    return character.but(sfx=[sfx for sfx in character.sfx if not (sfx.source == _FROM_AN_ITEM and sfx.name in lost)])


def _with_corrected_set(character: Character, entry: AbilitySet) -> Character:
    """Powers are neither added nor taken away, and none steps down that XP may have raised."""
    if not (powers := [power for power in character.in_set(POWER) if power.tags[:1] == (entry.name,)]):
        return character
    for power in powers:
        size = entry.powers.get(power.name)
        if size and (size > (power.full_size or power.size) or not character.xp_spent):
            power = power.but(size=size, full_size=None)
        character = character.with_trait(power.but(tags=(entry.name, *entry.needs.keywords)))
    if [sfx for sfx in character.sfx if sfx.source == entry.name] == _sfx_of(entry):
        return character
    return character.but(sfx=[*(sfx for sfx in character.sfx if sfx.source != entry.name), *_sfx_of(entry)])


def _corrected(play: Play, character: Character, pack: str, name: str) -> Character:
    if pack == ITEMS.id:
        return _with_corrected_item(play, character, ITEMS.entry(play, name))
    if pack == ABILITY_SETS.id:
        return _with_corrected_set(character, ABILITY_SETS.entry(play, name))
    if pack == ITEM_SFX.id:
        new = ITEM_SFX.entry(play, name).but(source=_FROM_AN_ITEM)
        return character.but(
            sfx=[new if (sfx.name, sfx.source) == (name, new.source) else sfx for sfx in character.sfx]
        )
    milestone = MILESTONES.entry(play, name)
    return character.but(milestones=[milestone if each.name == name else each for each in character.milestones])


@rules.hook
def follow_a_correction(play: Play, event: PackChanged) -> None:
    """Whoever holds an entry that is dropped keeps it as it is."""
    listed = {
        name for pack in (ITEMS, ABILITY_SETS, ITEM_SFX, MILESTONES) if pack.id == event.pack for name in pack.at(play)
    }
    for name in filter(listed.__contains__, event.names):
        for character in play.all(Character):
            if (corrected := _corrected(play, character, event.pack, name)) != character:
                play.put(corrected)
                play.tell(f"{character.name}’s {name} follows the change.", to=character.audience, tone="aside")
