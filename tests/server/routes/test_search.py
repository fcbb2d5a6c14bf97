import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from rushlight import Table
from rushlight.server.background import Queue
from rushlight.server.searching import catch_up
from rushlight.store import Store
from rushlight.store.backup import back_up
from rushlight.store.checking import damage_in
from rushlight.store.deleting import clear_deleted, shut_table
from rushlight.store.restoring import restore_backup
from rushlight.store.search import BATCH
from tests.support.bouts import party_at
from tests.support.server import Server


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def either(request, tmp_path_factory):
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
        return
    with Server(tmp_path_factory.mktemp("search"), db=request.getfixturevalue("postgres").new_database()) as running:
        yield running


def hits(seat, query):
    return seat.request("GET", "/search", params={"q": query}).raise_for_status().json()["hits"]


def kinds(seat, query):
    return [hit["kind"] for hit in hits(seat, query)]


def lines(seat, **asked):
    entries = seat.request("GET", "/journal", params=asked).raise_for_status().json()["entries"]
    return [entry["lines"][0]["text"] for entry in entries]


def test_case_accents_and_signs_are_ignored_and_the_start_of_a_word_matches(either):
    gm = either.new_table()
    text = "Éowyn’s Großvater saw Bjørnstad in İzmir, NEAR 東京都庁 and ὈΔΥΣΣΕΎΣ; हिन्दी 🐉 snake_pit 한국어"
    seq = gm.move("say", text=text)["seq"]
    found = ["eowyn's", "GROSSV", "bjornst", "izmir", "IZMİR", "京都", "庁", "οδυσσευς", "हिन्", "🐉", "한국", "eow pit"]
    found += ['"eowyn', "eowyn AND", "NEAR(eowyn)", "eowyn:* & !izmir", "-eowyn\\", "%eowyn\0"]
    for query in found:
        assert [(hit["seq"], hit["text"]) for hit in hits(gm, query)] == [(seq, text)], query
    for query in ("owyn", "eowyn OR zebra", "都京", "", '"', "*", "' --", "%"):
        assert hits(gm, query) == [], query
    assert hits(either.new_table(), "eowyn") == []
    assert "200 characters" in gm.request("GET", "/search", params={"q": "a" * 201}).text


def test_a_seat_cannot_tell_that_anything_hidden_matched(either):
    gm = either.new_table()
    ada, bo = gm.join("Ada"), gm.join("Bo")
    gm.move("say", text="Quillon waits.")
    before = hits(bo, "quillon")
    for number in range(70):
        ada.move("say", text=f"Quillon {number}", to="gm")
    gm.move("note.add", text="Quillon lies.", secret=True)
    gm.move("extra.add", name="Quillon", hidden=True)
    gm.move("pack.put", pack="foes", entry={"name": "Quillon", "dice": [6, 6]})
    assert gm.upload("adventure.upload", "a.md", b"# Keep\n\n## Gate\n\nQuillon hides here.").status_code == 200
    ada.move("note.private", text="Zephyrine")
    assert hits(bo, "quillon") == before != []
    assert set(kinds(gm, "quillon")) == {"journal", "note", "foe", "data", "prepared-scene"}
    assert [hit["text"] for hit in hits(ada, "quillon")] == [f"Quillon {number}" for number in range(69, 19, -1)]
    assert (kinds(ada, "zephyr"), kinds(gm, "zephyr")) == (["note"], [])
    assert "rewind" in [hit["move"] for hit in hits(gm, "rewind")]
    assert "rewind" not in [hit["move"] for hit in hits(bo, "rewind")]


def test_what_is_undone_or_hidden_again_stops_matching(either):
    gm = either.new_table()
    ada = gm.join("Ada")
    undo = gm.move("undo", entry=gm.move("roll", dice="d20 Quillon")["seq"])
    assert "Quillon" in undo["lines"][0]["text"]
    assert kinds(ada, "quillon") == []
    gm.move("undo", entry=undo["seq"])
    assert kinds(ada, "quillon") == ["journal"]

    note = gm.move("note.add", text="Zephyrine lies.", secret=True)["put"][0]["id"]
    gm.move("note.reveal", note=note)
    assert [hit["piece"] for hit in hits(ada, "zephyr")] == [note]
    gm.move("note.hide", note=note)
    assert (kinds(ada, "zephyr"), kinds(gm, "zephyr")) == ([], ["note"])

    gm.move("session.end")
    recap = gm.pieces("note")[-1]["id"]
    gm.move("note.edit", note=recap, text="Marrowgate fell.")
    gm.move("note.reveal", note=recap)
    gm.move("session.start")
    assert kinds(ada, "marrowg") == ["recap"]
    gm.move("note.hide", note=recap)
    assert kinds(ada, "marrowg") == []


