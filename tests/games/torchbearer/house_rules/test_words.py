"""Holding rules, keeping them secret, and the words that no homebrew entry needs."""

import pytest

from rushlight.games.common.characters.adventurers import file_of
from rushlight.games.common.house_rules import Lasting
from rushlight.games.common.house_rules.workbench import RuleDraft, lay_out
from rushlight.games.torchbearer.characters.creatures import Character, Monster
from rushlight.games.torchbearer.conflicts.blows import Blow
from rushlight.games.torchbearer.house_rules.rule import WORDS
from tests.support.torchbearer import Party, refused

WAND = {"name": "Wand", "rules": [{"when": "use", "cost": {"charges": 1}, "do": {"tell": "Sparks."}}]}


def give(p, *rules, to=None, name="Knack"):
    p.gm.move("rule.write", name=name, holder=to or p.ash, rules=rules)


def use(p, name="Knack", **more):
    return p.gm.move("rule.use", **{"holder": p.ash, "rule": name} | more)


def test_every_word_has_help():
    assert [word.id for words in WORDS.words.values() for word in words.values() if not word.__doc__] == []


@pytest.mark.parametrize(
    ("verb", "field", "value"),
    [
        ({"earn": "Fate"}, "fate", 1),
        ({"tax nature": 1}, "tax", 2),
        ("restore nature", "tax", 0),
        ({"give condition": "Sick"}, "conditions", ("Sick",)),
        ({"change rating": "Will"}, "will", 5),
    ],
)
def test_a_rule_changes_the_sheet(p, verb, field, value):
    p.set(p.ash, tax=1)
    give(p, {"when": "use", "do": verb})
    use(p)
    assert getattr(p[p.ash], field) == value


def test_a_rule_makes_gear_refills_it_and_grants_a_trait(p):
    give(p, {"when": "use", "do": [{"make gear": "Rations"}, {"grant trait": "Stout"}]})
    give(p, {"when": "use", "do": {"refill": "Rations"}}, name="Plenty")
    use(p)
    p.ada.move("item.use", hero=p.ash, item=p.item(p.ash, "Rations").id)
    use(p, "Plenty")
    assert (p.item(p.ash, "Rations").uses, p[p.ash].traits[0].name) == (3, "Stout")


def test_a_success_on_3_is_in_the_odds_the_count_and_fates_dice(p):
    give(p, {"when": "test", "do": {"success on": 3}})
    p.set(p.ash, fate=1)
    preview = p.ada.preview("test.roll", test=p.begin("Scout", ob=3))
    assert (preview.odds["success"].exact, preview.working[-1]) == ("8/27", "Knack succeeds on 3+")
    p.ada.move("test.roll", test=p.test, faces=[3, 6, 2])
    assert p.ada.preview("test.luck", test=p.tests[0]).odds["success"].exact == "2/3"
    assert "a pass" in p.ada.move("test.luck", test=p.tests[0], faces=[3]).text


def test_a_ticked_rule_is_advised_paid_for_and_undone_exactly(p):
    give(p, {"when": "test", "cost": [{"spend": "Persona"}, {"uses": "session"}], "do": {"dice": 2}})
    p.set(p.ash, persona=1)
    test = p.begin("Scout")
    assert {each.name: each.change for each in p.ada.preview("test.roll", test=test).advice}["Knack"] == "+31%"
    with refused("takes 1 Persona"):
        p.ada.move("test.roll", test=test, using=["Knack#own"], plan={"persona": 1})
    before = dict(p.table.state.pieces)
    rolled = p.ada.move("test.roll", test=test, using=["Knack#own"], faces=[4, 4, 1, 1, 1])
    assert ("Ash uses Knack (0 of 1 left)" in rolled.text, p[p.ash].persona) == (True, 0)
    p.gm.move("undo", entry=rolled.seq)
    assert p.table.state.pieces == before


def test_a_free_test_needs_no_check_in_camp(p):
    give(p, {"when": "test", "if": {"recovery": []}, "do": "free"}, to=p.birch)
    p.set(p.birch, conditions=["Angry"])
    p.camp()
    p.bo.move("recover", creature=p.birch)
    assert "no longer Angry" in p.roll(2).text


@pytest.mark.parametrize(
    ("lasts", "move", "args"),
    [
        ("turn", "turn.pass", {}),
        ("5 turns", "phase.begin", {"phase": "town"}),
        ("session", "session.end", {}),
        ("adventure", "phase.begin", {"phase": "town"}),
        ("cured", "condition.set", {"condition": "Sick", "held": False}),
    ],
)
def test_an_effect_ends_with_its_span(p, lasts, move, args):
    p.set(p.ash, conditions=["Sick"])
    give(p, {"when": "use", "do": "dice", "lasts": lasts})
    use(p)
    assert "Knack ends for Ash" in p.gm.move(move, **args, **{"creature": p.ash} if "held" in args else {}).text


