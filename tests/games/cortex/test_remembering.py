"""What a Cortex table can look up later."""

import pytest

from rushlight import Table
from rushlight.games.common.campaign.outline import outline

pytestmark = pytest.mark.parametrize("game", ["torchlite", "torg"])


def test_a_session_that_names_no_scene_lists_the_one_that_it_opened_in(game):
    table = Table.new(game)

    def scenes():
        return [[(each.seq, each.title) for each in span.scenes] for span in outline(table.state.game, table.journal)]

    table.gm.move("session.end")
    table.gm.move("say", text="Until next week.")
    assert scenes() == [[(1, "The opening scene")], []]
    started = table.gm.move("session.start")
    assert scenes()[1] == [(started.seq, "The opening scene")]
    framed = table.gm.move("scene.frame", name="The weir")
    assert scenes()[1] == [(framed.seq, framed.text)]


def test_a_free_roll_tells_the_names_of_its_dice(game):
    roll = Table.new(game).join("Ada").move("roll", dice="Lantern d8, Nerve d6, d4", faces=[7, 5, 2])
    assert roll.text == "Ada rolls Lantern d8, Nerve d6 and d4: 12 with d4 effect. Or 7 with d8."