@pytest.mark.parametrize("game", ["torchlite", "torchbearer", "torchlight", "torg"])
def test_the_index_and_the_filters(either, game):
    gm = either.new_table(game)
    ada, bo = party_at(gm.join("Ada"), game, 1), gm.join("Bo")
    hero = ada.pieces("character")[0]
    assert hits(bo, hero["name"])[0]["piece"] == hero["id"]
    said = ada.move("say", text="Onward.")["seq"]
    bo.move("say", text=f"Where is {hero['name']}?")
    rolled = bo.move("roll", dice="2d6")
    gm.move("roll", dice="d20", secret=True)
    bo.move("star", entry=said)
    ended = gm.move("session.end")["seq"]
    gm.move("note.edit", note=gm.pieces("note")[-1]["id"], title="The bell")

    assert lines(bo, only="rolls", after=said) == [rolled["lines"][0]["text"]]
    assert lines(bo, only="story", before=ended)[-2:] == ["Onward.", f"Where is {hero['name']}?"]
    assert lines(gm, only="starred") == ["Onward."]
    assert hero["name"] in lines(bo, character=hero["id"])[0]
    assert lines(bo, character=hero["id"], before=ended)[-1] == "Onward."

    def index(seat):
        sessions = seat.request("GET", "/journal/index").json()["sessions"]
        return [(each["number"], each["first"], each["title"]) for each in sessions]

    assert (index(gm), index(bo)) == ([(1, 1, "The bell"), (2, ended + 1, "")], [(1, 1, "")])
    gm.move("rewind", entry=ended - 1)
    assert index(gm) == [(1, 1, "")]


def test_filters_page_both_ways_and_refuse_what_is_hidden_as_missing(either):
    gm = either.new_table()
    ada = gm.join("Ada")
    seqs = [gm.move("say", text=str(number))["seq"] for number in range(70)]
    for asked in ({}, {"only": "story"}):
        assert lines(ada, before=seqs[60], **asked) == [str(number) for number in range(10, 60)]
        assert lines(ada, after=seqs[4], **asked) == [str(number) for number in range(5, 55)]
        assert lines(ada, after=10**12, **asked) == []
    hidden = gm.move("character.new", name="Spy", gmc=True, hidden=True)["put"][0]["id"]
    replies = [ada.request("GET", "/journal", params={"character": each}) for each in (hidden, "character-999")]
    assert replies[0].text == replies[1].text
    assert replies[0].is_client_error
    assert "not both" in ada.request("GET", "/journal?before=3&after=1").text


def test_the_index_is_shared_by_processes_and_left_out_of_backups_and_goes_with_its_table(
    location, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "other").mkdir()
    with Server(tmp_path, db=location) as one, Server(tmp_path / "other", db=location) as other:
        gm, neighbour = one.new_table(), one.new_table()
        for seat in (gm, gm.at(other), neighbour):
            seat.move("say", text="Quillon")
        with ThreadPoolExecutor() as pool:
            assert list(pool.map(kinds, (gm, gm.at(other)), ["quillo"] * 2)) == [["journal"] * 2] * 2
        assert kinds(neighbour, "quillo") == ["journal"]
    with closing(Store(location)) as store:
        assert (store.database.damage(), damage_in(store, gm.table)) == ([], [])
        with store.database.reading() as db:
            back_up(db, tmp_path / "backup.sqlite3")
        shut_table(store, gm.table)
        clear_deleted(store)
        with store.database.reading() as db:
            for name in ("search_passages", "search_progress"):
                assert db.exec_driver_sql(f"SELECT DISTINCT table_id FROM {name}").all() == [(neighbour.table,)]
    restore_backup(tmp_path / "backup.sqlite3", location)
    with Server(tmp_path, db=location) as restored:
        assert kinds(gm.at(restored), "quillo") == ["journal"] * 2


def test_a_long_journal_is_indexed_in_whole_batches_while_it_is_played(location):
    table = Table.new("torg")
    for number in range(2 * BATCH + 10):
        table.gm.move("say", text=f"Quillon {number}")
    with closing(Store(location)) as store, ThreadPoolExecutor(1) as threads:
        table_id, queue = store.create(table.state, table.journal).table, Queue(threads, "searches", 1)
        for at_least, indexed in ((BATCH, 2 * BATCH), (1, table.state.seq)):
            asyncio.run(catch_up(store.search, queue, table_id, table.state.game, at_least=at_least))
            found = store.search.with_words(table_id, "gm", ["quillon"])
            assert [entry.seq for entry in found] == list(range(indexed, 1, -1))


def test_a_foe_that_was_only_glimpsed_stops_matching_when_it_hides(server):
    gm = server.new_table()
    ada = gm.join("Ada")
    foe = gm.move("extra.add", name="Quillon", hidden=True)["put"][0]["id"]
    gm.move("actor.reveal", actor=foe)
    assert kinds(ada, "quillon") == ["foe"]
    gm.move("actor.reveal", actor=foe, hidden=True)
    assert kinds(ada, "quillon") == []


def test_a_speaker_is_found_with_their_words_and_apostrophes_may_be_left_out(either):
    ada = either.new_table().join("Ada")
    ada.move("say", text="We don’t trust O'Brien.")
    assert [kinds(ada, query) for query in ("ada trust", "dont obrien", "brien don't")] == [["journal"]] * 3


def test_earlier_lines_come_a_page_at_a_time(either):
    gm = either.new_table()
    ada = gm.join("Ada")
    gm.move("note.add", title="Quillon", text="A note.")
    gm.move("note.add", title="Quillon’s plot", text="Hidden.", secret=True)
    said = [gm.move("say", text=f"Quillon {number}.")["seq"] for number in range(52)]

    def page(**more):
        return ada.request("GET", "/search", params={"q": "quillon", **more}).raise_for_status().json()

    first = page()
    second = page(before=first["more_before"])
    assert [hit["seq"] for hit in first["hits"] + second["hits"]] == [None, *reversed(said)]
    assert second["more_before"] is None
    assert page(before=said[-2])["more_before"] is None
    assert len(page(before=10**30)["hits"]) == 50
