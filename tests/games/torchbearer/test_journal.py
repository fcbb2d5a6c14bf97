"""The journal reads as English, and hides nothing that the GM should know."""

from rushlight.games.common.table.notes import Note
from rushlight.games.torchbearer.characters.creatures import Character


def test_a_monster_with_a_plural_name_takes_plural_verbs(p):
    p.fight(p.monster("Cellar Rats", dispositions={"Kill": 8}, nature=4))
    assert "Ash’s Attack meets Cellar Rats’ Attack." in p.meet("Attack", "Attack").text
    told = p.bout(2, 1).text
    assert "Cellar Rats roll Nature to Attack: 4D." in told
    assert "Cellar Rats lose 2 hit points, and have 6 left." in told
    assert "Ash loses 1 hit point, and has 7 left." in told


def test_an_adventurer_is_one_person_whatever_their_name(p):
    renamed = p.ada.move("character.edit", hero=p.ash, name="Ash Wetboots", belief="Onward.", goal="Out.")
    assert renamed.text == "Ash is now called Ash Wetboots.\nAsh Wetboots rewrites their Belief and Goal."
    assert p.gm.move("condition.set", creature=p.ash, condition="Angry").text == "Ash Wetboots is Angry."


def test_a_conflicts_heading_counts_a_group(p):
    started = p.gm.move("conflict.start", type="Kill", captain=p.ash, party=[], foes=[p.monster(count=3)])
    assert "Kill: Ash against 3 × Goblin" in started.text


def test_a_roll_for_disposition_is_not_shown_as_a_pass(p):
    p.fight(ours=0)
    assert [each.tone for each in p.table.journal[-1].lines if each.text == "Ash: 0 successes."] == ["story"]


def test_bare_dice_and_nameless_factors_are_named_once(p):
    test = p.begin("Scout")
    assert p.gm.move("test.terms", test=test, factors=[{"count": 2}]).text == "Ash’s Scout test: 2 factors."
    p.gm.move("test.oppose", test=test, dice=3)
    p.roll(3)
    assert p.roll(0).text.startswith("The opposition rolls 3D.\nAsh: 1 success against 0")


def test_only_the_rewards_that_were_earned_are_told(p):
    ended = p.gm.move("session.end", rewards=[{"hero": p.ash, "belief": True}, {"hero": p.birch}])
    assert "Ash earns 1 Fate.\nBirch earns nothing." in ended.text


def test_an_obstacle_that_a_player_names_is_told_to_the_table(p):
    assert "obstacle" not in p.ada.move("test.begin", creature=p.ash, skill="Scout", ob=2).text
    p.ada.move("test.begin", creature=p.ash, skill="Scout", ob=0)
    assert "Ada gives its obstacle as Ob 0, in place of the GM’s Ob 2." in p.gm.view().journal[-1].text
    assert p.test.ob == 0


def test_a_recap_tells_how_a_conflict_ended_and_who_has_left(p):
    p.gm.move("session.end")
    p.fight(p.monster(count=2, dispositions={"Kill": 1}))
    p.meet("Attack", "Feint")
    p.bout(3)
    p.gm.move("conflict.close", terms="One bites Ash.")
    p.camp()
    p.gm.move("phase.begin", phase="adventure")
    p.gm.move("discard", piece=p.gm.find(Character, name="Birch"))
    p.gm.move("undo", entry=p.gm.move("discard", piece=p.ash).seq)
    p.gm.move("session.end")
    recap = p.gm.find(Note, session=2).text
    assert "**Scenes:** The party makes camp; The party sets out." in recap
    assert "- Kill, against Goblin. The party wins with 8 of 8 left: no compromise. One bites Ash." in recap
    assert "**Birch** leaves the party." in recap
    assert "**Ash** leaves" not in recap


def test_a_rules_article_suits_what_fills_its_blank(p):
    for calling, said in (("Elf Ranger", "you are an Elf Ranger"), ("Human Cleric", "you are a Human Cleric")):
        rule = {"when": "test", "if": {"class": [calling]}, "do": {"dice": 1}}
        assert said in p.gm.move("rule.write", name=calling, rules=[rule]).text
