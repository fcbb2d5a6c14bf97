import pytest

from rushlight import Refused
from rushlight.games.cortex.conflict.order import ActionOrder
from rushlight.games.cortex.conflict.resolving import SpareEffect
from rushlight.games.cortex.scenes import Scene
from rushlight.games.torchlite.options.looming import Fallout, FormerUpset, Upset
from tests.support.torchlite import FIGHT, Evening, allowed, rating, waiting


@pytest.fixture
def evening():
    """Pip's upset looms at 11 with d8."""
    evening = Evening("upsets")
    loom(evening, "Cast off")
    return evening


def loom(evening, aim):
    evening.settle(evening.bo.move("upset.loom", actor=evening.pip, pool={"extra": "3d8"}, aim=aim, faces=[5, 6, 2]))


def contest(evening, dice, faces):
    args = {"actor": evening.brenna, "upsets": evening.ada.all(Upset), "aim": "Hold fast"}
    return evening.settle(evening.ada.move("upset.contest", pool={"extra": dice}, faces=faces, **args))


def looming(evening):
    return [(upset.name, upset.total, upset.effect) for upset in evening.gm.all(Upset)]


@pytest.mark.parametrize(("effect", "complication"), [("d10", 6), ("d8", 8)])
def test_a_tie_fails_and_a_larger_effect_shrinks_only_the_complication(evening, effect, complication):
    assert "fails: 11 against 11" in contest(evening, f"d8 d8 {effect}", [5, 6, 2])
    evening.bo.move("upset.fallout", fallout=evening.bo.find(Fallout), name="Soaked")
    assert (rating(evening.brenna, "Soaked"), looming(evening)) == (complication, [("Cast off", 11, 8)])


@pytest.mark.parametrize(("faces", "total", "effect"), [([6, 6, 2], 12, 6), ([8, 8, 2], 16, 8)])
def test_beating_it_replaces_it(evening, faces, total, effect):
    contest(evening, "d8 d8 d6", faces)
    assert looming(evening) == [("Hold fast", total, effect)]


def test_beating_two_leaves_the_smaller_effect_and_costs_a_plot_point(evening):
    loom(evening, "Cut the sail")
    contest(evening, "d8 d8 d10 d6", [6, 6, 2, 2])
    assert (looming(evening), evening.brenna.plot_points) == ([("Hold fast", 12, 6)], 0)


def test_whoever_gave_in_earns_a_plot_point_and_cannot_contest(evening):
    args = {"actor": evening.brenna, "upset": evening.ada.find(Upset)}
    evening.bo.move("upset.aim", upset=args["upset"], eligible=[])
    with pytest.raises(Refused, match="not aimed at"):
        evening.ada.move("upset.give_in", **args)
    evening.bo.move("upset.aim", upset=args["upset"], eligible=[evening.brenna])
    evening.ada.move("upset.give_in", **args)
    assert evening.brenna.plot_points == 2
    with pytest.raises(Refused, match="cannot contest"):
        contest(evening, "d8", [8])


def test_it_resolves_at_its_owners_turn_after_a_last_chance(evening):
    mob = evening.foe()
    evening.gm.move("scene.frame", distinctions=["Moored"])
    evening.bo.move("upset.aim", upset=evening.bo.find(Upset), eligible=[], removes=[mob], disables="Moored")
    evening.gm.move("order.start", first=mob)
    evening.gm.move("order.pass", to=evening.pip)
    assert evening.gm.find(Upset).last_chance == (evening.brenna.id,)
    assert "It comes to pass: Cast off" in contest(evening, "d8", [3])
    assert (evening.gm.find(Scene).distinctions, evening.actor("Goblins").offstage) == ((), True)
    assert evening.brenna.id in evening.gm.find(ActionOrder).acted


def test_plot_points_add_to_an_upsets_total_and_effects(evening):
    evening.set(evening.brenna, plot_points=2)
    evening.ada.move("upset.loom", actor=evening.brenna, pool={"extra": "5d8"}, aim="Douse it", faces=[5, 5, 5, 2, 2])
    with pytest.raises(Refused, match="rolls is pending"):
        evening.gm.move("table.option", option="upsets", on=False)
    evening.ada.move("roll.add_result", roll=evening.pending())
    evening.ada.move("roll.add_effect", roll=evening.pending(), aim={"kind": "asset", "name": "Buckets"})
    evening.settle()
    assert (looming(evening)[1], rating(evening.brenna, "Buckets")) == (("Douse it", 15, 8), 8)


def test_its_resolution_names_who_is_held_and_who_tells_their_own_aftermath(evening):
    upset, goblins = evening.gm.find(Upset), evening.foe()
    evening.gm.move("upset.give_in", actor=goblins, upset=upset)
    args = {"actor": evening.brenna, "pool": ["Dwarf", "Brawn"], "upsets": [upset], "aim": "Hold fast"}
    evening.settle(evening.ada.move("upset.contest", **args, faces=[2, 3]))
    told = evening.bo.move("upset.resolve", upset=upset).text
    assert "rest of the scene: Goblins." in told
    assert "say where they end up: Brenna Coalhand." in told


def rivals(evening, first, second):
    """Brenna and a mob both roll against it before either accepts."""
    upset, goblins = evening.gm.find(Upset), evening.foe()
    evening.give(goblins, "Spears", "signature", 12)
    args = {"upsets": [upset], "aim": "Hold fast"}
    evening.ada.move("upset.contest", actor=evening.brenna, pool={"extra": "3d8"}, faces=first, **args)
    evening.gm.move("upset.contest", actor=goblins, pool=["Spears"], faces=second, **args | {"aim": "Cut the rope"})
    evening.ada.move("roll.settle", roll=evening.pending())
    return evening.gm.move("roll.settle", roll=evening.pending("Goblins")).text


