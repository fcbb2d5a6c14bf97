import json
import re
from pathlib import Path

import pytest

from rushlight import Table
from rushlight.engine import Forbidden, Malformed, Refused
from rushlight.games.common.aids.rumors import RUMORS
from rushlight.games.torchlight.tables import EXPERIENCE, WEAPONS
from rushlight.packs import HouseEntries
from rushlight.packs.writing import written
from rushlight.store.archive import export, restore
from tests.support.cli import as_json, refusal, rushlight
from tests.support.torchlight import Bout

SAMPLES = Path(__file__).parent / "samples"
FLAMBERGE = "Name;Type;Cost;Damage;Size\r\nFlamberge;slashing;12,5;+7;Medium\r\ndagger;piercing;1;4;Tiny\r\n"


def upload(table, text=FLAMBERGE, name="arms.csv", **args):
    return table.gm.move("pack.upload", file={"name": name, "text": text}, **args)


def weapons(table):
    return WEAPONS.at(table.referee.reader("gm"))


def test_a_pack_adds_entries_and_replaces_those_of_the_same_name():
    table = Table.new("torchlight")
    entry = upload(table)
    assert entry.text == "The GM adds 2 entries to the weapons."
    assert list(weapons(table)) == [*WEAPONS.builtin, "Flamberge"]
    assert weapons(table)["Dagger"].damage == 4
    assert weapons(Table.new("torchlight"))["Dagger"].damage == 0
    table.gm.move("undo", entry=entry.seq)
    assert weapons(table) == WEAPONS.builtin


def test_a_pack_can_take_the_place_of_the_built_in_one():
    table = Table.new("torchlight")
    upload(table, replace=True)
    assert sorted(weapons(table)) == ["Dagger", "Flamberge"]
    table.gm.move("foe.add", creature="Goblin")
    table.gm.move("pack.drop", pack="weapons", name="Flamberge")
    table.gm.move("pack.restore", pack="weapons")
    assert list(weapons(table)) == list(WEAPONS.builtin)


def test_a_character_keeps_a_house_weapon_that_is_dropped_or_replaced():
    bout = Bout()
    upload(bout.table)
    bout.do("gear.add", item="Flamberge")
    bout.do("gear.ready", item="Flamberge")
    upload(bout.table, FLAMBERGE.replace("Flamberge", "Kris"), replace=True)
    bout.gm.move("pack.drop", pack="weapons", name="Kris")
    assert (list(weapons(bout.table)), bout.damage(11) > 7) == (["Dagger"], True)


def test_a_character_keeps_a_house_weapon_whose_writing_is_undone():
    bout = Bout()
    written_in = upload(bout.table, FLAMBERGE + "Kris;piercing;1;4;Tiny\r\n")
    bout.do("gear.add", item="Flamberge")
    bout.do("gear.ready", item="Flamberge")
    before = dict(bout.table.state.pieces)
    undo = bout.gm.move("undo", entry=written_in.seq)
    assert "Whoever has Flamberge keeps it, though it is no longer among the weapons." in undo.text
    assert (dict(weapons(bout.table)), "Kris" in weapons(bout.table)) == (WEAPONS.builtin, False)
    bout.gm.move("undo", entry=undo.seq)
    assert bout.table.state.pieces == before
    bout.gm.move("undo", entry=written_in.seq)
    assert bout.damage(11) > 7
    assert "Flamberge" in bout.do("gear.ready", item="Flamberge").text


def test_undoing_an_entry_that_nobody_has_leaves_no_trace_of_it():
    table = Table.new("torchlight")
    written_in = upload(table)
    table.gm.move("say", text="A Flamberge? Never mind.")
    table.gm.move("undo", entry=written_in.seq)
    assert table.gm.all(HouseEntries) == []


def test_an_edit_to_a_large_pack_saves_only_a_small_part_and_keeps_its_order():
    table = Table.new("torchlight")
    upload(table, "rumor\n" + "".join(f"Rumor {number}\n" for number in range(400)), "Town.csv", replace=True)
    table.gm.move("pack.drop", pack="rumors", name="Town: Rumor 70")
    pages = table.gm.move("rumor.add", deck="Town", text="The last").put
    texts = [card.text for card in RUMORS.at(table.referee.reader("gm")).values()]
    assert ([len(page.entries) for page in pages], texts) == (
        [50, 1],
        [*(f"Rumor {n}" for n in range(400) if n != 70), "The last"],
    )


def test_an_import_with_a_faulty_house_entry_is_refused():
    table = Table.new("torchlight")
    upload(table)
    file = export(table.state, table.journal, "gm").model_dump_json().replace('"slashing"', '"slicing"')
    with pytest.raises(Malformed, match="“weapons” is faulty"):
        restore(json.loads(file))


