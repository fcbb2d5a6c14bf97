"""Edits, whispers and rewinds do what their forms say."""

import pytest

from rushlight import Malformed, Refused, Table
from rushlight.engine import EVERYONE, GM_ONLY, Audience, Seat, Settings
from rushlight.engine.views import Sight
from rushlight.errors import Clash
from rushlight.games.common.aids.random_tables import RANDOM_TABLES
from rushlight.games.common.table.notes import Note
from rushlight.games.cortex.api import Character
from rushlight.printing.journal import markdown


@pytest.fixture
def table():
    return Table.new("torchlite", seed=1)


@pytest.fixture
def ann(table):
    ann = table.join("Ann")
    ann.move("character.ready", name="Brenna Coalhand")
    return ann


def resized(hero, name, size):
    shown = hero.model_dump(mode="json")["traits"]
    traits = [each | {"size": size} if each["name"] == name else each for each in shown]
    return {"piece": hero, "values": {"traits": traits}, "was": {"traits": shown}}


def test_setting_one_trait_by_hand_keeps_the_stress_that_was_taken_meanwhile(table, ann):
    opened = ann.find(Character)
    ann.move("trait.set", actor=opened, name="Damaged", set="stress", size=8)
    table.gm.move("override", **resized(opened, "Brawn", 12))
    assert [ann.find(Character).trait(name).size for name in ("Brawn", "Damaged")] == [12, 8]


def test_a_real_clash_is_shown_and_can_be_overruled(table, ann):
    opened = ann.find(Character)
    table.gm.move("override", **resized(opened, "Brawn", 4))
    with pytest.raises(Clash, match=r"Brenna Coalhand: Brawn size from \d+ to 4"):
        table.gm.move("override", **resized(opened, "Brawn", 12))
    table.gm.move("override", **resized(opened, "Brawn", 12), overrule=True)
    assert ann.find(Character).trait("Brawn").size == 12


def test_a_whisper_needs_a_listener(table, ann):
    bo, cy = table.join("Bo"), table.join("Cy")
    with pytest.raises(Malformed, match="“To” must be filled in"):
        ann.move("whisper", text="Psst")
    with pytest.raises(Refused, match="someone else"):
        ann.move("whisper", to=ann.seat, text="Psst")
    ann.move("whisper", to=bo.seat, text="Psst")
    assert ["Psst" in str(seat.view()) for seat in (bo, table.gm, cy)] == [True, True, False]


def test_a_preview_says_who_will_see_the_move(table, ann):
    gm = table.gm
    assert ann.preview("say", text="Hello").seen_by == EVERYONE
    assert ann.preview("roll", dice="d6", secret=True).seen_by == Audience.gm_and(ann.seat)
    assert gm.preview("note.add", text="Hush", secret=True).seen_by == GM_ONLY
    assert gm.preview("extra.add", name="Spy", hidden=True).seen_by == GM_ONLY


def test_a_notes_title_is_changed_without_its_text(ann):
    ann.move("note.add", text="A long handout")
    ann.move("note.edit", note=ann.find(Note), title="Letter")
    assert (ann.find(Note).title, ann.find(Note).text) == ("Letter", "A long handout")


def test_a_rival_house_rule_is_switched_to_in_one_move():
    gm = Table.new("torg").gm
    one, other = rivals(gm)
    gm.move("table.option", option=one)
    gm.move("table.option", option=other, instead=True)
    assert gm.find(Settings).options == (other,)


def rivals(gm):
    game = gm.table.state.game
    return next((option.id, rival) for option in game.options for rival in game.rivals_of(option))


@pytest.mark.parametrize("way", ["rewind", "undo"])
def test_taking_back_a_removal_makes_no_second_ann_and_leaves_the_table_closed(table, ann, way):
    removal = table.gm.move("seat.remove", seat=ann.seat)
    again = table.join("Ann")
    table.gm.move("table.admit", newcomers=False)
    entry = table.gm.move(way, entry=removal.seq - (way == "rewind"))
    assert entry.lines[0].text.startswith("The GM rewinds" if way == "rewind" else "The GM takes back")
    assert "the earlier seat of that name stays removed" in entry.lines[-1].text
    assert [seat.id for seat in table.gm.all(Seat)] == ["gm", again.seat]
    assert (table.gm.find(Settings).open, table.gm.find(Character).owner) == (False, None)


def test_a_rewind_past_a_change_of_name_makes_no_second_ann(table, ann):
    renamed = ann.move("seat.rename", name="Annie")
    table.join("Ann")
    table.gm.move("rewind", entry=renamed.seq - 1)
    assert [seat.name for seat in table.gm.all(Seat)] == ["GM", "Annie", "Ann"]


def test_editing_a_row_keeps_its_random_table_whole_and_renames_it(table):
    def rows():
        found = RANDOM_TABLES.at(table.referee.reader("gm")).values()
        return {row.name: row for row in found if row.table == "Sky"}

    def edit(name, **changes):
        table.gm.move("pack.put", pack="random tables", entry=rows()[name].model_dump() | changes)

    table.gm.move("pack.upload", file={"name": "Sky.csv", "text": "roll,text\n1-3,Rain\n4-6,Sun\n"})
    with pytest.raises(Refused, match="No row covers 3"):
        edit("Sky: 1-3 Rain", roll="1-2")
    edit("Sky: 4-6 Sun", roll="3-6", text="Fog")
    assert sorted(rows()) == ["Sky: 1-2 Rain", "Sky: 3-6 Fog"]


def test_the_journals_file_keeps_a_messages_lines(table, ann):
    ann.move("say", text="Roses\n# are red\n\nViolets")
    sight = Sight(table.state, ann.seat).shared()
    written = markdown(sight, sight.journal(reversed(table.journal)))
    assert written.endswith("> **Ann:** Roses\\\n> \\# are red\n>\n> Violets\n")
