"""Rules that change while they are in play."""

import pytest

from rushlight.engine import Upload
from rushlight.games.common.house_rules.running import MayUse
from rushlight.games.common.house_rules.showing import described, held_by
from rushlight.games.common.house_rules.workbench import RuleSubject, start
from rushlight.games.common.house_rules.writing import Proposal
from rushlight.games.torchlight.api import Foe
from rushlight.games.torchlight.tables import GEAR
from rushlight.packs.writing import written
from tests.support.rule_editor import Editing
from tests.support.torchlight import Bout, refused, twelfths

DAILY = {"when": "use", "cost": {"uses": "day"}, "do": {"tell": "It booms."}}
KEEN = {"when": "attack", "do": {"bonus": 2}}
SAP = {"when": "hit", "cost": {"uses": "day"}, "on": "other", "do": {"harm": 3}}
WHEREVER = pytest.mark.parametrize("where", ["own", "table", "gear"])


def write(bout, where, *rules, name="Horn", replacing=""):
    subject = {"own": {"holder": bout.hero}, "table": {}, "gear": {"pack": "gear"}}[where]
    bout.gm.move("rule.write", name=name, rules=rules, replacing=replacing, **subject)
    if where == "gear" and not replacing:
        bout.set(bout.hero, gear=["Dagger", name])


def left(bout):
    return {each.name: each.left for each in held_by(bout.table.referee.reader("gm"), bout.hero).rules if each.left}


@WHEREVER
def test_spent_uses_stay_with_their_sentence_when_another_is_removed(where):
    write(bout := Bout(), where, KEEN, DAILY)
    bout.use("Horn")
    write(bout, where, DAILY, replacing="Horn")
    assert left(bout) == {"Horn": "0 of 1 left"}


@WHEREVER
def test_uses_come_back_by_the_period_that_the_rule_now_has(where):
    write(bout := Bout(), where, DAILY)
    bout.use("Horn")
    write(bout, where, DAILY | {"cost": {"uses": "fight"}}, replacing="Horn")
    assert left(bout) == {"Horn": "0 of 1 left"}
    bout.start()
    bout.gm.move("fight.end")
    assert left(bout) == {"Horn": "1 of 1 left"}


@pytest.mark.parametrize("where", ["own", "table"])
def test_a_new_name_gives_no_uses_back(where):
    write(bout := Bout(), where, DAILY)
    bout.use("Horn")
    write(bout, where, DAILY, name="Bugle", replacing="Horn")
    assert left(bout) == {"Bugle": "0 of 1 left"}


@WHEREVER
def test_the_chance_to_use_a_rule_lapses_when_it_is_edited(where):
    write(bout := Bout(), where, SAP)
    bout.attack(12)
    assert bout.gm.all(MayUse)
    write(bout, where, KEEN, replacing="Horn")
    assert not bout.gm.all(MayUse)


@pytest.mark.parametrize("where", ["own", "table"])
def test_or_when_it_is_dropped_until_that_is_undone(where):
    write(bout := Bout(), where, SAP)
    bout.attack(12)
    move, args = ("rule.drop", {"holder": bout.hero}) if where == "own" else ("pack.drop", {"pack": "house rules"})
    dropped = bout.gm.move(move, name="Horn", **args)
    assert not bout.gm.all(MayUse)
    bout.gm.move("undo", entry=dropped.seq)
    assert "Horn: 3 damage" in bout.ada.move("rule.answer", chance=bout.gm.find(MayUse)).text


def test_the_fallen_are_not_asked_and_cannot_answer():
    write(bout := Bout(), "own", SAP | {"when": "hurt"})
    bout.attacked(12)
    bout.set(bout.hero, body=0)
    with refused("Wren is unconscious"):
        bout.ada.move("rule.answer", chance=bout.gm.find(MayUse))
    bout.ada.move("rule.answer", chance=bout.gm.find(MayUse), use=False)
    bout.set(bout.hero, body=1)
    bout.attacked(12)
    assert not bout.gm.all(MayUse)


def test_a_proposal_says_what_it_would_replace_and_takes_the_place_of_an_earlier_one():
    write(bout := Bout(), "own", DAILY)
    for name in ("Bugle", "Tuba"):
        bout.ada.move("rule.propose", holder=bout.hero, name=name, rules=[KEEN], replacing="Horn")
    (proposal,) = bout.gm.all(Proposal)
    (question,) = proposal.questions(bout.table.referee.reader("gm"))
    assert question.to == "decide on Tuba for Wren, in place of Horn: “When you attack, add +2 to the roll”"
    assert "Wren has Tuba, in place of Horn." in bout.gm.move("rule.decide", proposal=proposal).text


