"""Making a datasheet: ready, guided or random."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from rushlight.engine import GM_ONLY, Bundle, Forbidden, Own, Part, Play, Preview, Refused, picked_from
from rushlight.games.common.characters.adventurers import take_over
from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.characters.sheets import bring_in
from rushlight.games.cortex.characters.traits import DISTINCTION, SPECIALTY, DieSize, Trait
from rushlight.games.torg import packs
from rushlight.games.torg.characters.character_file import CharacterFile
from rushlight.games.torg.characters.tools import GEAR as GEAR
from rushlight.games.torg.characters.tools import with_ability_set, with_item
from rushlight.games.torg.cosms.reality import native_of
from rushlight.games.torg.packs import AXIOMS, AbilitySetName, Axioms, CosmName, Datasheet, ItemName
from rushlight.games.torg.setup import AXIOM
from rushlight.wording import listed

rules = Bundle()


@dataclass(frozen=True)
class Sheet:
    choices: Datasheet
    character: Character

    def data(self) -> dict[str, Any]:
        return CharacterFile.of(self.character.but(plot_points=1)).data()


def build(play: Play | None, choices: Datasheet) -> Sheet:
    if sorted(size for _, size in choices.axioms) != [4, 6, 8, 10]:
        raise Refused("Magic, Social, Spirit and Tech hold d4, d6, d8 and d10, one each.")
    _require_different_names(play, choices)
    character = Character(
        name=choices.name,
        pronouns=choices.pronouns,
        about=choices.about,
        traits=(
            *(Trait(name=axiom, set=AXIOM, size=size) for axiom, size in choices.axioms),
            *(Trait(name=name, set=DISTINCTION, size=8) for name in choices.distinctions),
            *(specialty(play, name, 10, choices.religion) for name in choices.master),
            *(specialty(play, name, 8, choices.religion) for name in choices.expert),
        ),
        milestones=tuple(packs.MILESTONES.entry(play, name) for name in choices.milestones),
    )
    character = native_of(character, packs.COSMS.entry(play, choices.cosm))
    for name in choices.ability_sets:
        character = with_ability_set(play, character, name)
    for name in choices.items:
        character = with_item(play, character, name)
    return Sheet(choices, character)


def _require_different_names(play: Play | None, choices: Datasheet) -> None:
    """A sheet has one trait of each name."""
    powers = [power for name in choices.ability_sets for power in packs.ABILITY_SETS.entry(play, name).powers]
    named = {
        "axiom": AXIOMS,
        "specialty": [specialty(play, name, 8, choices.religion).name for name in choices.master + choices.expert],
        "power": powers,
        "item": choices.items,
        "distinction": choices.distinctions,
    }
    seen: dict[str, str] = {}
    for kind, name in ((kind, name) for kind, names in named.items() for name in names):
        if (other := seen.get(name.casefold())) == kind:
            raise Refused(f"{name} is there twice. Each {kind} must be different.")
        if other:
            raise Refused(f"{name} would name both the {other} and the {kind}. Choose another {kind}.")
        seen[name.casefold()] = kind


def specialty(play: Play | None, name: str, size: DieSize, detail: str) -> Trait:
    entry = packs.SPECIALTIES.entry(play, name)
    if entry.names_something and not detail.strip():
        raise Refused(f"{entry.name} names its {entry.names_something}.")
    if entry.names_something:
        name = f"{name} ({detail.strip()})"
    # Tech is both an axiom and a specialty, and a sheet has one trait of each name.
    return Trait(name=f"{name} specialty" if name in AXIOMS else name, set=SPECIALTY, size=size)


def over_budget(choices: Datasheet) -> dict[str, str]:
    """What it lacks, by field. The default budget is a stand-in of ours."""
    wanted = {
        "distinctions": ("three distinctions", len(choices.distinctions) == 3),
        "ability_sets": ("one ability set", len(choices.ability_sets) == 1),
        "items": ("two to four items", 2 <= len(choices.items) <= 4),
        "master": ("one Master specialty", len(choices.master) == 1),
        "expert": ("three Expert specialties", len(choices.expert) == 3),
        "milestones": ("two milestones", len(set(choices.milestones)) == 2),
    }
    return {field: part for field, (part, met) in wanted.items() if not met}


def _beyond(play: Play, home: str) -> tuple[Part, ...]:
    """The tools that would be a contradiction everywhere, for someone from there."""
    limits = packs.COSMS.entry(play, home).limits
    tools: list[packs.AbilitySet | packs.Item] = [*packs.ABILITY_SETS.at(play).values(), *packs.ITEMS.at(play).values()]
    return tuple(Part(name=tool.name, note=f"Beyond {home}") for tool in tools if not limits.supports(tool.needs))


def random_sheet(play: Play | None, draw: Callable[[int], int], name: str = "") -> Sheet:
    """Tools are drawn from those that the home cosm supports, where there are enough."""

    def some(items: Iterable[Any], count: int = 1) -> list[Any]:
        left = list(items)
        return [left.pop(draw(len(left)) - 1) for _ in range(min(count, len(left)))]

    (cosm,) = some(packs.COSMS.at(play).values())

    def at_home(entries: Iterable[Any], fewest: int) -> list[str]:
        every = {entry.name: cosm.limits.supports(entry.needs) for entry in entries}
        return [each for each, fits in every.items() if fits or sum(every.values()) < fewest]

    words = {key: packs.WORDS.entry(play, key).words for key in ("Names", "Distinctions", "Religions")}
    surnames = packs.WORDS.at(play).get("Surnames")
    specialties = some(packs.SPECIALTIES.at(play), 4)
    choices = Datasheet(
        name=name or " ".join([*some(_unused(play, words["Names"])), *some(surnames.words if surnames else ())]),
        cosm=cosm.name,
        axioms=Axioms(**dict(zip(AXIOMS, some([4, 6, 8, 10], 4), strict=True))),
        distinctions=tuple(some(words["Distinctions"], 3)),
        ability_sets=tuple(some(at_home(packs.ABILITY_SETS.at(play).values(), 1))),
        items=tuple(some(at_home(packs.ITEMS.at(play).values(), 2), 1 + draw(3))),
        master=tuple(specialties[:1]),
        expert=tuple(specialties[1:]),
        religion=some(words["Religions"])[0] if "Faith" in specialties else "",
        milestones=tuple(some((n for n, each in packs.MILESTONES.at(play).items() if each.stand_in), 2)),
    )
    return build(play, choices)


def _unused(play: Play | None, names: Sequence[str]) -> Sequence[str]:
    """Two who share a first name would be taken for each other."""
    taken = {each.name.partition(" ")[0] for each in play.all(Character)} if play else set()
    return [name for name in names if name not in taken] or names


@rules.move("character.ready")
def take_a_ready_character(play: Play, name: Annotated[str, picked_from(pack=packs.READY.id)]) -> None:
    """Play one of the ready Storm Knights. If the GM has laid that one out, you take it over as it stands."""
    ready = packs.READY.entry(play, name)
    if not take_over(play, ready.name):
        bring_in(play, build(play, ready).character)


@rules.move("character.guided")
def fill_in_a_datasheet(play: Play, datasheet: Datasheet, ignore_budget: bool = False, gmc: bool = False) -> None:
    """Make every choice yourself. The GM may ignore the budget."""
    if ignore_budget and not play.seat.is_gm:
        raise Forbidden("Only the GM can ignore the budget.")
    lacking = {} if ignore_budget else over_budget(datasheet)
    character = build(play, datasheet).character
    faults, beyond = tuple(f"It needs {part}." for part in lacking.values()), _beyond(play, datasheet.cosm)
    play.declare(lambda: Preview(working=faults, choices=tuple(lacking), items=beyond))
    if lacking:
        raise Refused(f"A new character has {listed(lacking.values())}.")
    bring_in(play, character.but(gmc=gmc))


@rules.move("character.random")
def roll_a_random_character(play: Play, name: str = "", gmc: bool = False, hidden: bool = False) -> None:
    """Roll a whole Storm Knight."""
    if hidden:
        play.audience = GM_ONLY
    bring_in(play, random_sheet(play, play.draw, name.strip()).character.but(gmc=gmc), hidden=hidden)


@rules.move("aspect.cosm")
def change_home_cosm(play: Play, actor: Own[Character], cosm: CosmName) -> None:
    """Give a character another home reality, with its world laws."""
    play.put(native_of(actor, packs.COSMS.entry(play, cosm)))
    play.tell(f"{actor.name}’s home is {cosm}.", tone="aside")


@rules.move("aspect.ability_set")
def add_an_ability_set(play: Play, actor: Own[Character], name: AbilitySetName) -> None:
    """Add an ability set to a datasheet, with its SFX and limits."""
    play.put(with_ability_set(play, actor, name))
    play.tell(f"{actor.name} has {name}.", tone="aside")


@rules.move("aspect.item")
def add_an_item(play: Play, actor: Own[Character], name: ItemName) -> None:
    """Add an item to a datasheet, with the SFX of its keywords."""
    play.put(with_item(play, actor, name))
    play.tell(f"{actor.name} has {name}.", tone="aside")
