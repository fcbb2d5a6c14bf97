"""Adding an adventure, and bringing it up to date."""

import pytest

from rushlight import Table
from rushlight.engine import Piece, Upload
from rushlight.errors import RushlightError
from rushlight.games.common.adventures.looking_over import found_in
from rushlight.games.common.adventures.parcels import unpacked
from rushlight.games.common.adventures.prepared import Adventure, PreparedScene
from rushlight.games.common.adventures.reading import read_adventure
from rushlight.games.common.pictures.images import Image
from rushlight.limits import limits
from rushlight.packs import find_pack
from tests.support.parcels import picture, zipped


def tomb(word="Damp", die=6, scenes=("Gate", "Hall")):
    data = f"""game: torchlite
packs:
  foes: [{{name: Grave Rat, form: extra, dice: [{die}]}}]
  rumors: [{{deck: Tomb, text: It is {word}.}}]
  random tables: [{{table: Smells, roll: 1-3, text: {word}}}, {{table: Smells, roll: 4-6, text: Dust}}]
"""
    text = "".join(f"## {each}\n> {word}.\n\nFoes: 2 Grave Rats\n\n" for each in scenes)
    return {"Tomb.md": f"# Tomb\n{text}", "data.yaml": data, "map.png": picture()}


def house(table, pack):
    play = table.referee.reader("gm")
    found = find_pack(play.game, pack)
    return [found.at(play)[name] for name in found.house(play).entries]


@pytest.mark.parametrize("played", [False, True])
def test_a_corrected_file_updates_its_adventure(played):
    table = Table.new("torchlite")
    table.gm.move("adventure.upload", file=zipped(tomb()))
    gate, _ = table.gm.all(PreparedScene)
    if played:
        table.gm.move("scene.play", scene=gate)
    table.gm.move("page.add", adventure=table.gm.find(Adventure), kind="scene", title="Mine")
    table.gm.move("adventure.upload", file=zipped(tomb("Cold", 8, ("Gate", "Well")), "Tomb (1).zip"))
    table.gm.move("scene.play", scene=table.gm.all(PreparedScene)[-1])

    (adventure,), scenes = table.gm.all(Adventure), {each.id: each for each in table.gm.all(PreparedScene)}
    assert sorted(scenes[each].title for each in adventure.scenes) == ["Gate", "Mine", "Well"]
    assert (len(scenes), scenes[gate.id].read_aloud, len(table.gm.all(Image))) == (3, "Cold.", 1)
    assert [list(each.dice) for each in house(table, "foes")] == [[8]]
    assert [each.text for each in house(table, "rumors")] == ["It is Cold."]
    assert sorted(each.text for each in house(table, "random tables")) == ["Cold", "Dust"]


@pytest.fixture
def lower(monkeypatch):
    def lowered(name, value):
        monkeypatch.setenv(f"RUSHLIGHT_MAX_{name.upper()}", str(value))
        limits.cache_clear()

    yield lowered
    monkeypatch.undo()
    limits.cache_clear()


def refusal(file):
    table = Table.new("torchlite")
    before = table.gm.all(Piece), len(table.journal)
    with pytest.raises(RushlightError) as refused:
        table.gm.move("adventure.upload", file=file)
    assert (table.gm.all(Piece), len(table.journal)) == before
    return str(refused.value)


@pytest.mark.parametrize(
    ("limit", "value", "named"),
    [
        ("zip_files", 2, "Tomb.zip holds 3 files"),
        ("unzipped_bytes", 99, "data.yaml"),
        ("adventure_text", 99, "data.yaml"),
        ("picture_bytes", 20, "map.png"),
        ("picture_pixels", 99, "map.png"),
        ("pictures_bytes", 9, "Tomb"),
        ("chapter", 9, "Tomb.md"),
    ],
)
def test_past_a_limit_the_file_is_named_and_nothing_is_added(lower, limit, value, named):
    lower(limit, value)
    assert named in refusal(zipped(tomb()))


@pytest.mark.parametrize("path", ["../a.md", "a/../../a.md", "/a.md", "..\\a.md", "C:\\a.md"])
def test_a_path_that_leaves_the_zip_is_refused(path):
    assert "leaves its folder" in refusal(zipped(tomb() | {path: "Out."}))


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (zipped(tomb(die=7)), "data.yaml"),
        (Upload(name="Tomb.zip", data=zipped(tomb()).data[:-30]), "damaged zip"),
        (zipped({"map.png": picture()}), "no Markdown"),
        (zipped({"mimetype": "odt", "content.xml": ""}, "Tomb.odt"), "Save it as Markdown"),
        (Upload(name="Tomb.pdf", data=b"%PDF-1.7"), "is a PDF"),
        (Upload(name="Tomb.md", data=b" \n"), "no Markdown"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_read_adds_nothing(file, cause):
    assert cause in refusal(file)


BRINE = """### Captain Brine
Magic d8, Social d6, Spirit d10, Tech d4
Distinctions: Keeps His Word, Owes the Sea
"""


def test_a_heading_is_a_scene_whatever_its_title_and_a_villains_distinctions_are_not_a_scenes():
    text = f"# Sea\n## Dome\nDistinctions: Fog\n\n> Dark.\n\n{BRINE}\n## Foes\n{BRINE}\n## Monsters\n> They wake.\n"
    gm = Table.new("torg").gm
    entry = gm.move("adventure.upload", file=Upload(name="Sea.md", text=text))
    assert entry.lines[0].text == "You add Sea: 3 scenes."
    dome, *others = gm.all(PreparedScene)
    assert (list(dome.settings["distinctions"]), [each.title for each in others]) == (["Fog"], ["Foes", "Monsters"])
    assert "Distinctions: Keeps His Word" in dome.text
    assert "has that already" not in entry.text


def test_the_preview_has_no_marks_and_writes_a_die_as_one():
    play = Table.new("torchlite").referee.reader("gm")
    parcel = unpacked(Upload(name="Sea.md", text="## Dome\nDifficulty: d8\n\n> The **bell** rings.")).parcel
    (scene,) = found_in(play, parcel, read_adventure(play, parcel)).scenes
    assert (scene.read_aloud, scene.staged) == ("The bell rings.", "Difficulty: d8.")
