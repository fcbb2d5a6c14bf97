"""The sentences are our own, in the manner of Cortex books."""

import random
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rushlight.games.cortex.characters.traits import Trait
from rushlight.games.cortex.dice.pools import Pool
from rushlight.games.cortex.dice.roll import Die
from rushlight.games.cortex.prose import read_sfx, read_uses
from rushlight.games.cortex.sfx.doing import Doing
from rushlight.games.cortex.sfx.vocabulary import Use
from tests.support.cortex import write
from tests.support.torchlite import allowed, rating

READ = {
    "When you attack a swimmer, pay a PP to double this weapon's die.": (
        "Rolling to inflict stress or inflict a complication, against a swimmer; with this weapon's die: "
        "spend a PP to double a signature asset or an asset."
    ),
    "Spend 1 PP to double Sailor on any roll to resist Afraid stress.": (
        "Rolling to avoid Afraid: spend a PP to double Sailor."
    ),
    "If you roll to inflict Injured using a harpoon, add ⑧, then step up the effect die.": (
        "Rolling to inflict Injured, using a harpoon: add a d8 and step up the effect."
    ),
    "On a test to haggle, or to avoid Angry, pay a plot point to step up your *Wits* die.": (
        "On a roll, to haggle, or to avoid Angry: spend a PP to step up Wits."
    ),
    "Add a D6 on a roll to avoid stress from frost, hail, or sleet.": (
        "Rolling to avoid stress, from frost, hail, or sleet: add a d6."
    ),
    "Whenever you suffer Injured from a fall, you may spend one Ⓟ to step it down.": (
        "When you take stress or a complication, if it is Injured, from a fall: "
        "spend a PP to step down the Injured you have just taken."
    ),
    "If you succeed at a roll to inflict Afraid, step down your own Angry.": (
        "When your roll succeeds, rolling to inflict Afraid: step down your Angry."
    ),
    "Twice per session, spend a PP or take d8 Anxious to reroll your pool.": (
        "Once your dice land, twice a session: either spend a PP or take Anxious at d8 to reroll the pool."
    ),
    "Double any Storm power for one action. On a failure, add a d8 to the doom pool.": (
        "On a roll: double one Storm power. On a failure, the cost is to give the GM’s pool a d8."
    ),
    "Attack several foes. For each extra target, add a d8 and keep +1 effect die.": (
        "On a roll: get a d8 and a free effect die for each further target."
    ),
    "Split Storm into 2d at –1 step.": "On a roll: split Storm into two dice a step smaller.",
    "When using a Storm power, 1s and 2s count as opportunities.": (
        "On a roll, with Storm in the pool, unasked: count 2s as 1s."
    ),
    "If you take Injured, step it up and earn a PP.": (
        "When you take stress or a complication, if it is Injured, unasked: "
        "step up the Injured you have just taken to earn a PP."
    ),
    "When the tide turns against you, earn 1 PP and take a Soaked d8 complication.": (
        "When the tide turns against you: take Soaked at d8 to earn a PP."
    ),
    "Spend a PP to get a d10 asset related to knots.": (
        "For an asset related to knots: spend a PP to create an asset at d10."
    ),
    "Pay a PP to reroll any one die.": "Once your dice land: spend a PP to reroll one die of your choice.",
    "Double Wits on a roll to avoid stress from cold, falling rocks, or smoke.": (
        "Rolling to avoid stress, from cold, falling rocks, or smoke: double Wits."
    ),
    "Take or step up a Hoarse Complication to double your Charm Attribute for a die roll.": (
        "On a roll: take Hoarse at d6 to double Charm."
    ),
    "When you are cornered, step up or double Brawl, or spend a PP to do both.": (
        "On a roll, when you are cornered: either step up Brawl. Or double Brawl. "
        "Or spend a PP to step up Brawl and double Brawl."
    ),
    "Pay a PP to get an Asset at a d10 to stand for a hired mule.": (
        "For an asset to stand for a hired mule: spend a PP to create an asset at d10."
    ),
    "Take a Smug d6 complication to step up Nerve for a scene.": "Take Smug at d6 to step up Nerve on your sheet.",
    "Pay a PP to gain the asset Owl d8 until the scene ends or you whistle.": (
        "It ends early if you whistle: spend a PP to create Owl at d8. It lasts for the scene."
    ),
    "Double Charm when you boast. 1s and 2s count for jinxes.": (
        "On a roll, when you boast: double Charm and count 2s as 1s."
    ),
    "In an inn, step down all your stresses, then take Drowsy d6.": (
        "In an inn: step down all your stress and take Drowsy at d6."
    ),
}


@pytest.mark.parametrize(("source", "ours"), READ.items())
def test_a_usual_wording_is_read_whole(source, ours):
    read = read_sfx("Trick", source)
    assert (read.sfx.text, read.unread) == (ours, ())


