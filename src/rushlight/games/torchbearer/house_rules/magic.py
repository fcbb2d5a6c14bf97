"""Effects of spells, on spells, and of magic twists."""

from typing import Annotated, Literal

from rushlight.engine import Bundle, Name, Play
from rushlight.games.common.house_rules import Among, Firing, Moment, Source, Verb
from rushlight.games.common.house_rules.running import firings_of, unmet
from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.adventuring.lights import burn_down, flames, pace
from rushlight.games.torchbearer.characters.conditions import afflict
from rushlight.games.torchbearer.characters.creatures import Character
from rushlight.games.torchbearer.house_rules.dice import Standing
from rushlight.games.torchbearer.house_rules.facing import item_of, subject_of
from rushlight.games.torchbearer.house_rules.health import GiveCondition, cannot_take
from rushlight.games.torchbearer.house_rules.moments import Casting, Failed, Recalling, Targeted, Twisting
from rushlight.games.torchbearer.house_rules.rule import ITEMS, WORDS
from rushlight.games.torchbearer.magic.books import erased, erasure
from rushlight.games.torchbearer.magic.casting import Aiming, Unspending
from rushlight.games.torchbearer.magic.clones import make_a_clone
from rushlight.games.torchbearer.magic.items import SHATTER
from rushlight.games.torchbearer.magic.twist_effects import Enchantment
from rushlight.games.torchbearer.magic.twists import Effect
from rushlight.games.torchbearer.packs import CONDITIONS, SPELLS
from rushlight.wording import counted, listed

rules = Bundle()


@WORDS.word("chosen condition", "take the condition that was chosen as a factor")
class ChosenCondition(Verb):
    """For a spell that has conditions among its factors."""

    def chosen(self, at: Casting, play: Play) -> list[str]:
        return [name for name in at.factors if name in CONDITIONS.at(play)]

    def idle(self, at: Casting, firing: Firing) -> str:
        open_to = any(not cannot_take(subject_of(firing), name) for name in self.chosen(at, firing.play))
        return "" if open_to else "No new condition was chosen."

    def act(self, at: Casting, firing: Firing) -> None:
        for name in self.chosen(at, firing.play):
            afflict(firing.play, subject_of(firing), name, by=firing.name)


@rules.hook
def say_whom_it_would_catch(play: Play, event: Aiming) -> None:
    spell = SPELLS.entry(play, event.spell)
    at = Casting(event.hero, spell.circle, tuple(event.factors), other=event.target)
    for firing in firings_of(play, at, [Source(spell.name, spell.rules)]):
        if firing.rule.when != "cast" or unmet(firing):
            continue
        rule, group = firing.rule, WORDS.groups.get(firing.rule.on)
        caught = group.read(play, at) if group else [at.other if at.other and rule.on == "other" else at.holder]
        given = [verb.condition for verb in rule.verbs if isinstance(verb, GiveCondition)]
        given += [name for verb in rule.verbs if isinstance(verb, ChosenCondition) for name in verb.chosen(at, play)]
        if given:
            whom = listed(each.name for each in caught) if caught else "nobody who is in sight"
            event.notes.append(f"It would leave {whom} {listed(given)}.")
        elif not any(isinstance(verb, ChosenCondition) for verb in rule.verbs):
            event.notes.append(rule.text)


@WORDS.word("store spell", "be able to cast {spell} from it once an adventure phase")
class StoreSpell(Standing):
    """Someone without Arcanist must test, at the spell's “Untrained Ob” among the numbers, or else at its circle."""

    spell: Annotated[Name, Among(SPELLS)]

    packs = ITEMS

    def act(self, at: Recalling, firing: Firing) -> None:
        if item := item_of(firing):
            at.stored.append((item, self.spell))


@WORDS.word("may shatter", "let the GM shatter the ruby that holds the spell")
class MayShatter(Verb):
    """With that twist the spell takes effect one last time, and the item loses it for good."""

    def act(self, at: Failed, firing: Firing) -> None:
        at.twists.append(SHATTER)


@WORDS.word("ward off", "be untouched by the spell")
class WardOff(Standing):
    """The spell is spent, and does nothing."""

    def act(self, at: Targeted, firing: Firing) -> None:
        at.warded = True


@WORDS.word("reflect", "turn the spell back on its caster")
class Reflect(Standing):
    """It takes effect as if you had cast it on them."""

    def act(self, at: Targeted, firing: Firing) -> None:
        at.reflected = True


@WORDS.word("wild magic", "make magic run wild here")
class WildMagic(Verb):
    """The area has Wild Magic until the GM says otherwise."""

    def act(self, at: Moment, firing: Firing) -> None:
        firing.play.put(firing.play.one(Delve).but(wild_magic=True))
        firing.tell("magic runs wild here.")


def _enchant(play: Play, at: Twisting, effect: Effect, victims: str = "", halves: tuple[str, ...] = ()) -> None:
    twist, text = at.omen.twist, f"{at.omen.twist.text} {victims}"
    play.add(Enchantment(name=twist.name, text=text, effect=effect, turns_left=at.circle, halves=halves))
    play.tell(f"{victims} It lasts {counted(at.circle, 'turn')}.".strip(), tone="aside")


@WORDS.word("linger", "let it hang over {whom} for a turn a circle")
class Linger(Verb):
    """The twist stays in view, and counts its turns down."""

    whom: Literal["the scene", "its victims"] = "the scene"

    def act(self, at: Twisting, firing: Firing) -> None:
        victims = f"It falls on {listed(hero.name for hero in at.people)}." if self.whom == "its victims" else ""
        _enchant(firing.play, at, "lasts", victims)


@WORDS.word("haste", "make time race for a turn a circle")
class Haste(Verb):
    """The grind strikes on every second turn, and lights burn for half as long."""

    def act(self, at: Twisting, firing: Firing) -> None:
        play, already = firing.play, pace(firing.play).light_divisor > 1
        _enchant(play, at, "haste")
        play.put(play.one(Delve).but(grind_in=min(play.one(Delve).grind_in, pace(play).turns_a_condition)))
        if not already:
            burn_down(play, {light: light.turns_left // 2 for light in flames(play)})


class OnTheCaster(Verb):
    def idle(self, at: Twisting, firing: Firing) -> str:
        return "" if isinstance(firing.subject, Character) else f"{firing.subject.name} is no adventurer."

    def caster(self, firing: Firing) -> Character:
        return firing.play.get(Character, firing.subject.id)


@WORDS.word("clone", "have a clone for a turn a circle")
class Clone(OnTheCaster):
    """Each of the two rolls half dice."""

    def act(self, at: Twisting, firing: Firing) -> None:
        caster = self.caster(firing)
        _enchant(firing.play, at, "clone", halves=(caster.id, make_a_clone(firing.play, caster).id))


@WORDS.word("erase", "lose the spell from your book")
class Erase(OnTheCaster):
    """With its last page gone, it must be learned again."""

    def act(self, at: Twisting, firing: Firing) -> None:
        hero, spell = self.caster(firing), at.omen.spell
        if spell in hero.written:
            firing.play.put(erased(hero, spell))
        firing.play.tell(erasure(hero, spell) if spell in hero.written else "No page is lost.")


@WORDS.word("keep spell", "keep the spell that failed")
class KeepSpell(Verb):
    """It goes back to the memory, page, scroll or item that it came from."""

    def idle(self, at: Twisting, firing: Firing) -> str:
        return "" if at.failed else "No casting has failed."

    def act(self, at: Twisting, firing: Firing) -> None:
        if at.failed:
            firing.play.fire(Unspending(firing.play.get(Character, at.holder.id), at.failed))
