"""The controls of the tray, the scene and a sheet, for everyone whom the asking seat plays."""

from collections.abc import Iterator

from rushlight.engine import Bundle, Offer, OfferingControls, Play, answering_seat, offer
from rushlight.games.common.aids.coins import price
from rushlight.games.torchlight.characters.fighters import Character, Fighter, cast
from rushlight.games.torchlight.entries import Spell
from rushlight.games.torchlight.gear.shopping import resale
from rushlight.games.torchlight.gear.wealth import counts_coins
from rushlight.games.torchlight.house_rules.permits import granted_by
from rushlight.games.torchlight.offers import deeds
from rushlight.games.torchlight.offers.fights import ending_the_turn
from rushlight.games.torchlight.scene import Fight
from rushlight.games.torchlight.tables import ARMOUR, WEAPONS, Tables

rules = Bundle()


@rules.hook
def offer_the_controls(play: Play, event: OfferingControls) -> None:
    tables, fight, everyone = Tables(play), play.one(Fight), cast(play)
    event.offers.append(offer("Rest", "rest"))
    if fight.round:
        current = next((each for each in everyone if each.id == fight.current), None)
        event.offers += [offer("End fight", "fight.end"), ending_the_turn(fight, current)]
    else:
        event.offers.append(offer("Start fight", "fight.start"))
    for fighter in filter(play.controls, everyone):
        if not fighter.is_out:
            event.offers += _deeds(play, fighter, everyone, fighting=bool(fight.round))
            event.offers += _magic(tables, fighter, everyone)
    for character in play.all(Character, play.controls):
        event.offers += _gear(tables, character)
        event.offers += _sales(play, tables, character)


def _deeds(play: Play, fighter: Fighter, everyone: list[Fighter], *, fighting: bool) -> Iterator[Offer]:
    """Anyone can make a save, so that offer says whom the seat can act for. It is usual for the seat's own."""
    it, enemies = {"fighter": fighter}, deeds.enemies_of(fighter, everyone)
    own = isinstance(fighter, Character) and play.seat.id in (fighter.owner, answering_seat(play, fighter))
    yield offer("Check", "check", {**it, "task": "Save"}, actor=fighter, usual=own)
    bystanders = [each for each in everyone if each.id != fighter.id and not each.is_out]
    # A foe's card has a button for attacking it. Otherwise one target shows whether an attack is possible.
    targets = (enemies if isinstance(fighter, Character) else enemies[:1]) or bystanders[:1]
    for place, target in enumerate(targets):
        yield deeds.attack_on(fighter, target).but(usual=bool(enemies) and not place)
    yield from deeds.first_aid(Tables(play), fighter, everyone)
    yield from deeds.reloading(fighter)
    if fighting:
        yield from deeds.bracing(Tables(play), fighter)
        yield offer("Move", "move", it, actor=fighter)
    elif enemies:
        yield offer("Surprise", "surprise", it, actor=fighter)
    if enemies and fighter.standing and fighter.stance.initiative is None:
        yield offer("Turn order", "initiative", it, actor=fighter)


def _magic(tables: Tables, caster: Fighter, everyone: list[Fighter]) -> Iterator[Offer]:
    def casting(spell: Spell, *, scroll: bool) -> Offer:
        """With no fitting target, the caster stands in, to show whether it could be cast at all."""
        targets = deeds.targets_for(spell, caster, everyone)
        return deeds.casting(caster, spell, targets or [caster], scroll=scroll).but(usual=bool(targets))

    for spell in deeds.spells_among(tables, caster.spells):
        yield casting(spell, scroll=False)
    if not isinstance(caster, Character):
        return
    for spell in deeds.spells_among(tables, caster.scrolls):
        args = {"character": caster, "spell": spell.name}
        yield casting(spell, scroll=True)
        yield offer(f"Learn {spell.name} (uses the scroll)", "scroll.learn", args, actor=caster)
        yield offer(f"Copy {spell.name} (uses the scroll)", "scroll.copy", args, actor=caster)
    for spell in deeds.spells_among(tables, caster.tome):
        yield offer(f"Study {spell.name}", "tome.study", {"character": caster, "spell": spell.name}, actor=caster)


def _gear(tables: Tables, character: Character) -> Iterator[Offer]:
    in_use = (*character.hands, character.armour, character.shield)
    for name in dict.fromkeys(character.gear):
        args, is_weapon = {"character": character, "item": name}, name in tables.of(WEAPONS)
        if name in in_use:
            yield offer("Put away", "gear.stow", args, actor=character)
        elif is_weapon or name in tables.of(ARMOUR):
            yield offer("Wield" if is_weapon else "Wear", "gear.ready", {**args, "second": False}, actor=character)
        if is_weapon and len(character.hands) == 1 and character.gear.count(name) > in_use.count(name):
            yield offer("Off hand", "gear.ready", {**args, "second": True}, actor=character)


def _sales(play: Play, tables: Tables, character: Character) -> Iterator[Offer]:
    stock, counting = tables.for_sale(), counts_coins(play, character)
    verb = "Sell" if character.in_play and counting else "Return"
    for goods in filter(None, map(stock.get, dict.fromkeys(character.gear))):
        count = min(goods.lot, character.gear.count(goods.name))
        copper = resale(tables, character, goods, count)
        label = f"{verb} for {price(copper) if copper else 'nothing'}" if counting else verb
        is_the_tome = "keep spells in a tome" in granted_by(goods.rules)
        if is_the_tome and character.tome and character.gear.count(goods.name) == count:
            label += ", spells and all"
        yield offer(label, "shop.sell", {"character": character, "item": goods.name, "count": count}, actor=character)
