import json
import uuid

import pytest

from tests.support.cli import rushlight
from tests.support.files import GAMES
from tests.support.torchbearer import PLAIN


def upload(client, content):
    query = {"id": uuid.uuid4().hex, "move": "character.upload", "name": "hero.json"}
    return client.request("POST", "/uploads", params=query, content=content)


def download(client, character):
    return client.request("GET", f"/characters/{character['id']}")


@pytest.mark.parametrize("game", GAMES)
def test_what_the_command_line_prints_comes_in_and_goes_out_the_same(server, game):
    printed = rushlight("character", game, "--json", "--seed", 5, "--count", 8).stdout
    ada = server.new_table(game).join("Ada")
    # As PowerShell's > saves it.
    reply = upload(ada, printed.replace("\n", "\r\n").encode("utf-16"))
    assert reply.status_code == 200, reply.text
    files = [download(ada, each).json() for each in ada.pieces("character")]
    sheets = [{name: value for name, value in file.items() if name != "extras"} for file in files]
    assert sheets == [json.loads(line) for line in printed.splitlines()]


def test_a_download_holds_the_belongings(server):
    ada, crow = server.new_table("torchbearer").join("Ada"), {"name": "Crow", "caught": "taken young"}
    ada.move("character.import", file=PLAIN | {"name": "Wren", "companions": [crow]})
    assert download(ada, ada.pieces("character")[0]).json()["companions"] == [crow]


def test_a_hidden_character_is_refused_as_a_missing_one(server):
    gm = server.new_table("torg")
    ada = gm.join("Ada")
    gm.move("character.new", name="The Abbot", hidden=True)
    (abbot,) = gm.pieces("character")
    hidden, missing = download(ada, abbot), download(ada, {"id": "character-999"})
    assert (hidden.status_code, hidden.text) == (409, missing.text)
    assert download(gm, abbot).json()["name"] == "The Abbot"


def test_a_file_of_another_game_changes_nothing(server):
    gm = server.new_table("torg")
    before, reply = gm.view(), upload(gm, json.dumps(PLAIN | {"name": "Wren"}))
    assert (reply.status_code, gm.view()) == (422, before)
    assert reply.json()["error"]["message"].endswith("character: its “game” is “torchbearer”.")
