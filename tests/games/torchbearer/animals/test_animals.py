import pytest

from rushlight.engine import Forbidden
from rushlight.games.torchbearer.characters.creatures import Companion, Monster
from tests.support.torchbearer import refused

BITE = {"name": "Bite", "actions": ["Attack"]}


def ob(p):
    return int(p.summary().rsplit(" ", 1)[1])


@pytest.mark.parametrize(("caught", "expected"), [("taken young", 3), ("trapped", 4), ("won in conflict", 5)])
def test_bonding_with_a_might_2_animal(p, caught, expected):
    p.ada.move("animal.bond", animal=p.animal(None, {"caught": caught}))
    assert ob(p) == expected


@pytest.mark.parametrize(
    ("margin", "bond", "pool"),
    [
        (-3, "Hostile", "6D −1s"),
        (-2, "Hostile", "6D −1s"),
        (-1, "Resentful", "5D"),
        (0, "Ambivalent", "6D"),
        (1, "Trustful", "7D"),
        (2, "Loyal", "6D +1s"),
    ],
)
def test_the_margin_sets_the_bond(p, margin, bond, pool):
    wolf = p.animal(None)
    p.set(p.ash, skills={"Animal Husbandry": 6})
    with refused("until it has a bond"):
        p.ada.move("animal.command", animal=wolf)
    p.ada.move("animal.bond", animal=wolf)
    p.roll(4 + margin)
    p.ada.move("animal.command", animal=wolf)
    assert (p[wolf].bond, p.summary()) == (bond, f"{pool} against Ob 3")


def test_a_bond_is_tested_afresh_once_a_winter_for_1_lifestyle(p):
    wolf = p.animal("Resentful")
    with refused("each winter"):
        p.ada.move("animal.bond", animal=wolf)
    p.set("delve", adventures=2)
    p.gm.move("phase.begin", phase="winter")
    p.ada.move("animal.bond", animal=wolf)
    assert p.summary() == "3D against Ob 2"
    p.roll(3)
    assert (p[wolf].bond, p[p.ash].lifestyle) == ("Trustful", 1)
    with refused("each winter"):
        p.ada.move("animal.bond", animal=wolf)


def test_hushing_a_cub_is_ob_5_and_the_twist_is_its_mother(p):
    p.ada.move("animal.hush", hero=p.ash, animal=p.monster("Wolf", nature=3, might=2))
    assert ob(p) == 5
    p.roll(1)
    p.gm.move("setback.twist", setback=p.setback, twist=p.setback.suggestions[0])
    assert (p.conflict.type.name, p.conflict.members("foes")[0].name) == ("Kill", "Mother Wolf")


def test_a_hushed_cub_has_only_its_nature_and_food_is_the_supply(p):
    p.ada.move("animal.hush", hero=p.ash, animal=p.monster("Wolf", might=2, weapons=[{"name": "Jaws"}]))
    with refused("rations or other food"):
        p.summary(supply=p.give(p.ash, "Iron spikes"))
    p.roll(5, supply=p.give(p.ash, "Rations"))
    cub = p.ada.find(Companion)
    assert (cub.caught, cub.skills, cub.weapons, p.item(p.ash, "Rations").uses) == ("taken young", (), (), 2)


def test_a_trapped_animal_starts_with_four_conditions(p):
    p.ada.move("animal.trap", hero=p.ash, animal=p.monster("Wolf", count=2))
    p.roll(2)
    assert set(p.ada.find(Companion).conditions) == {"Hungry and Thirsty", "Afraid", "Angry", "Exhausted"}
    assert p.gm.find(Monster).count == 1


def test_only_the_captain_attacks_in_a_companion_capture(p):
    p.fight(p.monster("Wolf", might=2, dispositions={"Capture": 3}), "Capture Companion", [p.birch])
    for action in ("Attack", "Feint"):
        with refused("only the captain, Ash"):
            p.script("party", action)
    p.script("party", "Attack", "Defend", "Feint")
    p.script("foes", "Feint")
    p.gm.move("conflict.reveal")
    assert p.test.skill == "Animal Husbandry"
    p.roll(2)
    assert (p.ada.find(Companion).caught, p.ada.find(Companion).owner) == ("won in conflict", p.ada.seat)
    assert (p.gm.all(Monster), p.delve.turn) == ([], 1)


def test_humanoids_are_not_companions(p):
    goblin = p.monster(humanoid=True)
    with refused("Humanoids"):
        p.fight(goblin, "Capture Companion")
    with refused("Humanoids"):
        p.ada.move("animal.trap", hero=p.ash, animal=goblin)


def test_teaching_a_bear_to_wear_armour_in_town_is_ob_9(p):
    bear = p.animal(nature=3, might=4)
    p.give(p.ash, "Leather armour")
    with refused("first be taught"):
        p.ada.move("animal.armour", animal=bear, armour="Leather")
    p.gm.move("phase.begin", phase="town")
    p.ada.move("animal.teach_armour", animal=bear)
    assert ob(p) == 9
    p.roll(0)
    p.gm.move("setback.condition", setback=p.setback, condition="Injured")
    p.ada.move("animal.armour", animal=bear, armour="Leather")
    assert (p[bear].items[0].armour, p[p.ash].items) == ("Leather", ())


