"""Making a character: ready, quick, random, or guided with every rule checked."""

from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from rushlight.dice.cortex import written
from rushlight.engine import GM_ONLY, Bundle, Name, Play, Preview, Refused, Shown, picked_from
from rushlight.games.common.characters.adventurers import take_over
from rushlight.games.cortex.characters.sheets import bring_in
from rushlight.games.cortex.characters.traits import DieSize
from rushlight.games.cortex.sfx.learning import with_other_uses
from rushlight.games.torchlite import packs
from rushlight.games.torchlite.characters.character_file import CharacterFile
from rushlight.games.torchlite.making.grids import Element, Roller, grid_for, odds_of, odds_of_all
from rushlight.games.torchlite.making.quick import KIT, quick_character, ready_character
from rushlight.games.torchlite.packs import LIMITS, MILESTONES, PERSONAS, PROFESSIONS, READY, SFX, Ratings
from rushlight.games.torchlite.setup import ATTRIBUTES, ROLES
from rushlight.packs import Pack
from rushlight.wording import listed

rules = Bundle(packs=packs.ALL)

# The standard array, then with either trade, then with both.
_ATTRIBUTE_ARRAYS = ([10, 8, 8, 6, 6, 6], [8, 8, 8, 8, 6, 6], [10, 10, 8, 6, 6, 4], [10, 8, 8, 8, 6, 4])
_ROLE_ARRAYS = ([10, 8, 6, 6, 4],)
_FREE_FORM_ARRAYS = ([8, 6], [6, 6, 6])

OneOrTwo = Annotated[tuple[Name, ...], Field(min_length=1, max_length=2)]
Rows = Annotated[tuple[tuple[Name, DieSize], ...], Field(max_length=30)]
"""Ratings as a form holds them, where one name can be typed twice."""


@rules.move("character.ready")
def take_a_ready_character(play: Play, name: Annotated[str, picked_from(pack=READY.id)]) -> None:
    """Play one of the ready characters. If the GM has laid that one out, you take it over as it stands."""
    ready = READY.entry(play, name)
    if not take_over(play, ready.name):
        bring_in(play, ready_character(play, ready).piece())


@rules.move("character.quick")
def make_a_quick_character(
    play: Play,
    name: Name,
    peoples: OneOrTwo,
    professions: OneOrTwo,
    persona: Annotated[str, picked_from(pack=PERSONAS.id)],
    pronouns: str = "",
    sfx: tuple[Name, ...] = (),
) -> None:
    """Choose a people, a profession and a persona, and they give the rest. A people's kind goes in brackets."""
    if len(set(peoples)) < len(peoples) or len(set(professions)) < len(professions):
        raise Refused("Two peoples, or two professions, must be different ones.")
    for profession in professions:
        PROFESSIONS.entry(play, profession)
    bring_in(play, quick_character(play, name, peoples, professions, persona, sfx).but(pronouns=pronouns).piece())


@rules.move("character.random")
def roll_a_random_character(play: Play, name: str = "", gmc: bool = False, hidden: bool = False) -> None:
    """Roll a whole character on the grids, row die first."""
    grids = [grid_for(play, "people"), grid_for(play, "profession"), grid_for(play, "persona")]
    play.declare(lambda: odds_of_all(grids))
    if hidden:
        play.audience = GM_ONLY
    file = Roller(play.draw, play).character(name.strip())
    character = bring_in(play, file.piece().but(gmc=gmc), hidden=hidden)
    play.tell(f"{character.name}: {listed(file.distinctions)}.", tone="aside")


@rules.move("character.element")
def roll_one_element(play: Play, element: Element) -> None:
    """Roll a people, a cambion's ancestry, a profession, a persona or a name on its grid, row die first."""
    shown: list[Shown] = []

    def draw(size: int) -> int:
        shown.append(Shown(size=size, face=play.draw(size)))
        return shown[-1].face

    grid = grid_for(play, element)
    play.declare(lambda: odds_of(grid))
    result = listed(Roller(draw, play).element(element))
    play.tell(f"{play.seat.called} rolls for {element}: {result}.", dice=shown)


