from rushlight.games.torchbearer.creatures import Monster
from rushlight.games.torchbearer.monsters import Tactics
from tests.support.torchbearer import refused


def test_the_gm_changes_a_monsters_tactics_by_hand(p):
    goblin = p.monster(dispositions={"Kill": 3})
    p.set(p.gm.find(Tactics), dispositions={"Kill": 6})
    assert p.ada.all(Tactics) == []
    p.fight(goblin)
    assert p.hp("foes") == [6]


def test_a_conflict_needs_no_monster_on_the_table(p):
    terms = {"type": "Convince", "captain": p.ash}
    with refused("at least one foe"):
        p.gm.move("conflict.start", **terms)
    p.gm.move("dice.by_hand", on=False)
    terms["stranger"] = {"name": "The reeve", "nature": 2}
    assert p.gm.preview("conflict.start", **terms).totals[2].exact == "1/4"
    p.dice.load(4, 1)
    p.gm.move("conflict.start", **terms)
    assert (p.ada.find(Monster).name, p.hp("foes")) == ("The reeve", [3])
