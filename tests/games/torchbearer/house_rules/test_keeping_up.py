"""Rules follow their entries and their holders: through copies, edits, hand-overs, clones and character files."""

import pytest

from rushlight.dice.sources import SeededDice
from rushlight.engine import Malformed
from rushlight.games.common.house_rules.running import MayUse
from rushlight.games.common.house_rules.writing import Proposal
from rushlight.games.torchbearer.characters.creatures import Character, Companion
from rushlight.games.torchbearer.magic.twists import Omen
from rushlight.games.torchbearer.packs import ARMOUR, WEAPONS
from tests.games.torchbearer.characters.test_files import saved
from tests.support.torchbearer import PLAIN, Party, refused

ONE_CHARGE = {"when": "use", "cost": {"charges": {"has": 1}}, "do": "earn"}
EACH_TURN = {"when": "turn", "cost": {"uses": "session"}, "do": "earn"}
UNSOUND = [{"when": "wound", "on": "other", "do": {"give condition": "Poxed"}}]


def write(p, pack, name, **fields):
    return p.gm.move("pack.put", pack=pack, entry={"name": name, **fields})


def copy(p, pack, original, name):
    p.gm.move("pack.put", pack=pack.id, entry=pack.builtin[original].model_dump(mode="json") | {"name": name})


@pytest.mark.parametrize("armour", ["Leather", "Chain", "Plate", "Helmet"])
def test_a_rule_that_pierces_armour_pierces_its_copy(p, armour):
    copy(p, ARMOUR, armour, "Scale")
    p.gm.move("rule.write", name="Needle", holder=p.ash, rules=[{"when": "hit", "do": {"pierce": armour}}])
    p.fight(p.monster(armour=["Scale"], dispositions={"Kill": 8}))
    p.meet("Attack", "Feint")
    p.roll(3)
    assert p.hp("foes") == [5]


@pytest.mark.parametrize(("pack", "field", "name"), [(ARMOUR, "armour", "Leather"), (WEAPONS, "weapon", "Mace")])
def test_a_rule_that_asks_for_gear_takes_its_copy(p, pack, field, name):
    copy(p, pack, name, "Heirloom")
    write(p, "gear", "Old thing", slots={"torso": 1}, **{field: "Heirloom"})
    p.gm.move("rule.write", name="Kitted", rules=[{"when": "test", "if": {"gear": name}, "do": "dice"}])
    p.give(p.ash, "Old thing")
    p.begin("Scout")
    assert "Kitted +1D" in p.working()


def test_a_weapon_that_is_edited_in_a_fight_has_its_new_bonus(p):
    write(p, "weapons", "Sabre", attack="+1D")
    write(p, "gear", "Sabre", weapon="Sabre")
    p.give(p.ash, "Sabre")
    p.fight()
    write(p, "weapons", "Sabre", attack="+2D")
    p.meet("Attack", "Attack")
    assert p.working()[-1] == "Sabre +2D"


def test_the_gm_is_told_that_a_new_weapon_needs_gear(p):
    assert "No adventurer can carry Sabre yet" in write(p, "weapons", "Sabre").text
    write(p, "gear", "Cavalry sabre", weapon="Sabre")
    assert "carry" not in write(p, "weapons", "Sabre", hands=1).text


def test_a_chance_goes_with_the_item_or_benefit_that_gave_it(p):
    write(p, "gear", "Charm", rules=[EACH_TURN])
    write(p, "benefits", "Patience", rules=[EACH_TURN])
    charm = p.give(p.ash, "Charm")
    p.ada.move("benefit.take", hero=p.ash, benefit="Patience")
    p.gm.move("turn.pass")
    assert len(p.gm.all(MayUse)) == 2
    p.ada.move("item.give", hero=p.ash, item=charm, to=p.birch)
    assert [each.name for each in p.gm.all(MayUse)] == ["Patience"]
    dropped = p.ada.move("benefit.drop", hero=p.ash, benefit="Patience")
    assert p.gm.all(MayUse) == []
    p.gm.move("undo", entry=dropped.seq)
    assert [each.name for each in p.gm.all(MayUse)] == ["Patience"]


