from tests.support.eavesdropping import MARK, overheard_by

TEXT = f"The {MARK} Vault\n\nIts {MARK} door is DC 15. Inside are 25 gp.\n\n{MARK}: AC 6; HD 5; #AT 1 bite."


def converted(seat, text=TEXT):
    return seat.request("POST", "/d20/uploads", content=text.encode("utf-16"))


def test_converting_changes_nothing(server):
    gm = server.new_table("torchbearer")
    before, reply = gm.view(), converted(gm).json()
    assert (reply["room"]["obstacles"][0]["ob"], reply["monsters"][0]["weapons"][0]["bonus_dice"]) == (3, 1)
    assert gm.view() == before


def test_it_is_for_the_gm_of_a_torchbearer_table_with_something_to_convert(server):
    gm = server.new_table("torchbearer")
    replies = converted(gm.join("Ada")), converted(server.new_table("torg")), converted(gm, "Nothing here.")
    assert [reply.status_code for reply in replies] == [403, 409, 422]
    assert converted(gm, "DC 10. " * 200_000).status_code == 413


def test_a_tables_own_packs_guide_the_suggestions(server):
    gm = server.new_table("torchbearer")
    gm.move("pack.put", pack="d20 hard tasks", entry={"name": "Doors", "words": ["door"]})
    assert converted(gm).json()["room"]["obstacles"][0]["factors"] == ["Doors"]


def test_players_hear_of_the_coins_that_they_take_and_of_nothing_else(server):
    gm = server.new_table("torchbearer")
    ada = gm.join("Ada")
    ada.move("character.import", file={"game": "torchbearer", "name": "Ash"})
    with overheard_by(ada, gm):
        reply = converted(gm).json()
        gm.move("d20.room", name=reply["room"]["name"], room=reply["room"])
        gm.move("d20.monster", monster=reply["monsters"][0])
        (key,), (hero,) = gm.pieces("room-key"), gm.pieces("character")
        gm.move("d20.loot", key=key["id"], metal="gold", hero=hero["id"], dice=3)
    assert any("Ash takes Gold coins, worth 3D." in text for text in ada.heard)
