import pytest

from rushlight import Refused
from tests.support.torchlite import FIGHT, rating


def easing(actor, name):
    return {"kind": "recover", "name": name, "target": actor.id}


@pytest.mark.parametrize("kind", ["Damaged", "Enthralled", "Exhausted"])
def test_nobody_rolls_to_recover_their_own_stress(evening, kind):
    evening.give(evening.brenna, kind, "stress", 8)
    for aim in (easing(evening.brenna, kind), {"kind": "recover", "name": kind.lower()}):
        with pytest.raises(Refused, match=f"their own {kind}"):
            evening.ada.move("act", actor=evening.brenna, pool=FIGHT, aim=aim)
    evening.roll([6, 6, 2, 2], [2, 2, 2], {"traits": FIGHT, "extra": "d6"})
    with pytest.raises(Refused, match=f"their own {kind}"):
        evening.ada.move("roll.add_effect", roll=evening.pending(), aim=easing(evening.brenna, kind))


@pytest.mark.parametrize(("name", "trait_set"), [("Demoralized", "stress"), ("Tangled", "complication")])
def test_anyone_may_shake_off_their_own_demoralized_or_a_complication(evening, name, trait_set):
    evening.give(evening.brenna, name, trait_set, 6)
    evening.act([6, 6, 2], [2, 2, 2], aim=easing(evening.brenna, name))
    assert rating(evening.brenna, name) is None


def test_a_turn_offers_to_ease_the_worst_that_its_holder_may_treat(evening):
    evening.give(evening.brenna, "Damaged", "stress", 10)
    evening.give(evening.pip, "Exhausted", "stress", 6)
    evening.gm.move("order.start", first=evening.brenna)
    asked = evening.ada.offers(controls=True)
    assert [each.label for each in asked.offers if each.move == "act"] == ["Ease Pip Underbough’s Exhausted"]
    assert [each.label for each in asked.barred if each.move == "act"] == ["Ease Brenna Coalhand’s Damaged"]
