import random
from fractions import Fraction

import pytest

from rushlight import Forbidden, Refused, Table
from rushlight.dice import SeededDice
from rushlight.games.cortex.dice.ones import Hitches, Opportunities
from rushlight.games.torg.characters.creation import over_budget, random_sheet
from rushlight.games.torg.cosms.reality import Disconnection
from rushlight.games.torg.game import game
from rushlight.games.torg.packs import COSMS, READY
from tests.support.cortex import HINTS, WEIGHTS
from tests.support.random_play import RandomPlay
from tests.support.torchlite import rating

PISTOL, RIFLE, SWORD = "Herod IV Pistol", "LAR Grizzly 50 Big Boar Rifle", "Magic Sword"
HURT = {"kind": "stress", "name": "Physical"}


@pytest.mark.parametrize(
    ("home", "where", "tools", "d4s"),
    [
        ("Nippon Tech", "Nippon Tech", [PISTOL], 0),
        ("Nippon Tech", "Core Earth", [PISTOL], 1),
        ("Core Earth", "Living Land", [RIFLE], 1),
        ("Core Earth", "Living Land", [PISTOL], 2),
        ("Nippon Tech", "Aysle", [SWORD], 1),
        ("Nippon Tech", "Nippon Tech", [SWORD], 2),
        ("Nippon Tech", "Living Land", [SWORD, "Invisibility"], 2),
    ],
)
def test_contradiction_dice_join_by_themselves(storm, home, where, tools, d4s):
    storm.ada.move("aspect.cosm", actor=storm.kage, cosm=home)
    storm.gm.move("reality.move", cosm=where)
    assert storm.pool(tools).count(4) == d4s


def test_the_reason_is_given_and_a_one_is_a_brief_disconnection(storm):
    storm.gm.move("reality.move", cosm="Core Earth")
    said = storm.act([PISTOL], [5, 1], [2, 2])
    assert "A single contradiction: Herod IV Pistol is beyond Core Earth (Tech 21 over 20)." in said
    assert "a brief disconnection" in said


def test_a_reaction_is_held_to_the_actions_axiom(storm):
    raptors = storm.raptors()
    previews = [
        storm.ada.preview("act", actor=storm.kage, pool=[axiom, "Covert"], against=raptors)
        for axiom in ("Tech", "Spirit")
    ]
    assert [(part.name, part.size) for each in previews for part in each.opposition[3:4]] == [
        ("Tech", 4),
        ("Spirit", 10),
    ]
    storm.settle(storm.gm.move("act", actor=raptors, pool=["Magic"], against=storm.kage, aim=HURT, faces=[2, 2, 2, 2]))
    with pytest.raises(Refused, match="axiom that the action used: Magic"):
        storm.ada.preview("react", roll=storm.pending(), pool=["Tech"])
    assert [part.size for part in storm.ada.preview("react", roll=storm.pending(), pool=["Covert"]).pool] == [4, 10]


def test_one_die_an_aspect_and_two_aspects_at_most(storm):
    storm.ada.move("aspect.ability_set", actor=storm.kage, name="Marine Training")
    assert storm.pool(["Invisibility", PISTOL]) == [8, 8]
    for traits, message in [
        (["Invisibility", "Enhanced Stamina"], "one die from Ninjitsu"),
        ([PISTOL, RIFLE], "one equipment"),
        (["Invisibility", PISTOL, "Rifleman"], "two aspects at most"),
    ]:
        with pytest.raises(Refused, match=message):
            storm.pool(traits)


def test_ki_focus_and_accurate_merge_two_equal_dice(storm):
    assert storm.pool(["Invisibility", "Social", "Covert"], "Ki Focus") == [10, 10]
    assert storm.pool([RIFLE, "Tech"], "Accurate") == [12]
    for sfx in ("Ki Focus", "Accurate"):
        with pytest.raises(Refused, match="in the pool"):
            storm.pool([PISTOL, "Social"], sfx)
    with pytest.raises(Refused, match="below d12"):
        storm.ada.preview(
            "act", actor=storm.kage, pool={"traits": ["Invisibility"], "extra": "2d12", "sfx": ["Ki Focus"]}
        )


def test_full_auto_at_three_targets(storm):
    for name in ("Left", "Middle", "Right"):
        storm.gm.move("mob.add", name=name, count=1, size=12)
    pool = {"traits": [PISTOL, "Tech", "Covert"], "sfx": [{"sfx": "Full Auto", "count": 2}]}
    entry = storm.ada.move("act", actor=storm.kage, pool=pool, against=storm["Left"], aim=HURT, faces=[2, 3, 3, 2, 2])
    for name in ("Middle", "Right"):
        storm.ada.move("roll.add_effect", roll=storm.pending(), aim=HURT | {"target": storm[name].id})
    storm.dice.load(5, 5, 5)
    storm.settle(entry)
    assert [die.size for die in entry.dice] == [8, 10, 10, 6, 6]
    assert ([rating(storm[name], "Physical") for name in ("Left", "Middle", "Right")], storm.kage.plot_points) == (
        [8, 6, 6],
        1,
    )


