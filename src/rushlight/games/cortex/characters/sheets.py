"""Making and editing sheets. Players edit their own freely, and the journal shows each change."""

from typing import TypeVar

from rushlight.engine import EVERYONE, GM_ONLY, Bundle, Forbidden, GmPlay, Name, Own, Piece, Play, Refused, Text
from rushlight.games.common.characters.describing import describe
from rushlight.games.cortex.characters.actors import Actor, Arrived, Character, LeftPlay, TraitName
from rushlight.games.cortex.characters.traits import ASSET, STRESS, DieSize, SetId, Trait
from rushlight.games.cortex.table_rules import CortexRules

C = TypeVar("C", bound=Character)

rules = Bundle(pieces=[CortexRules, Character])


def bring_in(play: Play, character: C, *, hidden: bool = False, travelled: bool = False) -> C:
    """Put a new character on the table, in the hands of the seat that made it. A hidden one is a GMC."""
    character = character.but(gmc=character.gmc or hidden)
    if character.gmc and not play.seat.is_gm:
        raise Forbidden("Only the GM makes GMCs.")
    audience = GM_ONLY if hidden else EVERYONE
    character = play.add(character.but(owner=None if play.seat.is_gm else play.seat.id, audience=audience))
    play.audience = audience
    verb = "brings in" if play.seat.is_gm else "plays"
    play.tell(f"{play.seat.called} {verb} {character.name}.")
    play.fire(Arrived(character, travelled))
    return play.now(character)


@rules.move("character.new")
def start_a_blank_sheet(play: Play, name: Name, gmc: bool = False, hidden: bool = False) -> None:
    """Make a character with the standard traits at d6, to fill in by hand. A GMC can start hidden."""
    sets = play.one(CortexRules).sets
    traits = tuple(Trait(name=name, set=each.id, size=6) for each in sets for name in each.standard)
    bring_in(play, Character(name=name, gmc=gmc, traits=traits), hidden=hidden)


@rules.move("character.edit", edits="actor")
def edit_name_and_description(
    play: Play, actor: Own[Character], name: Name | None = None, pronouns: str | None = None, about: Text | None = None
) -> None:
    """Change a character's name, pronouns and description. Whatever is left out stays as it is."""
    describe(play, actor, name=name, pronouns=pronouns and pronouns.strip(), about=about)


@rules.move("trait.set")
def write_a_trait(
    play: Play,
    actor: Own[Actor],
    name: Name,
    set: SetId,
    size: DieSize,
    replacing: TraitName = "",
) -> None:
    """Add a trait to a sheet, or change one's rating or name."""
    cortex = actor.rules_at(play)
    set_id = cortex.trait_set(set).id
    old = actor.trait(replacing) if replacing else actor.find(name)
    if (clash := actor.find(name)) and (clash is not old or (not replacing and clash.set != set_id)):
        raise Refused(f"{actor.name} already {actor.verb('has')} {clash}. Give the new trait another name.")
    if set_id == STRESS and not (old and (old.set, old.name) == (STRESS, name)):
        name = cortex.require_stress_kind(name)
    trait = (old or Trait(name=name, set=set_id, size=size)).but(name=name, set=set_id, size=size, full_size=None)
    trait = trait.but(treasure=trait.treasure and set_id == ASSET)
    if trait.afflicts and size < cortex.lowest_affliction:
        raise Refused(f"Stress and complications are d{cortex.lowest_affliction} at least.")
    play.put(actor.with_trait(trait, replacing))
    change = f"changes {actor.whose} {old} to {trait}" if old else f"gives {actor.name} {trait}"
    play.tell(f"{play.seat.called} {change}.", tone="aside")


@rules.move("trait.remove")
def remove_a_trait(play: Play, actor: Own[Actor], name: TraitName) -> None:
    """Strike a trait from a sheet."""
    trait = actor.trait(name)
    play.put(actor.without(trait))
    play.tell(f"{play.seat.called} removes {actor.whose} {trait}.", tone="aside")


@rules.move("trait.shut_down")
def shut_down_or_restore_a_trait(play: Play, actor: Own[Actor], name: TraitName, shut_down: bool = True) -> None:
    """A trait that is shut down cannot join a pool. Restoring one also brings back its full rating."""
    trait = actor.trait(name)
    play.put(actor.with_trait(trait.but(shut_down=True) if shut_down else trait.restored()))
    play.tell(f"{actor.whose} {trait.name} is {'shut down' if shut_down else 'restored'}.", tone="aside")


@rules.move("actor.reveal")
def reveal_or_hide(play: GmPlay, actor: Actor, hidden: bool = False) -> None:
    """Bring a prepared foe into the scene, or put it out of the players' sight."""
    if hidden == (not actor.audience.public):
        raise Refused(f"{actor.does('is')} already {'hidden' if hidden else 'in sight'}.")
    if hidden and (actor.is_pc or actor.owner):
        raise Refused("A character that a player plays stays in sight.")
    if hidden and any(
        actor.id in vars(piece).values() for piece in play.all(Piece) if piece.pending and piece.audience.public
    ):
        raise Refused(f"A roll or a choice still involves {actor.name}. Finish or skip it first.")
    actor = play.put(actor.but(audience=GM_ONLY if hidden else EVERYONE, offstage=False))
    play.tell(f"{actor.does('leaves' if hidden else 'enters')} the scene.", to=EVERYONE)
    if hidden:
        play.fire(LeftPlay(actor))
