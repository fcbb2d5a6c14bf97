"""How long an asset, and a change to one, lasts."""

import pytest

from rushlight import Refused
from rushlight.games.torchlite.characters.character_file import CharacterFile
from tests.support.torchlite import allowed, rating


@pytest.fixture
def rich(evening):
    evening.give(evening.brenna, "Ruby", "asset", 10)
    (mark,) = allowed(evening.ada, "asset.treasure")
    evening.ada.take(mark)
    return evening


def test_treasure_lasts_the_session_for_nothing(rich):
    rich.gm.move("scene.next")
    rich.gm.move("scene.next")
    assert (rating(rich.brenna, "Ruby"), rich.brenna.plot_points) == (10, 1)
    assert "Brenna Coalhand’s treasure is gone: Ruby d10." in rich.gm.move("session.end").text
    assert rating(rich.brenna, "Ruby") is None


def test_treasure_outlasts_a_cliffhanger_and_a_plot_point_keeps_it_one_session_more(rich):
    rich.gm.move("session.end", cliffhanger=True)
    rich.gm.move("session.start")
    rich.ada.move("asset.keep", actor=rich.brenna, asset="Ruby")
    rich.gm.move("scene.next")
    for left in (10, None):
        rich.gm.move("session.end")
        rich.gm.move("session.start")
        assert rating(rich.brenna, "Ruby") == left


def test_treasure_travels_in_a_file_and_can_be_unmarked(rich):
    assert CharacterFile.model_validate(CharacterFile.of(rich.brenna).data()).piece().trait("Ruby").treasure
    with pytest.raises(Refused, match="signature asset"):
        rich.ada.move("asset.treasure", actor=rich.brenna, asset="Greathelm")
    rich.ada.take(allowed(rich.ada, "asset.treasure")[0])
    rich.gm.move("scene.next")
    assert rating(rich.brenna, "Ruby") is None


def run_low(evening, trait):
    sfx = {"name": "Low", "costs": [{"do": "weaken", "what": ["signature", "asset"]}], "effects": [{"do": "earn"}]}
    evening.ada.move("sfx.write", actor=evening.brenna, sfx=sfx)
    evening.ada.move("sfx.use", actor=evening.brenna, use={"sfx": "Low", "trait": trait})


@pytest.mark.parametrize(("trait_set", "next_scene"), [("asset", 6), ("signature", 8)])
def test_a_kept_asset_that_an_sfx_stepped_down_stays_down(evening, trait_set, next_scene):
    evening.give(evening.brenna, "Quiver", trait_set, 8)
    run_low(evening, "Quiver")
    if trait_set == "asset":
        evening.ada.move("asset.keep", actor=evening.brenna, asset="Quiver")
    assert rating(evening.brenna, "Quiver") == 6
    evening.gm.move("scene.next")
    assert rating(evening.brenna, "Quiver") == next_scene


def test_only_the_step_that_an_attack_took_returns_with_the_scene(evening):
    evening.give(evening.brenna, "Quiver", "asset", 10)
    evening.set(evening.brenna, traits=[evening.brenna.trait("Quiver").stepped_for_scene(-1).model_dump()])
    run_low(evening, "Quiver")
    evening.ada.move("asset.keep", actor=evening.brenna, asset="Quiver")
    assert rating(evening.brenna, "Quiver") == 6
    evening.gm.move("scene.next")
    assert rating(evening.brenna, "Quiver") == 8


def test_raising_a_trait_with_xp_does_not_bring_it_back_from_being_shut_down(evening):
    evening.gm.move("xp.award", actor=evening.brenna, xp=10)
    evening.ada.move("trait.shut_down", actor=evening.brenna, name="Greathelm")
    evening.ada.move("xp.step_up", actor=evening.brenna, trait="Greathelm")
    assert (rating(evening.brenna, "Greathelm"), evening.brenna.trait("Greathelm").shut_down) == (8, True)


def test_a_shared_asset_serves_its_own_side_and_leaves_with_its_holder(evening):
    evening.gm.move("character.new", name="Guide", gmc=True)
    goblins, wolves, guide = evening.foe(assets="Nets d8"), evening.foe(name="Wolves"), evening.actor("Guide")
    evening.gm.move("asset.share", actor=goblins, asset="Nets")
    evening.ada.move("asset.share", actor=evening.brenna, asset="Greathelm")
    evening.gm.move("character.give", character=guide, seat=evening.bo.seat)
    assert len(evening.bo.preview("act", actor=guide, pool=["Greathelm"]).pool) == 1
    with pytest.raises(Refused, match="no trait “Nets”"):
        evening.bo.preview("act", actor=guide, pool=["Nets"])
    assert len(evening.gm.preview("act", actor=wolves, pool=["Nets"]).pool) == 4
    evening.gm.move("actor.exit", actor=goblins)
    with pytest.raises(Refused, match="no trait “Nets”"):
        evening.gm.preview("act", actor=wolves, pool=["Nets"])
