"""Downloading a pack, editing it, and bringing it back."""

import csv
import io

import pytest

from rushlight import Table
from rushlight.engine import Malformed, Upload
from rushlight.games.common.aids.rumors import DealtRumors
from rushlight.games.common.game_data.pack_changes import preview_of
from rushlight.games.registry import all_games, find_game
from rushlight.packs import find_pack, packs_of
from rushlight.packs.cells import row_of
from rushlight.packs.files import decoded, read_data
from rushlight.packs.writing import as_file, written
from tests.support.cli import refusal

TOWN = "Rumor,Truth\nThe miller hides gold under the wheel.,Copper.\nWolves took the ferryman.,No.\n"


def upload(table, text, name="weapons.csv", **args):
    return table.gm.move("pack.upload", file={"name": name, "text": text}, **args)


def entries(table, pack="weapons"):
    return find_pack(table.state.game, pack).at(table.referee.reader("gm"))


def deck(table):
    return sorted((card.text, card.truth) for card in entries(table, "rumors").values() if "Town" in card.deck)


def preview(table, text, name="weapons.csv", replace=False):
    return preview_of(table.referee.reader("gm"), Upload(name=name, text=text), "", replace=replace, corrects=True)


def downloaded(game, pack):
    chosen = find_pack(find_game(game), pack)
    return list(csv.DictReader(io.StringIO(written(find_game(game), chosen, chosen.builtin.values(), "csv")[1:])))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_no_cell_but_that_of_rules_is_json(game):
    for pack in packs_of(game).values():
        for entry in pack.builtin.values():
            raw = [name for name, cell in row_of(pack, entry).items() if str(cell).startswith(("[", "{"))]
            assert raw in ([], ["rules"]), (pack.id, entry.name)


def test_a_spreadsheet_finds_no_date_or_formula_in_a_download():
    assert "3 to 4" in [row["roll"] for row in downloaded("torg", "random tables")]
    axe = downloaded("torchbearer", "weapons")[0]
    assert (axe["name"], axe["attack"], axe["defend"], axe["feint"]) == ("Battle axe", "'+1s", "'-1D", "")


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_file_of_names_alone_changes_nothing_in_any_pack(game):
    table = Table.new(game.id)
    for pack in (pack for pack in packs_of(game).values() if pack.builtin and not pack.model.name_from):
        upload(table, "name\n" + "".join(f'"{name}"\n' for name in pack.builtin), "a.csv", pack=pack.id)
        assert dict(entries(table, pack.id)) == pack.builtin


def test_an_action_that_is_left_out_keeps_its_bonus_and_an_empty_cell_clears_it():
    table = Table.new("torchbearer")
    upload(table, 'Name,Attack,Maneuver\nBattle axe,"+2s, +1D vs Feint",\nBow,,\n')
    axe, bow, was = entries(table)["Battle axe"], entries(table)["Bow"], entries(Table.new("torchbearer"))
    assert [each.in_words() for each in axe.bonuses] == ["Attack +2s", "Attack +1D vs Feint", "Defend −1D"]
    assert (axe.hands, bow) == (was["Battle axe"].hands, was["Bow"].but(bonuses=()))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Name,Type,Cost,Damage,Size\nlong bow,piercing,80,1,Large\n"),
        ("weapons.yaml", "- {name: Long Bow, cost: 80}"),
    ],
)
def test_the_long_bow_is_still_a_missile_weapon(name, text):
    table = Table.new("torchlight")
    upload(table, "Name,Range\nLong Bow,333\n")
    upload(table, text, name)
    bow = entries(table)["Long Bow"]
    assert (bow.cost, bow.missile, bow.range) == (80, True, 333)


@pytest.mark.parametrize("kind", ["csv", "xlsx", "yaml", "json"])
def test_a_download_puts_back_all_that_was_changed_since(kind):
    table = Table.new("torchlight")
    before = dict(entries(table))
    data = as_file(table.state.game, find_pack(table.state.game, "weapons"), before.values(), kind)
    upload(table, "Name,Fumble,Group\nDagger,yes,Cutlery\n")
    table.gm.move("pack.upload", file=Upload(name=f"weapons.{kind}", data=data))
    assert dict(entries(table)) == before