def test_a_pack_cannot_be_emptied():
    table = Table.new("torchlight")
    upload(table, FLAMBERGE.replace("dagger;piercing;1;4;Tiny", ""), replace=True)
    with pytest.raises(Refused, match="one entry at least"):
        table.gm.move("pack.drop", pack="weapons", name="Flamberge")


def test_a_faulty_pack_changes_nothing_and_a_player_uploads_none():
    table = Table.new("torchlight")
    with pytest.raises(Malformed, match="row 3, size"):
        upload(table, FLAMBERGE.replace("Tiny", "Wee"))
    with pytest.raises(Forbidden):
        table.join("Ada").move("pack.upload", file={"name": "arms.csv", "text": FLAMBERGE})
    assert table.gm.all(HouseEntries) == []


def test_a_torchlight_table_plays_with_weapons_from_a_semicolon_csv_and_keeps_them(own_server):
    gm = own_server.new_table("torchlight")
    reply = gm.request("POST", "/uploads?id=1&move=pack.upload&name=arms.csv", content=FLAMBERGE.encode("utf-16"))
    assert reply.status_code == 200, reply.text
    own_server.kill()
    own_server.start()
    copy = own_server.http.post("/api/imports", json=gm.request("GET", "/export").json()).json()
    gm = type(gm)(own_server, seat="gm", **copy)
    sheet = {"game": "torchlight", "name": "Wren", "race": "Human", "body": 9, "coins": {"gold": 13}}
    gm.move("character.import", file=sheet)
    gm.move("foe.add", creature="Ogre")
    (wren,), (ogre,) = gm.pieces("character"), gm.pieces("foe")
    gm.move("shop.buy", character=wren["id"], item="Flamberge")
    assert gm.pieces("character")[0]["coins"]["gold"] == 0
    gm.move("gear.ready", character=wren["id"], item="Flamberge")
    gm.move("attack", fighter=wren["id"], target=ogre["id"], faces=[11])
    assert gm.pieces("foe")[0]["body"] <= ogre["body"] - 7


def test_packs_are_downloaded_without_the_gms_secrets(server):
    gm = server.new_table("torchlight")
    ada = gm.join("Ada")
    gm.move("rumor.add", deck="Mine", text="The well is cursed.")
    assert "The well is cursed." in gm.request("GET", "/packs/rumors?format=csv").text
    assert "The well is cursed." not in ada.request("GET", "/packs/rumors?format=csv").text
    assert "name: Dagger" in server.http.get("/api/games/torchlight/packs/weapons").text
    assert "weapons" in server.http.get("/api/games/torchlight/pack-schema").json()["properties"]["packs"]["properties"]
    assert "Did you mean “weapons”" in server.http.get("/api/games/torchlight/packs/wepons").text


def test_the_command_line_writes_a_pack_out_and_checks_it(tmp_path):
    file = tmp_path / "mine.csv"
    assert rushlight("pack", "show", "torchlight", "weapons", "--out", file).returncode == 0
    assert len(as_json("pack", "check", file)["packs"]["weapons"]) == len(WEAPONS.builtin)
    assert as_json("pack", "check", SAMPLES / "races.yaml")["games"] == ["torchlight"]
    file.write_text(FLAMBERGE.replace("slashing", "slicing"))
    assert "mine.csv, row 2, type" in refusal("pack", "check", file)


@pytest.mark.parametrize("kind", ["csv", "yaml", "json"])
def test_a_download_that_is_edited_into_a_new_deck_leaves_the_old_one(kind):
    table = Table.new("torchlight")
    upload(table, "Rumor\nIt floods.\n", "Crypt.csv", replace=True)
    text = written(table.state.game, RUMORS, RUMORS.at(table.referee.reader("gm")).values(), kind)
    upload(table, re.sub("Crypt(?!:)", "Tower", text), f"rumors.{kind}")
    assert [card.deck for card in RUMORS.at(table.referee.reader("gm")).values()] == ["Crypt", "Tower"]


def test_a_steeper_xp_table_strikes_the_levels_that_it_has_passed():
    table = Table.new("torchlight")
    upload(table, f"Level,XP\n2,{EXPERIENCE.builtin['Level 2'].xp + 1}\n", "xp.csv")
    assert list(EXPERIENCE.at(table.referee.reader("gm"))) == list(EXPERIENCE.builtin)
    entry = upload(table, "Level,XP\n2,1000\n3,2500\n", "xp.csv")
    assert [row.xp for row in EXPERIENCE.at(table.referee.reader("gm")).values()] == [50, 1000, 2500]
    assert "Struck to make way: Level 4, " in entry.text
