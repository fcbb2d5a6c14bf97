import pytest

from rushlight.games.registry import all_games
from tests.support.eavesdropping import MARK, overheard_by

GAMES = pytest.mark.parametrize("game", [game.id for game in all_games()])


def bestiary_of(server, game):
    packs = server.http.get(f"/api/games/{game}").json()["packs"]
    return "foes" if "foes" in packs else "monsters", (packs.get("foes") or packs["monsters"])["entries"]


@GAMES
def test_a_fight_is_offered_once_a_foe_is_in_sight_and_every_seat_hears_who_is_waited_for(server, game):
    gm = server.new_table(game)
    ada, (_, foes) = gm.join("Ada"), bestiary_of(server, game)
    ada.move("character.random")
    assert sum(foe["stand_in"] for foe in foes) >= 12
    gm.move("foe.place", name=foes[5]["name"], hidden=True)
    assert (gm.offers()["offers"], gm.offers()["waiting"]) == ([], [])
    gm.move("foe.place", name=foes[5]["name"], count=2)
    start = next(offer for offer in gm.offers()["offers"] if offer["usual"])
    gm.move(start["move"], **start["args"])
    waiting = [[line["seat"] for line in seat.offers()["waiting"]] for seat in (gm, ada)]
    assert sorted(waiting[0]) == sorted(waiting[1]) != []


@GAMES
def test_a_hidden_foe_is_saved_and_placed_again_unheard(server, game):
    gm = server.new_table(game)
    ada, (_, foes) = gm.join("Ada"), bestiary_of(server, game)
    ada.move("character.random")
    with overheard_by(ada, gm):
        (foe, *_) = gm.move("foe.place", name=foes[5]["name"], hidden=True)["put"]
        gm.move("foe.save", foe=foe["id"], name=MARK)
        assert "already has" in gm.attempt("foe.save", foe=foe["id"], name=MARK.lower()).text
        assert MARK in [piece.get("name") for piece in gm.move("foe.place", name=MARK, hidden=True)["put"]]
        assert ada.attempt("foe.place", name=foes[0]["name"]).status_code == 403


def test_offers_need_a_seat(server):
    assert server.http.get(f"/api/tables/{server.new_table().table}/offers").status_code == 401


@GAMES
def test_a_players_catalog_lacks_only_what_is_the_gms(server, game):
    whole, part = (server.http.get(f"/api/games/{game}?for_players={flag}").json() for flag in (False, True))
    assert [move for move in part["moves"] if move["schema"]] == [m for m in whole["moves"] if not m["gm_only"]]
    assert bestiary_of(server, game)[0] in whole["packs"].keys() - part["packs"].keys()


def test_the_gm_acts_for_a_character_only_while_its_player_is_away(server):
    gm = server.new_table("torchbearer")
    ada = gm.join("Ada")
    ada.move("character.ready", name="Yrsa Wetboots")

    def acting():
        return [seat.request("GET", "/offers?controls=true").json()["acts_for"] for seat in (gm, ada)]

    hers = [ada.pieces("character")[0]["id"]]
    assert acting() == [[], hers]
    gm.move("seat.away", seat=ada.seat, away=True)
    assert acting() == [hers, hers]
