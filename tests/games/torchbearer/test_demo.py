from rushlight.games.torchbearer.adventuring.delve import Delve
from rushlight.games.torchbearer.adventuring.lights import Light
from rushlight.games.torchbearer.characters.creatures import Character
from rushlight.games.torchbearer.characters.monsters import Tactics
from tests.support.prep import Demo, all_seen_by


def test_a_player_at_the_demo_sees_the_opening_and_none_of_its_secrets():
    demo = Demo("torchbearer")
    demo.require_sound_texts()
    assert demo.ada.all(Tactics) == []
    assert not any(word in all_seen_by(demo.ada) for word in ("Otter", "Drowned Monk", "Last Abbot", "scriptorium"))


def test_it_is_played_from_the_first_room_to_the_last():
    demo = Demo("torchbearer")

    def area():
        delve = demo.ada.find(Delve)
        return delve.light, delve.ob, delve.close_quarters, delve.wild_magic

    assert [(*scene, *area()) for scene in demo.scenes()] == [
        ("The flooded cloister", [], ["Cloister Otter"], "dim", 2, False, False),
        ("The bell tower", [], [], "dim", 3, True, False),
        ("The nave", ["Drowned Monk"], [], "dark", 2, False, False),
        ("The scriptorium", [], [], "dark", 2, False, True),
        ("The crypt", ["The Last Abbot"], [], "dark", 2, True, False),
    ]
    demo.do("phase.begin", phase="town")
    demo.do("session.end")
    assert demo.ada.find(Delve).session == 2


def test_a_player_takes_over_the_adventurer_who_holds_the_torch():
    ada = Demo("torchbearer").ada
    ada.move("character.ready", name="Dagna Longstair")
    (dagna,) = ada.all(Character)
    assert (dagna.owner, ada.find(Light).bearer) == (ada.seat, dagna.id)
