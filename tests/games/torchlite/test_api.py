from rushlight.engine import Event
from rushlight.games.torchlite import api
from rushlight.games.torchlite.game import game
from tests.support.classes import descendants


def test_it_has_every_event_piece_and_pack_of_the_game():
    public = [getattr(api, name) for name in api.__all__]
    homes = ("rushlight.games.torchlite.", "rushlight.games.cortex.")
    kinds = [each for each in (*descendants(Event), *game.kinds.values()) if each.__module__.startswith(homes)]
    packs = [pack for pack in game.packs.values() if pack.model.__module__.startswith(homes)]
    assert len(kinds) > 40
    assert [each for each in (*kinds, *packs) if each not in public] == []
