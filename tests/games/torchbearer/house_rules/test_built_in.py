"""The built-in entries are rules like any others, and older edits of them keep their effect."""

import json
from random import Random

import pytest

from rushlight import Table
from rushlight.engine.codec import dump_piece
from rushlight.games.torchbearer.characters.creatures import Monster
from rushlight.games.torchbearer.conflicts.conflict import Conflict
from rushlight.games.torchbearer.game import game
from rushlight.games.torchbearer.house_rules.scribe import rules as scribe
from rushlight.games.torchbearer.magic.twists import TWISTS, Omen
from rushlight.games.torchbearer.packs import GEAR, SPELLS, WEAPONS
from rushlight.packs import HouseEntries
from rushlight.store.archive import export_whole, restore
from tests.support.torchbearer import Party

COPY = "Zq"
ENTRIES = [(pack.id, name) for pack in scribe.packs_with_rules(game) for name in pack.builtin]
# Between them they meet every built-in rule: each action against each, and a weapon and armour of each kind.
BOUTS = [
    ("Attack", "Attack", "Bow", "Leather"),
    ("Attack", "Attack", "Mace", "Chain"),
    ("Maneuver", "Attack", "Sling", "Plate"),
    ("Defend", "Attack", "Flail", "Helmet"),
    ("Maneuver", "Defend", "Crossbow", "Chain"),
    ("Attack", "Defend", "Shield", "Plate"),
    ("Feint", "Maneuver", "Dagger", "Leather"),
]


class Dice:
    name = "secure"

    def __init__(self):
        self.random = Random(5)

    def draw(self, size):
        return self.random.randint(1, size)


def play_on(p, steps):
    """The GM takes any chance to act before the dice, and otherwise does the usual thing, until a script is due."""
    for _ in range(steps):
        asked = p.gm.offers(controls=True)
        offers = [*asked.offers, *(each for each in asked.others if each.prompt or each.move.startswith("conflict."))]
        early = [each for each in offers if each.move in ("conflict.throw", "conflict.react")]
        usual = [each for each in offers if each.usual and each.move not in ("conflict.script", "conflict.start")]
        if not (early or usual):
            return
        p.gm.take([*early, *usual][0])


def fight(p, foe, ours, theirs, weapon=""):
    p.gm.move("conflict.start", type="Kill", captain=p.ash, party=[], foes=[foe], free=True, extra_might=4)
    play_on(p, 3)
    if weapon and weapon in p.gm.preview("conflict.arm", fighter=p.ash).choices:
        p.gm.move("conflict.arm", fighter=p.ash, weapon=weapon)
        play_on(p, 3)
    p.script("party", ours)
    p.script("foes", theirs)
    play_on(p, 30)
    if p.gm.all(Conflict):
        p.gm.move("conflict.close")


def story(pack, original, name, **changes):
    """Everything that the journal says as that entry is used, with its name left out."""
    p = Party(dice=Dice())
    p.gm.move("dice.by_hand", on=False)
    entry = game.packs[pack].builtin[original]
    p.gm.move("pack.put", pack=pack, entry=entry.model_dump(mode="json") | {"name": name} | changes)
    start, gear = len(p.table.journal), name
    if pack in ("weapons", "armour"):
        gear = "Sample"
        p.gm.move("pack.put", pack="gear", entry={"name": gear, pack.removesuffix("s"): name, "slots": {"torso": 1}})
    if pack == "twists":
        p.give(p.ash, "Satchel", "Rations", "Waterskin", "Sword", "Oil")
        p.ada.move("light.kindle", hero=p.ash, item=p.give(p.ash, "Candles"))
        p.set(p.ash, memory=["Latchwhisper"], book=["Latchwhisper"])
        p.ada.move("spell.cast", hero=p.ash, spell="Latchwhisper (memory)")
        p.roll(0)
        p.gm.move("twist.roll", setback=p.setback, faces=[entry.number])
        assert p.gm.find(Omen).twist.name == name
        p.gm.move("twist.apply", omen=p.gm.find(Omen))
        p.gm.move("turn.pass")
    elif pack == "skills":
        p.set(p.ash, skills={name: 3})
        start = len(p.table.journal)
        p.begin(name)
        play_on(p, 3)
    elif pack == "monsters":
        p.gm.move("monster.add", name=name)
        fight(p, p.gm.find(Monster).id, "Attack", "Attack")
    elif pack != "spells":
        p.give(p.ash, gear)
        p.begin("Dungeoneer")
        play_on(p, 3)
    elif not entry.weapon or entry.casting != "no test":
        p.monster()
        p.set(p.ash, memory=[name], skills={"Arcanist": 12, "Ritualist": 12})
        factors = [each.entries[0] for each in entry.factors]
        p.ada.move("spell.cast", hero=p.ash, spell=f"{name} (memory)", factors=factors)
        play_on(p, 4)
    arms = pack in ("weapons", "armour") or (pack in ("gear", "spells") and entry.rules)
    for place, (ours, theirs, weapon, armour) in enumerate(BOUTS if arms else ()):
        p.set(
            p.ash, conditions=[], memory=[name] * (pack == "spells"), skills={"Fighter": 4, "Arcanist": 4 * (place % 2)}
        )
        p.gm.move("area.set", close_quarters=place % 2 == 0)
        stats = {"weapons": [WEAPONS.builtin[weapon].model_dump()], "armour": [armour], "dispositions": {"Kill": 9}}
        wielded = f"{name} (memory)" if pack == "spells" else f"Scorching Ray ({name})"
        fight(p, p.monster(f"Foe {place}", count=2, **stats), ours, theirs, wielded)
    lines = [line.text for each in p.table.journal[start:] for line in each.lines]
    return [line.replace(original, "…").replace(COPY, "…") for line in lines]


