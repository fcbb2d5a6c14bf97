"""The effect of each skill. Dodge Blow and the three skills of magic have files of their own."""

import pytest

from rushlight.games.torchlight.combat.charges import Counter
from rushlight.games.torchlight.tables import SKILLS
from tests.support.torchlight import Bout, refused, twelfths


def test_there_are_24_skills_with_their_prerequisites():
    ranked = {}
    for skill in SKILLS.builtin.values():
        ranked.setdefault(f"{skill.training} {skill.rank}" if skill.training else "", []).append(skill.name)
    assert len(SKILLS.builtin) == 24
    assert ranked == {
        "": ["Advanced Armor", "Arcane Lore", "Demon Lore", "First Aid", "History", "Undead Lore"],
        "Combat 1": ["Advanced Weapons", "Charge", "Set vs Charge"],
        "Combat 2": ["Dodge Blow"],
        "Combat 3": ["Favored Weapon"],
        "Combat 4": ["Marksman", "Mighty Blow", "Two Weapons"],
        "Combat 5": ["Second Weapon"],
        "Magic 1": ["Cast Spells", "Scroll Lore", "Transcend Armor"],
        "Magic 4": ["Item Lore"],
        "Subterfuge 1": ["Ambush", "Backstab", "Disarm Traps", "Open Locks", "Pick Pockets"],
    }


@pytest.mark.parametrize(
    ("skill", "item"), [("Advanced Armor", "Chain Mail"), ("Advanced Armor", "Shield"), ("Advanced Weapons", "Sword")]
)
def test_advanced_armor_and_weapons(skill, item):
    with refused(skill):
        Bout(gear=[item]).do("gear.ready", item=item)
    assert f"readies {item}" in Bout(skills=[skill], gear=[item]).do("gear.ready", item=item).text


@pytest.mark.parametrize("item", ["Leather", "Studded Leather", "Mace"])
def test_basic_gear_needs_no_skill(item):
    assert f"readies {item}" in Bout(gear=[item]).do("gear.ready", item=item).text


@pytest.mark.parametrize(("rank", "bonus"), [(1, 1), (3, 1), (4, 2), (7, 3)])
def test_ambush_grows_with_each_title_after_footpad(rank, bonus):
    bout = Bout(skills=["Ambush"], training={"Subterfuge": rank})
    assert twelfths(bout.aim()) == 6
    assert twelfths(bout.aim(tactics=["ambush"])) == 6 + bonus
    bout.ada.move("surprise", fighter=bout.hero, faces=[12])
    assert twelfths(bout.aim()) == 6 + bonus
    with refused("needs the skill Ambush"):
        Bout().aim(tactics=["ambush"])


@pytest.mark.parametrize(
    ("lore", "beats"),
    [("Arcane Lore", 5 - 4), ("Item Lore", 9 - 4), ("Demon Lore", 5), ("History", 5), ("Undead Lore", 5)],
)
def test_lore_identifies_and_high_rolls_tell_more(lore, beats):
    bout = Bout(skills=[lore], training={"Magic": 4})
    assert "knows" not in bout.check(lore, beats)
    assert bout.check(lore, beats + 3).endswith("knows what it is.")
    assert bout.check(lore, beats + 4).endswith("and more besides.")
    with refused(lore, "lacks"):
        Bout().check(lore, 12)


def test_backstab_doubles_base_damage_before_the_modifier():
    bout = Bout(skills=["Backstab"], hands=["Short Sword"])
    assert (bout.damage(9), bout.damage(9, tactics=["backstab"])) == (3 + 1, 3 * 2 + 1)
    with refused("Backstab"):
        Bout().attack(9, tactics=["backstab"])
    with refused("melee"):
        Bout(skills=["Backstab"], hands=["Sling"]).attack(9, tactics=["backstab"])


def test_charge_adds_two_damage_after_a_run_of_fifteen_feet():
    assert Bout(skills=["Charge"]).damage(9, tactics=["charge"]) == 3 + 2
    with refused("Charge"):
        Bout().attack(9, tactics=["charge"])
    bout = Bout(skills=["Charge"])
    bout.start()
    bout.ada.move("move", fighter=bout.hero, faces=[2])
    with refused("15 feet", "moved 10"):
        bout.attack(9, tactics=["charge"])


@pytest.mark.parametrize(("task", "difficulty"), [("Disarm Traps", 7), ("Open Locks", 6)])
def test_traps_and_locks_need_the_skill_and_are_harder_with_improvised_tools(task, difficulty):
    equipped = Bout(skills=[task], gear=["Thieves’ Tools"])
    assert f"against {difficulty}." in equipped.check(task, 8)
    assert f"against {difficulty + 2}." in equipped.check(task, 8, situations=["improvised tools"])
    assert f"against {difficulty + 2}." in Bout(skills=[task]).check(task, 8)
    with refused(task, "lacks"):
        Bout(gear=["Thieves’ Tools"]).check(task, 12)


