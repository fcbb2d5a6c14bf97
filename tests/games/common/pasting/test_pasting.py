"""Pasting from a book, with text of our own."""

import pytest

from rushlight import Malformed, Refused, Table
from rushlight.engine import Upload
from rushlight.games.common.adventures.looking_over import found_in
from rushlight.games.common.adventures.parcels import unpacked
from rushlight.games.common.adventures.prepared import Adventure, PreparedScene
from rushlight.games.common.adventures.reading import read_adventure
from rushlight.games.common.aids.rumors import RUMORS
from rushlight.games.torchlite.opposition.bestiary import FOES
from rushlight.games.torchlite.packs import SFX
from rushlight.packs import packs_of
from tests.support.books import BOOK, LOOSE
from tests.support.parcels import zipped


def pasted(text):
    return Upload(name="Pasted text.txt", text=text)


def looked_over(table, text, **asked):
    play, parcel = table.referee.reader("gm"), unpacked(pasted(text)).parcel
    return found_in(play, parcel, read_adventure(play, parcel, **asked))


def entries(table, pack):
    return pack.at(table.referee.reader("gm"))


@pytest.fixture
def table():
    return Table.new("torchlite")


def test_each_item_is_shown_beside_its_source_with_what_was_not_read(table):
    found = looked_over(table, LOOSE)
    grip, whistle, eels = found.items
    assert (found.is_an_adventure, [each.kind for each in found.items]) == (False, ["SFX", "SFX", "mob"])
    assert (grip.unread, "Spend a PP" in grip.source, "double Brawn" in grip.understood) == ((), True, True)
    assert all(words in whistle.source for words in whistle.unread)
    assert "herons" in whistle.unread[0]
    assert "Slippery" in eels.understood


def test_the_gm_unticks_and_corrects_and_one_undo_takes_it_all_back(table):
    before = dict(table.state.pieces)
    corrected = {2: {"source": "Marsh Whistle: Spend a PP to add a d8 to your pool."}}
    entry = table.gm.move("paste.add", file=pasted(LOOSE), leave_out=[1], corrected=corrected)
    assert "You add 1 SFX and 1 mob." in entry.text
    assert ("Iron Grip" in entries(table, SFX), entries(table, SFX)["Marsh Whistle"].by_hand) == (False, "")
    assert not table.gm.all(Adventure)
    table.gm.move("undo", entry=entry.seq)
    assert table.state.pieces == before


def test_an_entrys_fields_can_be_set_by_hand(table):
    eels = looked_over(table, LOOSE).items[2].entry | {"name": "Lampreys", "dice": [8, 8, 8]}
    table.gm.move("paste.add", file=pasted(LOOSE), corrected={3: {"entry": eels}})
    assert entries(table, FOES)["Lampreys"].dice == (8, 8, 8)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ({"leave_out": [1, 2, 3]}, "None of its items is ticked"),
        ({"leave_out": [9]}, "no item 9"),
        ({"corrected": {1: {"source": "just words"}}}, "Nothing can be read in the corrected text of Iron Grip"),
        ({"file": pasted("Only a story.")}, "There is nothing to add"),
    ],
)
def test_a_paste_that_would_add_nothing_says_why(table, args, cause):
    with pytest.raises((Malformed, Refused), match=cause):
        table.gm.move("paste.add", **{"file": pasted(LOOSE)} | args)


def test_one_of_ours_that_works_is_not_replaced_by_one_that_was_half_read(table):
    (item,) = looked_over(table, "**Power Strike:** Spend a PP to make the moon apologise.").items
    assert (item.taken, item.remarks[-1]) == (False, "The table’s own Power Strike does more by itself, so it stays.")


def test_a_whole_book_gives_its_entries_and_its_one_adventure(table):
    ada = table.join("Ada")
    table.gm.move("adventure.upload", file=pasted(BOOK))
    ford, weir = table.gm.all(PreparedScene)
    assert (table.gm.find(Adventure).name, "Iron Grip" in entries(table, SFX)) == ("The Weir", True)
    assert (ford.read_aloud, weir.read_aloud) == ("Fog lies on the ford.", "The sluice groans.")
    assert [(foe.name, foe.hidden) for foe in weir.foes] == [("Weir Keeper", True)]
    table.gm.move("scene.play", scene=weir)
    seen = ada.view().model_dump_json()
    assert [words in seen for words in ("The sluice groans.", "Weir Keeper", "bursts")] == [True, False, False]


