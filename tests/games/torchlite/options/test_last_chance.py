import pytest

from rushlight import Refused
from rushlight.games.cortex.conflict.order import ActionOrder
from rushlight.games.cortex.dice.roll import Roll
from rushlight.games.torchlite.options.initiative_call import Interrupts
from rushlight.games.torchlite.options.looming import Fallout, Upset
from tests.support.torchlite import FIGHT, Evening, allowed, rating


@pytest.fixture
def evening():
    """Pip's upset looms at 11 with d8."""
    evening = Evening("upsets")
    evening.settle(
        evening.bo.move("upset.loom", actor=evening.pip, pool={"extra": "3d8"}, aim="Cast off", faces=[5, 6, 2])
    )
    return evening


def removing(evening, *actors, eligible=()):
    return evening.bo.move("upset.aim", upset=evening.bo.find(Upset), eligible=eligible, removes=actors).text


def answer(evening, how, actor=None):
    return evening.gm.move(f"upset.{how}", actor=actor or evening.brenna, upset=evening.gm.find(Upset)).text


def contest_badly(evening):
    upsets = evening.ada.all(Upset)
    evening.ada.move("upset.contest", actor=evening.brenna, pool=FIGHT, upsets=upsets, aim="No", faces=[2, 2, 2])


def resolve(evening):
    told = ""
    while upsets := evening.gm.all(Upset):
        told += evening.gm.move("upset.resolve", upset=upsets[0]).text
    return told


def test_it_removes_only_those_it_names_extras_too_and_takes_nobody_out(evening):
    evening.gm.move("extra.add", name="Guard")
    evening.foe()
    removing(evening, evening.actor("Guard"), evening.foe("boss", "Ogre"))
    assert "Guard is removed from the scene." in resolve(evening)
    evening.gm.move("scene.next")
    left = {
        name: (evening.actor(name).offstage, evening.actor(name).taken_out) for name in ("Guard", "Ogre", "Goblins")
    }
    assert left == {"Guard": (True, False), "Ogre": (True, False), "Goblins": (False, False)}
    evening.gm.move("actor.enter", actor=evening.actor("Ogre"))
    assert evening.actor("Ogre").dice == (6, 6, 6)


@pytest.mark.parametrize("way", ["scene.next", "actor.enter", "table.option"])
def test_a_removed_hero_can_neither_act_nor_be_attacked_until_they_return(evening, way):
    removing(evening, evening.brenna)
    resolve(evening)
    with pytest.raises(Refused, match="“Cast off” removed Brenna"):
        evening.pool(FIGHT)
    with pytest.raises(Refused):
        evening.gm.move("act", actor=evening.foe(), pool=[], against=evening.brenna)
    evening.gm.move(
        way,
        **{"actor.enter": {"actor": evening.brenna}, "table.option": {"option": "upsets", "on": False}}.get(way, {}),
    )
    assert (evening.pool(FIGHT), evening.brenna.offstage) == ([8, 8, 10], False)


@pytest.mark.parametrize("cut_short", [False, True])
def test_a_failed_contester_takes_the_complication_and_only_says_where_they_end_up(evening, cut_short):
    removing(evening, evening.brenna)
    contest_badly(evening)
    told = resolve(evening) + evening.settle() if cut_short else evening.settle() + resolve(evening)
    evening.bo.move("upset.fallout", fallout=evening.bo.find(Fallout), name="Soaked")
    assert "say where they end up: Brenna Coalhand." in told
    assert (evening.brenna.offstage, evening.brenna.taken_out, rating(evening.brenna, "Soaked")) == (False, False, 6)
    assert evening.gm.all(Upset) == []


def test_whoever_it_would_remove_may_give_in(evening):
    removing(evening, evening.brenna, eligible=[])
    answer(evening, "give_in")
    resolve(evening)
    assert (evening.brenna.offstage, evening.brenna.plot_points) == (True, 2)