def test_block_strike_makes_an_attackers_twos_opportunities_that_stay_usable(storm):
    storm.settle(storm.gm.move("act", actor=storm.raptors(), pool=[], against=storm.kage, aim=HURT, faces=[2, 2, 1]))
    said = storm.settle(
        storm.ada.move("react", roll=storm.pending(), pool={"traits": ["Tech"], "sfx": ["Block/Strike"]}, faces=[3])
    )
    assert ("4 against 3" in said, sum(len(each.sizes) for each in storm.ada.all(Opportunities))) == (True, 3)


def test_a_power_returns_in_a_transition_and_gear_by_an_action(storm):
    for sfx, trait in [("Exhausted", "Invisibility"), ("Gear", PISTOL)]:
        storm.ada.move("sfx.use", actor=storm.kage, use={"sfx": sfx, "trait": trait})
        storm.gm.move("scene.next")
        with pytest.raises(Refused, match="shut down"):
            storm.pool([trait])
    storm.gm.move("scene.next", downtime=True)
    assert ([trait.name for trait in storm.kage.traits if trait.shut_down], storm.kage.plot_points) == ([PISTOL], 3)
    storm.dice.load(2, 2)
    storm.settle(storm.ada.move("trait.recover", actor=storm.kage, trait=PISTOL, pool=["Tech"], faces=[9]))
    assert storm.pool([PISTOL]) == [8]


def test_home_and_local_laws_both_apply(storm):
    visitor = {
        "actor": storm["Sergeant Flint"],
        "pool": {"traits": ["Tech"], "sfx": ["Law of Intrigue", "Law of Hope"]},
    }
    assert [part.size for part in storm.bo.preview("act", **visitor).pool] == [10, 8, 6]
    storm.gm.move("reality.move", cosm="Aysle")
    with pytest.raises(Refused, match="no SFX “Law of Intrigue”"):
        storm.bo.preview("act", **visitor)
    storm.ada.move("sfx.use", actor=storm.kage, use={"sfx": "Law of Vengeance", "milestone": "Far From Home"})
    assert [each.name for each in storm.kage.milestones] == ["Storm Knight", "I Will Have Vengeance"]


def test_reality_stress_disconnects_past_d12_and_reconnecting_clears_it(storm_with):
    storm = storm_with("reality-stress")
    storm.act(["Tech"], [1], [2, 2])
    with pytest.raises(Refused, match="no contradiction"):
        storm.gm.move("reality.stress", hitches=storm.gm.find(Hitches))
    storm.act([SWORD, "Tech"], [1, 1, 1, 2], [2, 2])
    for expected in (10, 12, 12):
        storm.gm.move("reality.stress", hitches=storm.gm.find(Hitches))
        assert rating(storm.kage, "Reality stress") == expected
    with pytest.raises(Refused, match="is disconnected"):
        storm.pool([SWORD])
    assert (storm.pool([PISTOL]), storm.kage.taken_out) == ([8], False)
    storm.dice.load(2, 2, 2)
    entry = storm.ada.move("reality.reconnect", actor=storm.kage, pool=["Spirit", "Covert"], faces=[6, 8])
    storm.settle(entry)
    assert [die.name for line in entry.lines for die in line.dice][:2] == ["Spirit", "Reality"]
    assert (storm.gm.all(Disconnection), rating(storm.kage, "Reality stress")) == ([], None)


def test_as_a_limit_it_adds_no_dice_and_pays_a_plot_point(storm_with):
    storm = storm_with("disconnection-limit")
    assert storm.pool([SWORD]) == [8]
    storm.ada.move("reality.disconnect", actor=storm.kage)
    assert (len(storm.gm.all(Disconnection)), storm.kage.plot_points) == (1, 2)
    with pytest.raises(Refused, match="cannot both be on"):
        storm.gm.move("table.option", option="reality-stress")


@pytest.mark.parametrize(
    ("where", "face", "cut"), [("Nippon Tech", 4, 1), ("Nippon Tech", 5, 0), ("Aysle", 1, 1), ("Aysle", 2, 0)]
)
def test_the_original_d20_disconnects_and_fails_the_action(storm_with, where, face, cut):
    storm = storm_with("original-contradiction")
    storm.gm.move("reality.move", cosm=where)
    with_tool, without = (
        storm.ada.preview("act", actor=storm.kage, pool=[name]).odds["success"] for name in (SWORD, "Social")
    )
    assert Fraction(with_tool.exact) / Fraction(without.exact) == (
        Fraction(19, 20) if where == "Aysle" else Fraction(4, 5)
    )
    said = storm.act([SWORD], [8, face], [2, 2])
    assert ("Kage fails" in said, len(storm.gm.all(Disconnection))) == (bool(cut), cut)


