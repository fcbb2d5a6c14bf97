"""What one session did to a character."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rushlight.engine import Model
from rushlight.games.common.aids.coins import price
from rushlight.games.common.campaign.chronicler import Chronicler
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.common.characters.bestiary import so_many


class Deeds(Model):
    character: str
    name: str
    joined: bool = False
    earned: tuple[str, ...] = ()
    grew: tuple[str, ...] = ()
    gained: tuple[str, ...] = ()
    harm: tuple[str, ...] = ()
    """All that they bear at its end."""
    healed: tuple[str, ...] = ()
    fate: str = ""

    @property
    def are_news(self) -> bool:
        return self != Deeds(character=self.character, name=self.name)

    @property
    def events(self) -> list[str]:
        """Each continues “Wren …”."""
        return ["joins the party"] * self.joined + [self.fate] * bool(self.fate)

    def phrases(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        """Each kind that there is any of, under its heading."""
        kinds = {
            "Earned": self.earned,
            "Changed": self.grew,
            "Gained": self.gained,
            "Harm": self.harm,
            "Healed": self.healed,
        }
        return ((heading, some) for heading, some in kinds.items() if some)


def deeds_between(
    chronicler: Chronicler, first: Adventurer, eve: Adventurer, last: Adventurer, *, joined: bool
) -> Deeds:
    """`eve` is just before the session's end, which may use up its treasure."""
    was, now = chronicler.likeness(first), chronicler.likeness(last)
    found = Counter(chronicler.likeness(eve).goods) - Counter(was.goods)
    earned = {name: total - was.earned.get(name, 0) for name, total in now.earned.items()}
    goods = [so_many(count, name) for name, count in found.items()]
    coins = last.coins.value - first.coins.value
    return Deeds(
        character=last.id,
        name=last.name,
        joined=joined,
        earned=tuple(f"{gain:,} {name}" for name, gain in earned.items() if gain > 0),
        grew=tuple(_growth(was.ratings, now.ratings)),
        gained=(*goods, *([price(coins)] if coins > 0 else [])),
        harm=() if now.fate else tuple(f"{name} {degree}".strip() for name, degree in now.harm.items()),
        healed=() if now.fate else tuple(each for each in was.harm if each not in now.harm),
        fate=now.fate if now.fate != was.fate else "",
    )


def _growth(was: Mapping[str, object], now: Mapping[str, object]) -> Iterator[str]:
    for name, rating in now.items():
        if name not in was:
            yield f"{name} {rating}".strip() + " (new)"
        elif was[name] != rating:
            yield f"{name} from {was[name]} to {rating}"
    yield from (f"{name} (gone)" for name in was if name not in now)
