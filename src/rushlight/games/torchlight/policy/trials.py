"""Torchlight's part in a tried fight."""

from collections.abc import Iterator, Mapping, Sequence

from rushlight.engine import Offer, Play, Refused
from rushlight.games.common import Adventurer, Playable
from rushlight.games.common.policies import Choice, Ending, Hand, Policy
from rushlight.games.torchlight.characters.fighters import Character, Fighter, Foe, cast, party
from rushlight.games.torchlight.combat.charges import Counter
from rushlight.games.torchlight.combat.dodging import Blow
from rushlight.games.torchlight.combat.wounds import Wound
from rushlight.games.torchlight.gear.equipment import takes_both_hands, why_unusable
from rushlight.games.torchlight.house_rules.moments import fighter
from rushlight.games.torchlight.policy.turns import on_a_turn
from rushlight.games.torchlight.rolls.d12 import D12, summed
from rushlight.games.torchlight.scene import Fight
from rushlight.games.torchlight.spells.casting import Resistance
from rushlight.games.torchlight.spells.scrolls import can_cast_from_a_scroll
from rushlight.games.torchlight.tables import ARMOUR, GEAR, RACES, SPELLS, WEAPONS, Tables

_STALKERS: dict[str, type[Fighter] | None] = {
    "Face to face": None,
    "The party sneaks up": Character,
    "The foes lie in wait": Foe,
}
"""By the way that a fight begins, the side that rolls for surprise."""
_SCROLL = "Scroll of "


class TorchlightPolicy(Policy):
    does = (
        "Characters gang up on the weakest foe. Foes pair off and keep to their opponents. Sleepers are left for last.",
        "A spell, a scroll, a potion or a wand is used when it is likely to do more than an attack.",
        "Healing is kept for those at half their Body or less, and First Aid for those within three rounds of death.",
        "Luck goes on the first rolls, as if this were the day’s last fight. Everyone who can dodge does.",
        "Whoever can charge does so in round 1, and whoever can backstab does so to the surprised.",
        "A house rule that helps is used and paid for. One that has a box to tick is taken to apply.",
    )
    leaves_out = (
        "There is no map: everyone can reach everyone, and archers get no free shots.",
        "Nobody flees, surrenders, throws a weapon, braces or strikes the fallen.",
        "Nobody lights a torch, so the light stays as it is unless a spell or a rule changes it.",
        "Whatever a rule or a spell leaves to be done by hand is not done.",
    )
    going_down = "falls to 0 Body"

    def party(self, play: Play) -> Sequence[Adventurer]:
        return [character for character in party(play) if character.standing]

    def foes(self, play: Play) -> Sequence[Playable]:
        return play.all(Foe, lambda foe: foe.standing)

    def ways(self, play: Play) -> Sequence[str]:
        return tuple(_STALKERS)

    def reveal(self, gm: Hand, foe: Playable) -> None:
        gm.move("foe.reveal", foe=foe)

    def stand_down(self, gm: Hand) -> None:
        """The table makes a roll that is skipped, so each is first made harmless."""
        for wound in gm.play.all(Wound):
            gm.move("override", piece=wound, values={"damage": 0})
        for save in gm.play.all(Resistance):
            name_alone = save.spell.model_dump(include={"name", "realm", "place", "cost"})
            gm.move("override", piece=save, values={"spell": name_alone})
        for counter in gm.play.all(Counter):
            braced = gm.play.get(Fighter, counter.target)
            gm.move("override", piece=braced, values={"stance": braced.stance.but(braced=False).model_dump()})
        # A blow that the GM cannot see is aimed at a foe.
        for waiting in (*gm.play.all(Wound), *gm.play.all(Resistance), *gm.play.all(Blow, lambda it: it.audience.gm)):
            gm.move("discard", piece=waiting)
        if gm.play.one(Fight).round:
            gm.move("fight.end")

    def items(self, play: Play) -> Sequence[str]:
        goods = (each for each in Tables(play).for_sale().values() if each.rules or each.name not in GEAR.at(play))
        return [*(each.name for each in goods), *(_SCROLL + name for name in SPELLS.at(play))]

    def can_use(self, play: Play, hero: Adventurer, item: str) -> bool:
        tables, character = Tables(play), play.get(Character, hero.id)
        if goods := tables.for_sale().get(item):
            return not why_unusable(tables, character, goods)
        return can_cast_from_a_scroll(play, character, SPELLS.entry(play, item.removeprefix(_SCROLL)))

    def items_of(self, play: Play, hero: Adventurer) -> Sequence[str]:
        character = play.get(Character, hero.id)
        return list(dict.fromkeys([*character.gear, *(_SCROLL + name for name in character.scrolls)]))

    def give(self, gm: Hand, hero: Adventurer, item: str) -> None:
        tables, character = Tables(gm.play), gm.play.get(Character, hero.id)
        if not (goods := tables.for_sale().get(item)):
            gm.move("scroll.give", character=hero, spell=item.removeprefix(_SCROLL))
            return
        if why := why_unusable(tables, character, goods):
            raise Refused(f"{hero.name} cannot use {item}. {why}")
        gm.move("gear.add", character=hero, item=item)
        if weapon := tables.of(WEAPONS).get(item):
            if ammunition := tables.of(GEAR).get(weapon.ammunition):
                gm.move("gear.add", character=hero, item=ammunition.name, count=ammunition.lot)
            if character.shield and takes_both_hands(tables.get(RACES, character.race), weapon):
                gm.move("gear.stow", character=hero, item=character.shield)
        if weapon or item in tables.of(ARMOUR):
            gm.move("gear.ready", character=hero, item=item)

    def take_away(self, gm: Hand, hero: Adventurer, item: str) -> None:
        character = gm.play.get(Character, hero.id)
        for _ in range(character.gear.count(item)):
            gm.move("gear.drop", character=hero, item=item)
        if item not in character.gear:
            left = [name for name in character.scrolls if _SCROLL + name != item]
            gm.move("override", piece=hero, values={"scrolls": left})

    def choose(self, choice: Choice) -> Iterator[Offer]:
        yield from (offer for offer in choice.offers if offer.prompt)
        if any(choice.of("fight.start")) and (side := _STALKERS.get(choice.way)):
            yield from _sneaking(choice, side)
        yield from choice.of("fight.start", "fight.end")
        for ending in choice.of("turn.end"):
            current = choice.play.maybe(Fighter, ending.actor)
            yield from on_a_turn(choice, current) if current else [ending]

    def ending(self, play: Play) -> Ending | None:
        sides = {each.kind for each in cast(play) if each.standing}
        return None if len(sides) > 1 else Ending(won="character" in sides)

    def round(self, play: Play) -> int:
        return play.one(Fight).round

    def is_down(self, play: Play, hero: Adventurer) -> bool:
        return not fighter(hero).standing

    def tolls(self, play: Play, hero: Adventurer) -> Mapping[str, float]:
        it = fighter(hero)
        return {"Body lost": it.max_body - it.body, "Power spent": it.max_power - it.power}


def _sneaking(choice: Choice, side: type[Fighter]) -> list[Offer]:
    """The stealthiest leads. The rules refuse a second roll."""
    play = choice.play
    rolls = [offer for offer in choice.controls if offer.move == "surprise" and play.maybe(side, offer.actor)]
    return sorted(rolls, key=lambda offer: -summed(D12("Surprise", 0).ruled(play, play.get(side, offer.actor)).bonuses))
