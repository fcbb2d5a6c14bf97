import pytest

from rushlight import Table
from rushlight.engine import Forbidden, Refused
from rushlight.games.common.aids.bookmarks import Bookmark
from rushlight.games.common.aids.rumors import Rumor
from rushlight.games.registry import all_games
from rushlight.games.torchbearer.characters.creatures import Character


def seated(game="torchbearer"):
    table = Table.new(game, seed=1)
    return table.gm, table.join("Ada"), table.join("Bo")


def upload(gm, name, text):
    return gm.move("pack.upload", file={"name": name, "text": text})


def adventurer(player):
    player.move("character.import", file={"game": "torchbearer", "name": "Wren", "skills": {"Scout": 3}})
    return player.find(Character)


@pytest.mark.parametrize("game", [game.id for game in all_games()])
def test_each_player_is_dealt_a_different_rumor_in_secret(game):
    gm, ada, bo = seated(game)
    upload(gm, "The Mill.csv", "rumor,truth\nThe mill is haunted.,It is rats.\nThe miller is rich.,In debt.\n")
    gm.move("rumor.deal", decks=["The Mill"])
    (hers,), (his,) = ada.all(Rumor), bo.all(Rumor)
    assert {hers.text, his.text} == {"The mill is haunted.", "The miller is rich."}
    heard = ada.view().model_dump_json()
    assert [secret for secret in (his.text, "rats", "debt", "The Mill") if secret in heard] == []
    ada.move("rumor.share", rumor=hers)
    assert len(bo.all(Rumor)) == 2


def test_decks_are_mixed_for_town_and_no_card_is_dealt_twice_until_gathered():
    gm, ada, bo = seated()
    gm.move("rumor.add", deck="Mill", text="Rats.")
    gm.move("rumor.add", deck="Tower", text="Bats.")
    with pytest.raises(Refused, match="only 1 card left for 2 players"):
        gm.move("rumor.deal", decks=["Mill"])
    gm.move("rumor.deal", decks=["Mill", "Tower"])
    assert {rumor.text for rumor in gm.all(Rumor)} == {"Rats.", "Bats."}
    holder = ada if ada.find(Rumor).text == "Rats." else bo
    holder.move("rumor.discard", rumor=holder.find(Rumor))
    with pytest.raises(Refused, match="0 cards left"):
        gm.move("rumor.deal", decks=["Mill", "Tower"], to=[ada.seat])
    assert gm.move("rumor.gather", deck="Mill").text == "Mill has 1 card to deal."
    assert gm.move("rumor.gather", deck="Tower").text == "Tower has 0 cards to deal."
    with pytest.raises(Forbidden):
        ada.move("rumor.deal", decks=["Mill"])


def test_a_rumor_becomes_a_belief_or_a_goal():
    gm, ada, bo = seated()
    gm.move("rumor.deal", decks=["The Drowned Abbey"])
    gm.move("rumor.deal", decks=["The Drowned Abbey"])
    wren, (first, second) = adventurer(ada), ada.all(Rumor)
    ada.move("rumor.adopt", rumor=first, hero=wren, becomes="belief")
    ada.move("rumor.adopt", rumor=second, hero=wren, becomes="goal", wording="I will find the silver.")
    wren = bo.find(Character)
    assert (wren.belief, wren.goal, ada.all(Rumor)) == (first.text, "I will find the silver.", [])
    assert second.text not in bo.view().model_dump_json()


def test_a_random_table_is_rolled_in_secret_or_openly():
    gm, ada, _ = seated()
    upload(gm, "Wilds.csv", "d6;Result\n1-3;Wolves\n4-5;A pedlar\n6;Nothing\n")
    assert gm.move("table.roll", table="Wilds", faces=[4]).text == "Wilds, 4: A pedlar"
    gm.move("table.roll", table="Weather", secret=False, faces=[6, 6])
    heard = ada.view().model_dump_json()
    assert ("pedlar" in heard, "Weather, 12: Heat" in heard) == (False, True)


def test_a_corrected_random_table_or_row_takes_the_old_ones_place():
    gm, *_ = seated()
    upload(gm, "Weather.csv", "d6;Result\n1-3;Rain\n4-6;Snu\n")
    upload(gm, "Weather.csv", "d6;Result\n1-3;Rain\n4-6;Sun\n")
    gm.move("pack.put", pack="random tables", entry={"table": "Weather", "roll": "1-3", "text": "Hail"})
    rolled = [gm.move("table.roll", table="Weather", faces=[face]).text for face in (2, 5)]
    assert rolled == ["Weather, 2: Hail", "Weather, 5: Sun"]


def test_a_noted_page_is_shown_to_the_table_whenever_the_thing_is_used():
    gm, ada, bo = seated()
    wren = adventurer(ada)
    bo.move("page.note", name="Rope", page="41", book="Core")
    bo.move("page.note", name="rope", page="42", book="Core")
    assert [each.citation for each in gm.all(Bookmark)] == ["Core p. 42"]
    ada.move("item.take", hero=wren, gear="Rope")
    assert bo.view().journal[-1].text.endswith("See rope, Core p. 42.")
    assert ada.move("say", text="Rope!").text == "Rope!"


def test_the_bookmark_list_grows_from_play_and_gives_no_secret_away():
    gm, ada, _ = seated("torchlight")
    upload(gm, "foes.csv", "name,body,page,book\nOwlbear,30,249,Bestiary\nRust Beast,9,262,Bestiary\n")
    assert "p. 262" in gm.move("foe.add", creature="Rust Beast", hidden=True).text
    ada.move("roll", dice="d6 # Owlbear, Rust Beast")
    assert "Bestiary" not in ada.view().model_dump_json()
    gm.move("foe.add", creature="Owlbear")
    assert [(each.name, each.citation) for each in ada.all(Bookmark)] == [("Owlbear", "Bestiary p. 249")]