@rules.move("character.guided")
def build_a_character(
    play: Play,
    name: Name,
    people: Name,
    profession: Name,
    persona: Name,
    attributes: Ratings,
    roles: Ratings,
    specialties: Ratings | Rows,
    signature_assets: Ratings | Rows,
    sfx: tuple[Name, ...],
    limits: tuple[Name, ...],
    milestones: tuple[Name, ...],
    kit: Name = KIT,
    pronouns: str = "",
) -> None:
    """Make every choice yourself, with the rules of creation checked."""
    skills, assets = _rows(specialties), _rows(signature_assets)
    named = (people, profession, persona, *ATTRIBUTES, *ROLES)
    faults = {
        "distinctions": _repeat(named),
        "attributes": misfit_of("attributes", attributes),
        "roles": misfit_of("roles", roles),
        "specialties": _misfit("Specialties", skills, _FREE_FORM_ARRAYS),
        "signature_assets": _misfit("Signature assets, apart from the kit,", assets, _FREE_FORM_ARRAYS),
        "names": _repeat([kit, *(each for each, _ in skills + assets)], named),
        "sfx": _mischoice(play, sfx, SFX, 3, "three SFX"),
        "limits": _mischoice(play, limits, LIMITS, 2, "two limits"),
        "milestones": _mischoice(play, milestones, MILESTONES, 2, "two milestones"),
    }
    faults = {part: fault for part, fault in faults.items() if fault}
    play.declare(lambda: Preview(choices=tuple(faults), working=tuple(faults.values())))
    if faults:
        raise Refused(" ".join(faults.values()))
    file = CharacterFile(
        name=name,
        pronouns=pronouns,
        peoples=(people,),
        professions=(profession,),
        persona=persona,
        distinctions=dict.fromkeys((people, profession, persona), 8),
        attributes=attributes,
        roles=roles,
        specialties=dict(specialties),
        signature_assets=dict(signature_assets) | {kit: 6},
        sfx=with_other_uses(play, SFX, sfx),
        limits=with_other_uses(play, LIMITS, limits),
        milestones=tuple(MILESTONES.entry(play, each) for each in milestones),
    )
    bring_in(play, file.piece())


def misfit_of(part: str, ratings: Mapping[str, int]) -> str:
    """Why creation would refuse these attributes or roles, if it would."""
    arrays, names = (_ROLE_ARRAYS, ROLES) if part == "roles" else (_ATTRIBUTE_ARRAYS, ATTRIBUTES)
    return _misfit(part.capitalize(), ratings.items(), arrays, names)


def _rows(ratings: Ratings | Rows) -> Rows:
    return tuple(ratings.items()) if isinstance(ratings, Mapping) else ratings


def _misfit(
    what: str, rows: Collection[tuple[str, int]], arrays: Collection[list[int]], names: Collection[str] = ()
) -> str:
    if names and {name for name, _ in rows} != set(names):
        return f"{what} are {listed(names)}."
    if sorted((size for _, size in rows), reverse=True) not in arrays:
        return f"{what} take {', or '.join(map(written, arrays))}."
    return ""


def _repeat(names: Sequence[str], taken: Sequence[str] = ()) -> str:
    folded = [each.casefold() for each in (*names, *taken)]
    repeated = next((each for each in names if folded.count(each.casefold()) > 1), "")
    return repeated and f"Two traits are called “{repeated}”. Give one of them another name."


def _mischoice(play: Play, names: Collection[str], pack: Pack[Any], count: int, wanted: str) -> str:
    try:
        chosen = {pack.entry(play, name).name for name in names}
    except Refused as unlisted:
        return str(unlisted)
    return "" if len(chosen) == len(names) == count else f"Choose {wanted}."
