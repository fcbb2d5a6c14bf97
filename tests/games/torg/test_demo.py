from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.scenes import Scene
from rushlight.games.torg.cosms.reality import Reality
from tests.support.prep import Demo, all_seen_by


def test_players_see_the_opening_and_a_ready_character_but_no_secrets():
    demo = Demo("torg")
    demo.require_sound_texts()
    assert (demo.ada.find(Character).owner, demo.ada.find(Character).plot_points) == (None, 1)
    assert not any(word in all_seen_by(demo.ada) for word in ("Raptors", "relic", "mail car"))


def test_it_is_played_from_the_first_scene_to_the_last():
    demo = Demo("torg")
    assert [(*scene, demo.ada.find(Reality).cosm, demo.ada.find(Scene).downtime) for scene in demo.scenes()] == [
        ("The viaduct", [], ["Raptors"], "Living Land", False),
        ("The dining car", [], [], "Living Land", True),
        ("The mail car", ["Corporate Security"], [], "Nippon Tech", False),
        ("Full steam", [], ["Restless Dead"], "Living Land", False),
    ]
    assert "Session 1 ends" in demo.do("session.end").text
