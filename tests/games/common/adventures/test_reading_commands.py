"""`rushlight read`, and printing an adventure."""

from contextlib import closing

import pytest

from rushlight import Table
from rushlight.engine import Upload
from rushlight.engine.prints import Wanted
from rushlight.games.common import Adventurer
from rushlight.games.common.adventures.drawing import plain
from rushlight.games.common.adventures.prepared import Adventure
from rushlight.printing import document_of
from rushlight.store import Store
from tests.support.cli import as_json, rushlight
from tests.support.parcels import picture, zipped

FILES = {
    "Tomb.md": "# Tomb\n## Gate\n> A door.\n\nFoes: 2 Grave Rats\n\n![[map.png]] [[Nobody]]",
    "Ash.md": "Tall.",
    "map.png": picture(),
    "data.yaml": """packs:
  foes: [{name: Grave Rat, form: extra, dice: [6], sfx: [{name: Gnaw, by_hand: It ruins a rope.}]}]
  limits: [{name: Timid, limit: true, by_hand: Run away.}]
  random tables: [{table: Smells, roll: 1-6, text: Dust}]
""",
}


@pytest.fixture
def tomb(tmp_path):
    (tmp_path / "Tomb.zip").write_bytes(zipped(FILES).data)
    (tmp_path / "Tomb").mkdir()
    for name, content in FILES.items():
        (tmp_path / "Tomb" / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / "Tomb"


def test_a_folder_and_its_zip_read_alike(tomb):
    found = as_json("read", tomb, "--game", "torchlite")
    assert found == as_json("read", f"{tomb}.zip", "--game", "torchlite")
    assert found["scenes"][0]["foes"] == [{"name": "Grave Rat", "count": 2, "hidden": False}]
    names = {part: [each["name"] for each in found[part]] for part in ("foes", "sfx", "images")}
    assert names == {"foes": ["Grave Rat"], "sfx": ["Timid", "Gnaw"], "images": ["map"]}
    assert (found["notes"], found["tables"][0]["text"]) == ([{"title": "Ash", "text": "Tall."}], "Dust")


def test_the_plain_report(tomb):
    report = rushlight("read", tomb / "Tomb.md", "--game", "torchlite").stdout
    assert report.startswith("Tomb: 1 scene, 0 notes and 0 pictures.")
    assert "There is no “Grave Rats” in the bestiary" in report


@pytest.mark.parametrize(("path", "cause"), [("Tomb.md", "Add --game"), ("missing.md", "Cannot read")])
def test_bad_input(tomb, path, cause):
    done = rushlight("read", tomb / path)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_a_saved_table_prints_its_portraits_and_its_adventure(tmp_path):
    table, out = Table.new("torchlight", demo=True), tmp_path / "a.pdf"
    guide = table.gm.all(Adventurer)[0]
    table.gm.move("portrait.upload", holder=guide, file=Upload(name="a.png", data=picture()))
    table.gm.move("adventure.upload", file=zipped({name: FILES[name] for name in ("Tomb.md", "map.png")}))
    with closing(Store(tmp_path / "a.db")) as store:
        saved = (
            "--table",
            store.create(table.referee.state, table.journal).table,
            "--db",
            tmp_path / "a.db",
            "--out",
            out,
        )
    for what in (("sheet", guide.name), ("adventure", "Tomb")):
        assert rushlight("print", *what, *saved).stderr == ""
        assert b"/DCTDecode" in out.read_bytes()
    assert "Name one of that table’s adventures" in rushlight("print", "adventure", *saved).stderr


def test_a_booklet_has_its_title_once_and_its_rumors_with_their_truth():
    table = Table.new("torchbearer", demo=True)
    wanted = Wanted(adventure=table.gm.find(Adventure).id)
    booklet = document_of(table.referee.reader("gm"), "adventure", wanted, {})
    assert booklet.title not in [plain([each]) for each in booklet.body]
    assert plain(booklet.body[-1:]).startswith("The Drowned Abbey The truth\nThe abbey bell")


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("torchbearer", "Weapons: Iron crozier (Attack +1D); Chapter and verse (Defend +1D, conflicts Convince)."),
        ("torchbearer", "Drowned Monk. Might: 2. Nature: 3."),
        ("torchlight", "Body: 8. Defense: 6. Attack: 3. AV: 1."),
        ("torchlite", "Wreckers. Form: mob. Dice: d6, d6, d6. Assets: Boathooks d6."),
        ("torg", "Corporate Security. Count: 4. Size: d6. Axioms: Magic d4,"),
    ],
)
def test_a_booklets_foes_have_all_their_numbers_as_the_game_writes_them(game, line):
    table = Table.new(game, demo=True)
    wanted = Wanted(adventure=table.gm.find(Adventure).id)
    assert line in plain(document_of(table.referee.reader("gm"), "adventure", wanted, {}).body)


def test_an_adventure_prints_with_its_pictures(tomb):
    assert rushlight("print", "adventure", tomb, "--game", "torchlite", "--out", tomb / "a.pdf").returncode == 0
    assert b"/DCTDecode" in (tomb / "a.pdf").read_bytes()