@pytest.mark.parametrize(("pack", "name"), ENTRIES)
def test_a_copy_under_another_name_does_what_the_original_does(pack, name):
    told = story(pack, name, name)
    assert story(pack, name, COPY) == told
    assert len(told) > 2
    if game.packs[pack].builtin[name].rules:
        assert story(pack, name, COPY, rules=[]) != told, "The story never meets its rules."


def stored_by_the_first_release(pack, entry):
    """A table whose own edit has every field that the entry had then, and no rules."""
    p = Party()
    p.gm.move("pack.put", pack=pack.id, entry=entry)
    file = json.loads(export_whole(p.table.state, p.table.journal).model_dump_json())
    page = next(each for each in file["pieces"] if each["kind"] == "house-entries")
    assert page == dump_piece(p.gm.find(HouseEntries))
    page["entry_version"] = 1
    for stored in page["entries"].values():
        del stored["rules"]
    state, _ = restore(file)
    p.table = Table(game, p.dice, state)
    p.gm, p.ada = p.table.gm, type(p.ada)(p.table, p.ada.seat)
    return p


def as_a_program_writes_it(pack, entry):
    p = Party()
    p.gm.move("pack.put", pack=pack.id, entry=entry)
    return p


both_ways = pytest.mark.parametrize("edited", [stored_by_the_first_release, as_a_program_writes_it])


@both_ways
def test_an_edited_sword_adds_its_die_once(edited):
    p = edited(WEAPONS, {"name": "Sword", "versatile": True, "bonuses": [{"action": "Attack", "successes": 1}]})
    p.give(p.ash, "Sword")
    p.fight()
    p.meet("Attack", "Attack")
    assert p.working() == ("5D +1s against Ob 0", "Fighter +4D", "Sword +1s", "Sword +1D")


@pytest.mark.parametrize("holds_off", [True, False])
def test_a_stored_bow_holds_off_only_if_it_did(holds_off):
    p = stored_by_the_first_release(WEAPONS, {"name": "Bow", "holds_off": holds_off})
    p.give(p.ash, "Bow")
    p.fight()
    p.meet("Attack", "Attack")
    assert p.test.versus is holds_off


@both_ways
def test_an_edited_fireball_still_bursts_once_and_rolls_the_skill_it_names(edited):
    weapon = {"name": "Fireball", "skill": "Hunter", "skill_for": ["Attack"]}
    p = edited(SPELLS, {"name": "Fireball", "circle": 2, "weapon": weapon})
    p.set(p.ash, memory=["Fireball"])
    p.fight(p.monster(count=2, dispositions={"Kill": 7}))
    p.ada.move("conflict.arm", fighter=p.ash, weapon="Fireball (memory)")
    p.meet("Attack", "Feint")
    assert p.test.skill == "Hunter"
    p.roll(2)
    assert p.hp("foes") == [2, 2]


@both_ways
def test_an_edited_hydra_still_switches(edited):
    p = edited(GEAR, {"name": "Hydra", "weapon": "Mace", "slots": {"carried": 1}})
    p.give(p.ash, "Hydra")
    p.fight()
    p.meet("Defend", "Defend")
    assert "becomes Feint" in p.ada.move("hydra.invoke", fighter=p.ash).text


@both_ways
def test_an_edited_twist_has_its_new_effect_and_not_its_old_one(edited):
    p = edited(TWISTS, {"name": "Rot", "number": 11, "text": "Damp.", "effect": "rust"})
    p.give(p.ash, "Rations", "Sword")
    p.gm.move("twist.roll", caster=p.ash, faces=[11])
    p.gm.move("twist.apply", omen=p.gm.find(Omen))
    assert [item.damage for item in p[p.ash].items] == ["", "rusted"]


def test_a_spreadsheet_with_the_old_columns_still_works(p):
    sheet = "name,hands,thrown,disarms,attack\nBolas,1,yes,Mace,+1D\n"
    p.gm.move("pack.upload", pack="weapons", file={"name": "weapons.csv", "text": sheet})
    p.gm.move("pack.put", pack="gear", entry={"name": "Bolas", "weapon": "Bolas"})
    p.give(p.ash, "Bolas")
    p.fight()
    p.meet("Attack", "Attack")
    p.ada.move("conflict.throw", fighter=p.ash)
    assert (p.test.versus, p.working()[-1]) == (True, "Bolas +1D")


@pytest.mark.parametrize(("lit", "action", "dice"), [("0.3", "Attack", 1), ("0.3", "Feint", -1), ("1.1", "Feint", 0)])
def test_flames_that_the_first_release_lit_burn_for_the_rest_of_the_conflict(p, lit, action, dice):
    p.give(p.ash, "Hydra")
    p.fight()
    file = json.loads(export_whole(p.table.state, p.table.journal).model_dump_json())
    stored = {each["id"]: each for each in file["pieces"]}
    stored[p.conflict.id]["fighters"][0]["flags"] = ["Hydra", f"Hydra lit at {lit}"]
    stored[p.ash]["items"][0]["spent"] = ["flames"]
    p.table = Table(game, p.dice, restore(file)[0])
    p.gm, p.ada = p.table.gm, type(p.ada)(p.table, p.ada.seat)
    p.meet(action, "Maneuver")
    assert sum(each.dice for each in p.test.modifiers if each.reason == "Hydra’s flames") == dice
    assert p.conflict.reactions == ()