def test_an_effect_for_the_next_roll_serves_once(p):
    give(p, {"when": "use", "on": "other", "do": "dice", "lasts": "test"})
    use(p, target=p.birch)
    for dice in ("4D", "3D"):
        assert p.summary(p.begin("Scout", hero=p.birch))[:2] == dice
        p.roll(2)


@pytest.mark.parametrize(("lasts", "actions"), [("action", 1), ("round", 3)])
def test_an_effect_ends_with_its_action_or_round(p, lasts, actions):
    give(p, {"when": "use", "do": "dice", "lasts": lasts})
    p.fight()
    use(p)
    p.meet("Defend", "Defend")
    for _ in range(actions - 1):
        p.bout(0, 0)
        p.gm.move("conflict.reveal")
    assert "Knack +1D" in p.working()
    p.bout(0, 0)
    assert p.gm.all(Lasting) == []


def test_a_blow_waits_for_an_optional_rule(p):
    give(p, {"when": "struck", "cost": {"uses": "conflict"}, "do": {"absorb": 2}})
    p.fight()
    p.meet("Defend", "Feint")
    p.roll(3)
    p.ada.take(p.offer(p.ada, "Use Knack"))
    p.gm.move("conflict.reveal")
    p.roll(3)
    assert (p.hp("party"), p.gm.all(Blow)) == ([4], [])


def test_a_teammate_takes_the_blow(p):
    give(p, {"when": "teammate struck", "do": "step in"}, to=p.birch)
    p.fight(party=[p.birch])
    p.meet("Defend", "Feint")
    p.roll(3)
    assert p.hp("party") == [4, 1]


def test_a_rule_that_takes_the_last_hit_point_ends_the_conflict(p):
    give(p, {"when": "round ends", "on": "enemies", "do": {"lose": 9}})
    p.fight()
    p.meet("Defend", "Defend")
    for _ in range(2):
        p.bout(0, 0)
        p.gm.move("conflict.reveal")
    assert "The party wins" in p.bout(0, 0).text


def test_so_does_a_spell_that_strikes_as_it_is_taken_up(p):
    blast = {"when": "cast", "on": "enemies", "do": {"lose": 9}}
    spell = {"name": "Blast", "casting": "no test", "weapon": {"name": "Blast"}, "rules": [blast]}
    p.gm.move("pack.put", pack="spells", entry=spell)
    p.set(p.ash, memory=["Blast"])
    p.fight()
    assert "The party wins" in p.ada.move("conflict.arm", fighter=p.ash, weapon="Blast (memory)").text


def test_a_rule_calls_for_a_monsters_test_which_rolls_by_itself(p):
    give(p, {"when": "use", "on": "other", "do": {"test or condition": {"condition": "Afraid", "ob": 1}}})
    p.gm.move("dice.by_hand", on=False)
    p.dice.load(1, 1, 1)
    assert "Goblin is Afraid" in use(p, target=p.monster()).text


def test_a_rule_shifts_the_camp_event(p):
    give(p, {"when": "always", "do": {"event roll": 2}})
    p.camp()
    assert min(p.gm.preview("phase.event").totals) == 4
    assert "Knack +2" in p.gm.move("phase.event", faces=[1, 1]).text


def test_rules_that_set_each_other_off_stop(p):
    give(p, {"when": "taxed", "do": "tax nature"})
    p.begin("Nature")
    assert "the chain stops here" in p.roll(0).text


def test_a_players_odds_count_the_rules_of_a_monster_in_sight(p):
    rules = [{"when": "test", "do": "dice"}, {"when": "always", "do": "their dice"}]
    p.gm.move("test.oppose", test=p.begin("Scout"), rival=p.monster(rules=rules))
    theirs, ours = (seat.preview("test.roll", test=p.test) for seat in (p.ada, p.gm))
    assert theirs == ours
    assert theirs.working == ("2D against Goblin with 4D", "Scout +3D", "Goblin −1D")


def test_a_hidden_monsters_rules_give_nothing_away(p):
    chill = {"when": "turn", "on": "party", "do": {"give condition": "Afraid"}}
    wraith = p.monster(
        "Wraith", hidden=True, rules=[chill, {"when": "use", "cost": {"uses": "phase"}, "do": "dice", "lasts": "ever"}]
    )
    use(p, "Wraith", holder=wraith)
    p.gm.move("turn.pass")
    assert "Wraith" not in p.ada.view().model_dump_json() + p.ada.offers(controls=True).model_dump_json()
    p.gm.move("monster.reveal", monster=wraith)
    assert "Wraith: Ash is Afraid" in p.gm.move("turn.pass").text