def test_the_gm_writes_a_cosm_and_an_item(storm):
    storm.gm.move("pack.put", pack="cosms", entry={"name": "Tharkold", "limits": {"magic": 11, "tech": 23}})
    storm.gm.move("pack.put", pack="items", entry={"name": "Pain Whip", "size": 8, "needs": {"tech": 23}})
    storm.gm.move("reality.move", cosm="Tharkold")
    storm.ada.move("aspect.item", actor=storm.kage, name="Pain Whip")
    assert storm.pool(["Pain Whip"]) == [8, 4]


def test_guided_creation_holds_players_to_the_budget(storm):
    sheet = READY.builtin["Kage"].but(name="Copy")
    for change, message in [
        ({"items": ()}, "two to four items"),
        ({"axioms": sheet.axioms.but(Magic=10)}, "one each"),
        ({"master": ["Faith"]}, "names its religion"),
        ({"master": ["Cosmic"]}, "no “Cosmic”"),
        ({"master": ["Combat"]}, "^Combat is there twice. Each specialty must be different"),
        ({"distinctions": ["Scar", "scar", "Oath"]}, "^scar is there twice. Each distinction must be different"),
        ({"distinctions": ["Tech", "Scar", "Oath"]}, "^Tech would name both the axiom and the distinction"),
    ]:
        with pytest.raises(Refused, match=message):
            storm.ada.move("character.guided", datasheet=sheet.but(**change))
    with pytest.raises(Forbidden):
        storm.ada.move("character.guided", datasheet=sheet, ignore_budget=True)
    storm.gm.move("character.guided", datasheet=sheet.but(items=()), ignore_budget=True)
    assert storm["Copy"].in_set("equipment") == []


def test_guided_creation_says_what_is_lacking_and_which_tools_are_beyond_home(storm):
    preview = storm.ada.preview("character.guided", datasheet=READY.builtin["Kage"].but(items=()))
    assert (preview.choices, preview.working) == (("items",), ("It needs two to four items.",))
    beyond = {tool.name for tool in preview.items}
    assert {"Magic Sword", "Sorcery"} <= beyond
    assert not {"Herod IV Pistol", "Ninjitsu"} & beyond


def test_ready_and_random_characters_are_within_the_budget_and_from_every_cosm():
    draw = SeededDice(1).draw
    sheets = [random_sheet(None, draw).choices for _ in range(100)]
    assert [over_budget(sheet) for sheet in [*sheets, *READY.builtin.values()]] == [{}] * 104
    assert {sheet.cosm for sheet in sheets} == set(COSMS.builtin)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_never_crashes_and_undo_is_exact(seed):
    table = Table.new("torg", seed=seed, options=[option.id for option in game.options[seed : seed + 1]])
    players = [table.join("Ada"), table.join("Bo")]
    for player in players:
        player.move("character.ready", name=random.Random(seed).choice(list(READY.builtin)))
    made = RandomPlay(table, players, seed, HINTS, WEIGHTS).run(1000)
    assert made["act"] > 5
    assert len(made) > 30


@pytest.mark.parametrize("traits", [["Tech", RIFLE], [RIFLE, "Tech"]])
def test_a_merged_die_is_still_a_tool_and_an_axiom(storm, traits):
    storm.gm.move("reality.move", cosm="Living Land")
    preview = storm.ada.preview(
        "act", actor=storm.kage, pool={"traits": traits, "sfx": ["Accurate"]}, against=storm.raptors()
    )
    assert ([part.size for part in preview.pool], preview.opposition[3].name) == ([12, 4], "Tech")


def test_a_rewritten_cosm_changes_its_natives_laws(storm):
    law = {"name": "Law of Haste", "by_hand": "Go first."}
    storm.gm.move("pack.put", pack="cosms", entry={"name": "Core Earth", "limits": {}, "laws": [law]})
    assert [sfx.name for sfx in storm["Sergeant Flint"].sfx if sfx.source == "Core Earth"] == ["Law of Haste"]


def test_the_hint_on_a_push_is_what_the_push_gives_with_the_d20_counted(storm_with):
    storm = storm_with("original-contradiction")
    storm.gm.move("reality.move", cosm="Living Land")

    def preview(**pool):
        return storm.ada.preview("act", actor=storm.kage, pool={"traits": ["Tech", "Herod IV Pistol"], **pool})

    push = next(each for each in preview().advice if each.name == "Push")
    assert push.odds == preview(sfx=[{"sfx": "Push"}]).odds
    assert push.gain == push.odds["success"].value - preview().odds["success"].value
    assert push.odds["success"].value < 19 / 20
