import pytest
from hypothesis import given
from hypothesis import strategies as st

from rushlight import RushlightError, Table
from rushlight.games.common.aids.coins import IN_COPPER, Coins
from rushlight.games.common.aids.wealth import Purchase, Wealth
from tests.support.torchbearer import Party
from tests.support.torchlight import Bout, refused, twelfths

purses = st.builds(Coins, **dict.fromkeys(IN_COPPER, st.integers(0, 2000) | st.integers(0, 3)))


@pytest.fixture
def p():
    """Ash, Birch and Cedar, who count coins."""
    party = Party()
    party.cedar = party.hero("Cedar")
    party.gm.move("wealth.choose", way="coins")
    return party


def purses_of(p):
    return [str(p[hero].coins) for hero in (p.ash, p.birch, p.cedar)]


@pytest.mark.parametrize(("game", "way"), [("torchbearer", "trait"), ("torchlight", "coins")])
def test_a_game_starts_with_its_own_way(game, way):
    assert Table.new(game).gm.find(Wealth).way == way


def test_seven_copper_among_three_leaves_one_for_the_next_split(p):
    told = p.gm.move("coins.split", coins={"copper": 7}).text
    assert told == "Ash, Birch and Cedar share 7 copper, and get 2 copper each. That leaves 1 copper in the pot."
    assert "2 copper and 1 copper from the pot" in p.gm.move("coins.split", coins={"copper": 2}).text
    assert (purses_of(p), p.gm.find(Wealth).pot) == (["3 copper"] * 3, Coins())


@pytest.mark.parametrize(
    ("found", "ways", "share", "left"),
    [
        (Coins(gold=1), 3, "3 silver and 3 copper", 1),
        (Coins(platinum=1), 2, "2 gold and 5 silver", 0),
        (Coins(gold=1, electrum=2), 2, "2 electrum", 0),
        (Coins(silver=300), 3, "100 silver", 0),
        (Coins(copper=2), 3, "nothing", 2),
    ],
)
def test_only_coins_that_will_not_divide_are_changed(found, ways, share, left):
    each, remainder = found.split(ways)
    assert (str(each), remainder) == (share, Coins(copper=left))


@given(purses, st.integers(1, 50))
def test_a_split_loses_nothing_and_leaves_less_than_a_copper_each(found, ways):
    share, remainder = found.split(ways)
    assert (share.value, remainder.value) == divmod(found.value, ways)


@given(purses, st.data())
def test_paying_takes_exactly_the_price(purse, data):
    price = data.draw(st.integers(0, purse.value))
    assert purse.paying(price)[0].value == purse.value - price


def test_the_dead_have_no_share_and_the_gm_can_name_who_does(p):
    p.set(p.cedar, conditions=["Dead"])
    p.gm.move("coins.split", coins={"gold": 4})
    p.gm.move("coins.split", coins={"gold": 1}, among=[p.birch, p.birch])
    assert purses_of(p) == ["2 gold", "3 gold", "nothing"]


def test_a_preview_shows_the_split_and_pays_nobody(p):
    assert p.gm.preview("coins.split", coins={"copper": 7}).working[0].endswith("That leaves 1 copper in the pot.")
    assert purses_of(p) == ["nothing"] * 3


def test_paying_a_companion_makes_change(p):
    p.gm.move("coins.give", character=p.ash, coins={"gold": 1})
    p.ada.move("coins.pay", character=p.ash, amount={"silver": 3}, to=p.birch)
    assert purses_of(p) == ["1 electrum and 2 silver", "3 silver", "nothing"]
    with refused("costs 1 gold", "3 silver short"):
        p.ada.move("coins.pay", character=p.ash, amount={"gold": 1})


def test_a_player_spends_only_from_their_own_purse_and_mints_nothing(p):
    p.gm.move("coins.give", character=p.ash, coins={"gold": 1})
    with pytest.raises(RushlightError, match="Ash"):
        p.bo.move("coins.pay", character=p.ash, amount={"gold": 1}, to=p.birch)
    with pytest.raises(RushlightError, match="GM"):
        p.bo.move("coins.give", character=p.birch, coins={"gold": 1})
    assert purses_of(p) == ["1 gold", "nothing", "nothing"]


def test_no_coins_and_no_sharers_are_refused(p):
    with refused("nothing to split"):
        p.gm.move("coins.split", coins={})
    with refused("how many coins"):
        p.gm.move("coins.give", character=p.ash, coins={})
    with refused("nobody to share"):
        Table.new("torchlight").gm.move("coins.split", coins={"gold": 1})


def test_purses_wait_while_the_table_does_not_count(p):
    p.gm.move("coins.give", character=p.ash, coins={"gold": 5})
    p.gm.move("wealth.choose", way="goals")
    with refused("wealth is not tracked"):
        p.ada.move("coins.pay", character=p.ash, amount={"gold": 1})
    p.gm.move("wealth.choose", way="coins")
    p.ada.move("coins.pay", character=p.ash, amount={"gold": 1})
    assert p[p.ash].coins == Coins(gold=4)


def test_a_ship_after_three_missions(p):
    p.gm.move("wealth.choose", way="goals")
    p.gm.move("purchase.add", name="A ship", missions=3)
    ship = p.gm.find(Purchase).id
    for left in ("3 missions", "2 missions", "1 mission"):
        with refused(f"still {left} away"):
            p.ada.move("purchase.make", purchase=ship)
        p.gm.move("purchase.mission", towards=ship)
    assert p.ada.move("purchase.make", purchase=ship).text == "The party buys A ship."
    assert not p.gm.all(Purchase)


def test_a_torchlight_wealth_check_must_beat_the_difficulty():
    bout = Bout()
    with refused("counted in coins"):
        bout.do("wealth.test", purchase="a mule")
    bout.gm.move("wealth.choose", way="trait")
    bout.gm.move("wealth.rate", character=bout.hero, rating=2)
    check = {"purchase": "a mule", "difficulty": 7}
    assert twelfths(bout.ada.preview("wealth.test", character=bout.hero, **check)) == 7
    assert "cannot afford a mule" in bout.do("wealth.test", faces=[5], **check).text
    assert "can afford a mule" in bout.do("wealth.test", faces=[6], **check).text


def test_torchlight_shops_take_and_pay_coins_only_while_they_are_counted():
    bout = Bout()
    with refused("short"):
        bout.do("shop.buy", item="Dagger")
    bout.gm.move("wealth.choose", way="goals")
    bout.do("shop.buy", item="Dagger", count=2)
    bout.do("shop.sell", item="Dagger")
    assert (bout.hero.gear, bout.hero.coins) == (("Dagger", "Dagger"), Coins())
