from io import BytesIO
from zipfile import ZipFile

import pytest

from rushlight import Table
from rushlight.engine import Refused
from rushlight.games.common.characters.bestiary import bestiary_of
from rushlight.games.common.pictures.images import Image
from rushlight.games.common.table.notes import Note
from rushlight.games.common.table.seats import Playable
from tests.support.prep import Prep, all_seen_by, hidden, read_to, unplayed

FOES = {
    "torchlite": ("Lookout", "Wreckers"),
    "torg": ("Raptors", "Restless Dead"),
    "torchlight": ("Goblin", "Skeleton"),
    "torchbearer": ("Cloister Otter", "Drowned Monk"),
}


class Evening(Prep):
    """The Gate has one foe in sight and another hidden. The Hall has none."""

    def __init__(self, game):
        table = Table.new(game, seed=1)
        self.ada, self.bo = table.join("Ada"), table.join("Bo")
        self.guard, self.lurker = FOES[game]
        self.pack = bestiary_of(table.state.game).pack
        for name in set(FOES[game]) - set(self.pack.builtin):
            table.gm.move(
                "pack.put", pack=self.pack.id, entry={"name": name} | ({"dice": [6] * 3} if game == "torchlite" else {})
            )
        super().__init__(table)
        text = "A secret.\n\n> A bell rings.\n\nMore.\n\n> %%Only a comment%%"
        self.scene("Gate", hidden(self.lurker), self.guard, read_aloud="It rains. %%Not for long%%", text=text)
        self.scene("Hall", read_aloud="It is dry.")

    def foe(self, name):
        return self.gm.find(Playable, name=name)


@pytest.fixture(params=FOES)
def evening(request):
    return Evening(request.param)


def test_a_scene_is_read_aloud_and_its_foes_arrive_hidden_where_it_says(evening):
    evening.play("Gate")
    assert (read_to(evening.ada), unplayed(evening.ada)) == (["It rains."], [evening.guard])
    assert unplayed(evening.gm) == [evening.guard, evening.lurker]
    assert evening.titles([evening.running.scene, *evening.running.played]) == ["Gate", "Gate"]
    secrets = (evening.lurker, "secret.", "bell", "Not for long", "Hall", "Salt")
    assert [each for each in secrets if each in all_seen_by(evening.ada)] == []


def test_the_number_of_a_foe_in_sight_does_not_give_a_hidden_one_away(evening):
    evening.scene("Yard", hidden(evening.guard, 2), {"name": evening.guard, "count": 2})
    evening.play("Yard")
    assert unplayed(evening.ada) in ([f"{evening.guard} 1", f"{evening.guard} 2"], [evening.guard])


def test_a_second_tap_is_refused_and_playing_again_does_not_double_the_foes(evening):
    evening.play("Gate")
    with pytest.raises(Refused, match="being played already"):
        evening.play("Gate")
    evening.play("Gate", again=True)
    assert (unplayed(evening.gm), read_to(evening.ada)) == ([evening.guard, evening.lurker], ["It rains."])


def test_the_last_scenes_foes_are_left_behind_and_the_unmet_are_never_named(evening):
    evening.play("Gate")
    evening.do("foe.place", name=evening.guard)
    assert f"Never met, and now put away: {evening.lurker}." in evening.play("Hall").text
    assert (unplayed(evening.gm), read_to(evening.ada)) == ([], ["It is dry."])
    assert f"Left behind: {evening.guard} and" in all_seen_by(evening.ada)
    assert evening.lurker not in all_seen_by(evening.ada)


def test_foes_that_the_gm_keeps_follow_for_one_scene(evening):
    evening.scene("Roof")
    evening.play("Gate")
    guard = evening.foe(evening.guard)
    evening.play("Hall", keep_foes=True)
    assert evening.gm.all(Playable) == [guard]
    evening.play("Roof")
    assert unplayed(evening.gm) == []


def test_a_foe_stays_if_a_player_has_it_or_no_scene_brought_it(evening):
    evening.do("foe.place", name=evening.guard)
    evening.scene("Yard", evening.lurker)
    evening.play("Yard")
    evening.gm.move("character.give", character=evening.foe(evening.lurker), seat=evening.ada.seat)
    evening.do("foe.place", name=evening.guard, hidden=True)
    evening.play("Hall")
    assert [each.audience.public for each in evening.gm.all(Playable)] == [True, True, False]