def test_the_hardest_command(p):
    hardest = {"order": "several steps", "fit": "outside its Nature", "where": "far away"}
    p.ada.move("animal.command", animal=p.animal(might=5), **hardest)
    assert ob(p) == 3 + 2 + 3 + 2


def test_a_skill_and_then_a_specialty_each_complete_when_nature_rises(p):
    wolf = p.animal(nature=1)
    p.set(p.ash, skills={"Animal Husbandry": 6})
    p.camp()
    p.ada.move("animal.teach", animal=wolf, skill=BITE)
    assert ob(p) == 3
    p.roll(3)
    with refused("one thing at a time"):
        p.ada.move("animal.teach", animal=wolf, skill={"name": "Track"})
    assert "mastered Bite: +1D" in p.roll(1, p.begin("Nature", ob=1, hero=wolf)).text
    p.ada.move("animal.specialise", animal=wolf, skill="Bite")
    p.roll(5)
    for successes in (1, 1, 0):
        p.roll(successes, p.begin("Nature", ob=1, hero=wolf))
    assert p.summary(p.begin("Nature", hero=wolf), trait="Bite") == "3D +1s against Ob 2"
    with refused("never change"):
        p.ada.move("animal.specialise", animal=wolf, skill="Bite")


def test_moulding_instinct_and_nature(p):
    wolf = p.animal(nature=1, descriptors=["Hunting", "Howling"])
    p.set(p.ash, skills={"Animal Husbandry": 9})
    p.ada.move("animal.mould_instinct", animal=wolf, instinct="Guard the packs.")
    assert "Ob 8, a pass" in p.roll(8).text
    p.ada.move("animal.mould_nature", animal=wolf, old="Howling", new="Herding")
    assert "Ob 9, a pass" in p.roll(9).text
    assert (p[wolf].instinct, p[wolf].descriptors) == ("Guard the packs.", ("Hunting", "Herding"))


@pytest.mark.parametrize(("conditions", "pool"), [([], "4D +1s"), (["Angry"], "3D +1s")])
def test_it_fights_alongside_and_when_angry_only_its_specialty_counts(p, conditions, pool):
    skills = [BITE, BITE | {"name": "Pounce", "specialty": True}]
    wolf = p.animal(values={"skills": skills, "conditions": conditions})
    with refused("never fought"):
        p.fight(party=[wolf])
    p.ada.move("animal.command", animal=wolf, order="enter a first conflict")
    p.roll(4)
    p.fight(party=[wolf])
    deeds = [{"fighter": who, "action": "Attack"} for who in (wolf, p.ash, wolf)]
    p.ada.move("conflict.script", side="party", deeds=deeds)
    p.script("foes", "Feint")
    p.gm.move("conflict.reveal")
    assert p.summary() == f"{pool} against Ob 0"


def test_the_grind_takes_animals_too(p):
    wolf = p.animal()
    for _ in range(4):
        p.gm.move("turn.pass")
    assert p[wolf].conditions == ("Hungry and Thirsty",)
    p.ada.move("eat", hero=p.ash, item=p.give(p.ash, "Rations"), feed=wolf)
    assert p[wolf].conditions == ()


def test_one_free_recovery_then_its_master_or_a_healer(p):
    wolf = p.animal("Trustful", {"conditions": ["Angry", "Injured"]})
    p.camp(checks=1)
    p.ada.move("recover", creature=wolf)
    p.roll(0)
    with refused("free recovery"):
        p.ada.move("recover", creature=wolf)
    p.ada.move("animal.tend", animal=wolf)
    assert p.summary() == "5D against Ob 2"
    p.roll(2)
    assert (p[wolf].conditions, p[p.ash].checks) == (("Injured",), 0)
    with refused("needs a Healer"):
        p.ada.move("animal.tend", animal=wolf)
    p.set(p.birch, skills={"Healer": 4}, checks=1)
    p.bo.move("treat", hero=p.birch, patient=wolf)
    assert "no longer Injured" in p.roll(4).text


def test_an_animal_goes_with_its_master_to_another_seat(p):
    wolf = p.animal()
    p.gm.move("character.give", character=p.ash, seat=p.bo.seat)
    assert p[wolf].owner == p.bo.seat


def test_new_armour_sends_the_old_back_to_the_master(p):
    wolf = p.animal(values={"wears_armour": True})
    p.give(p.ash, "Leather armour", "Chain armour")
    p.ada.move("animal.armour", animal=wolf, armour="Leather")
    assert "takes Leather armour off Wolf" in p.ada.move("animal.armour", animal=wolf, armour="Chain").text
    assert [[item.name for item in p[each].items] for each in (p.ash, wolf)] == [["Leather armour"], ["Chain armour"]]
    p.ada.move("animal.unarmour", animal=wolf, item=p[wolf].items[0].id)
    assert (len(p[p.ash].items), p[wolf].items) == (2, ())


