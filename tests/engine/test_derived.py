from rushlight import Table
from rushlight.games.common.table.notes import Note
from rushlight.simulation.setups import Copy


def test_what_is_derived_is_kept_until_a_piece_changes():
    play, asked = Copy(Table.new("torg").state).play, []

    def notes(play):
        asked.append(play)
        return len(play.all(Note))

    assert (play.derived(notes), play.derived(notes), len(asked)) == (0, 0, 1)
    note = play.add(Note(title="Clue", text="Mud"))
    assert play.derived(notes) == 1
    play.remove(note)
    assert play.derived(notes) == 0
