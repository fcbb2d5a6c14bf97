from tests.support.eavesdropping import MARK, overheard_by
from tests.support.waiting import eventually


def seat_a_party(server):
    gm = server.new_table("torchbearer")
    ada = gm.join("Ada")
    ada.move("character.ready", name="Yrsa Wetboots")
    return gm, ada, ada.pieces("character")[0]["id"]


def test_hidden_monsters_and_unapplied_twists_reach_no_player(server):
    gm, ada, yrsa = seat_a_party(server)
    with overheard_by(ada, gm):
        stats = {"name": MARK, "instinct": MARK, "weapons": [{"name": MARK}]}
        lurker = gm.move("monster.new", monster=stats, count=2, hidden=True)["put"][0]["id"]
        gm.move("condition.set", creature=lurker, condition="Injured")
        gm.move("override", piece=lurker, values={"nature": 5})
        ada.move("test.begin", creature=yrsa, skill="Scout")
        test = ada.pieces("test")[0]["id"]
        assert gm.attempt("test.oppose", test=test, rival=lurker).status_code == 409
        assert gm.attempt("test.help", test=test, helper=lurker).status_code == 409
        for ask in (ada.attempt, ada.preview):
            hidden, missing = (ask("animal.trap", hero=yrsa, animal=each).text for each in (lurker, "monster-99"))
            assert hidden == missing
        gm.move("discard", piece=test)
        gm.move("phase.begin", phase="town")
        gm.move("override", piece=yrsa, values={"skills": {"Healer": 2, "Fighter": 4}})
        assert "is hidden" in gm.attempt("treat", hero=yrsa, patient=lurker).text
        gm.move("twist.roll", faces=[15])
        gm.move("undo", entry=gm.move("discard", piece=lurker)["seq"])
    assert "earth heaves" not in "".join(ada.heard)
    gm.move("conflict.start", type="Kill", captain=yrsa, foes=[lurker])
    assert ada.pieces("monster")[0]["name"] == MARK


def test_a_monster_in_sight_keeps_its_tactics_from_the_players(server):
    gm, ada, yrsa = seat_a_party(server)
    with overheard_by(ada, gm):
        stats = {
            "name": "Eel",
            "instinct": MARK,
            "dispositions": {MARK: 9},
            "weapons": [{"name": "Bite"}, {"name": MARK}],
        }
        gm.move("monster.new", monster=stats)
        eel = ada.pieces("monster")[0]["id"]
        gm.move("override", piece=gm.pieces("tactics")[0]["id"], values={"instinct": MARK * 2})
        gm.move("conflict.start", type="Kill", captain=yrsa, foes=[eel])
        assert ada.preview("conflict.arm", fighter=eel).status_code == 403
        gm.move("conflict.close", remove_the_monsters=True)
    assert gm.pieces("tactics") == []


def test_neither_side_hears_the_others_script(server):
    gm, ada, yrsa = seat_a_party(server)
    goblin = gm.move("monster.add", name="Gutter Goblin")["put"][0]["id"]
    gm.move("conflict.start", type="Kill", captain=yrsa, foes=[goblin])
    ada.move("test.roll", test=ada.pieces("test")[0]["id"], faces=[4, 4, 1, 1, 1])
    for seat in (gm, ada):
        seat.heard.clear()
    with overheard_by(ada, gm), overheard_by(gm, gm):
        for seat, side, fighter, later in ((ada, "party", yrsa, "Maneuver"), (gm, "foes", goblin, "Defend")):
            deeds = [{"fighter": fighter, "action": action} for action in ("Attack", later, later)]
            seat.move("conflict.script", side=side, deeds=deeds)
        for seat in (gm, ada):
            seat.preview("conflict.reveal")
        gm.move("conflict.reveal")

    def scripted(seat):
        heard = "".join(seat.heard).replace(" ", "")
        pairs = ((yrsa, "Attack"), (yrsa, "Maneuver"), (goblin, "Defend"))
        return [action for fighter, action in pairs if f'"fighter":"{fighter}","action":"{action}"' in heard]

    assert (scripted(gm), scripted(ada)) == (["Attack", "Defend"], ["Attack", "Maneuver"])


def test_trying_a_fight_does_not_replay_the_players_script(server):
    gm, ada, yrsa = seat_a_party(server)
    goblin = gm.move("monster.add", name="Gutter Goblin")["put"][0]["id"]
    gm.move("conflict.start", type="Kill", captain=yrsa, foes=[goblin])
    ada.move("test.roll", test=ada.pieces("test")[0]["id"], faces=[4, 4, 1, 1, 1])
    ada.move("conflict.script", side="party", deeds=[{"fighter": yrsa, "action": "Maneuver"}] * 3)
    tried = gm.request("POST", "/simulations", json={"encounter": {}, "fights": 1, "seed": 1}).json()
    path = f"/simulations/{tried['id']}"
    eventually(lambda: not gm.request("GET", path).json()["running"], 300)
    entries = gm.request("GET", f"{path}/fights/0").json()["entries"]
    moves = [entry["move"] for entry in entries]
    assert "conflict.start" not in moves
    assert moves[: moves.index("conflict.reveal")].count("conflict.script") == 2
    assert len(ada.pieces("script")) == 1
