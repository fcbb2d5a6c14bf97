from rushlight.engine import Event, Piece
from rushlight.games.torg import api, packs
from tests.support.classes import descendants


def test_it_has_every_event_piece_and_pack_of_the_game():
    exported = [getattr(api, name) for name in api.__all__]
    ours = ("rushlight.games.torg.", "rushlight.games.cortex.")
    kinds = [each for each in descendants(Event) | descendants(Piece) if each.__module__.startswith(ours)]
    assert api.Contradicting in kinds
    assert [each for each in (*kinds, *packs.ALL) if each not in exported] == []
