import pytest

from rushlight import Refused
from rushlight.games.cortex.conflict.order import ActionOrder
from rushlight.games.cortex.dice.ones import Hitches, Opportunities
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.cortex.scenes import Scene
from rushlight.games.cortex.sfx.using import TriggeredLimit
from tests.support.torchlite import rating

HURT = {"kind": "stress", "name": "Physical"}


def hurt(storm, *sizes, name="Physical"):
    for size in sizes:
        storm.gm.move("condition.take", actor=storm.kage, name=name, size=size)


def test_fifteen_with_d10_fails_against_dooms_sixteen_and_costs_nothing(storm):
    storm.set("doom-pool", dice=[8, 8, 10, 10, 10])
    said = storm.act({"extra": "d10 d8 d8 d10"}, [5, 7, 3, 8], [4, 2, 5, 9, 7])
    for words in ("Kage: 15 with d10", "Doom pool: 16 with d10", "Kage fails"):
        assert words in said
    assert not [trait for trait in storm.kage.traits if trait.afflicts]


def test_the_actor_wins_a_tie_and_an_asset_is_d6_at_least(storm):
    storm.act(["Tech", "Covert"], [4, 4], [4, 4], aim={"kind": "asset", "name": "Shadows"})
    assert rating(storm.kage, "Shadows") == 6


@pytest.mark.parametrize(
    ("traits", "sfx", "sizes"),
    [
        (["Combat"], ["Split in Two"], [6, 6]),
        (["Covert"], ["Split in Two"], [8, 8]),
        (["Covert"], ["Split in Three"], [6, 6, 6]),
        (["Tech"], ["Push"], [10, 6]),
        (["Covert"], ["Stunt"], [10, 8]),
        (["Covert"], [{"sfx": "Second Trait", "trait": "Combat"}], [10, 8]),
    ],
    ids=str,
)
def test_splits_and_plot_points_before_a_roll(storm, traits, sfx, sizes):
    assert storm.pool(traits, *sfx) == sizes


def test_an_expert_does_not_split_in_three_and_a_pool_takes_one_push_or_stunt(storm):
    storm.set(storm.kage, plot_points=2)
    with pytest.raises(Refused, match="needs Master"):
        storm.pool(["Combat"], "Split in Three")
    with pytest.raises(Refused, match="one push, stunt or resource"):
        storm.pool(["Covert"], "Push", "Stunt")


def test_ones_own_stress_joins_the_pool_and_then_steps_up(storm):
    hurt(storm, 8)
    storm.act({"traits": ["Tech"], "sfx": ["Own Stress"]}, [5, 5], [2, 2])
    assert (rating(storm.kage, "Physical"), storm.kage.plot_points) == (10, 0)


def test_a_pool_takes_one_opposing_stress_and_one_complication(storm):
    for name, size in [("Physical", 6), ("Mental", 10), ("Dazed", 8), ("Muddy", 4)]:
        hurt(storm, size, name=name)
    preview = storm.bo.preview("act", actor=storm["Sergeant Flint"], pool=["Tech"], against=storm.kage)
    assert [part.name for part in preview.pool] == ["Tech", "Mental", "Dazed"]


def test_a_winning_reaction_does_nothing_unless_a_plot_point_turns_it(storm):
    raptors = storm.raptors()
    for use in (None, {"sfx": "Counterattack", "name": "Physical"}):
        storm.settle(storm.gm.move("act", actor=raptors, pool=[], against=storm.kage, aim=HURT, faces=[4, 4, 2]))
        entry = storm.ada.move(
            "react", roll=storm.pending(), pool=["Tech", "Combat", "Contract Ninja"], faces=[5, 5, 2]
        )
        if use:
            storm.ada.move("sfx.on_roll", roll=storm.pending(), use=use)
        storm.settle(entry)
        assert rating(storm["Raptors"], "Physical") == (8 if use else None)


def test_a_plot_point_changes_the_kind_of_stress(storm):
    hurt(storm, 4, 10)
    storm.ada.move("stress.shift", actor=storm.kage, to="Emotional")
    assert (rating(storm.kage, "Physical"), rating(storm.kage, "Emotional"), storm.kage.plot_points) == (4, 10, 0)


