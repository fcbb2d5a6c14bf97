"""Who must act, and what they may do."""

import os
import random
from collections import Counter

import pytest

from rushlight import Table
from rushlight.engine import Prompt
from rushlight.games.torchbearer import api
from tests.support.eavesdropping import MARK
from tests.support.offer_play import OfferPlay
from tests.support.torchbearer import refused

SEEDS = range(10 * int(os.environ.get("RUSHLIGHT_LONG", "1")))
PRIZES = ["Band of Fire", "Hydra", "Heartseeker Bow", "Spear", "Chain armour"]


def a_delve(seed):
    """Ada plays two adventurers and Bo one, with random gear and conditions, against random monsters."""
    pick = random.Random(seed)
    table = Table.new("torchbearer", seed=seed, options=pick.choice([[], ["66-twists"]]))
    gm, players = table.gm, [table.join("Ada"), table.join("Bo")]
    for player in (*players, players[0]):
        player.move("character.random")
    for hero in gm.all(api.Character) if seed % 3 else ():
        gear = [dict(api.GEAR.builtin[name]) | {"id": name} for name in pick.sample(PRIZES, 2)]
        values = {
            "items": [each | {"place": next(iter(each["slots"]))} for each in gear],
            "conditions": pick.sample(["Angry", "Afraid", "Exhausted", "Injured"], pick.randrange(3)),
            "memory": pick.sample(["Fireball", "Scorching Ray", "Mystic Ward"], pick.randrange(2)),
            "fate": pick.randrange(3),
            "persona": pick.randrange(3),
        }
        gm.move("override", piece=hero, values=values)
    gm.move("monster.new", monster={"name": MARK, "weapons": [{"name": MARK}]}, hidden=True)
    for name in pick.sample(list(api.MONSTERS.builtin), pick.choice([1, 1, 2])):
        gm.move("foe.place", name=name, count=pick.choice([1, 2, 3]))
    gm.move("dice.by_hand", on=pick.random() < 0.4)
    gm.move("area.set", light=pick.choice(["lit", "lit", "dim"]), wild_magic=pick.random() < 0.4)
    if seed % 4 == 3:
        start = {"type": pick.choice(list(api.CONFLICT_TYPES.builtin)), "extra_might": 5}
        gm.move("foe.place", name="Moor Wolf")
        gm.move("conflict.start", captain=gm.find(api.Character), foes=[gm.find(api.Monster)], **start)
    return table, players


@pytest.mark.parametrize("upsets", [False, True])
def test_seats_that_know_no_rules_play_conflicts_to_their_end(upsets):
    made = Counter()
    for seed in SEEDS:
        table, players = a_delve(seed + 1000 * upsets)
        made += OfferPlay(table, players, seed, upsets=upsets).fight(lambda gm=table.gm: gm.all(api.Conflict))
    assert made["conflict.close"] >= len(SEEDS) - 1
    assert min(made[move] for move in ("conflict.reveal", "conflict.script", "test.roll", "test.help")) > len(SEEDS)
    assert min(made[move] for move in ("conflict.start", "conflict.arm", "conflict.share", "test.accept")) > 0


@pytest.mark.parametrize("seed", SEEDS)
def test_the_usual_offers_alone_end_a_conflict(seed):
    table, players = a_delve(seed)
    for _ in range(400):
        seat, offer = next((s, each) for s in (*players, table.gm) for each in s.offers().offers if each.usual)
        seat.take(offer)
        if offer.move == "conflict.close":
            break
    assert offer.move == "conflict.close"
    assert any(entry.move == "conflict.reveal" for entry in table.journal)


def waiting(seat):
    return [each.text for each in seat.offers().waiting]


def labels(seat, move):
    return [each.label for each in seat.offers().offers if each.move == move]


def usual(seat):
    return next(each for each in seat.offers().offers if each.usual)


@pytest.mark.parametrize("way", ["undo", "discard", "death", "override"])
def test_an_open_test_is_withdrawn_with_its_character(p, way):
    cedar = p.hero("Cedar", p.ada)
    arrival = p.table.state.seq
    p.begin("Fighter", hero=cedar, free=False)
    p.gm.move("test.oppose", test=p.test, rival=p.birch)
    move, args = {
        "undo": ("undo", {"entry": arrival}),
        "discard": ("discard", {"piece": cedar}),
        "death": ("condition.set", {"creature": cedar, "condition": "Dead"}),
        "override": ("override", {"piece": cedar, "values": {"conditions": ["Dead"]}}),
    }[way]
    told = p.gm.move(move, **args).text
    assert "Cedar’s Fighter test is withdrawn." in told
    assert "Birch’s Fighter test is withdrawn." in told
    assert (p.tests, waiting(p.gm), p.delve.turn) == ([], [], 0)


