"""From a bestiary's entry to a sheet, and back."""

from contextlib import suppress

from rushlight.engine import Malformed, Play, Refused
from rushlight.games.cortex.characters.actors import Actor, Character
from rushlight.games.cortex.characters.crowds import typed_traits
from rushlight.games.cortex.characters.sheets import bring_in
from rushlight.games.cortex.characters.traits import ASSET, DISTINCTION, SPECIALTY, Trait, TraitSet
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.games.torg.cosms.reality import FarHome, home_cosm, native_of
from rushlight.games.torg.packs import AXIOMS, COSMS, Axioms, Cosm, Foe
from rushlight.games.torg.setup import AXIOM, EQUIPMENT, POWER, RESOURCE

_FIELDS = {DISTINCTION: "distinctions", SPECIALTY: "specialties", EQUIPMENT: "equipment"}


def traits_of(foe: Foe) -> tuple[Trait, ...]:
    rated = [*((set_id, getattr(foe, field)) for set_id, field in _FIELDS.items()), *foe.other_traits.items()]
    traits = [
        *(Trait(name=axiom, set=AXIOM, size=size) for axiom, size in foe.axioms or ()),
        *typed_traits(foe.traits, POWER),
        *(Trait(name=name, set=set_id, size=size) for set_id, ratings in rated for name, size in ratings.items()),
    ]
    names = [trait.name.casefold() for trait in traits]
    for trait in traits:
        if names.count(trait.name.casefold()) > 1:
            raise Refused(f"{foe.name} has two traits called {trait.name}. Give one of them another name.")
    return tuple(trait.but(tags=foe.keywords.get(trait.name, ())) for trait in traits)


def place_villain(play: Play, foe: Foe, hidden: bool) -> None:
    traits, known = traits_of(foe), {each.id for each in play.one(CortexRules).sets}
    villain = Character(
        name=foe.name,
        gmc=True,
        pronouns=foe.pronouns,
        about=foe.about,
        traits=traits,
        sfx=foe.sfx,
        origins={"cosm": (foe.cosm,)} if foe.cosm else {},
        own_sets=tuple(TraitSet(id=each, name=each.capitalize()) for each in foe.other_traits if each not in known),
    )
    home = COSMS.at(play).get(foe.cosm)
    villain = bring_in(play, native_of(villain, home) if home else villain, hidden=hidden)
    if foe.cosm and foe.home_limits and not home:
        far = Cosm(name=foe.cosm, limits=foe.home_limits)
        play.add(FarHome(actor=villain.id, cosm=far, audience=villain.audience))


def stat_block(play: Play, actor: Actor) -> Foe:
    """It leaves out harm, and what lasts only a scene or a roll. A mob's dice are the caller's to add."""
    lasting = [trait.restored() for trait in actor.traits if not (trait.afflicts or trait.set in (ASSET, RESOURCE))]
    sets: dict[str, dict[str, int]] = {}
    for trait in lasting:
        sets.setdefault(trait.set, {})[trait.name] = trait.size
    foe = Foe(
        name=actor.name,
        stand_in=True,
        axioms=Axioms.model_validate(sets.pop(AXIOM)) if set(sets.get(AXIOM, ())) == set(AXIOMS) else None,
        keywords={trait.name: trait.tags for trait in lasting if trait.tags},
        sfx=actor.sfx,
    )
    if powers := _as_text([trait for trait in lasting if trait.set == POWER]):
        del sets[POWER]
    named = {field: sets.pop(set_id, {}) for set_id, field in _FIELDS.items()}
    foe = foe.but(traits=powers, other_traits=sets, **named)
    if not isinstance(actor, Character):
        return foe
    foe = foe.but(pronouns=actor.pronouns, about=actor.about, cosm="".join(actor.origins.get("cosm", ())[:1]))
    if foe.cosm in COSMS.at(play):
        # Its world laws come with the cosm, as they then stand.
        return foe.but(sfx=[sfx for sfx in foe.sfx if sfx.source != foe.cosm])
    return foe.but(home_limits=home.limits) if (home := home_cosm(play, actor)) else foe


def _as_text(powers: list[Trait]) -> str:
    """Empty if it would be read back as something else, as a name with a comma or a die in it would."""
    text = ", ".join(map(str, powers))
    with suppress(Malformed, Refused):
        if list(map(str, typed_traits(text, POWER))) == list(map(str, powers)):
            return text
    return ""