def test_another_chapter_or_the_whole_text_can_be_chosen(table):
    assert looked_over(table, BOOK).chapters == ("Rules", "Tricks", "The Weir")
    assert len(looked_over(table, BOOK, chapter="").scenes) == 3
    with pytest.raises(Malformed, match=r"no chapter “The Wier”\. Did you mean “The Weir”"):
        looked_over(table, BOOK, chapter="The Wier")


def test_plain_text_gets_its_scenes_from_what_says_to_read(table):
    text = "The Ford\nRead or paraphrase the following:\nFog lies on the ford.\nA heron watches.\nRoom 2\nIt is empty."
    table.gm.move("adventure.upload", file=pasted(text))
    assert [(each.title, each.read_aloud) for each in table.gm.all(PreparedScene)] == [
        ("The Ford", "Fog lies on the ford."),
        ("Room 2", ""),
    ]


def test_a_corrected_file_takes_away_only_the_rumors_that_it_brought(table):
    def upload(*rumors):
        data = f"packs:\n  rumors: {[{'deck': 'Fen', 'text': each} for each in rumors]}" if rumors else ""
        table.gm.move("adventure.upload", file=zipped({"Fen.md": "# Fen\n## Ford\n> Fog.", "data.yaml": data}))
        return sorted(each.text for each in entries(table, RUMORS).values() if each.deck == "Fen")

    upload("Eels talk.")
    table.gm.move("rumor.add", deck="Fen", text="Mine.")
    table.gm.move("adventure.include", adventure=table.gm.find(Adventure), pack="rumors", names=["Fen: Mine."])
    assert upload("Eels sing.") == ["Eels sing.", "Mine."]
    assert upload() == ["Mine."]


OX = "### Bog Ox\n\n| Armour Class | 9 [10] |\n|---|---|\n| Hit Dice | 2 |\n| Movement | 60’ |\n| Attacks | 1 × horn |"


@pytest.mark.parametrize(
    "text",
    [
        OX,
        "Moods (2d4)\n\n2-4. Sour\n5. Flat\n6-8. Sweet",
        "## Omens\n\nRoll a d4 at dusk.\n\n1. Owl\n2. Ash\n3. Bell\n4. Rain",
        "Rumor\tTruth\nEels talk\tThey hum\nThe weir sings\tIt does",
        'd2\tResult\n1\t"Rain\nand wind"\n2\tSun',
    ],
)
def test_an_item_that_is_read_again_unchanged_is_the_same(text):
    plain, again = Table.new("torchlight"), Table.new("torchlight")
    (item,) = looked_over(plain, text).items
    plain.gm.move("paste.add", file=pasted(text))
    again.gm.move("paste.add", file=pasted(text), corrected={1: {"source": item.to_correct}})
    for pack in packs_of(plain.referee.reader("gm").game).values():
        assert entries(again, pack) == entries(plain, pack)


def test_a_foe_shows_its_usual_numbers_and_what_was_not_read_lies_in_its_source():
    (item,) = looked_over(Table.new("torchlight"), OX).items
    assert item.unread == ("Movement | 60’",)
    assert "Defense: 5." in item.understood


def test_the_gm_is_told_what_a_second_paste_does_to_the_first(table):
    first = "Omens (d2)\n1. Owl\n2. Ash\n\nRumors\n- The miller hides gold under the wheel.\n- Eels talk."
    table.gm.move("paste.add", file=pasted(first))
    assert [item.remarks for item in looked_over(table, first).items] == [("The table has this already.",)] * 2
    omens, rumors = looked_over(table, first.replace("Owl", "Crow").replace("gold", "tin")).items
    assert "It replaces the table’s Omens." in omens.remarks[0]
    assert "both would be kept" in rumors.remarks[0]