def test_a_second_contest_of_an_upset_that_was_just_beaten_still_fails_and_costs_its_complication(evening):
    assert "Goblins fail: 4 against 11" in rivals(evening, [8, 7, 2], [2, 2, 2, 2])
    assert looming(evening) == [("Hold fast", 15, 8)]
    assert [(each.by, each.usual) for each in evening.gm.all(Fallout)] == [(evening.pip.id, "Cast off")]
    assert evening.gm.all(FormerUpset) == []


def test_a_second_contest_that_beats_what_it_was_rolled_against_looms_too(evening):
    rivals(evening, [8, 7, 2], [2, 2, 6, 7])
    assert looming(evening) == [("Hold fast", 15, 8), ("Cut the rope", 13, 6)]


@pytest.mark.parametrize("way", ["discard", "resolve"])
def test_a_low_contest_of_an_upset_that_has_gone_is_no_new_upset(evening, way):
    upset = evening.gm.find(Upset)
    evening.ada.move("upset.contest", actor=evening.brenna, pool=FIGHT, upsets=[upset], aim="No", faces=[2, 2, 2])
    if way == "discard":
        evening.gm.move("discard", piece=upset)
    for _ in range(2 * (way == "resolve")):
        evening.gm.move("upset.resolve", upset=upset)
    assert "fails: 4 against 11" in evening.settle()
    assert looming(evening) == []


def test_giving_in_is_offered_for_each_character_by_name(evening):
    goblins = evening.foe()
    loom(evening, "Cut the sail")
    upset = evening.gm.all(Upset)[-1]

    def able(seat):
        return {each.actor for each in allowed(seat, "upset.give_in") if each.args["upset"] == upset.id}

    assert able(evening.gm) == {evening.brenna.id, goblins.id}
    assert (able(evening.ada), able(evening.bo)) == ({evening.brenna.id}, set())


def test_a_last_chance_holds_the_turn_and_falls_to_the_gm_for_someone_who_goes_away(evening):
    evening.gm.move("order.start", first=evening.pip)
    assert waiting(evening.bo) == ["Waiting for Ada (Brenna Coalhand) to take a last chance against “Cast off”."]
    assert evening.bo.offers().offers == ()
    evening.ada.move("seat.away")
    (usual,) = (each for each in evening.gm.offers().offers if each.usual)
    assert "It comes to pass" in evening.gm.take(usual).text


def test_it_comes_to_pass_when_the_last_one_awaited_leaves(evening):
    evening.bo.move("upset.resolve", upset=evening.bo.find(Upset))
    assert "It comes to pass: Cast off" in evening.gm.move("discard", piece=evening.brenna).text


def test_a_second_tap_on_resolve_does_not_cut_the_last_chance_short(evening):
    (resolve,) = allowed(evening.gm, "upset.resolve")
    evening.gm.take(resolve)
    with pytest.raises(Refused, match="has moved on"):
        evening.gm.take(resolve)


def test_it_and_its_fallout_are_withdrawn_with_their_owner(evening):
    contest(evening, "d8", [3])
    assert waiting(evening.bo) == ["Waiting for you (Pip Underbough) to name Brenna Coalhand’s d8 complication."]
    told = evening.gm.move("discard", piece=evening.pip).text
    assert "The upset “Cast off” is withdrawn." in told
    assert "The complication from “Cast off” is withdrawn." in told


def test_a_latecomer_may_give_in_unless_its_owner_has_left_someone_out(evening):
    upset, goblins = evening.gm.find(Upset), evening.foe()
    evening.bo.take(*allowed(evening.bo, "upset.aim"))
    evening.gm.move("upset.give_in", actor=evening.foe(name="Wolves"), upset=upset)
    evening.bo.move("upset.aim", upset=upset, eligible=[goblins])
    with pytest.raises(Refused, match="not aimed at Rats"):
        evening.gm.move("upset.give_in", actor=evening.foe(name="Rats"), upset=upset)


def test_someone_who_is_out_of_the_scene_earns_nothing_by_giving_in(evening):
    evening.set(evening.brenna, taken_out=True)
    with pytest.raises(Refused, match="nothing to give in to"):
        evening.ada.move("upset.give_in", actor=evening.brenna, upset=evening.ada.find(Upset))


def test_it_is_withdrawn_when_its_owner_can_take_no_more_turns(evening):
    evening.set(evening.pip, taken_out=True)
    assert (looming(evening), evening.table.journal[-1].lines[-1].text) == ([], "The upset “Cast off” is withdrawn.")


def test_rolling_one_is_offered_only_to_those_who_are_free_to_roll(evening):
    assert [each.actor for each in allowed(evening.ada, "upset.loom")] == [evening.brenna.id]
    evening.roll([5, 5, 2], [2, 2])
    assert allowed(evening.ada, "upset.loom") == []


def test_a_heroic_step_past_d12_gives_a_spare_effect(evening):
    contest(evening, "d8 d8 d12", [8, 8, 2])
    evening.ada.move("effect.assign", effect=evening.ada.find(SpareEffect), aim={"kind": "asset", "name": "Rope"})
    assert (looming(evening), rating(evening.brenna, "Rope")) == ([("Hold fast", 16, 12)], 6)
