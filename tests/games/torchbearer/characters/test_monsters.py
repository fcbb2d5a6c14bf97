from rushlight.games.torchbearer.characters.creatures import Monster
from rushlight.games.torchbearer.characters.monsters import MONSTERS, Tactics, written_up
from tests.support.eavesdropping import MARK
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


def test_the_bestiary_runs_from_weak_to_deadly_and_is_marked_as_ours(p):
    blocks = list(MONSTERS.builtin.values())
    assert len(blocks) >= 12
    assert all(each.stand_in for each in blocks)
    assert {each.might for each in blocks} == set(range(1, 8))
    for block in blocks:
        p.gm.move("foe.place", name=block.name, count=2, hidden=True)
        assert written_up(p.table.referee.reader("gm"), p.gm.find(Monster)) == block
    assert ({each.count for each in p.gm.all(Monster)}, p.ada.all(Monster)) == ({2}, [])


def test_a_saved_monster_is_placed_again_unhurt_and_stays_secret(p):
    ghoul = p.monster("Ghoul", armour=["Chain"], dispositions={"Kill": 7}, weapons=[{"name": "Nails"}], instinct=MARK)
    whole = p[ghoul]
    p.set(ghoul, conditions=["Injured"], tax=1, items=[dict(whole.items[0].but(damage="broken"))])
    p.gm.move("foe.save", foe=ghoul)
    p.gm.move("foe.place", name="Ghoul")
    assert p.gm.find(Monster).but(id=ghoul) == whole
    first, second = (each.model_dump(include={"dispositions", "weapons", "instinct"}) for each in p.gm.all(Tactics))
    assert first == second
    assert MARK not in str(p.ada.view())