def test_a_scene_goes_on_without_a_foe_that_has_left_the_bestiary(evening):
    evening.gm.move("pack.drop", pack=evening.pack.id, name=evening.lurker)
    assert f"{evening.lurker} is no longer in the bestiary" in evening.play("Gate").text
    assert unplayed(evening.gm) == [evening.guard]
    assert evening.lurker not in all_seen_by(evening.ada)


def test_a_scene_that_is_deleted_while_it_runs_is_still_cleared_away(evening):
    evening.do("page.edit", page=evening["Gate"], read_aloud="")
    evening.play("Gate")
    evening.do("page.remove", page=evening["Gate"])
    assert (evening.running.scene, evening.running.played) == (None, ())
    evening.do("scene.close")
    assert unplayed(evening.gm) == [evening.guard]
    evening.play("Hall")
    assert unplayed(evening.gm) == []


def test_putting_a_scene_away_leaves_the_foes_in_sight(evening):
    evening.picture("view.png")
    evening.do("page.edit", page=evening["Gate"], read_aloud="![[view.png]]")
    assert "The GM shows a picture." in evening.play("Gate").text
    assert evening.ada.find(Image).on_show
    evening.do("scene.close")
    assert (read_to(evening.ada), evening.ada.find(Image).on_show, unplayed(evening.gm)) == ([], False, [evening.guard])
    with pytest.raises(Refused, match="nothing to put away"):
        evening.gm.move("scene.close")


@pytest.mark.parametrize("playing", ["Gate", "Hall"])
def test_a_later_box_is_read_once(playing):
    evening = Evening("torchlight")
    evening.play(playing)
    evening.do("scene.read", scene=evening["Gate"], box=0)
    assert read_to(evening.ada)[1:] == ["A bell rings."]
    for box, words in ((0, "read that already"), (1, "nothing for players"), (2, "to read in its text")):
        with pytest.raises(Refused, match=words):
            evening.gm.move("scene.read", scene=evening["Gate"], box=box)
    evening.do("page.edit", page=evening["Gate"], text="A secret.\n\n> A door slams.")
    evening.do("scene.read", scene=evening["Gate"], box=0)
    assert read_to(evening.ada)[-1] == "A door slams."


def test_a_scene_is_marked_by_hand_and_no_player_hears_of_it():
    evening = Evening("torchlight")
    evening.do("scene.mark", scene=evening["Hall"])
    evening.do("scene.mark", scene=evening["Hall"])
    assert evening.titles(evening.running.played) == ["Hall"]
    evening.do("scene.mark", scene=evening["Hall"], played=False)
    assert evening.running.played == ()
    assert "Hall" not in all_seen_by(evening.ada)


def test_a_handout_reaches_its_seats_once_without_the_gms_parts():
    evening = Evening("torchlight")
    letter = evening.note("Letter", "Come to [[Hall|the house]].\n\n> [!secret]\n> A forgery.")
    evening.do("page.show", page=letter, to=[evening.ada.seat])
    assert (evening.ada.find(Note).text, evening.bo.all(Note)) == ("Come to the house.", [])
    assert "Letter" not in all_seen_by(evening.bo)
    with pytest.raises(Refused, match="already"):
        evening.gm.move("page.show", page=letter, to=[evening.ada.seat])
    with pytest.raises(Refused, match="nothing for players"):
        evening.gm.move("page.show", page=evening.note("Plot", "%%All mine%%"))


@pytest.mark.parametrize("move", ["adventure.enforce", "scene.play"])
def test_entries_that_players_could_read_wait_until_they_are_put_in_force(move):
    table = Table.new("torchlight")
    ada = table.join("Ada")
    gear = "game: torchlight\npacks:\n  gear:\n    - {name: Salt Lamp, cost: 3}\n"
    table.gm.move(
        "adventure.upload", file=zipped({"adventure.md": "# Road\n\n## Gate\n\nText.", "game-data.yaml": gear})
    )
    prep = Prep(table)
    assert "Salt Lamp" not in all_seen_by(ada)
    prep.do(move, **({"scene": prep["Gate"]} if move == "scene.play" else {"adventure": prep.adventure}))
    assert "Salt Lamp" in all_seen_by(ada)
    with pytest.raises(Refused, match="is in force"):
        prep.gm.move("adventure.enforce", adventure=prep.adventure)


def zipped(files):
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return {"name": "road.zip", "data": data.getvalue()}
