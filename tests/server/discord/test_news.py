import pytest

from rushlight import Table
from rushlight.dice.sources import SeededDice
from rushlight.engine.audiences import DISPLAY_SEAT
from rushlight.engine.referee import Referee
from rushlight.engine.state import State
from rushlight.engine.views import Sight
from rushlight.games.common.characters.bestiary import foe_names
from rushlight.server.discord.news import News
from rushlight.simulation.bouts import Bout
from rushlight.simulation.setups import Encounter
from tests.support.bouts import party_at


@pytest.mark.parametrize("game", ["torchlite", "torchbearer", "torchlight", "torg"])
def test_a_whole_fight_is_told_from_what_is_public(game):
    table = Table.new(game)
    party_at(table.gm, game, 2)
    foe = next(iter(foe_names(Referee(table.state, lambda _: (), SeededDice(1)).reader("gm"))))
    bout = Bout(table.state, Encounter(foes=[{"name": foe}]), 1, 0)
    bout.fight()
    state, waits, rolls = State(table.state.game, table.state.pieces.values(), table.state.seq), set(), 0
    for entry in bout.journal:
        state.apply(entry)
        sight = Sight(state, DISPLAY_SEAT)
        news = News(sight, lambda _: iter(()), 0)
        told = "\n".join(news.of(*next(sight.following([entry])))).replace("\\", "")
        waits.add(news.waiting())
        rolls += bool(told)
        assert all(line.text in told for line in entry.lines if line.dice and line.audience.public)
        assert not any(line.text in told for line in entry.lines if not line.audience.public)
    assert rolls
    assert any(each.startswith("Waiting for the GM") for each in waits)
    assert not any("for you" in each or "display" in each for each in waits)