def test_favored_weapon():
    bouts = [Bout(skills=["Favored Weapon"], favored_weapon="Mace", hands=[weapon]) for weapon in ("Mace", "Club")]
    assert [twelfths(bout.aim()) for bout in bouts] == [7, 6]


def test_first_aid_leaves_the_dying_unconscious_at_zero():
    bout = Bout(skills=["First Aid"])
    friend = bout.add(bout.bo, name="Tam")
    with refused("for the dying"):
        bout.do("first_aid", patient=friend, faces=[12])
    bout.set(friend, body=-4)
    bout.do("first_aid", patient=friend, faces=[4])
    assert bout.named("Tam").health == "dying"
    with refused("First Aid", "lacks"):
        bout.bo.move("first_aid", character=friend, patient=friend)
    bout.do("first_aid", patient=friend, faces=[5])
    assert (bout.named("Tam").body, bout.named("Tam").health) == (0, "unconscious")


@pytest.mark.parametrize(
    ("skill", "weapon", "other"), [("Marksman", "Sling", "Dagger"), ("Mighty Blow", "Dagger", "Sling")]
)
def test_marksman_and_mighty_blow_look_at_the_natural_die(skill, weapon, other):
    def extra(face, weapon):
        setting = {"hands": [weapon], "training": {"Combat": 4}}
        return Bout(skills=[skill], **setting).damage(face) - Bout(**setting).damage(face)

    assert (extra(8, weapon), extra(9, weapon), extra(9, other)) == (0, 1, 0)


def test_a_pickpocket_who_fails_by_three_is_caught():
    bout = Bout(skills=["Pick Pockets"], training={"Subterfuge": 1})
    assert "4 (3 + 1 Subterfuge) against 7.\nWren is caught" in bout.check("Pick Pockets", 3)
    assert bout.check("Pick Pockets", 4) == "Wren fails the Pick Pockets check: 5 (4 + 1 Subterfuge) against 7."
    assert twelfths(bout.odds("Pick Pockets"), "caught") == 3
    with refused("lacks"):
        Bout().check("Pick Pockets", 12)


def test_second_weapon_lifts_the_limit_on_size_but_not_on_hands():
    kit = {"hands": ["Mace"], "gear": ["Spear", "Staff"]}
    with refused("smaller than Medium", "Second Weapon"):
        Bout(**kit).do("gear.ready", item="Spear", second=True)
    bout = Bout(skills=["Second Weapon"], **kit)
    bout.do("gear.ready", item="Spear", second=True)
    assert bout.hero.hands == ("Mace", "Spear")
    with refused("both hands"):
        bout.do("gear.ready", item="Staff", second=True)


@pytest.mark.parametrize(("skills", "penalties"), [([], (2, 3)), (["Two Weapons"], (1, 2))])
def test_two_weapons(skills, penalties):
    bout = Bout(skills=skills, hands=["Short Sword", "Dagger"])
    assert (6 - twelfths(bout.aim()), 6 - twelfths(bout.aim(), "second weapon")) == penalties
    assert bout.damage(7 + penalties[0], 7 + penalties[1]) == (2 + 1) + 2


def braced(**foe):
    bout = Bout(skills=["Set vs Charge"], hands=["Spear"], foe=foe)
    bout.set(bout.foe, skills=["Charge"])
    bout.start()
    bout.ada.move("brace", fighter=bout.hero)
    bout.ada.move("turn.end")
    return bout


def test_set_vs_charge_strikes_first_for_double_base_damage():
    bout = braced()
    bout.dice.load(9)
    text = bout.attacked(7, tactics=["charge"]).text
    assert text.index("Wren hits") < text.index("Dummy hits")
    assert (bout.foe.body, bout.hero.body) == (50 - (3 * 2 + 1), 20 - (2 + 2))
    with refused("Set vs Charge"):
        (unskilled := Bout(hands=["Spear"])).ada.move("brace", fighter=unskilled.hero)


def test_a_charger_who_falls_on_the_spear_lands_no_blow():
    bout = braced(body=7)
    bout.dice.load(9)
    bout.attacked(12, tactics=["charge"])
    assert (bout.foe.health, bout.hero.body) == ("defeated", 20)


def test_a_brace_answers_only_a_charge_and_lasts_until_the_next_turn():
    bout = braced()
    bout.attacked(2)
    assert (bout.foe.body, bout.hero.stance.braced) == (50, True)
    bout.next_round()
    assert not bout.hero.stance.braced


def test_a_braced_strike_can_wait_for_a_real_die():
    bout = braced()
    bout.ada.move("fighter.real_dice", fighter=bout.hero)
    bout.attacked(tactics=["charge"])
    with refused("yet to roll"):
        bout.attacked(7, tactics=["charge"])
    bout.ada.move("answer", awaited=bout.ada.find(Counter), faces=[9])
    bout.attacked(7, tactics=["charge"])
    assert (bout.foe.body, bout.hero.body) == (50 - (3 * 2 + 1), 20 - (2 + 2))
