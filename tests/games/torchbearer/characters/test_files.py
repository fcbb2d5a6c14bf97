import pytest

from rushlight import Malformed
from rushlight.games.torchbearer.adventuring.lights import Light
from rushlight.games.torchbearer.characters.creatures import Character, Companion
from rushlight.games.torchbearer.magic.twists import Omen
from tests.support.files import newcomer, saved, sheet_of, upload
from tests.support.tampering import slip_in
from tests.support.torchbearer import PLAIN


def test_an_animal_and_a_burning_torch_come_along(p):
    wolf = p.animal("Loyal", {"has_fought": True, "conditions": ["Injured"]})
    p.give(p.ash, "Torches")
    p.ada.move("light.kindle", hero=p.ash, item=p[p.ash].items[0].id)
    p.gm.move("turn.pass")
    cy = newcomer("torchbearer")
    upload(cy, saved(p.ada, p.ash))
    ash, animal, torch = cy.find(Character), cy.find(Companion), cy.find(Light)
    assert sheet_of(ash) == sheet_of(p[p.ash])
    assert sheet_of(animal) == sheet_of(p[wolf].but(master=ash.id))
    assert (animal.owner, torch.turns_left, torch.lit) == (cy.seat, 1, (ash.id,))
    assert not {"companions", "lights"} & saved(p.ada, p.birch).keys()


def test_each_animal_in_a_long_file_finds_its_own_master():
    cy = newcomer("torchbearer")
    upload(
        cy, [PLAIN | {"name": f"No. {n}", "companions": [{"name": f"No. {n}", "caught": "trapped"}]} for n in range(12)]
    )
    masters = {hero.id: hero.name for hero in cy.all(Character)}
    assert sorted((masters[each.master], each.name) for each in cy.all(Companion)) == sorted(
        (name, name) for name in masters.values()
    )


def test_a_file_holds_no_animal_that_its_seat_cannot_see(p):
    wolf = p.animal()
    slip_in(p.table, p[wolf].but(audience={"gm": True}))
    assert [len(saved(seat, p.ash).get("companions", ())) for seat in (p.gm, p.ada)] == [1, 0]


def test_a_faulty_animal_keeps_its_master_out_too():
    cy = newcomer("torchbearer")
    with pytest.raises(Malformed, match="Companion 1: “Caught” must be filled in"):
        upload(cy, PLAIN | {"name": "Wren", "companions": [{"name": "Crow"}]})
    assert cy.all(Character) == []


def test_a_house_spell_is_kept_and_named():
    cy = newcomer("torchbearer")
    assert "spells lack “Moth Call”" in upload(cy, PLAIN | {"name": "Wren", "book": ["Moth Call"]}).text
    assert cy.find(Character).book == ("Moth Call",)


HOUSE_GEAR = [
    {"name": "Moon Blade", "weapon": "Moon Blade", "slots": {"carried": 1}, "place": "carried"},
    {"name": "Scale coat", "armour": "Scale", "slots": {"torso": 1}, "place": "torso"},
]


def test_house_gear_from_another_table_is_named_and_stops_no_fight(p):
    told = upload(p.ada, PLAIN | {"name": "Wren", "items": HOUSE_GEAR}).text
    assert "weapons lack “Moon Blade”" in told
    assert "kinds of armour lack “Scale”" in told
    p.ash = p.gm.find(Character, name="Wren").id
    p.fight(party=[p.ash])
    p.meet("Attack", "Attack")
    assert p.summary() == "4D against Ob 0"
    p.bout(1, 3)
    assert (p.hp("party"), p.hp("foes")) == ([5], [7])


def test_a_house_condition_outlasts_the_next_one_and_can_be_lifted(p):
    upload(p.ada, PLAIN | {"name": "Wren", "conditions": ["Moonstruck"]})
    wren = p.gm.find(Character, name="Wren").id
    p.gm.move("phase.begin", phase="town")
    assert "Wren is Fresh" not in p.gm.move("phase.begin", phase="adventure").text
    p.gm.move("condition.set", creature=wren, condition="Angry")
    assert p[wren].conditions == ("Angry", "Moonstruck")
    p.gm.move("condition.set", creature=wren, condition="Moonstruck", held=False)
    assert p[wren].conditions == ("Angry",)


def test_a_clones_copies_do_not_travel_on_an_animal_or_as_a_flame(p):
    wolf = p.animal(values={"wears_armour": True})
    p.give(p.birch, "Helmet", "Torches")
    p.gm.move("twist.roll", caster=p.birch, faces=[23])
    p.gm.move("twist.apply", omen=p.gm.find(Omen))
    for item in (clone := p.gm.find(Character, clone_of=p.birch)).items:
        p.bo.move("item.give", hero=clone, item=item.id, to=p.ash)
    p.ada.move("animal.armour", animal=wolf, armour="Helmet")
    p.ada.move("light.kindle", hero=p.ash, item=p.item(p.ash, "Torches").id)
    file = saved(p.ada, p.ash)
    assert (file["companions"][0].get("items"), file.get("lights"), file.get("items")) == (None, None, None)
