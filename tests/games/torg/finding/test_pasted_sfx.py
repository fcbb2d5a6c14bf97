"""SFX in the manner of Marvel Heroic, in our own sentences, read and then played."""

import pytest

from rushlight import Refused
from rushlight.games.cortex.prose import read_sfx
from tests.support.cortex import write
from tests.support.torchlite import rating

POWERS = {"Gust": 10, "Hail": 8, "Fog": 8}


def learn(storm, source):
    traits = [each.model_dump() for each in storm.kage.traits]
    traits += [{"name": name, "set": "power", "size": size, "tags": ["Squall"]} for name, size in POWERS.items()]
    storm.set(storm.kage, traits=traits)
    storm.set("doom-pool", dice=[8, 6])
    read = read_sfx("Trick", source)
    assert read.unread == ()
    write(storm, storm.kage, **read.sfx.model_dump(exclude={"text", "ways", "asks"}))


def trick(**choices):
    return {"sfx": "Trick", **choices}


def shut_down(storm):
    return [each.name for each in storm.kage.traits if each.shut_down]


def test_each_further_power_steps_them_all_down(storm):
    learn(storm, "Add more than one Squall power to your pool, at -1 step for each extra power.")
    assert storm.pool(["Gust", "Tech"], trick(trait="Hail")) == [8, 10, 6]
    assert storm.pool(["Gust", "Tech"], trick(way=2, trait="Hail", second="Fog")) == [6, 10, 4, 4]
    with pytest.raises(Refused, match="in the pool already"):
        storm.pool(["Gust"], trick(trait="Gust"))


def test_stress_moves_to_the_doom_pool_for_a_larger_power(storm):
    learn(
        storm,
        "Before you take an action with a Squall power, move your mental stress to the doom pool "
        "and step up that power.",
    )
    with pytest.raises(Refused, match="Mental"):
        storm.pool(["Hail", "Tech"], trick())
    storm.gm.move("condition.take", actor=storm.kage, name="Mental", size=10)
    assert storm.pool(["Hail", "Tech"], trick()) == [10, 10]
    storm.act({"traits": ["Hail", "Tech"], "sfx": [trick()]}, [9, 9], [2, 2, 2])
    assert (rating(storm.kage, "Mental"), list(storm.doom)) == (None, [10, 8, 6])


def test_a_borrowed_doom_die_returns_a_step_larger(storm):
    learn(storm, "Borrow a die from the doom pool for one roll. Afterwards, step it up and return it.")
    with pytest.raises(Refused, match="That takes d10"):
        storm.pool(["Tech"], trick(way=3))
    assert storm.pool(["Tech"], trick(way=2)) == [10, 8]
    storm.act({"traits": ["Tech"], "sfx": [trick(way=2)]}, [9, 7], [2])
    assert list(storm.doom) == [10, 6]


@pytest.mark.parametrize(("face", "doom"), [(2, [8, 8, 6]), (10, [8, 6])])
def test_a_failure_gives_doom_the_powers_own_rating(storm, face, doom):
    source = "Step up a Squall power for a roll. On a failure, add a die the size of that power's normal rating"
    learn(storm, f"{source} to the doom pool.")
    storm.act({"traits": ["Hail", "Tech"], "sfx": [trick()]}, [face, face], [5, 5])
    assert list(storm.doom) == doom


def test_one_power_is_shut_down_to_raise_another(storm):
    learn(
        storm,
        "Shut down your largest Squall power to step up another Squall power. Restore it by activating an opportunity.",
    )
    storm.ada.move("sfx.use", actor=storm.kage, use=trick(trait="Gust", second="Fog"))
    assert (shut_down(storm), rating(storm.kage, "Fog"), rating(storm.kage, "Hail")) == (["Gust"], 10, 8)


def test_a_power_becomes_a_complication_of_its_size(storm):
    learn(storm, "Turn one Squall power into a complication to earn a PP.")
    storm.ada.move("sfx.use", actor=storm.kage, use=trick(trait="Gust", name="Wild wind"))
    assert (shut_down(storm), rating(storm.kage, "Wild wind"), storm.kage.plot_points) == (["Gust"], 10, 2)


def test_to_shut_down_a_power_set_is_to_shut_down_all_of_it(storm):
    learn(storm, "Shut down Squall to earn a PP.")
    storm.ada.move("sfx.use", actor=storm.kage, use=trick())
    assert shut_down(storm) == list(POWERS)


@pytest.mark.parametrize(("way", "left"), [(1, (None, 8)), (2, (10, 6))])
def test_to_recover_stress_is_to_clear_it_and_trauma_only_steps_down(storm, way, left):
    learn(
        storm,
        "Pay a PP to recover your own or an ally's mental stress or step down your own or an ally's mental trauma.",
    )
    storm.gm.move("trait.set", actor=storm.kage, name="Mental trauma", set="trauma", size=8)
    storm.gm.move("condition.take", actor=storm.kage, name="Mental", size=10)
    storm.ada.move("sfx.use", actor=storm.kage, use=trick(way=way))
    assert (rating(storm.kage, "Mental"), rating(storm.kage, "Mental trauma")) == left


@pytest.mark.parametrize(("way", "dealt", "points"), [(1, 8, 1), (2, 10, 0)])
def test_a_counterattack_is_free_and_a_plot_point_steps_it_up(storm, way, dealt, points):
    source = "On a successful reaction against a physical stress attack, inflict mental stress with your effect die"
    learn(storm, f"{source} at no plot point cost or spend a plot point to step it up.")
    aim = {"kind": "stress", "name": "Physical"}
    flint, pool = storm["Sergeant Flint"], {"extra": "d8 d8 d8"}
    storm.settle(storm.gm.move("act", actor=flint, pool=pool, against=storm.kage, aim=aim, faces=[4, 4, 2]))
    entry = storm.ada.move("react", roll=storm.pending(), pool=["Tech", "Combat", "Contract Ninja"], faces=[5, 5, 2])
    storm.ada.move("sfx.on_roll", roll=storm.pending(), use=trick(way=way))
    storm.settle(entry)
    assert (rating(storm["Sergeant Flint"], "Mental"), storm.kage.plot_points) == (dealt, points)


def test_the_die_that_is_rerolled_is_the_one_that_was_chosen(storm):
    learn(storm, "Pay a PP to reroll one die of your choice.")
    storm.dice.load(2, 2)
    storm.ada.move("act", actor=storm.kage, pool=["Tech", "Hail"], faces=[3, 2])
    entry = storm.ada.move("sfx.on_roll", roll=storm.pending(), use=trick(trait="Tech"), faces=[10])
    assert "Kage: 12" in storm.settle(entry)


def test_the_choice_of_a_complication_as_the_price_is_not_taken_for_the_die(storm):
    learn(storm, "Step up a complication to double a specialty for one roll.")
    for name in ("Dazed", "Muddy"):
        storm.gm.move("condition.take", actor=storm.kage, name=name, size=6)
    assert storm.pool(["Covert"], trick(trait="Muddy")) == [10, 10]


def test_an_asset_that_is_one_of_two_ways_needs_no_roll(storm):
    learn(storm, "Spend a PP to oil your blade, creating a d8 asset, or to double your largest die on a roll to sneak.")
    storm.ada.move("sfx.use", actor=storm.kage, use=trick(way=1, name="Oiled blade"))
    assert (rating(storm.kage, "Oiled blade"), storm.kage.plot_points) == (8, 0)
