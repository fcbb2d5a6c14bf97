import sqlite3
from contextlib import closing

from tests.support.eavesdropping import MARK, overheard_by


def test_no_kind_of_secret_reaches_another_seat(server):
    gm = server.new_table()
    ada, bo = gm.join("Ada"), gm.join("Bo")
    bo.move("character.ready", name="Pip Underbough")
    pip = bo.pieces("character")[0]["id"]
    with overheard_by(bo, gm):
        for author in (gm, ada):
            note = author.move("note.add", text=MARK, title=MARK, secret=True)["put"][0]["id"]
            author.move("note.edit", note=note, text=f"{MARK} again")
            author.move("roll", dice=f"d20+1 {MARK}", secret=True)
            rolled = author.move("roll", dice=f"{MARK} d8 d6", secret=True)
            gm.move("undo", entry=rolled["seq"])
        gm.move("note.reveal", note=gm.pieces("note")[0]["id"], to=[ada.seat])
        ada.move("say", text=MARK, to="gm")
        gm.move("difficulty.set", size=12, traits=f"{MARK} d10", secret=True)
        gm.move("extra.add", name=MARK, hidden=True)
        gm.move("character.new", name=MARK, gmc=True, hidden=True)
        foe = gm.move("challenge.add", name=MARK, form="challenge", drives=[MARK], hidden=True)["put"][0]["id"]
        gm.move("trait.set", actor=foe, name=f"{MARK} Claws", set="signature", size=8)
        gm.move("challenge.escalate", challenge=foe)
        gm.move("challenge.bide", challenge=foe)
        gm.move("condition.take", actor=foe, name="Damaged")
        gm.move("override", piece=foe, values={"name": f"{MARK} II"})
        gm.move("scene.next", downtime=True)
        gm.move("session.end")
        gm.move("session.start")
        gm.move("order.start", first=pip)
        gm.move("rewind", entry=gm.move("discard", piece=foe)["seq"] - 1)
        assert bo.preview("act", actor=pip, pool=["Agility"]).status_code == 200
        assert bo.preview("order.pass").json()["choices"] == [pip]
        for seq in range(1, gm.view()["seq"]):
            bo.attempt("undo", entry=seq)
    assert not [entry for entry in bo.view()["journal"] if entry["dice"]]
    assert MARK in ada.request("GET").text


def test_a_hidden_thing_is_refused_exactly_as_a_missing_one(server):
    gm = server.new_table()
    bo = gm.join("Bo")
    bo.move("character.ready", name="Pip Underbough")
    act = {"actor": bo.pieces("character")[0]["id"], "pool": ["Agility"]}
    entry = gm.move("challenge.add", name="Ambush", hidden=True)
    hidden = entry["put"][0]["id"]
    for ask in (bo.attempt, bo.preview):
        assert ask("act", against=hidden, **act).text == ask("act", against="challenge-99", **act).text
        aims = [{"kind": "stress", "name": "Damaged", "target": target} for target in (hidden, "challenge-99")]
        assert ask("act", aim=aims[0], **act).text == ask("act", aim=aims[1], **act).text
    assert bo.attempt("undo", entry=entry["seq"]).text == bo.attempt("undo", entry=9).text.replace(" 9 ", " 4 ")


def test_the_pause_card_and_tokens_leave_no_trace_on_disk(server):
    gm = server.new_table()
    ada = gm.join("Ada")
    entry = ada.move("safety.pause", id="ada-was-here")
    with closing(sqlite3.connect(server.db)) as db:
        row = str(
            db.execute("select * from entries where table_id = ? and seq = ?", (gm.table, entry["seq"])).fetchone()
        )
        everything = "".join(db.iterdump())
    assert "pause card" in row
    assert [trace for trace in (ada.seat, "Ada", "ada-was-here") if trace in row] == []
    assert [token for token in (gm.token, ada.token) if token in everything + server.log + server.banner] == []