def test_a_monster_with_a_choice_waits_for_the_gm(p):
    p.gm.move("dice.by_hand", on=False)
    p.fight(p.monster(dispositions={"Kill": 8}, rules=[{"when": "test", "cost": {"uses": "conflict"}, "do": "dice"}]))
    p.meet("Defend", "Feint")
    assert [each.name for each in p.gm.preview("test.roll", test=p.test).rules] == ["Goblin"]


def test_a_monster_follows_its_entry_and_is_saved_with_its_rules(p):
    p.gm.move("monster.add", name="Moor Wolf")
    wolf = p.gm.find(Monster).id
    p.gm.move(
        "rule.write", pack="monsters", name="Moor Wolf", replacing="Moor Wolf", rules=[{"when": "test", "do": "dice"}]
    )
    p.gm.move("foe.save", foe=wolf, name="Dire Wolf")
    p.gm.move("monster.add", name="Dire Wolf")
    for each in p.gm.all(Monster):
        assert p.working(p.begin("Nature", hero=each.id))[-1] == f"{each.name} +1D"


@pytest.mark.parametrize(
    ("pack", "name", "gear"),
    [
        ("gear", "Boots", "Boots"),
        ("weapons", "Mace", "Mace"),
        ("armour", "Chain", "Chain armour"),
        ("skills", "Hunter", "Boots"),
    ],
)
def test_an_edit_reaches_whoever_holds_the_entry(p, pack, name, gear):
    p.give(p.ash, gear)
    p.gm.move("rule.write", pack=pack, name=name, replacing=name, rules=[{"when": "test", "do": "dice"}])
    assert p.summary(p.begin("Scout"))[:2] == "4D"


def test_only_the_weapon_in_hand_counts_in_a_conflict(p):
    p.give(p.ash, "Mace", "Sword")
    p.fight()
    p.meet("Attack", "Attack")
    assert p.summary()[:2] == "4D"


def test_charges_follow_the_item_and_a_new_one_is_full(p):
    p.gm.move("pack.put", pack="gear", entry=WAND)
    p.give(p.birch, "Boots")
    wand = p.give(p.ash, "Wand")
    use(p, "Wand")
    p.ada.move("item.give", hero=p.ash, item=wand, to=p.birch)
    with refused("0 charges"):
        use(p, "Wand", holder=p.birch)
    p.bo.move("item.drop", hero=p.birch, item=p.item(p.birch, "Wand").id)
    p.give(p.birch, "Wand")
    assert "Sparks" in use(p, "Wand", holder=p.birch).text


def test_a_benefit_is_for_its_class_and_level_and_travels_in_a_file(p):
    entry = {"name": "Keen", "level": 2, "rules": [{"when": "test", "do": "dice"}]}
    p.gm.move("pack.put", pack="benefits", entry=entry)
    with refused("level 2 adventurer"):
        p.ada.move("benefit.take", hero=p.ash, benefit="Keen")
    p.gm.move("benefit.take", hero=p.ash, benefit="Keen")
    file = file_of(p.table.referee.reader("gm"), p[p.ash]) | {"name": "Visitor"}
    p.ada.move("benefit.drop", hero=p.ash, benefit="Keen")
    assert p.summary(p.begin("Scout"))[:2] == "3D"
    q = Party()
    q.gm.move("character.import", file=file)
    for accept in [each for each in q.gm.offers().offers if each.prompt and each.usual]:
        q.gm.take(accept)
    assert q.summary(q.begin("Scout", hero=q.gm.find(Character, name="Visitor").id))[:2] == "4D"


@pytest.mark.parametrize(
    ("where", "rule", "why"),
    [
        ("benefits", {"when": "use", "cost": "consume", "do": "earn"}, "gear, weapons or armour"),
        ("twists", {"when": "test", "do": "dice"}, "Nobody holds a twist"),
        ("gear", {"when": "taxed", "if": {"fiction": "it rains"}, "do": "reduce tax"}, "cannot stop to ask"),
        ("gear", {"when": "test", "if": {"skill": "Scoot"}, "do": "dice"}, "Scout"),
    ],
)
def test_a_rule_that_could_never_work_is_refused(p, where, rule, why):
    entry = {"name": "Odd", "rules": [rule]} | ({"number": 1, "text": "…"} if where == "twists" else {})
    with refused(why):
        p.gm.move("pack.put", pack=where, entry=entry)


def test_the_editors_sample_is_the_skill_that_the_rule_names(p):
    draft = RuleDraft(holder=p.ash, name="Knack", rules=[{"when": "test", "if": {"skill": "Scout"}, "do": "dice"}])
    shown = lay_out(p.table.referee.reader("gm"), draft)().model_dump_json()
    assert all(each in shown for each in ("Ash’s Scout at Ob 3", "12.5%", "31.2%"))
