import pytest

from rushlight import Refused
from rushlight.games.torchlite.characters.character_file import CharacterFile
from rushlight.games.torchlite.dice.failure import Failure
from rushlight.games.torchlite.opposition.bank import Bank
from rushlight.games.torchlite.options.bane_pool import BanePool
from tests.support.cortex import write
from tests.support.torchlite import FIGHT, HURT, Evening, allowed, rating

D8 = {"do": "add_die", "size": 8}


def use(evening, name, /, **choices):
    return evening.ada.move("sfx.use", actor=evening.brenna, use={"sfx": name, **choices})


def learn(evening, name):
    evening.ada.move("sfx.learn", actor=evening.brenna, name=name)


def next_session(evening):
    evening.gm.move("session.end")
    evening.gm.move("session.start")


def next_turn(evening):
    evening.gm.move("order.start", first=evening.brenna)


@pytest.mark.parametrize(("per", "back_after"), [("turn", 0), ("scene", 1), ("session", 2)])
def test_uses_come_back_at_the_right_time(evening, per, back_after):
    write(evening, evening.brenna, "Luck", uses=2, per=per, effects=[{"do": "earn"}])
    assert f"(1 of 2 left this {per})" in use(evening, "Luck").text
    use(evening, "Luck")
    for passing in [next_turn, lambda e: e.gm.move("scene.next"), next_session][: back_after + 1]:
        with pytest.raises(Refused, match=f"no use left this {per}"):
            use(evening, "Luck")
        passing(evening)
    assert evening.brenna.spent == {}


def test_a_second_tap_spends_no_second_use(evening):
    write(evening, evening.brenna, "Luck", uses=2, effects=[{"do": "earn"}])
    (offer,) = (each for each in allowed(evening.ada, "sfx.use") if each.label == "Use Luck")
    evening.ada.move(offer.move, **offer.args)
    with pytest.raises(Refused, match="has just been used"):
        evening.ada.move(offer.move, **offer.args)


def test_a_die_for_the_scene_joins_each_roll_that_fits_and_no_other(evening):
    write(evening, evening.brenna, "Rage", timing="before", condition={"holds": "Brawn"}, effects=[D8], lasts="scene")
    evening.act([3, 3, 3, 3], [2, 2], pool={"traits": FIGHT, "sfx": ["Rage"]})
    evening.act([3, 3, 3, 3], [2, 2])
    assert (evening.pool(FIGHT), evening.pool(["Soldier"])) == ([8, 8, 10, 8], [10])
    with pytest.raises(Refused, match="still in effect"):
        evening.pool({"traits": FIGHT, "sfx": ["Rage"]})
    assert "Rage ends for Brenna" in evening.gm.move("scene.next").text
    assert evening.pool(FIGHT) == [8, 8, 10]


def test_it_can_last_until_the_end_of_your_next_turn(evening):
    write(evening, evening.brenna, "Wyrm", effects=[{"do": "double", "what": "Soldier"}], lasts="turn")
    next_turn(evening)
    use(evening, "Wyrm")
    for to in (evening.pip, evening.brenna):
        evening.gm.move("order.pass", to=to)
        assert evening.pool(FIGHT) == [8, 8, 10, 10]
    evening.gm.move("order.pass", to=evening.pip)
    assert evening.pool(FIGHT) == [8, 8, 10]


def test_an_ally_gets_a_die_the_size_of_your_trait_for_one_roll(evening):
    write(evening, evening.brenna, "Aid", effects=[{"do": "add_die", "like": "Composure", "on": "ally"}])
    with pytest.raises(Refused, match="is for an ally"):
        use(evening, "Aid", target=evening.foe().id)
    use(evening, "Aid", target=evening.pip.id)
    evening.dice.load(2, 2)
    entry = evening.bo.move("act", actor=evening.pip, pool=["Scout"], faces=[3, 9])
    assert ([die.size for die in entry.dice][-2:], evening.pip.lingering) == ([8, 10], ())