def test_the_dead_use_only_what_brings_them_back(p):
    p.gm.move("rule.write", name="Wand", holder=p.ash, rules=[ONE_CHARGE])
    p.gm.move("rule.write", name="Phoenix", holder=p.ash, rules=[{"when": "use", "do": {"remove condition": "Dead"}}])
    p.set(p.ash, conditions=["Dead"])
    with refused("Ash is dead"):
        p.ada.move("rule.use", holder=p.ash, rule="Wand")
    p.ada.move("rule.use", holder=p.ash, rule="Phoenix")
    assert p[p.ash].conditions == ()


def test_a_clone_has_its_casters_own_rules_and_no_fresh_charges(p):
    p.gm.move("rule.write", name="Wand", holder=p.ash, rules=[ONE_CHARGE])
    p.ada.move("rule.use", holder=p.ash, rule="Wand")
    p.gm.move("twist.roll", caster=p.ash, faces=[23])
    p.gm.move("twist.apply", omen=p.gm.find(Omen))
    with refused("0 charges left"):
        p.ada.move("rule.use", holder=p.gm.find(Character, clone_of=p.ash), rule="Wand")


def test_a_rule_that_names_nothing_is_refused_wherever_it_is_written(p):
    bite = {"name": "Bite", "rules": UNSOUND}
    for attempt in (
        lambda: p.monster(rules=UNSOUND),
        lambda: p.monster(weapons=[bite]),
        lambda: write(p, "monsters", "Rat", weapons=[bite]),
        lambda: write(p, "spells", "Fangs", weapon=bite),
    ):
        with refused("There is no “Poxed”"):
            attempt()


def test_a_rule_for_both_war_and_peace_is_refused(p):
    with refused("“you are in a fight” needs a conflict"):
        write(p, "weapons", "Sabre", rules=[{"when": "test", "if": ["fight", "no conflict"], "do": "dice"}])


def test_a_file_carries_spent_uses_and_a_companions_rules(p):
    write(p, "gear", "Wand", rules=[ONE_CHARGE])
    p.give(p.ash, "Wand")
    wolf = p.animal(rules=[{"when": "use", "cost": {"charges": {"has": 2}}, "do": {"tell": "It howls."}}])
    p.ada.move("rule.use", holder=p.ash, rule="Wand")
    p.ada.move("rule.use", holder=wolf, rule="Wolf")

    there = Party()
    there.bo.move("character.import", file=saved(p.ada, p.ash) | {"name": "Wren"})
    wren, wolf = there.gm.find(Character, name="Wren"), there.gm.find(Companion)
    with refused("has nothing called"):
        there.bo.move("rule.use", holder=wolf, rule="Wolf")
    there.gm.take(there.offer(there.gm, "Add it all"))
    there.gm.move("rule.decide", proposal=there.gm.find(Proposal))
    assert "0 of 2 left" in there.bo.move("rule.use", holder=wolf, rule="Wolf").text
    with refused("0 charges left"):
        there.bo.move("rule.use", holder=wren, rule="Wand")


def test_a_file_cannot_spend_less_than_nothing(p):
    with pytest.raises(Malformed, match=r"(?i)count"):
        p.ada.move("character.import", file=PLAIN | {"name": "Wren", "spent_uses": {"Wand": {"count": -5}}})


def test_a_monsters_tests_that_call_for_each_other_stop():
    p = Party(dice=SeededDice(1))
    p.gm.move("dice.by_hand", on=False)
    again = {"test or condition": {"condition": "Sick", "ob": 0}}
    goblin = p.monster(rules=[{"when": when, "do": again} for when in ("use", "tested", "pass")])
    entry = p.gm.move("rule.use", holder=goblin, rule="Goblin")
    assert entry.lines[-1].text == "Rules have called for 100 tests in a row, so the chain stops here."
    assert p.tests == []


def test_an_effect_in_rounds_serves_the_next_conflict_and_does_not_outlast_a_peaceful_turn(p):
    p.gm.move("rule.write", name="War cry", rules=[{"when": "use", "do": "dice", "lasts": "2 rounds"}])
    p.ada.move("rule.use", holder=p.ash, rule="War cry")
    assert "War cry ends for Ash" in p.gm.move("turn.pass").text
    p.ada.move("rule.use", holder=p.ash, rule="War cry")
    p.fight()
    p.meet("Attack", "Attack")
    assert "War cry +1D" in p.working()


def test_hydra_is_not_offered_to_someone_who_already_feints(p):
    p.give(p.ash, "Hydra")
    p.fight()
    p.meet("Feint", "Defend")
    with refused("can switch to Feint"):
        p.ada.move("hydra.invoke", fighter=p.ash)
