"""An adventurer on paper."""

from rushlight.engine import Bundle, Play
from rushlight.engine.prints import Row, Section, Sheet
from rushlight.games.common.characters.sheets import facts, printable_sheet, purse
from rushlight.games.torchbearer.characters.creatures import ABILITIES, BODY, Character, Item, Standing
from rushlight.games.torchbearer.packs import CONDITIONS

_UNMARKED = (("P", 0, 6), ("F", 0, 5))
_PACK_SLOTS = 6


def sheet(play: Play, hero: Character | None) -> Sheet:
    conditions = [Row(name, boxes=[("", int(bool(hero and hero.has(name))), 1)]) for name in CONDITIONS.at(play)]
    words = facts(hero, belief="Belief", goal="Goal", instinct="Instinct")
    top = facts(hero, calling="Class", level="Level", might="Might", fate="Fate", persona="Persona", checks="Checks")
    left, right = _filled(hero) if hero else _blank()
    return Sheet(
        play.game.name,
        hero.name if hero else "",
        top,
        [Section("What you fight for", [*words, *purse(play, hero)], prose=True), *left],
        [Section("Conditions", conditions), *right],
    )


def _blank() -> tuple[list[Section], list[Section]]:
    abilities = Section("Abilities", [Row(name, boxes=_UNMARKED) for name in ABILITIES])
    places = {**BODY, "pack": _PACK_SLOTS}
    slots = [Row(note=place if not slot else "") for place, room in places.items() for slot in range(room)]
    return (
        [
            abilities,
            Section("Skills", [Row(boxes=_UNMARKED)] * 11),
            Section("Traits", spare=3),
            Section("Wises", spare=3),
            Section("Spells and benefits", spare=3),
        ],
        [Section("Inventory", slots), Section("Nature", spare=2), Section("Notes", spare=4)],
    )


def _filled(hero: Character) -> tuple[list[Section], list[Section]]:
    learning = [Row(name, note=f"learning: {tries} tries") for name, tries in hero.learning.items()]
    traits = [Row(trait.name, str(trait.level)) for trait in hero.traits]
    lists = {"known": hero.known, "in the book": hero.written, "in memory": hero.memory}
    spells = [
        Row(name, note=", ".join(where for where, names in lists.items() if name in names))
        for name in dict.fromkeys((*hero.known, *hero.written, *hero.memory))
    ]
    slots = []
    for each in hero.inventory:
        slots += [_item(item) for item in hero.items if item.place == each.place]
        slots += [Row(note=each.place)] * min(each.room - each.used, 12)
    nature = ", ".join(hero.descriptors) + (f"; taxed by {hero.tax}" if hero.tax else "")
    return (
        [
            Section("Abilities", [_rated(each, nature if each.name == "Nature" else "") for each in hero.abilities]),
            Section("Skills", [*map(_rated, hero.trained), *learning], spare=2),
            Section("Traits", traits, spare=1),
            Section("Wises", [Row(wise) for wise in hero.wises], spare=1),
        ],
        [
            Section("Inventory", slots),
            Section("Spells and prayers", spells),
            Section(
                "Benefits",
                [Row(value=each) for each in (*hero.level_benefits, hero.benefits) if each],
                spare=2,
                prose=True,
            ),
        ],
    )


def _rated(standing: Standing, note: str = "") -> Row:
    marks = [
        ("P", standing.passes, min(standing.passes_needed, 10)),
        ("F", standing.fails, min(standing.fails_needed, 9)),
    ]
    return Row(standing.name, str(standing.rating), note, boxes=[group for group in marks if group[2]])


def _item(item: Item) -> Row:
    notes = [
        item.place + (f" {item.size}" if item.size > 1 else ""),
        item.fault,
        item.spell,
        item.cash and f"{item.cash}D",
    ]
    return Row(item.name, f"×{item.uses}" if item.uses > 1 else "", ", ".join(map(str, filter(None, notes))))


rules = Bundle(prints=[printable_sheet(Character, sheet)])
