"""Quick creation: a people, a profession and a persona give everything else."""

from collections.abc import Sequence

from rushlight.engine import Play, Refused
from rushlight.games.cortex.sfx.learning import with_other_uses
from rushlight.games.torchlite.characters.character_file import CharacterFile
from rushlight.games.torchlite.packs import (
    LIMITS,
    MILESTONES,
    PEOPLES,
    PERSONAS,
    PROFESSIONS,
    SFX,
    People,
    ReadyCharacter,
)
from rushlight.wording import clipped, listed

KIT = "Adventurer’s Kit"
DEFAULT_MILESTONE = "Levelling Up"
# Each lists its quick SFX first, and then any others that are typical of it.
_QUICK_OF_A_PEOPLE, _QUICK_OF_A_PROFESSION = 1, 2


def people_of(play: Play | None, written: str) -> tuple[People, str]:
    """`Elf (Wood)` is the people Elf and the kind Wood."""
    name, _, kind = written.removesuffix(")").partition(" (")
    return PEOPLES.entry(play, name), kind


def sfx_on_offer(
    play: Play | None, peoples: Sequence[str], professions: Sequence[str], *, only_quick: bool = False
) -> list[str]:
    """The usual three come first. One that the table lacks, as when it was left out of a paste, is passed over."""
    known = SFX.at(play)
    lists = [
        [(people_of(play, name)[0].sfx, _QUICK_OF_A_PEOPLE) for name in peoples],
        [(PROFESSIONS.entry(play, name).sfx, _QUICK_OF_A_PROFESSION) for name in professions],
    ]
    ordered = [each[0] for each in lists] + [other for each in lists for other in each[1:]]
    quick = list(dict.fromkeys(name for names, count in ordered for name in names[:count] if name in known))
    if only_quick and len(quick) >= 3:
        return quick
    return list(dict.fromkeys([*quick, *(name for names, _ in ordered for name in names if name in known)]))


def quick_character(
    play: Play | None,
    name: str,
    peoples: Sequence[str],
    professions: Sequence[str],
    persona: str,
    sfx: Sequence[str] = (),
) -> CharacterFile:
    """Of two peoples or professions, the first gives the numbers and both offer their SFX."""
    people, kind = people_of(play, peoples[0])
    profession = PROFESSIONS.entry(play, professions[0])
    offered = sfx_on_offer(play, peoples, professions)
    for chosen in sfx:
        if chosen not in offered:
            raise Refused(f"“{clipped(chosen)}” is not on offer. Choose among {listed(offered)}.")
    if sfx and len(set(sfx)) != 3:
        raise Refused("Choose three different SFX.")
    limits = [each for each in profession.limits if each in LIMITS.at(play)]
    milestones = dict.fromkeys([PERSONAS.entry(play, persona).milestone, DEFAULT_MILESTONE])
    return CharacterFile(
        name=name,
        peoples=tuple(peoples),
        professions=tuple(professions),
        persona=persona,
        distinctions=dict.fromkeys([listed(peoples), listed(professions), persona], 8),
        attributes=people.attributes_by_kind.get(kind, people.attributes),
        roles=profession.roles,
        specialties=dict.fromkeys(profession.specialties[:3], 6),
        signature_assets=dict.fromkeys([*people.assets[:3], KIT], 6),
        sfx=with_other_uses(play, SFX, sfx or offered[:3]),
        limits=with_other_uses(play, LIMITS, limits[:2]),
        milestones=tuple(MILESTONES.entry(play, each) for each in milestones if each in MILESTONES.at(play)),
    )


def ready_character(play: Play, ready: ReadyCharacter) -> CharacterFile:
    file = quick_character(play, ready.name, [ready.people], [ready.profession], ready.persona)
    return file.but(pronouns=ready.pronouns, about=ready.about)
