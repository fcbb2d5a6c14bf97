"""Any input gives a result or one of our own errors. RUSHLIGHT_LONG=20 tries twenty times as many."""

import copy
import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rushlight import RushlightError, Table
from rushlight.engine.views import entry_view
from rushlight.games.registry import all_games
from rushlight.packs import packs_of
from rushlight.packs.writing import written
from rushlight.store import Store
from rushlight.store.archive import export_whole, restore
from tests.support.server import Server

TIMES = int(os.environ.get("RUSHLIGHT_LONG", "1"))
GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
ODD = [None, True, -1, 0, 2**31, 2**63, 10**30, 1.5, "", "\0", "gm", "d8", "x" * 200, [], [[]], [0], {}, {"": {}}]
SIGNS = [*",;\t\n\"'[]{}:&*!|>#-?% ", "\0", "1e999", "9" * 5000, "٣", "<<: ", "- ", "!!python/name:a ", "\n\n"]


def damaged(data, draw):
    """With one value, at any depth, replaced or removed."""
    data = holder = copy.deepcopy(data)
    while True:
        key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 9))):
            break
        holder = holder[key]
    if draw(st.integers(0, 5)):
        holder[key] = draw(st.sampled_from(ODD))
    else:
        del holder[key]
    return data


@GAMES
def test_the_pack_reader(game):
    files = [
        (f"{pack.id}.{kind}", written(game, pack, list(pack.builtin.values())[:2], kind))
        for pack in packs_of(game).values()
        for kind in ("csv", "yaml", "json")
    ]
    table = Table.new(game)
    before = dict(table.state.pieces)

    @settings(max_examples=150 * TIMES)
    @given(st.sampled_from(files), st.randoms(use_true_random=False), st.booleans())
    def check(file, chance, replace):
        name, text = file
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(text) + 1)
            text = text[:place] + chance.choice(SIGNS) + text[place + chance.choice([0, 1, 5, 40]) :]
        try:
            entry = table.gm.move("pack.upload", file={"name": name, "text": text}, replace=replace)
            table.gm.move("undo", entry=entry.seq)
        except RushlightError:
            pass
        assert table.state.pieces == before

    check()


@GAMES
def test_the_importers(game, tmp_path):
    table = Table.new(game, seed=1)
    ada, character = table.join("Ada"), game.random_character(table.referee.dice)
    ada.move("character.import", file=character)
    table.gm.move("undo", entry=ada.move("roll", dice="d6").seq)
    exported = json.loads(export_whole(table.state, table.journal).model_dump_json())

    @settings(max_examples=60 * TIMES)
    @given(st.data())
    def check(data):
        try:
            arrived = Table.new(game).gm.move("character.import", file=damaged(character, data.draw))
            assert "character" in arrived.model_dump_json()
        except RushlightError:
            pass
        try:
            state, journal = restore(damaged(exported, data.draw))
        except RushlightError:
            return
        table_id = store.create(state, journal).table
        assert store.load(table_id).pieces == state.pieces
        assert all(entry_view(entry, "gm").model_dump_json() for entry in store.since(table_id, game, 1))

    with closing(Store(tmp_path / "imported.sqlite3")) as store:
        check()


def test_the_http_api_keeps_to_its_openapi_file(tmp_path):
    limits = {"RUSHLIGHT_MAX_MOVE_BURST": "100000", "RUSHLIGHT_MAX_GUESSES": "100000"}
    with Server(tmp_path, env=limits) as server:
        gm = server.new_table("torchbearer")
        real = {"path.table": gm.table, "path.game": "torchbearer"}
        settings_file = "[parameters]\n" + "".join(f'"{name}" = "{value}"\n' for name, value in real.items())
        (tmp_path / "schemathesis.toml").write_text(settings_file)
        checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
        command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json", "--seed=1"]
        command += [f"--checks={checks}", f"--max-examples={10 * TIMES}", "--phases=coverage,fuzzing"]
        command += ["--header", f"Authorization: Bearer {gm.token}", "--generation-database=none"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env=os.environ | {"NO_PROXY": "*"})
        assert done.returncode == 0, done.stdout + done.stderr