@pytest.mark.parametrize("move", ["animal.bond", "animal.command", "animal.teach_armour"])
def test_an_animal_does_not_help_with_its_own_handling(p, move):
    wolf = p.animal(bond=None if move == "animal.bond" else "Loyal")
    p.ada.move(move, animal=wolf)
    assert [each.actor for each in p.ada.offers().offers if each.move == "test.help"] == []
    with refused("other end of this test"):
        p.ada.move("test.help", test=p.test, helper=wolf)


def test_an_animal_with_no_bond_helps_nobody_and_nor_does_a_rival(p):
    wolf, test = p.animal(bond=None), p.begin("Scout")
    with refused("until it has a bond"):
        p.ada.move("test.help", test=test, helper=wolf)
    p.bo.move("test.help", test=test, helper=p.birch)
    p.gm.move("test.oppose", test=test, rival=p.birch)
    assert p[test.id].help == ()
    with refused("other end of this test"):
        p.bo.move("test.help", test=test, helper=p.birch)


def test_teaching_has_no_specialty_box_and_heeds_a_program_that_asks_for_one(p):
    schema = p.table.state.game.move("animal.teach", ()).arguments.model_json_schema()
    assert "specialty" not in schema["$defs"]["NewSkill"]["properties"]
    wolf = p.animal(values={"skills": [{"name": "Bite", "actions": ["Attack"]}]})
    with refused("Teach Wolf Track first"):
        p.ada.move("animal.teach", animal=wolf, skill={"name": "Track", "specialty": True})
    p.ada.move("animal.teach", animal=wolf, skill={"name": "Bite", "specialty": True})
    lesson = p.test.intent.lesson.training
    assert (lesson.specialty, lesson.actions) == (True, ("Attack",))


def test_only_the_gm_lowers_a_traps_obstacle(p):
    wolf = p.monster("Wolf")
    with pytest.raises(Forbidden, match="only the GM can lower it"):
        p.ada.move("animal.trap", hero=p.ash, animal=wolf, ob=0)
    p.ada.move("animal.trap", hero=p.ash, animal=wolf)
    assert p.test.ob == 2


def test_the_bond_test_shows_the_chance_of_each_bond(p):
    p.ada.move("animal.bond", animal=p.animal(bond=None, might=1))
    odds = {name: chance.exact for name, chance in p.ada.preview("test.roll", test=p.test).odds.items()}
    assert p.summary() == "4D against Ob 3"
    assert [odds[bond] for bond in ("Hostile", "Resentful", "Ambivalent", "Trustful")] == ["5/16", "3/8", "1/4", "1/16"]
    assert p.ada.preview("test.roll", test=p.test).odds["Loyal"].value == 0


@pytest.mark.parametrize(
    ("was", "successes", "bond"),
    [("Trustful", 2, "Trustful"), ("Loyal", 2, "Loyal"), ("Loyal", 1, "Resentful"), ("Resentful", 2, "Ambivalent")],
)
def test_a_passed_winter_test_never_worsens_a_bond(p, was, successes, bond):
    wolf = p.animal(bond=was)
    p.set(p.delve.id, adventures=3)
    p.gm.move("phase.begin", phase="winter")
    p.ada.move("animal.bond", animal=wolf)
    assert ("Ambivalent" in p.ada.preview("test.roll", test=p.test).odds) == (was == "Resentful")
    p.roll(successes)
    assert p[wolf].bond == bond


@pytest.mark.parametrize(("masterless", "fighting"), [(False, False), (True, False), (False, True)])
def test_an_animal_that_leaves_the_table_takes_no_armour_away_in_silence(p, masterless, fighting):
    wolf = p.animal(values={"wears_armour": True, "has_fought": True})
    p.give(p.ash, "Helmet")
    p.ada.move("animal.armour", animal=wolf, armour="Helmet")
    if fighting:
        p.fight(party=[p.ash, wolf])
    if masterless:
        p.gm.move("discard", piece=p.ash)
    assert "Helmet" in p.gm.move("discard", piece=wolf).text
    assert not p.gm.all(Companion)
    assert masterless or [item.name for item in p[p.ash].items] == ["Helmet"]


def test_no_second_lesson_starts_while_a_failed_one_can_still_be_bought(p):
    wolf = p.animal()
    p.ada.move("animal.teach", animal=wolf, skill=BITE)
    p.roll(0)
    with refused("one thing at a time"):
        p.ada.move("animal.teach", animal=wolf, skill={"name": "Claw"})
    p.gm.move("setback.twist", setback=p.setback)
    assert "teach Wolf" in p.ada.move("animal.teach", animal=wolf, skill={"name": "Claw"}).text