def chance_of(bout, name):
    return twelfths(bout.gm.preview("attack", fighter=bout.named(name), target=bout.hero))


def test_foes_on_the_table_follow_their_entry_unless_the_gm_has_changed_theirs():
    bout, entry = Bout(), {"name": "Wight", "body": 9}
    bout.gm.move("pack.put", pack="foes", entry=entry)
    bout.gm.move("foe.place", name="Wight", count=2)
    names = ("Wight 1", "Wight 2", "Dummy")
    bout.gm.move("pack.put", pack="foes", entry=entry | {"rules": [KEEN]})
    assert [chance_of(bout, name) for name in names] == [8, 8, 6]
    changed = {"name": "Wight", "replacing": "Wight", "rules": [KEEN | {"do": {"bonus": 3}}]}
    bout.gm.move("rule.write", holder=bout.named("Wight 2"), **changed)
    bout.gm.move("pack.put", pack="foes", entry=entry | {"rules": []})
    assert [chance_of(bout, name) for name in names] == [6, 9, 6]


def test_a_foe_that_is_saved_over_its_entry_does_not_get_its_own_rule_twice():
    bout = Bout()
    bout.gm.move("pack.put", pack="foes", entry={"name": "Wight", "body": 9})
    bout.gm.move("foe.place", name="Wight", count=2)
    bout.gm.move("rule.write", holder=bout.named("Wight 1"), name="Keen", rules=[KEEN])
    bout.gm.move("foe.save", foe=bout.named("Wight 1"), name="Wight", replace=True)
    assert [chance_of(bout, name) for name in ("Wight 1", "Wight 2")] == [8, 8]


def test_a_hidden_foe_follows_its_entry_in_secret():
    bout, entry = Bout(), {"name": "Wight", "body": 9}
    bout.gm.move("pack.put", pack="foes", entry=entry)
    bout.gm.move("foe.place", name="Wight", hidden=True)
    bout.gm.move("pack.put", pack="foes", entry=entry | {"rules": [KEEN]})
    assert "Wight" not in bout.ada.view().model_dump_json()
    bout.gm.move("foe.reveal", foe=bout.gm.find(Foe))
    assert chance_of(bout, "Wight") == 8


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_piercing_hit_meets_fewer_armour_dice(real_dice):
    write(bout := Bout(foe={"armour_value": 3}), "own", {"when": "attack", "do": {"pierce": 2}})
    bout.set(bout.foe, real_dice=real_dice)
    assert "with Horn, against AV 1." in bout.aim().working[0]
    assert bout.aim().totals == Bout(foe={"armour_value": 1}).aim().totals
    if not real_dice:
        bout.dice.load(6)
    assert "4 base, ignoring 2 AV by Horn." in bout.attack(12).text
    if real_dice:
        bout.gm.take(bout.gm.offers().offers[0], faces=[6])
    assert bout.foe.body == 47


def test_the_sample_of_a_rule_that_only_adds_damage_shows_the_damage():
    odds = Editing(Bout().table, {"when": "attack", "do": {"damage": 2}}).layout.odds
    assert odds.change == "+1.0 damage after armour"


def test_a_pattern_is_offered_only_where_it_can_work():
    play = Bout().table.referee.reader("gm")
    offered = {
        pack: [each.name for each in start(play, RuleSubject(pack=pack)).patterns] for pack in ("gear", "skills")
    }
    assert set(offered["gear"]) - set(offered["skills"]) == {"A healing potion"}


@pytest.mark.parametrize("kind", ["csv", "yaml", "json"])
def test_rules_that_were_taken_off_a_built_in_entry_stay_off_at_another_table(kind):
    table = Bout().table
    text = written(table.referee.reader("gm").game, GEAR, [GEAR.builtin["Tome"].but(rules=())], kind)
    table.gm.move("pack.upload", file=Upload(name=f"gear.{kind}", text=text))
    assert GEAR.builtin["Tome"].rules
    assert GEAR.entry(table.referee.reader("gm"), "Tome").rules == ()


def test_a_handout_says_that_an_entry_has_lost_its_rules():
    tome, play = GEAR.builtin["Tome"], Bout().table.referee.reader("gm")
    assert described(play, GEAR, tome.but(rules=()), tome) == "It has no rules here."


def test_the_commonest_effect_heads_its_menu():
    assert next(iter(Editing(Bout().table, {"when": "attack"}).options("Effect"))).startswith("Add +1 to the roll")