@pytest.mark.parametrize("trauma", [None, 4, 12])
def test_changing_the_kind_of_the_hit_that_stresses_out_spares_the_trauma_too(storm, trauma):
    if trauma:
        storm.gm.move("trait.set", actor=storm.kage, name="Physical trauma", set="trauma", size=trauma)
    hurt(storm, 12)
    before = storm.kage.traits
    hurt(storm, 8)
    assert storm.kage.taken_out
    storm.ada.move("stress.shift", actor=storm.kage, to="Mental")
    assert (storm.kage.traits[:-1], rating(storm.kage, "Mental"), storm.kage.taken_out) == (before, 8, False)


@pytest.mark.parametrize(
    ("ways", "doom", "points"), [(["add a d6", "step up"], (8, 6, 6), 3), (["all at once"], (8, 6, 6), 2)]
)
def test_the_gm_buys_a_players_opportunities(storm, ways, doom, points):
    assert "2 opportunities" in storm.act(["Tech", "Covert", "Contract Ninja"], [1, 1, 8], [2, 2])
    for how in ways:
        storm.gm.move("doom.buy", hitches=storm.gm.find(Hitches), how=how)
    assert (storm.doom, storm.kage.plot_points, storm.gm.all(Hitches)) == (doom, points, [])


@pytest.mark.parametrize(
    ("args", "trait", "size"),
    [
        ({"on": "push"}, "Big push", 8),
        ({"on": "stunt", "name": "Wall Run"}, "Wall Run", 10),
        ({"on": "asset", "trait": "Cover"}, "Cover", 8),
        ({"on": "resource", "trait": "Covert", "name": "A Mole"}, "A Mole", 8),
        ({"on": "power", "trait": "Invisibility"}, "Invisibility", 8),
    ],
)
def test_a_player_activates_the_gms_opportunity(storm, args, trait, size):
    storm.ada.move("sfx.use", actor=storm.kage, use={"sfx": "Exhausted", "trait": "Invisibility"})
    storm.act(["Tech"], [5], [1, 2], aim={"kind": "asset", "name": "Cover"})
    storm.ada.move("opportunity.activate", opportunities=storm.ada.find(Opportunities), actor=storm.kage, **args)
    assert storm.pool([trait]) == [size]
    storm.act([trait], [5], [2, 2])
    assert bool(storm.kage.find(trait)) == (args["on"] not in ("push", "stunt"))


def test_stressed_out_brings_trauma_and_past_d12_trauma_death(storm):
    hurt(storm, 12, 4)
    hurt(storm, 6, name="Mental")
    assert (storm.kage.taken_out, rating(storm.kage, "Physical trauma")) == (True, 6)
    storm.gm.move("scene.next", downtime=True)
    assert [str(trait) for trait in storm.kage.traits if trait.afflicts] == ["Physical trauma d6", "Mental d4"]
    storm.gm.move("act.next", doom_dice=3, size=8)
    assert (rating(storm.kage, "Physical trauma"), storm.doom) == (4, (8, 8, 8))
    hurt(storm, 12, name="Physical trauma")
    hurt(storm, 12)
    assert "Kage dies" in storm.gm.move("condition.take", actor=storm.kage, name="Physical").text


def test_recovery_faces_doom_and_the_die_and_an_equal_effect_will_do(storm):
    storm.gm.move("condition.take", actor=storm["Sergeant Flint"], name="Physical", size=8)
    aim = {"kind": "recover", "name": "Physical", "target": storm["Sergeant Flint"].id}
    storm.act(["Tech", "Covert", "Contract Ninja"], [5, 5, 2], [4, 4, 1], aim=aim)
    assert rating(storm["Sergeant Flint"], "Physical") is None


