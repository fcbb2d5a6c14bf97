"""House entries in character files."""

import pytest

from rushlight import Table
from rushlight.engine import Malformed
from rushlight.games.common.characters.adventurers import Adventurer, file_of
from rushlight.games.common.house_rules.luggage import Luggage
from rushlight.games.common.house_rules.showing import held_by
from rushlight.games.torchlight.tables import WEAPONS

KEEN = [{"when": "attack", "do": {"bonus": 2}}]
SABRE = {"name": "Sabre", "type": "slashing", "size": "Small", "damage": 1, "rules": KEEN}


def traveller(**changes):
    table = Table.new("torchlight", seed=3)
    table.gm.move("pack.put", pack="weapons", entry=SABRE)
    table.gm.move("pack.put", pack="races", entry={"name": "Kobold", "size": "Small", "body_die": 12, "luck_die": 12})
    table.gm.move("character.random")
    table.gm.move("pack.put", pack="weapons", entry=SABRE | {"name": "Unused"})
    hero = table.gm.find(Adventurer)
    table.gm.move("override", piece=hero, values={"hands": ["Sabre"], "gear": [*hero.gear, "Sabre"], **changes})
    table.gm.move("rule.write", holder=hero, name="Nimble", rules=[{"when": "always", "do": "defense"}])
    return file_of(table.referee.reader("gm"), table.gm.find(Adventurer))


def weapons(table):
    return WEAPONS.at(table.referee.reader("gm"))


def answer(table, label):
    return table.gm.take(next(each for each in table.gm.offers().offers if each.label == label))


def test_a_file_carries_only_the_house_entries_that_it_uses():
    house = traveller()["house"]
    assert (list(house), [each["name"] for each in house["weapons"]]) == (["weapons", "own rules"], ["Sabre"])


def test_the_gm_sees_them_before_they_are_added():
    table = Table.new("torchlight")
    table.join("Ada").move("character.import", file=traveller())
    told = table.gm.view().journal[-1].text
    assert "Sabre, which would join the weapons. Type: slashing. Damage: 1." in told
    assert "When you attack, add +2 to the roll." in told
    assert "Sabre" not in weapons(table)
    answer(table, "Add it all")
    held = held_by(table.referee.reader("gm"), table.gm.find(Adventurer)).rules
    assert {"Sabre", "Nimble"} <= {each.name for each in held}


@pytest.mark.parametrize(("label", "damage"), [("Add only what is new", 3), ("Add it all, in place of ours", 1)])
def test_an_entry_of_ours_is_replaced_only_if_the_gm_says_so(label, damage):
    table = Table.new("torchlight")
    table.gm.move("pack.put", pack="weapons", entry=SABRE | {"damage": 3})
    assert "differs from ours. Damage: 1." in table.gm.move("character.import", file=traveller()).text
    answer(table, label)
    assert weapons(table)["Sabre"].damage == damage


def test_one_who_cannot_come_in_without_them_waits_and_is_then_their_players():
    table = Table.new("torchlight")
    ada = table.join("Ada")
    file = traveller(race="Kobold", size="Small", skills=[], realms=[], spells=[], armour="", shield="")
    assert "comes in once the GM has added them" in ada.move("character.import", file=file).text
    assert not table.gm.all(Adventurer)
    answer(table, "Add it all")
    assert (table.gm.find(Adventurer).owner, table.gm.all(Luggage)) == (ada.seat, [])


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        ({"foes": []}, "cannot bring entries of a pack “foes”"),
        ({"weapons": "Sabre"}, "must be a list"),
        ({"weapons": [{"name": "Sabre"}]}, "“Type” must be filled in"),
        ({"own rules": {"Odd": [{"when": "never"}]}}, "no trigger “never”"),
        (["Sabre"], "holds entries under the names of their packs"),
    ],
)
def test_faulty_luggage_is_refused_and_nothing_comes_in(house, cause):
    table = Table.new("torchlight")
    with pytest.raises(Malformed, match=cause):
        table.gm.move("character.import", file=traveller() | {"house": house})
    assert not table.gm.all(Adventurer)
