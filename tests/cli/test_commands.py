import sys
from fractions import Fraction

import pytest

from tests.support.cli import as_json, refusal, rushlight
from tests.support.server import SeatClient, Server


def test_roll_reads_sums_and_pools():
    assert as_json("roll", "4d6kh3", "--faces", "1,3,5,6")["total"] == 14
    pool = as_json("roll", "d6 d6 d8 d12", "--game", "torchlite", "--faces", "4,1,6,8")
    assert (pool["total"], pool["effect"], pool["hitches"], pool["dice"][3]["face"]) == (14, 6, 1, 8)
    assert rushlight("roll", "d20+4", "dex", "save", "--faces", "9").stdout == "13 dex save\nd20=9\n"


def test_a_seed_repeats_a_roll():
    assert as_json("roll", "20d100", "--seed", 5) == as_json("roll", "20d100", "--seed", 5)


def test_odds_are_exact_fractions():
    assert as_json("odds", "2d6")["distribution"]["7"] == "1/6"
    assert " 7   16.7%     58.3%  █" in rushlight("odds", "2d6").stdout
    pool = as_json("odds", "d8 d8 d6", "--game", "torchlite", "--keep", 3)
    assert sum(Fraction(each["chance"]) for each in pool["outcomes"]) == 1
    assert (pool["outcomes"][-1], pool["botch"]) == ({"total": 22, "effect": 4, "chance": "1/384"}, "1/384")


@pytest.mark.parametrize(
    ("flags", "success"),
    [(["torchlite"], "295/384"), (["torchlite", "--first"], "11549/13824"), (["torg"], "11549/13824")],
)
def test_ties_go_by_the_game(flags, success):
    odds = as_json("odds", "d8 d8 d6", "--vs", "d6 d6", "--game", *flags)
    assert (odds["success"], odds["heroic"]) == (success, "931/2304")


def test_moves_lists_help_and_schemas():
    moves = {move["name"]: move for move in as_json("moves", "torchlite")}
    assert (moves["say"]["option"], moves["say"]["schema"]["required"]) == (None, ["text"])
    assert all(move["help"] for move in moves.values())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "3d"], "»3d«"),
        (["roll", "2d6", "--faces", "3,x"], "“x” is not one"),
        (["roll", "2d6", "--faces", "3,4,5"], "Too many faces"),
        (["roll", "d6", "--game", "chess"], "torchlite"),
        (["roll", "d20 d8", "--game", "torg"], "no d20"),
        (["roll"], "TEXT"),
        (["odds", "2d6", "--vs", "d8"], "--vs does not apply"),
        (["odds", "d8", "--game", "torchlite", "--keep", "0"], "1 or more"),
        (["odds", "1000d1000"], "too long"),
        (["moves", "chess"], "no game “chess”"),
        (["tables", "--db", "no/such/file"], "no database at"),
        (["check", "--db", "~nobody9/" + "x" * 300], "no database at"),
        (["serve", "--port", "0", "--db", "mysql://localhost/x"], "SQLite"),
        (["--port", "70000"], "65535"),
    ],
    ids=str,
)
def test_bad_input_exits_with_2_and_a_message(arguments, cause):
    assert cause in refusal(*arguments)


def test_a_bad_setting_is_named():
    assert "RUSHLIGHT_MAX_DICE" in refusal("roll", "d6", env={"RUSHLIGHT_MAX_DICE": "lots"})


def test_a_busy_port_gets_a_clear_message(server, tmp_path):
    assert f"Port {server.port} is in use" in refusal("serve", "--port", server.port, "--db", tmp_path / "db")


def test_tables_lists_them_and_issues_a_gm_link_while_the_server_runs(server):
    gm = server.new_table()
    assert {each["id"]: each["name"] for each in as_json("tables", "--db", server.db)}[gm.table] == "Test table"
    fresh = as_json("tables", "--db", server.db, "--new-link", gm.table)
    assert gm.request("GET").status_code == 401
    assert SeatClient(server, gm.table, fresh["token"], "gm").view()["seat"] == "gm"
    assert "no such table" in refusal("tables", "--db", server.db, "--new-link", "nope")


def test_with_lan_the_banner_and_the_invitation_use_the_network_address(tmp_path):
    one_network = (
        "import ifaddr, rushlight.cli; "
        "ifaddr.get_adapters = lambda: [ifaddr.Adapter('w', 'wlan0', [ifaddr.IP('192.0.2.7', 24, 'wlan0')])]; "
        "rushlight.cli.main()"
    )
    with Server(tmp_path, "--lan", command=[sys.executable, "-c", one_network, "serve"]) as server:
        invitation = server.new_table().request("GET", "/invite").json()
    assert f"http://192.0.2.7:{server.port}" in server.banner
    assert "█" in server.banner
    assert (invitation["link"].startswith(f"http://192.0.2.7:{server.port}/join/"), invitation["local"]) == (
        True,
        False,
    )