def test_a_foes_pool_is_changed_before_the_odds_are_shown(evening):
    write(
        evening, evening.brenna, "Feint", timing="before", effects=[{"do": "step_down", "what": "largest", "on": "foe"}]
    )
    args = {"pool": {"traits": FIGHT, "sfx": ["Feint"]}, "against": evening.foe(), "aim": HURT}
    preview = evening.ada.preview("act", actor=evening.brenna, **args)
    assert ([part.size for part in preview.opposition], "under Feint" in preview.working[-1]) == ([4, 6, 6], True)
    evening.act([3, 3, 3], [2, 2, 2], **args)
    assert evening.actor("Goblins").lingering == ()


def test_an_unasked_reaction_is_paid_for_once_and_only_if_it_is_rolled(evening):
    shield = {"timing": "before", "unasked": True, "condition": {"holds": "Soldier"}, "costs": [{"do": "pay"}]}
    write(evening, evening.brenna, "Shield", **shield, effects=[D8, {"do": "blunt"}])
    goblins = evening.foe()
    evening.settle(evening.gm.move("act", actor=goblins, pool=[], against=evening.brenna, aim=HURT, faces=[2, 2, 2]))
    assert evening.brenna.plot_points == 1
    entry = evening.ada.move("react", roll=evening.pending(), pool=["Brawn", "Scout", "Dwarf"], faces=[3, 3, 3])
    assert (evening.brenna.plot_points, evening.pending().blunts) == (1, 0)
    evening.gm.move("undo", entry=entry.seq)
    evening.ada.move("react", roll=evening.pending(), pool=FIGHT, faces=[3, 3, 3, 3])
    assert evening.brenna.plot_points == 0


def test_gear_stays_down_until_it_is_mended_and_travels_so(evening):
    learn(evening, "Ammunition")
    use(evening, "Ammunition", trait="Greathelm")
    next_session(evening)
    assert rating(evening.brenna, "Greathelm") == 4
    other = Evening()
    other.gm.move("character.import", file=CharacterFile.of(evening.brenna).data() | {"name": "Twin"})
    other.gm.move("sfx.end", actor=other.actor("Twin"), name="Ammunition")
    assert (rating(other.actor("Twin"), "Greathelm"), other.actor("Twin").lingering) == (6, ())


def test_a_complication_can_last_the_session(evening):
    learn(evening, "Unwanted Attention")
    use(evening, "Unwanted Attention", name="Admirer")
    evening.gm.move("scene.next")
    assert rating(evening.brenna, "Admirer") == 6
    evening.gm.move("session.end")
    assert rating(evening.brenna, "Admirer") is None


@pytest.mark.parametrize(
    ("step", "bane", "bank"),
    [
        ({"do": "grow_gm_pool", "size": 10}, (10, 6, 6), 3),
        ({"do": "step_up_gm_pool"}, (8, 6), 3),
        ({"do": "step_down_gm_pool"}, (6, 4), 1),
        ({"do": "spend_gm_die"}, (6,), 1),
    ],
)
def test_the_gms_pool_is_a_cost_or_a_target_and_a_bank_stands_in(step, bane, bank):
    evenings = Evening("bane-pool"), Evening()
    for evening in evenings:
        write(evening, evening.brenna, "Fate", effects=[step])
        use(evening, "Fate")
    assert (evenings[0].gm.find(BanePool).dice, evenings[1].gm.find(Bank).plot_points) == (bane, bank)


def test_an_sfx_fixes_and_raises_the_stress_for_failing(evening):
    steps = [{"do": "fail_with", "what": "Enthralled"}, {"do": "fail_harder"}]
    write(evening, evening.brenna, "Gamble", timing="before", costs=steps, effects=[{"do": "step_up_effect"}])
    evening.act([2, 2, 2], [8, 8], pool={"traits": FIGHT, "sfx": ["Gamble"]})
    assert [each.label for each in allowed(evening.gm, "failure.stress")] == ["Enthralled d8"]
    evening.gm.move("failure.stress", failure=evening.gm.find(Failure))
    assert rating(evening.brenna, "Enthralled") == 8


