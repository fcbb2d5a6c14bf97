import pytest

from rushlight import Forbidden, Malformed, Refused, Table
from rushlight.engine import Seat
from rushlight.games.common.table.notes import Note
from rushlight.games.common.table.safety import Boundary, PauseCard
from rushlight.games.cortex.characters.actors import Character


@pytest.fixture
def table():
    return Table.new("torchlite", seed=1)


def heard(player):
    return "\n".join(entry.text for entry in player.view().journal)


def test_a_free_roll_is_a_pool_where_it_can_be_and_otherwise_a_sum(table):
    ada = table.join("Ada")
    assert ada.move("roll", dice="d8 d6 d10", faces=[7, 5, 5]).text == "Ada rolls 12 with d10 effect."
    assert ada.move("roll", dice="d8+4 damage", faces=[7]).text == "Ada rolls d8+4 damage: 11."
    assert ada.preview("roll", dice="2d6+1").totals[8].exact == "1/6"
    with pytest.raises(Malformed, match="4d8 or d4 d8"):
        ada.move("roll", dice="4 d8")
    with pytest.raises(Malformed, match="1,000"):
        ada.move("roll", dice="1001d6+0")


def test_a_rewind_leaves_the_safety_tools_as_they_are(table):
    ada = table.join("Ada")
    calm = ada.move("say", text="What is in the web?")
    table.gm.move("note.add", text="Spiders everywhere.")
    ada.move("safety.add", topic="Spiders")
    ada.move("safety.pause")
    table.gm.move("rewind", entry=calm.seq)
    assert (table.gm.all(Note), ada.find(Boundary).name, ada.find(PauseCard).played) == ([], "Spiders", True)


@pytest.mark.parametrize(("game", "name"), [("torchlite", "Mother Orrek"), ("torg", "Sergeant Flint")])
def test_a_ready_character_that_the_gm_laid_out_is_taken_over(game, name):
    table = Table.new(game)
    table.gm.move("character.ready", name=name)
    ada = table.join("Ada")
    ada.move("character.ready", name=name)
    assert [hero.owner for hero in ada.all(Character)] == [ada.seat]


def test_a_whisper_reaches_its_hearer_and_the_gm(table):
    ada, bo, cy = map(table.join, ["Ada", "Bo", "Cy"])
    ada.move("say", text="Psst", to=bo.seat)
    assert ["Psst" in heard(each) for each in (ada, bo, table.gm, cy)] == [True, True, True, False]


def test_a_handout_is_revealed_to_some_then_all_and_hidden_again(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    note = table.gm.move("note.add", text="A map", secret=True).put[0]
    table.gm.move("note.reveal", note=note, to=[ada.seat])
    assert (len(ada.all(Note)), len(bo.all(Note))) == (1, 0)
    table.gm.move("note.reveal", note=note)
    with pytest.raises(Forbidden):
        bo.move("note.edit", note=note, text="Mine now")
    table.gm.move("note.edit", note=note, text="A torn map")
    assert bo.find(Note).text == "A torn map"
    assert "writes a note" not in heard(bo)
    table.gm.move("note.hide", note=note)
    assert bo.all(Note) == []
    table.gm.move("note.remove", note=note)
    assert table.gm.all(Note) == []


def test_safety_tools_record_nobody(table):
    ada = table.join("Ada")
    entries = [ada.move("safety.add", topic="Spiders", type="veil"), ada.move("safety.pause")]
    assert [entry.seat for entry in entries] == [None, None]
    assert ada.move("safety.pause").seq == entries[-1].seq == table.state.seq
    assert (table.gm.find(Boundary).type, table.gm.find(PauseCard).played) == ("veil", True)
    ada.move("safety.resume")
    assert not ada.find(PauseCard).played


def test_the_gm_sets_any_value_and_the_journal_says_which(table):
    hero = table.gm.move("character.new", name="Wren").put[0]
    traits = [trait.but(size=12) if trait.name == "Brawn" else trait for trait in hero.traits]
    entry = table.gm.move("override", piece=hero, values={"plot_points": 4, "traits": traits})
    assert entry.text == "By hand, the GM changes Wren: Brawn size from 6 to 12; plot points from 1 to 4."
    for values, message in [({"plot_points": -1}, "“Plot points” must be 0 or more"), ({"id": "gm"}, "cannot be set")]:
        with pytest.raises(Malformed, match=message):
            table.gm.move("override", piece=hero, values=values)


def test_a_removed_seats_characters_stay_with_the_gm(table):
    ada = table.join("Ada")
    ada.move("character.new", name="Wren")
    table.gm.move("seat.remove", seat=ada.seat)
    assert (table.gm.find(Character).owner, len(table.gm.all(Seat))) == (None, 1)
    with pytest.raises(Refused, match="needs its GM"):
        table.gm.move("seat.remove", seat="gm")


def test_seats_have_names_of_their_own(table):
    ada, bo = table.join("Ada"), table.join("Bo")
    with pytest.raises(Refused, match="is taken"):
        table.join("ada")
    with pytest.raises(Refused, match="is taken"):
        bo.move("seat.rename", name="ADA")
    with pytest.raises(Forbidden):
        bo.move("seat.away", seat=ada.seat)
    for number in range(47):
        table.join(f"Player {number}")
    with pytest.raises(Refused, match="50 seats"):
        table.join("One too many")


def test_a_table_lays_its_own_entries_over_a_pack(table):
    pack, name = "ready characters", "Pip Underbough"
    entry = table.state.game.packs[pack].builtin[name].model_dump(mode="json")
    table.gm.move("pack.put", pack=pack, entry=entry | {"pronouns": "it/its"})
    table.gm.move("character.ready", name=name)
    table.gm.move("pack.drop", pack=pack, name=name)
    table.gm.move("character.ready", name=name)
    assert [hero.pronouns for hero in table.gm.all(Character)] == ["it/its", "he/him"]
    with pytest.raises(Malformed, match="“Name” must be filled in"):
        table.gm.move("pack.put", pack=pack, entry={})