@pytest.mark.parametrize("cost", ["n/a", "N/A", "-", "—", "?", "varies"])
def test_a_cost_that_is_no_number_is_not_0(cost):
    with pytest.raises(Malformed, match="row 2, cost"):
        upload(Table.new("torchlight"), f"Name,Cost\nRope,{cost}\n", "gear.csv")


def test_an_empty_cost_is_kept_or_is_said_to_be_free():
    table = Table.new("torchlight")
    assert "Kazoo has no cost, so it is free." in upload(table, "Name,Cost\nTome,\nKazoo,\n", "gear.csv").text
    assert entries(table, "gear")["Tome"] == entries(Table.new("torchlight"), "gear")["Tome"]


@pytest.mark.parametrize("name", ["Town.csv", "Town (1).csv", "Town(2).csv", "Town - Copy.csv", "Town copy 2.csv"])
def test_correcting_a_word_replaces_the_card(name):
    table = Table.new("torg")
    upload(table, TOWN, "Town.csv")
    upload(table, "Rumor\nThe miller hides silver under the wheel.\nThe well sings.\n", name)
    assert deck(table) == [
        ("The miller hides silver under the wheel.", "Copper."),
        ("The well sings.", ""),
        ("Wolves took the ferryman.", "No."),
    ]


def test_a_like_rumor_is_new_if_the_old_one_is_in_the_file_too_or_the_gm_says_so():
    table = Table.new("torg")
    upload(table, TOWN, "Town.csv")
    upload(table, TOWN + "Bears took the ferryman.,\n", "Town.csv")
    upload(table, "Rumor\nOwls took the ferryman.\n", "Town.csv", corrects=False)
    assert len(deck(table)) == 4


def test_a_corrected_card_that_was_dealt_is_not_dealt_again():
    table = Table.new("torg")
    table.join("Ada")
    upload(table, "Rumor\nIt flods.\n", "Town.csv")
    table.gm.move("rumor.deal", decks=["Town"])
    upload(table, "Rumor\nIt floods.\n", "Town.csv")
    assert table.gm.find(DealtRumors).names == ("Town: It floods.",)


def test_the_preview_shows_each_field_and_changes_nothing():
    table = Table.new("torchbearer")
    (found,) = preview(table, "Name,Attack\nBattle axe,+2s\nWhip,-1D\nSword,\n", replace=True).packs
    changes = [
        (entry.name, *(tuple(each.model_dump().values()) for each in entry.fields))
        for entry in (*found.changed.entries, *found.added.entries)
    ]
    assert changes == [("Battle axe", ("Attack", "+1s", "+2s")), ("Whip", ("Attack", "", "-1D"))]
    assert (found.unchanged, found.removed.count, "Whip" in entries(table)) == (1, len(entries(table)) - 2, False)


def test_only_the_gm_has_a_preview_and_only_the_command_line_speaks_of_flags(server, tmp_path):
    gm, text = server.new_table("torchlight"), b"Name\nThing\n"
    assert gm.join("Ada").request("POST", "/packs/uploads?name=a.csv", content=text).status_code == 403
    for content in (text, b"SQLite format 3\0"):
        reply = gm.request("POST", "/packs/uploads?name=a.csv", content=content)
        assert (reply.is_client_error, "--" in reply.text) == (True, False)
    (tmp_path / "a.csv").write_bytes(text)
    assert "--pack" in refusal("pack", "check", tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("It’s so.", "cp1252"),
        ("Под мельницей живут крысы.", "cp1251"),
        ("古い水車小屋にネズミが住んでいる。", "cp932"),
    ],
)
def test_text_from_an_older_windows(text, encoding):
    assert decoded(f"Rumor\n{text}\n".encode(encoding)) == f"Rumor\n{text}\n"


def test_yaml_with_no_schema_has_numbers_and_ticks(tmp_path):
    (tmp_path / "a.yaml").write_text("a: &x [1, '2', 2.5, true, No, ~]\nb: *x\n")
    assert read_data(tmp_path / "a.yaml") == dict.fromkeys("ab", [1, "2", 2.5, True, "No", None])  # noqa: RUF024