@pytest.mark.parametrize(("verb", "faces", "total"), [("reroll_hitches", [7, 8], 15), ("reroll_lowest", [7], 12)])
def test_some_dice_are_rerolled_and_their_odds_are_exact(evening, verb, faces, total):
    write(evening, evening.brenna, "Again", timing="after", effects=[{"do": verb}])
    evening.roll([1, 1, 5], [6, 6])
    odds = evening.ada.preview("sfx.on_roll", roll=evening.pending(), use="Again").odds["success"].value
    wins = [
        sum(sorted([a * (a > 1), b * (b > 1), 5])[1:]) > 12
        for a in range(1, 9)
        for b in range(1, 9)[: 8 ** (len(faces) - 1)]
    ]
    assert odds == pytest.approx(sum(wins) / len(wins))
    entry = evening.ada.move("sfx.on_roll", roll=evening.pending(), use="Again", faces=faces)
    assert f"{total} against 12" in evening.settle(entry)


def test_a_one_that_comes_after_the_total_is_fixed_still_counts(evening):
    learn(evening, "Elven Precision")
    told = evening.act([3, 3, 3], [1, 4, 4], pool=["Dwarf", "Brains", "Soldier"], against=evening.foe(), aim=HURT)
    assert "9 against 8" in told


def test_a_way_that_needs_no_roll_is_used_from_the_sheet(evening):
    learn(evening, "Trained Physician")
    evening.give(evening.pip, "Damaged", "stress", 8)
    (offer,) = (each for each in allowed(evening.ada, "sfx.use") if "Physician" in each.label)
    evening.ada.move(offer.move, **offer.args)
    assert (rating(evening.pip, "Damaged"), evening.brenna.plot_points) == (6, 0)
    with pytest.raises(Refused, match="in a pool, before"):
        use(evening, "Trained Physician")


def test_what_was_once_done_by_hand(evening):
    for name in ("Beastform", "Weapon Focus", "Lay on Hands", "In Harm’s Way"):
        learn(evening, name)
    use(evening, "Beastform", trait="Soldier", second="Scholar")
    assert (rating(evening.brenna, "Soldier"), rating(evening.brenna, "Scholar")) == (8, 6)
    evening.ada.move("sfx.end", actor=evening.brenna, name="Beastform")
    assert (rating(evening.brenna, "Soldier"), rating(evening.brenna, "Scholar")) == (10, 4)
    use(evening, "Weapon Focus", other_sfx="Power Strike")
    assert evening.brenna.resting == ("Power Strike",)
    use(evening, "Lay on Hands")
    use(evening, "Lay on Hands")
    assert rating(evening.brenna, "Healing Energies") == 10
    evening.gm.move("condition.take", actor=evening.pip, name="Damaged", size=10)
    use(evening, "In Harm’s Way", name="Damaged")
    assert (rating(evening.pip, "Damaged"), rating(evening.brenna, "Damaged")) == (8, 6)


@pytest.mark.parametrize(
    ("condition", "refusal"),
    [
        ({"has": "stress", "at_least": 10}, "to have stress of d10 or more"),
        ({"has_no": "Damaged"}, "while Brenna Coalhand has Damaged"),
        ({"no_plot_points": True}, "no plot points"),
        ({"foe_has": "Damaged"}, "a foe who has Damaged"),
        ({"holds": "Brawn", "at_least": 10}, "Brawn of d10 or more in the pool"),
    ],
)
def test_a_condition_that_fails_is_named(evening, condition, refusal):
    evening.give(evening.brenna, "Damaged", "stress", 8)
    write(evening, evening.brenna, "If", timing="before", condition=condition, effects=[D8])
    with pytest.raises(Refused, match=refusal):
        evening.pool({"traits": FIGHT, "sfx": ["If"]}, against=evening.foe(), aim=HURT)


def test_what_applies_unasked_gives_nothing_that_cannot_be_paid_for(evening):
    bought = {"timing": "before", "costs": [{"do": "pay"}], "effects": [D8]}
    goblins = evening.foe()
    for holder, name in ((evening.brenna, "One"), (evening.brenna, "Two"), (goblins, "Three")):
        write(evening, holder, name, unasked=True, **bought)
    write(evening, evening.brenna, "Chosen", **bought)
    assert evening.pool(["Brawn"]) == evening.pool({"traits": ["Brawn"], "sfx": ["Chosen"]}) == [8, 8]
    assert len(evening.gm.preview("act", actor=goblins, pool=[]).pool) == 4
    evening.set(evening.gm.find(Bank), plot_points=0)
    assert len(evening.gm.preview("act", actor=goblins, pool=[]).pool) == 3
