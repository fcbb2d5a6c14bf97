"""Learning, scribing and memorising."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

from rushlight.engine import Bundle, OfferingControls, Own, Play, Refused, offer, picked_from
from rushlight.games.torchbearer.adventuring.delve import IN_TOWN, Delve, PhaseBegan, require_phase
from rushlight.games.torchbearer.characters.creation import CLASSES
from rushlight.games.torchbearer.characters.creatures import Character, heroes
from rushlight.games.torchbearer.gear.inventory import receive
from rushlight.games.torchbearer.magic.books import scroll_of
from rushlight.games.torchbearer.offers.menus import first_open, menu
from rushlight.games.torchbearer.packs import LEVELS, SPELLS, SpellName, number
from rushlight.games.torchbearer.rolls.flow import attempt
from rushlight.games.torchbearer.rolls.intents import Intent
from rushlight.games.torchbearer.rolls.test import Test
from rushlight.wording import counted, listed, with_article

rules = Bundle()

Known = Annotated[str, picked_from(argument="hero", field="known")]


class Learning(Intent):
    purpose: Literal["learn"] = "learn"
    spell: str

    def achieved(self, play: Play, test: Test) -> None:
        hero = play.get(Character, test.actor)
        play.put(hero.but(known=list(dict.fromkeys([*hero.known, self.spell]))))
        play.tell(f"{hero.name} learns {self.spell}.", tone="success")


def _require_new(play: Play, hero: Character, spell: str) -> None:
    entry, calling = SPELLS.entry(play, spell), CLASSES.at(play).get(hero.calling)
    kind = "prayers" if entry.prayer else "spells"
    if calling and calling.casts != kind:
        raise Refused(f"{spell} is among the {kind}, which {with_article(hero.calling)} does not learn.")
    if spell in hero.known:
        raise Refused(f"{hero.name} knows {spell} already.")


@rules.move("spell.learn")
def learn_a_spell(play: Play, hero: Own[Character], spell: SpellName = "") -> None:
    """Test Lore Master to learn a spell, or Theologian to learn a prayer."""
    if not spell:
        spells = menu(SPELLS.at(play), partial(_require_new, play, hero))
        play.declare(lambda: spells)
        raise Refused("Choose something to learn.")
    _require_new(play, hero, spell)
    entry = SPELLS.entry(play, spell)
    skill = "Theologian" if entry.prayer else "Lore Master"
    attempt(play, hero, skill, aim=f"to learn {spell}", intent=Learning(spell=spell), ob=entry.learn)


class Scribing(Intent):
    purpose: Literal["scribe"] = "scribe"
    spell: str
    into: Literal["book", "scroll"]

    def require_ready(self, play: Play, test: Test) -> None:
        if not test.paid:
            _require_a_page(play, play.get(Character, test.actor), self.into, self.spell)

    def achieved(self, play: Play, test: Test) -> None:
        hero = play.get(Character, test.actor)
        play.tell(f"{hero.name} scribes {self.spell} into a {self.into}.", tone="success")
        if self.into == "book":
            play.put(hero.but(book=list(dict.fromkeys([*hero.book, self.spell]))))
        else:
            scroll = scroll_of(play, self.spell)
            play.tell(f"{hero.name} has a new {scroll.name}.", tone="aside")
            receive(play, hero, scroll)


def _require_a_page(play: Play, hero: Character, into: str, spell: str) -> None:
    if SPELLS.entry(play, spell).prayer:
        raise Refused("Prayers are not written down.")
    if spell not in hero.known:
        raise Refused(f"Only a spell that {hero.name} has learned can be scribed. Learning takes a Lore Master test.")
    if into == "book" and not hero.has_a_book:
        raise Refused(f"{hero.name} carries no spell book.")
    if into == "book" and spell in hero.book:
        raise Refused(f"{spell} is in the book already.")


@rules.move("spell.scribe")
def scribe_a_spell(
    play: Play, hero: Own[Character], spell: Known = "", into: Literal["book", "scroll"] = "book"
) -> None:
    """Test Scholar to write a spell that you have learned into your book, or onto a scroll."""
    if not spell:
        spells = menu(hero.known, partial(_require_a_page, play, hero, into))
        play.declare(lambda: spells)
        raise Refused("Choose a spell to scribe.")
    _require_a_page(play, hero, into, spell)
    entry = SPELLS.entry(play, spell)
    ob = entry.scribe_book if into == "book" else entry.scribe_scroll
    attempt(play, hero, "Scholar", aim=f"to scribe {spell}", intent=Scribing(spell=spell, into=into), ob=ob)


@rules.move("spell.scroll")
def take_a_scroll(play: Play, hero: Own[Character], spell: SpellName) -> None:
    """Pick up a scroll that someone else wrote."""
    play.tell(f"{hero.name} takes a scroll of {SPELLS.entry(play, spell).name}.")
    receive(play, hero, scroll_of(play, spell))


def _can_memorise(play: Play, hero: Character, spell: str) -> bool:
    entry = SPELLS.at(play).get(spell)
    return bool(entry and spell in hero.known and (entry.prayer or spell in hero.written))


def _require_room(play: Play, hero: Character, spells: Sequence[str]) -> None:
    reached = [each for each in LEVELS.at(play).values() if each.level <= hero.level]
    room = dict(enumerate(max(reached, key=lambda each: each.level).memory if reached else (), 1))
    circles = [SPELLS.entry(play, spell).circle for spell in spells]
    for circle in circles:
        if circles.count(circle) > (most := room.get(circle, 0)):
            raise Refused(f"At level {hero.level}, memory holds {counted(most, 'spell')} of circle {circle}.")


@rules.move("spell.memorise")
def fill_your_memory(play: Play, hero: Own[Character], spells: tuple[Known, ...]) -> None:
    """Choose what memory holds. In camp it refills at once, for a check. In town it refills when you leave."""
    require_phase(play, "Memorising", "camp", *IN_TOWN)
    _require_room(play, hero, spells)
    for spell in spells:
        if not _can_memorise(play, hero, spell):
            raise Refused(f"{spell} must be learned, and unless it is a prayer, in a book that {hero.name} carries.")
    hero = play.put(hero.but(prepared=spells))
    if play.one(Delve).phase != "camp":
        play.tell(f"{hero.name} will leave town with {listed(spells)} in memory.")
        return
    if hero.checks < (cost := number(play, "Checks to refill memory in camp")):
        raise Refused(f"Refilling memory in camp takes {counted(cost, 'check')}, and {hero.name} has {hero.checks}.")
    _refill(play, hero.but(checks=hero.checks - cost))


def _refill(play: Play, hero: Character) -> None:
    hero = play.put(hero.but(memory=[spell for spell in hero.prepared if _can_memorise(play, hero, spell)]))
    play.tell(f"{hero.name} holds {listed(hero.memory)} in memory.", tone="aside")


@rules.hook
def refill_on_leaving_town(play: Play, event: PhaseBegan) -> None:
    for hero in heroes(play) if event.phase == "adventure" and event.after in IN_TOWN else ():
        if hero.prepared:
            _refill(play, hero)


@rules.hook
def offer_to_memorise(play: Play, event: OfferingControls) -> None:
    for hero in heroes(play) if play.one(Delve).phase != "adventure" else ():
        if hero.known:
            spells = [spell for spell in hero.prepared if _can_memorise(play, hero, spell)]
            event.offers.append(offer("Memorise", "spell.memorise", {"hero": hero, "spells": spells}, actor=hero))


@rules.hook
def offer_to_study(play: Play, event: OfferingControls) -> None:
    for hero in filter(play.controls, heroes(play)):
        calling, spells = CLASSES.at(play).get(hero.calling), SPELLS.at(play)
        casts = calling.casts if calling else hero.known or not (hero.lacks("Arcanist") and hero.lacks("Ritualist"))
        for spell in first_open(spells, partial(_require_new, play, hero)) if casts else ():
            event.offers.append(offer("Learn", "spell.learn", {"hero": hero, "spell": spell}, actor=hero))
        for spell in [each for each in hero.known if each in spells and not spells[each].prayer][:1]:
            args = {"hero": hero, "spell": spell, "into": "scroll"}
            event.offers.append(offer("Scribe", "spell.scribe", args, actor=hero))