def test_a_setback_and_its_omen_are_withdrawn_with_what_the_test_was_about(p):
    wolf = p.monster("Wolf")
    p.ada.move("animal.trap", hero=p.ash, animal=wolf)
    p.roll(0)
    p.gm.move("twist.roll", setback=p.setback, faces=[1])
    assert "What comes of Ash’s Hunter test is withdrawn." in p.gm.move("discard", piece=wolf).text
    assert p.gm.all(Prompt) == []


def test_a_helper_who_leaves_takes_their_die(p):
    p.bo.move("test.help", test=p.begin("Fighter"), helper=p.birch)
    p.gm.move("discard", piece=p.birch)
    assert p.summary() == "4D against Ob 2"


@pytest.mark.parametrize(
    ("conditions", "offered"),
    [([], ["Help +1D", "Rat-wise +1D"]), (["Afraid"], ["Rat-wise +1D"]), (["Angry"], ["Help +1D"])],
)
def test_the_afraid_are_offered_no_help_and_the_angry_no_wise(p, conditions, offered):
    p.set(p.birch, wises=["Rat-wise"], conditions=conditions)
    p.begin("Fighter")
    assert labels(p.bo, "test.help") == offered
    assert waiting(p.bo) == ["Waiting for Ada (Ash) to roll Fighter."]


def test_a_reroll_is_no_longer_offered_once_the_roller_is_angry_or_out_of_fate(p):
    p.set(p.ash, wises=["Rat-wise"], fate=1)
    p.gm.move("test.roll", test=p.begin("Fighter"), faces=[6, 1, 1, 1])
    assert (labels(p.ada, "test.reroll"), len(labels(p.ada, "test.luck"))) == (["Rat-wise: Fate rerolls one"], 1)
    p.set(p.ash, conditions=["Angry"])
    assert labels(p.ada, "test.reroll") == []
    p.set(p.ash, fate=0)
    assert [each.label for each in p.ada.offers().offers] == ["Let it stand"]


def test_the_usual_answer_is_one_that_the_rules_allow(p):
    p.set(p.ash, conditions=["Afraid"])
    p.begin("Scholar")
    assert usual(p.ada).label == "Roll Nature"
    p.gm.move("area.set", light="dark")
    assert usual(p.ada).label == "Call off the test"


def test_the_gm_is_asked_to_skip_a_test_that_can_be_neither_rolled_nor_called_off(p):
    p.set(p.ash, memory=["Eldritch Darts"])
    p.gm.move("area.set", wild_magic=True)
    p.fight()
    p.ada.move("conflict.arm", fighter=p.ash, weapon="Eldritch Darts (memory)")
    p.set(p.ash, memory=[])
    assert "Waiting for the GM to skip Ash’s Arcanist test, which cannot be rolled." in waiting(p.ada)
    assert labels(p.ada, "test.roll") == []
    p.gm.take(usual(p.gm))
    assert p.tests == []


@pytest.mark.parametrize("side", ["party", "foes"])
def test_offers_are_alike_whatever_the_other_side_has_scripted(p, side):
    p.give(p.ash, "Hydra")
    p.fight(party=[p.birch])
    watcher, other = (p.gm, "foes") if side == "party" else (p.ada, "party")
    seen = set()
    for action in ("Attack", "Defend", "Feint", "Maneuver"):
        p.script(side, action)
        alone = watcher.offers(controls=True).but(seq=0).model_dump_json()
        p.script(other, "Defend")
        seen.add((alone, watcher.offers(controls=True).but(seq=0).model_dump_json()))
        for each in (side, other):
            p.gm.move("conflict.unscript", side=each)
    assert len(seen) == 1


def test_the_partys_script_falls_to_a_teammate_who_is_here_and_then_to_the_gm(p):
    p.fight(party=[p.birch])
    p.script("foes", "Attack")
    assert (waiting(p.gm), labels(p.gm, "conflict.script")) == (["Waiting for Ada (Ash) to script for the party."], [])
    assert labels(p.bo, "conflict.script")
    p.ada.move("seat.away")
    assert waiting(p.gm) == ["Waiting for Bo (Birch) to script for the party."]
    p.gm.move("seat.remove", seat=p.bo.seat)
    assert waiting(p.gm) == ["Waiting for you to script for the party."]
    p.gm.take(usual(p.gm))
    assert "Ash’s Attack meets" in p.gm.take(usual(p.gm)).text


def test_one_players_lock_in_leaves_the_others_their_choice_of_weapon(p):
    p.give(p.birch, "Mace", "Dagger")
    p.fight(party=[p.birch])
    p.script("party", "Attack")
    p.script("foes", "Attack")
    (other,) = (each for each in p.bo.offers().offers if each.move == "conflict.arm")
    assert "Birch takes up Dagger" in p.bo.take(other).text
    p.gm.move("conflict.reveal")
    assert labels(p.bo, "conflict.arm") == []
    with refused("before its first action is revealed"):
        p.bo.move("conflict.arm", fighter=p.birch, weapon="Mace")


