from rushlight.engine import Event, Piece
from rushlight.games.torchlight import api, tables
from rushlight.games.torchlight.game import game
from tests.support.classes import descendants


def test_the_public_module_has_every_event_piece_and_pack():
    public = [getattr(api, name) for name in api.__all__]
    kinds = descendants(Event) | descendants(Piece)
    ours = [kind for kind in kinds if kind.__module__.startswith(f"rushlight.games.{game.id}.")]
    assert api.Shooting in ours
    assert [each for each in (*ours, *tables.GIVEN, *tables.STAND_INS) if each not in public] == []