def test_a_resource_is_dear_in_nippon_tech_and_lasts_the_next_action_scene(storm):
    args = {"actor": storm.kage, "specialty": "Combat", "name": "Old Sensei"}
    with pytest.raises(Refused, match="transition scene"):
        storm.ada.move("resource.make", **args)
    storm.gm.move("scene.next", downtime=True)
    with pytest.raises(Refused, match="costs 2 plot points for a resource, in Nippon Tech and without Business"):
        storm.ada.move("resource.make", **args)
    storm.gm.move("reality.move", cosm="Core Earth")
    storm.ada.move("resource.make", **args)
    for expected in (6, None):
        storm.gm.move("scene.next")
        assert rating(storm.kage, "Old Sensei") == expected


def test_a_doom_die_joins_the_next_roll_and_a_d12_earns_its_target_xp(storm):
    storm.set("doom-pool", dice=[12, 6, 6])
    storm.gm.move("doom.add_die", die=12, against=storm.kage)
    assert "Doom pool: 13" in storm.act(["Tech"], [5], [2, 2, 11])
    assert "Doom pool: 4" in storm.act(["Tech"], [5], [2, 2])
    assert storm.kage.xp == 1


def test_adding_a_result_takes_a_doom_die_of_no_smaller_size(storm):
    storm.gm.move("act", actor=storm.raptors(), pool=[], against=storm.kage, faces=[4, 4, 3])
    with pytest.raises(Refused, match="d8 or larger"):
        storm.gm.move("roll.add_result", roll=storm.pending("Raptors"))
    storm.set("doom-pool", dice=[10, 8, 6])
    storm.gm.move("roll.add_result", roll=storm.pending("Raptors"))
    assert (storm.pending("Raptors").total, storm.doom) == (11, (10, 6))


def test_a_refused_limit_can_be_forced_with_no_plot_point(storm):
    storm.gm.move("limit.trigger", actor=storm.kage, limit="Gear")
    force = {"limit": storm.gm.find(TriggeredLimit), "trait": "Kevlar Vest"}
    with pytest.raises(Refused, match="has not refused"):
        storm.gm.move("doom.force", **force)
    storm.ada.move("limit.refuse", limit=force["limit"])
    storm.gm.move("doom.force", **force)
    assert (storm.kage.trait("Kevlar Vest").shut_down, storm.kage.plot_points, storm.doom) == (True, 1, (6,))


def test_doom_buys_a_distinction_an_interrupt_and_the_scenes_end(storm):
    raptors = storm.raptors()
    storm.gm.move("order.start", first=storm.kage)
    for move, args, price in [("doom.distinction", {"name": "Mist"}, 8), ("doom.interrupt", {"gmc": raptors}, 10)]:
        with pytest.raises(Refused, match=f"d{price} or larger"):
            storm.gm.move(move, **args)
        storm.set("doom-pool", dice=[price])
        storm.gm.move(move, **args)
    assert (storm.gm.find(Scene).distinctions, storm.gm.find(ActionOrder).current) == (("Mist",), raptors.id)
    storm.set("doom-pool", dice=[12, 12])
    storm.gm.move("doom.end_scene")
    assert (storm.kage.xp, storm["Sergeant Flint"].xp, storm.gm.find(Scene).number) == (2, 2, 2)


def test_a_mob_loses_a_die_to_stress_larger_than_its_size(storm):
    storm.act(["Tech", "Covert", "Superior Reflexes"], [5, 5, 2], [4, 4, 1, 1, 1], against=storm.raptors(), aim=HURT)
    assert storm["Raptors"].dice == (8, 8)


def test_a_mob_that_two_attack_at_once_reacts_to_the_second_with_what_it_has_left(storm):
    raptors, flint = storm.raptors(), storm["Sergeant Flint"]
    storm.bo.move("act", actor=flint, pool={"extra": "d8 d8 d10"}, faces=[5, 5, 4], against=raptors, aim=HURT)
    (second,) = (roll.id for roll in storm.gm.all(Roll) if roll.answers)
    before = [die.name for die in storm.gm.find(Roll, id=second).dice]
    storm.dice.load(4, 4, 2, 2, 2)
    storm.ada.move("act", actor=storm.kage, pool={"extra": "d8 d8 d10"}, faces=[5, 5, 4], against=raptors, aim=HURT)
    storm.ada.move("roll.settle", roll=storm.pending(), total=[0, 1], effects=[2])
    assert storm["Raptors"].dice == (8, 8)
    assert [die.name for die in storm.gm.find(Roll, id=second).dice] == before[1:]
    storm.gm.move("trait.shut_down", actor=raptors, name=before[-1])
    storm.dice.load(2, 2, 2)
    assert len(storm.bo.move("roll.settle", roll=storm.pending(flint.name)).dice) == 3


