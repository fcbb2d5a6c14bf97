"""Effects on gear and light."""

from collections import Counter
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from rushlight.engine import Chance, Name, Part, Preview
from rushlight.games.common.house_rules import Among, Amount, Firing, Moment, Verb
from rushlight.games.torchbearer.adventuring.lights import burn_down, flames
from rushlight.games.torchbearer.characters.creatures import Character, Creature, Item
from rushlight.games.torchbearer.gear.inventory import lose, receive
from rushlight.games.torchbearer.house_rules.circumstances import SOME
from rushlight.games.torchbearer.house_rules.dice import ONE, Standing
from rushlight.games.torchbearer.house_rules.facing import item_of, subject_of
from rushlight.games.torchbearer.house_rules.health import OnAnAdventurer
from rushlight.games.torchbearer.house_rules.moments import Being, Guttering
from rushlight.games.torchbearer.house_rules.rule import ITEMS, WORDS
from rushlight.games.torchbearer.packs import GEAR, LIGHTS, Place, Tag
from rushlight.wording import listed


@WORDS.word("shine", "give light as a {light} does")
class Shine(Standing):
    """It takes no hand and no fuel, and nothing can put it out."""

    light: Annotated[Name, Among(LIGHTS)] = "Torch"

    def act(self, at: Being, firing: Firing) -> None:
        at.glows[firing.name] = self.light


@WORDS.word("burn on", "keep it burning for {amount:more turn/more turns}")
class BurnOn(Standing):
    """The light does not go out yet."""

    amount: Amount = ONE

    def act(self, at: Guttering, firing: Firing) -> None:
        at.turns += firing.amount(self.amount)


@WORDS.word("snuff", "put out every flame")
class Snuff(Verb):
    """All the party's candles, torches and lanterns go out."""

    def idle(self, at: Moment, firing: Firing) -> str:
        return "" if flames(firing.play) else "Nothing is burning."

    def act(self, at: Moment, firing: Firing) -> None:
        firing.tell("every flame dies.")
        burn_down(firing.play, dict.fromkeys(flames(firing.play), 0))


@WORDS.word("slots", "have {count:more slot/more slots} ({place})")
class MoreSlots(Standing):
    """Room in the inventory."""

    place: Place = "pack"
    count: Annotated[int, Field(ge=1, le=12)] = 1

    def act(self, at: Being, firing: Firing) -> None:
        at.room[self.place] = at.room.get(self.place, 0) + self.count


@WORDS.word("make gear", "get {gear}")
class MakeGear(OnAnAdventurer):
    """A new item. Without room for it, it overfills your hands."""

    gear: Annotated[Name, Among(GEAR)]

    def change(self, hero: Character, firing: Firing) -> None:
        firing.tell(f"{hero.name} gets {self.gear}.")
        receive(firing.play, hero, GEAR.entry(firing.play, self.gear))


@WORDS.word("refill", "fill up your {gear}")
class Refill(OnAnAdventurer):
    """A bundle or a waterskin is as full as a new one."""

    gear: Annotated[Name, Among(GEAR)]

    def _low(self, hero: Character, firing: Firing) -> list[Item]:
        full = GEAR.entry(firing.play, self.gear).uses
        return [item.but(uses=full) for item in hero.items if item.name == self.gear and item.uses < full]

    def pointless(self, hero: Character, firing: Firing) -> str:
        return "" if self._low(hero, firing) else f"{hero.name} has no {self.gear} to fill up."

    def change(self, hero: Character, firing: Firing) -> None:
        firing.play.put(hero.with_item(self._low(hero, firing)[0]))
        firing.tell(f"{hero.name}’s {self.gear} is full again.")


@WORDS.word("destroy", "lose this item for good")
class Destroy(Verb):
    """The item that has this rule is gone."""

    packs = ITEMS

    def idle(self, at: Moment, firing: Firing) -> str:
        return "" if item_of(firing) else f"{firing.source.name} is gone."

    def act(self, at: Moment, firing: Firing) -> None:
        if item := item_of(firing):
            firing.play.put(firing.play.get(Creature, at.holder.id).without(item))
            firing.tell(f"it is gone from {at.holder.name}’s gear.")


@WORDS.word("ruin", "find all your {kinds:and} {how}")
class Ruin(Verb):
    """Every item of those kinds is of no more use."""

    kinds: Annotated[tuple[Tag, ...], SOME]
    how: Literal["spoiled", "salted", "poisoned", "rusted", "turned to sand", "broken"] = "spoiled"

    def ruined(self, firing: Firing) -> list[Item]:
        of_the_kind = (item for item in subject_of(firing).items if set(self.kinds).intersection(item.tags))
        return [item for item in of_the_kind if not item.is_empty or self.how in ("rusted", "broken")]

    def idle(self, at: Moment, firing: Firing) -> str:
        return "" if self.ruined(firing) else f"{firing.subject.name} has nothing of that kind."

    def act(self, at: Moment, firing: Firing) -> None:
        owner, ruined = subject_of(firing), self.ruined(firing)
        firing.play.put(owner.but(items=[i.but(damage=self.how, cash=0) if i in ruined else i for i in owner.items]))
        firing.tell(f"{owner.name}’s {listed(item.name for item in ruined)}: {self.how}.")


@WORDS.word("lose packed", "lose {what} from your pack and sacks")
class LosePacked(OnAnAdventurer):
    """A die picks the one item."""

    what: Literal["one item", "everything"] = "one item"

    def change(self, hero: Character, firing: Firing) -> None:
        play = firing.play
        gone = packed = [item for item in hero.items if item.place in ("pack", "sack")]
        if packed and self.what == "one item":
            if typed := firing.rule.when in ("twist", "use"):
                play.declare(lambda: _which_of(packed))
            gone = [packed[play.draw(len(packed), own=typed) - 1]]
        firing.tell(f"{hero.name}’s load is lighter." if gone else f"{hero.name} has nothing packed to lose.")
        lose(play, hero, gone)


def _which_of(packed: list[Item]) -> Preview:
    places = tuple(f"{face}: {item.name}" for face, item in enumerate(packed, 1))
    names = Counter(item.name for item in packed)
    odds = {f"{name} vanishes": Chance.of(Fraction(count, len(packed))) for name, count in names.items()}
    return Preview(pool=(Part(name="Which item", size=len(packed)),), working=places, odds=odds)
