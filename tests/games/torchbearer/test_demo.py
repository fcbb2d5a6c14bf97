from rushlight import Table
from rushlight.games.common.notes import Note
from rushlight.games.torchbearer.creatures import Character, Monster
from rushlight.games.torchbearer.lights import Light
from rushlight.games.torchbearer.monsters import Tactics


def test_a_player_at_the_demo_sees_the_opening_and_none_of_its_secrets():
    table = Table.new("torchbearer", demo=True)
    ada = table.join("Ada")
    assert [len(table.gm.all(kind)) for kind in (Note, Monster, Tactics)] == [7, 3, 3]
    assert [len(ada.all(kind)) for kind in (Note, Monster, Tactics)] == [1, 0, 0]
    assert "stand-in" in ada.find(Note).title


def test_a_player_takes_over_the_adventurer_who_holds_the_torch():
    ada = Table.new("torchbearer", demo=True).join("Ada")
    ada.move("character.ready", name="Dagna Longstair")
    (dagna,) = ada.all(Character)
    assert (dagna.owner, ada.find(Light).bearer) == (ada.seat, dagna.id)
