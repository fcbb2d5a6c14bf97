"""A Cortex character on paper. The table's trait sets give the layout, so house sets print too."""

from rushlight.engine import Bundle, Play
from rushlight.engine.prints import Row, Section, Sheet
from rushlight.games.common.characters.sheets import facts, printable_sheet, purse
from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.characters.traits import ASSET, DISTINCTION, STRESS, TRAUMA, Trait, TraitSet
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.wording import titled

_BLANK_LINES = {DISTINCTION: 3, "power": 6, "specialty": 4}


def sheet(play: Play, character: Character | None) -> Sheet:
    cortex = character.rules_at(play) if character else play.one(CortexRules)
    passing = next((place for place, each in enumerate(cortex.sets) if each.id == ASSET), len(cortex.sets))
    sets = [_section(each, cortex, character) for each in cortex.sets]
    origins = character.origins.items() if character else [("origins", ())]
    sfx = [Row(each.name, each.text) for each in character.sfx] if character else []
    milestones = [
        Row(each.name, f"1 XP: {each.one}\n3 XP: {each.three}\n10 XP: {each.ten}")
        for each in (character.milestones if character else ())
    ]
    about = [*purse(play, character), *([Row(value=character.about)] if character and character.about else [])]
    return Sheet(
        play.game.name,
        character.name if character else "",
        facts=[
            *(Row(titled(name), ", ".join(chosen)) for name, chosen in origins),
            *facts(character, pronouns="Pronouns", plot_points="Plot points", xp="XP"),
        ],
        left=[*sets[:passing], Section("Notes", about, spare=2, prose=True)],
        right=[
            Section("SFX and limits", sfx, spare=0 if sfx else 12, prose=True),
            Section("Milestones", milestones, spare=0 if milestones else 6 * cortex.milestones, prose=True),
            *sets[passing:],
        ],
    )


def _section(trait_set: TraitSet, cortex: CortexRules, character: Character | None) -> Section:
    traits = character.in_set(trait_set.id) if character else []
    if trait_set.id in (STRESS, TRAUMA):
        # They come and go, so every kind gets its row of dice to circle.
        now = {kind: f"now d{trait.size}" for kind in cortex.stress_kinds for trait in traits if kind in trait.name}
        others = [_row(trait) for trait in traits if not any(kind in trait.name for kind in cortex.stress_kinds)]
        return Section(trait_set.name, [*(Row(k, note=now.get(k, ""), die=0) for k in cortex.stress_kinds), *others])
    if trait_set.standard:
        return Section(trait_set.name, [*map(_row, traits)] or [Row(name, die=0) for name in trait_set.standard])
    spare = (trait_set.id != DISTINCTION or not traits) if character else _BLANK_LINES.get(trait_set.id, 2)
    return Section(trait_set.name, [*map(_row, traits)], spare=int(spare), spare_die=True)


def _row(trait: Trait) -> Row:
    return Row(trait.name, die=trait.full_size or trait.size, note=", ".join(trait.tags))


rules = Bundle(prints=[printable_sheet(Character, sheet)])