@pytest.mark.parametrize("then", ["contest", "give in"])
def test_new_stakes_give_their_choice_back_to_those_newly_affected_and_pay_nothing_twice(evening, then):
    goblins = evening.foe()
    answer(evening, "give_in")
    answer(evening, "give_in", goblins)
    assert "choose again: Brenna Coalhand." in removing(evening, evening.brenna, eligible=[goblins])
    evening.bo.move("upset.resolve", upset=evening.bo.find(Upset))
    assert evening.gm.find(Upset).last_chance == (evening.brenna.id,)
    if then == "contest":
        contest_badly(evening)
        evening.settle()
    else:
        answer(evening, "give_in")
    assert (evening.gm.all(Upset), evening.brenna.offstage, evening.brenna.plot_points) == ([], then == "give in", 2)


def test_changing_the_stakes_during_it_asks_again_and_blocks_nobody(evening):
    goblins = evening.foe()
    evening.gm.move("order.start", first=evening.pip)
    answer(evening, "let_be", goblins)
    removing(evening, goblins)
    answer(evening, "let_be")
    assert "Goblins are removed" in answer(evening, "let_be", goblins)


@pytest.mark.parametrize("way", ["arrives", "is revealed", "comes back"])
def test_someone_who_turns_up_during_it_gets_one_too(evening, way):
    if way == "is revealed":
        late = evening.foe(hidden=True)
    elif way == "comes back":
        cy = evening.table.join("Cy")
        cy.move("character.new", name="Wren")
        cy.move("seat.away")
    evening.gm.move("order.start", first=evening.pip)
    assert evening.gm.find(Upset).last_chance == (evening.brenna.id,)
    if way == "arrives":
        late = evening.foe()
    elif way == "is revealed":
        evening.gm.move("actor.reveal", actor=late)
    else:
        cy.move("seat.away", away=False)
        late = evening.actor("Wren")
    assert "It comes to pass" not in answer(evening, "let_be")
    assert "It comes to pass" in answer(evening, "give_in", late)


def test_its_owner_can_neither_act_nor_pass_during_it(evening):
    evening.gm.move("order.start", first=evening.pip)
    for move, args in [("act", {"actor": evening.pip, "pool": ["Scout"]}), ("order.pass", {})]:
        with pytest.raises(Refused, match="comes first, and waits for Brenna Coalhand"):
            evening.bo.move(move, **args)
    answer(evening, "let_be")
    assert "Brenna Coalhand’s turn" in evening.bo.move("order.pass").text


def test_nor_can_a_mob_bide_its_time():
    evening = Evening("upsets")
    goblins = evening.foe()
    evening.settle(evening.gm.move("upset.loom", actor=goblins, pool=[], aim="Burn it", faces=[2, 3, 4]))
    evening.gm.move("order.start", first=goblins)
    with pytest.raises(Refused, match="comes first"):
        evening.gm.move("challenge.bide", challenge=goblins)


@pytest.mark.parametrize(("how", "uses_it"), [("give_in", True), ("let_be", False)])
def test_giving_in_as_a_last_chance_uses_the_turn(evening, how, uses_it):
    evening.gm.move("order.start", first=evening.pip)
    assert "It comes to pass" in answer(evening, how)
    assert ("Round 2" in evening.bo.move("order.pass", to=evening.brenna).text) == uses_it


def test_it_waits_for_an_open_contest_which_costs_no_second_turn(evening):
    evening.gm.move("order.start", first=evening.brenna)
    contest_badly(evening)
    evening.ada.move("order.pass")
    assert evening.gm.all(Upset)
    with pytest.raises(Refused, match="is contesting it"):
        answer(evening, "let_be")
    assert "It comes to pass" in evening.settle()
    assert evening.gm.all(Roll) == []


def test_its_owner_cannot_interrupt_someone_out_of_their_chance(evening):
    evening.gm.move("order.start", first=evening.brenna)
    evening.gm.move("table.option", option="dynamic-initiative")
    evening.set(evening.gm.find(Interrupts), dice={evening.pip.id: 8, evening.brenna.id: 4})
    evening.bo.move("interrupt", actor=evening.pip)
    assert (evening.gm.find(ActionOrder).current, len(allowed(evening.ada, "upset.let_be"))) == (evening.pip.id, 1)
    with pytest.raises(Refused, match="comes first"):
        evening.ada.move("interrupt", actor=evening.brenna)