@pytest.mark.parametrize(
    "source",
    [
        "When you enter water, you are paralysed and gain a PP.",
        "Add a d6 when you roll to climb but lose your next turn.",
        "Add a d6 when you attack and your target falls over.",
        "Add a d8 when you roll to hide, once per fight.",
        "Add a d6 on a roll to run, at the cost of your hat.",
        "When you are hit, gain a PP.",
        "Gain a d8 asset that anyone nearby can use.",
        "While it rains, 1s and 2s count as hitches.",
        "When a scene ends badly, earn a PP.",
        "When you take Injured, you cannot spend a PP to step it down.",
        "Earn a PP and step up Paranoid.",
        "Turn into mist. If your roll succeeds, step up your effect die.",
        "When you take Injured, step it down. This works only at night.",
        "Add a d8 when you roll to sprint, becoming winded.",
        "When you roll to dive, soaking your powder, add a d8.",
        "Gain a d8 asset related to rope on a critical success.",
        "Gain a d8 asset that lasts all night.",
        "Add a d6 when you roll to row until you sleep.",
        "Add a d6 when you roll to row for each friend aboard.",
        "Add a d10 when you roll to leap, one time only.",
        "Gain a PP when you first lie in a session.",
        "Ignore physical stress for the rest of the voyage.",
        "When an ally attacks, step up the effect die.",
        "Shut down an asset that a foe carries and gain a PP.",
        "Borrow a die from the doom pool for one roll.",
        "When you sing, step down a sailor’s social complication.",
    ],
)
def test_what_would_make_a_wrong_button_stays_by_hand(source):
    read = read_sfx("Trick", source)
    assert (read.sfx.steps, read.sfx.by_hand) == ((), source)


def test_the_price_of_what_is_left_by_hand_is_charged():
    read = read_sfx("Gills", "While at sea, spend 2 PP to breathe water. It itches.")
    assert [step.do for step in read.sfx.costs] == ["pay", "pay"]
    assert (read.sfx.condition.phrase, read.unread) == ("while at sea", ("breathe water.", "It itches."))


def test_a_reroll_stays_by_hand_where_its_price_takes_the_one_choice():
    read = read_sfx("Trick", "Step up a complication to reroll one die.")
    assert ([step.do for step in read.sfx.steps], read.unread) == (["worsen"], ("reroll one die.",))


def test_a_known_trait_needs_no_capital():
    source = "Spend a PP to double sea legs on a roll to dance."
    assert read_sfx("Jig", source).unread
    assert read_sfx("Jig", source, traits=["Sea legs"]).sfx.effects[0].what == ("Sea legs",)


def test_two_uses_become_two_sfx_and_an_addition_does_not():
    source = "Spend a PP to gain the asset Shell d8. "
    source += "When you take Injured, step back the asset to step back the stress you take."
    _, second = read_uses("Crab", source)
    assert (second.sfx.trigger, second.sfx.costs[0].what, second.unread) == ("hurt", ("Shell",), ())
    (only,) = read_uses("Crab", "Double Claws on a roll to pinch. You may spend a PP to step up your effect die.")
    assert only.unread


def test_no_strange_word_is_lost_wherever_it_is_put():
    for source in READ:
        words = source.split()
        for place in range(len(words) + 1):
            changed = " ".join([*words[:place], "zounds", *words[place:]])
            assert "zounds" in read_sfx("Trick", changed).sfx.text.lower(), changed


def test_shuffled_rules_give_a_result():
    rng, texts = random.Random(0), [*READ, *READ.values()]
    for _ in range(1500):
        first, second = (rng.choice(texts).split() for _ in range(2))
        text = " ".join(first[: rng.randrange(len(first) + 1)] + second[rng.randrange(len(second)) :])
        for read in read_uses("Trick", text):
            assert bool(read.unread) == bool(read.sfx.by_hand)


@settings(max_examples=150, deadline=None)
@given(st.text(max_size=200), st.text(st.characters() | st.sampled_from(" .;:()Ⓟ⑥"), max_size=200))
def test_so_does_any_text(name, text):
    assert read_uses(name, text)[0].sfx.text


@pytest.mark.parametrize("piece", ["When you roll to hide, ", "Add a d6. ", "(", "A or ", "spend a PP, "])
def test_a_very_long_text_is_left_by_hand(piece):
    assert read_sfx("Trick", piece * 20_000).unread


def learn(evening, source):
    sfx = read_sfx("Trick", source).sfx
    write(evening, evening.brenna, **sfx.model_dump(exclude={"text", "ways", "asks"}))


def test_stress_as_the_price_of_a_softer_hit_does_not_hide_that_hit(evening):
    learn(evening, "When you take stress, take Exhausted d6 to step it down.")
    evening.gm.move("condition.take", actor=evening.brenna, name="Dazed", size=8)
    assert not [each for each in allowed(evening.ada, "sfx.use") if each.label == "Use Trick"]
    evening.gm.move("condition.take", actor=evening.brenna, name="Damaged", size=10)
    evening.ada.move("sfx.use", actor=evening.brenna, use="Trick")
    assert [rating(evening.brenna, name) for name in ("Damaged", "Exhausted", "Dazed")] == [8, 6, 8]


@pytest.mark.parametrize(
    ("source", "choice", "sizes"),
    [
        ("Step up and double your smallest die.", "", [8, 8, 8, 10]),
        ("Split Big into three dice, stepped down by two.", "", [6, 6, 6, 6, 8]),
        ("Step up a d6 in your pool.", "Small", [8, 8, 10]),
    ],
)
def test_a_pool_changes_as_the_text_says(evening, source, choice, sizes):
    traits = [Trait(name=name, set="asset", size=size) for name, size in (("Mid", 8), ("Small", 6), ("Big", 10))]
    pool = Pool(list(map(Die.of, traits)))
    doing = Doing(Mock(), evening.brenna, Use(sfx="Trick", trait=choice), pool)
    doing.carry_out(read_sfx("Trick", source).sfx.steps)
    assert sorted(pool.sizes) == sizes
