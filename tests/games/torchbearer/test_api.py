from rushlight.engine import Event
from rushlight.games.torchbearer import api
from rushlight.games.torchbearer.game import game
from tests.support.classes import descendants


def test_the_public_module_has_every_event_piece_intent_and_pack():
    kinds = [*descendants(Event), *descendants(api.Intent), *game.kinds.values()]
    ours = {kind for kind in kinds if kind.__module__.startswith("rushlight.games.torchbearer")}
    exported = [getattr(api, name) for name in api.__all__]
    assert len(ours) > 50
    assert [kind for kind in ours if kind not in exported] == []
    packs = (pack for pack in game.packs.values() if pack.model.__module__.startswith("rushlight.games.torchbearer"))
    assert [pack.id for pack in packs if pack not in exported] == []