def test_milestones_xp_and_plot_points_between_sessions(storm):
    claim = {"actor": storm.kage, "milestone": "Storm Knight"}
    for xp in (1, 1, 3, 10):
        storm.ada.move("milestone.claim", xp=xp, **claim)
    storm.gm.move("plot_points.give", actor=storm.kage, count=2)
    storm.gm.move("session.end")
    storm.gm.move("session.start")
    with pytest.raises(Refused, match="once in each act"):
        storm.ada.move("milestone.claim", actor=storm.kage, milestone="Far From Home", xp=10)
    storm.ada.move("xp.step_up", actor=storm.kage, trait="Superior Reflexes")
    assert (rating(storm.kage, "Superhuman Reflexes"), storm.kage.xp, storm.kage.plot_points) == (12, 0, 3)


@pytest.mark.parametrize(
    ("move", "args", "price"),
    [
        ("xp.distinction", {"distinction": "Contract Ninja", "name": "Ronin"}, 5),
        ("xp.sfx", {"sfx": {"name": "Shy", "limit": True, "by_hand": "Blush."}}, 5),
        ("xp.sfx", {"sfx": {"name": "Leap", "by_hand": "Leap."}}, 10),
        ("xp.power", {"name": "Wall Crawling", "beside": "Invisibility"}, 10),
        ("xp.specialty", {"name": "Faith", "religion": "The Green"}, 10),
        ("xp.step_up", {"trait": "Enhanced Stamina"}, 10),
        ("xp.step_up", {"trait": "Combat"}, 15),
    ],
)
def test_xp_prices(storm, move, args, price):
    storm.gm.move("xp.award", actor=storm.kage, xp=20)
    storm.ada.move(move, actor=storm.kage, **args)
    assert storm.kage.xp == 20 - price


def test_a_split_stays_with_one_specialty(storm):
    assert storm.pool(["Covert"], {"sfx": "Second Trait", "trait": "Acrobatic"}, "Split in Three") == [6, 8, 6, 6]


def test_a_mob_reacts_with_only_the_larger_of_two_assets(storm):
    raptors = storm.raptors()
    for name, size in [("Cover", 6), ("Pack", 10)]:
        storm.gm.move("trait.set", actor=raptors, name=name, set="asset", size=size)
    names = [
        part.name for part in storm.ada.preview("act", actor=storm.kage, pool=["Tech"], against=raptors).opposition
    ]
    assert ("Pack" in names, "Cover" in names) == (True, False)


def test_a_die_spent_while_doom_waits_joins_that_roll(storm):
    storm.gm.move("gm.by_hand", by_hand=True)
    storm.set("doom-pool", dice=[8, 6, 6])
    storm.act(["Tech"], [5], [])
    storm.gm.move("doom.add_die", die=8)
    assert [part.name for part in storm.gm.preview("react", roll=storm.pending("Doom pool")).pool] == [
        "Doom",
        "Doom",
        "Doom die",
    ]


@pytest.mark.parametrize(("set_id", "size", "price"), [("specialty", 8, 1), ("specialty", 6, 2), ("distinction", 8, 2)])
def test_only_a_business_expert_or_master_escapes_the_law_of_profit(storm, set_id, size, price):
    storm.gm.move("scene.next", downtime=True)
    storm.gm.move("trait.set", actor=storm.kage, name="Business", set=set_id, size=size)
    storm.set(storm.kage, plot_points=2)
    storm.ada.move("resource.make", actor=storm.kage, specialty="Combat", name="Old Sensei")
    assert storm.kage.plot_points == 2 - price