def test_points_to_share_still_fall_when_one_who_could_take_them_leaves(p):
    cedar = p.hero("Cedar")
    p.fight(party=[p.birch, cedar], ours=2)
    p.meet("Defend", "Feint")
    p.roll(3)
    assert waiting(p.ada) == ["Waiting for you (Ash) to say who loses 1 hit point."]
    assert "The sharing of 1 hit point is withdrawn." in p.gm.move("discard", piece=cedar).text
    assert (p.hp("party"), waiting(p.gm)) == ([0, 1, 0], ["Waiting for you to reveal action 2."])


def test_undoing_an_old_roll_brings_back_no_test_of_a_conflict_that_is_gone(p):
    p.fight()
    p.meet("Attack", "Feint")
    missed = p.roll(0)
    p.gm.move("conflict.close")
    assert "Ash’s Fighter test is withdrawn." in p.gm.move("undo", entry=missed.seq).text
    assert waiting(p.gm) == []


@pytest.mark.parametrize(
    ("type", "offered", "dead"),
    [
        ("Kill", "End it, and mark Goblin dead", True),
        ("Kill", "End it, and spare Goblin", False),
        ("Drive Off", "End the conflict", False),
    ],
)
def test_monsters_that_lose_a_kill_conflict_die_unless_the_gm_spares_them(p, type, offered, dead):
    goblin = p.fight(p.monster(dispositions={type: 1}), type)
    assert labels(p.gm, "conflict.close") == []
    p.meet("Attack", "Feint")
    p.roll(2)
    p.gm.take(next(each for each in p.gm.offers().offers if each.label == offered))
    assert (p[goblin].has("Dead"), bool(labels(p.gm, "conflict.start"))) == (dead, not dead)


@pytest.mark.parametrize(("might", "type"), [(4, "Kill"), (5, "Drive Off"), (6, "Pursue or Flee")])
def test_a_conflict_is_offered_once_a_foe_is_in_sight_and_suits_its_might(p, might, type):
    foe = p.monster(might=might, hidden=True, dispositions={"Pursue or Flee": 4})
    assert p.gm.offers().offers == ()
    p.gm.move("monster.reveal", monster=foe)
    assert (usual(p.gm).args["type"], p.ada.offers().offers) == (type, ())


@pytest.mark.parametrize(
    ("label", "refusal"),
    [("Pass a turn", "passed already"), ("End session", "ended already"), ("Town", "has moved on")],
)
def test_a_second_tap_does_not_move_time_on_twice(p, label, refusal):
    offer = next(each for each in p.gm.offers(controls=True).others if each.label == label)
    p.gm.take(offer)
    once = p.delve
    with refused(refusal):
        p.gm.take(offer)
    assert p.delve == once


@pytest.mark.parametrize("phase", ["adventure", "camp", "town"])
def test_every_control_outside_a_conflict_is_accepted_or_barred_truly(p, phase):
    p.animal(values={"conditions": ["Hungry and Thirsty", "Angry"]})
    p.monster("Bear")
    p.give(p.ash, "Rations", "Torches")
    spells = ["Fireball", "Latchwhisper", "Heavy Lids"]
    p.set(p.ash, checks=2, conditions=["Hungry and Thirsty"], known=spells, memory=spells, skills={"Healer": 2})
    p.set(p.birch, conditions=["Injured"], tax=1)
    if phase != "adventure":
        p.gm.move("phase.begin", phase=phase)
    seats = OfferPlay(p.table, [p.ada, p.bo], 1)
    asked = {seat.seat: seat.offers(controls=True) for seat in seats.seats}
    for seat in seats.seats:
        seats.check(seat, asked, thorough=True)
    expected = {"light.kindle"} if phase == "adventure" else {"treat", "check.give", "spell.memorise"}
    assert {each.move for each in asked[p.ada.seat].others} >= expected | {"eat", "spell.cast", "animal.trap"}
    assert "animal.bond" in {each.move for each in asked[p.ada.seat].barred}


def test_the_form_for_a_hidden_monster_opens_with_the_most_skilled_captain(p):
    p.set(p.birch, skills={"Fighter": 6})
    lurker = p.monster(hidden=True)
    (ambush,) = (each for each in p.gm.offers(controls=True).others if each.args.get("foes") == [lurker])
    assert (ambush.args["type"], ambush.args["captain"]) == ("Kill", p.birch)
    assert lurker not in p.ada.offers(controls=True).model_dump_json()
