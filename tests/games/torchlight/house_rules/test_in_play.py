"""How rules meet the rest of the game: ticks, edits, undo, secrets and stored tables."""

import pytest

from rushlight.games.common.characters.adventurers import file_of
from rushlight.games.common.house_rules.workbench import RuleDraft, lay_out
from rushlight.games.torchlight.api import ABILITIES, Character, Foe, Resistance
from rushlight.games.torchlight.house_rules.scribe import TorchlightScribe
from rushlight.games.torchlight.house_rules.vocabulary import WORDS, TorchlightRule
from rushlight.packs import HouseEntries
from tests.support.torchlight import Bout, refused, twelfths


def under(*rules, **setting):
    bout = Bout(**setting)
    bout.gm.move("rule.write", holder=bout.hero, name="Knack", rules=rules)
    return bout


def test_every_word_has_help():
    words = [word for some in WORDS.words.values() for word in some.values()]
    assert [word.id for word in words if not word.__doc__] == []


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        (
            {"when": "attack", "do": {"double": 12}},
            "When you attack, double the base damage on an attack roll of 12 or more.",
        ),
        (
            {"when": "use", "cost": ["action", "consume"], "do": {"heal": "1d6+1"}},
            "When you choose, spend your action and use it up to regain 1d6+1 Body.",
        ),
        (
            {"when": "hit", "on": "other", "do": {"harm": {"type": "poison", "save": "all", "against": "poison"}}},
            "When you hit, have your opponent take 1d6 poison damage (none with a save against poison).",
        ),
        (
            {"when": "attack", "do": {"extra attacks": {"base": -1, "of": "level"}}},
            "When you attack, make 1 more attack this round for each point of your level, less 1.",
        ),
    ],
)
def test_a_rule_reads_as_plain_english(rule, sentence):
    assert TorchlightRule.model_validate(rule).text == sentence


def test_an_optional_rule_is_ticked_shows_in_the_odds_and_is_undone_exactly():
    bout = under({"when": "attack", "cost": {"uses": "day"}, "do": ["extra die", {"damage": 2}]})
    (choice,) = bout.aim().rules
    assert (twelfths(bout.aim()), twelfths(bout.aim(using=[choice.key]))) == (6, 9)
    before = dict(bout.table.state.pieces)
    entry = bout.attack(2, 9, using=[choice.key])
    assert "Wren uses Knack (0 of 1 left)." in entry.text
    assert "3 base + 2 Knack" in entry.text
    with refused("only once a day"):
        bout.attack(2, 9, using=[choice.key])
    bout.gm.move("undo", entry=entry.seq)
    assert bout.table.state.pieces == before


def test_a_check_can_be_made_sure_for_a_price():
    bout = under({"when": "check", "cost": {"spend": {"amount": 2, "pool": "Body"}}, "do": "succeed"})
    assert twelfths(bout.ada.preview("check", fighter=bout.hero, task="Hear", using=["Knack#own"])) == 12
    assert "succeeds on the Hear check: 1 against 5. Knack makes it succeed." in bout.check(
        "Hear", 1, using=["Knack#own"]
    )
    assert bout.hero.body == 18


def test_a_weapons_rules_are_for_that_weapon_alone_even_when_it_is_thrown():
    bout = Bout(hands=["Short Sword", "Dagger"])
    rules = [{"when": "always", "do": "bonus"}, {"when": "hit", "on": "other", "do": {"harm": 5}}]
    bout.gm.move("rule.write", pack="weapons", name="Dagger", replacing="Dagger", rules=rules)
    assert (twelfths(bout.aim()), twelfths(bout.aim(), "second weapon")) == (4, 4)
    bout.do("gear.ready", item="Dagger")
    assert bout.damage(8, tactics=["throw"]) == 3 + 5


def test_a_tick_for_the_second_weapon_joins_the_second_strike():
    bout = Bout(hands=["Short Sword", "Dagger"])
    rules = [{"when": "attack", "cost": {"charges": 3}, "do": {"bonus": 3}}]
    bout.gm.move("rule.write", pack="weapons", name="Dagger", replacing="Dagger", rules=rules)
    aim = bout.aim(using=["Dagger#item"])
    assert (twelfths(aim), twelfths(aim, "second weapon")) == (4, 6)
    assert bout.attack(1, 7, using=["Dagger#item"]).text.count("uses Dagger (2 of 3 left)") == 1


def test_a_table_rule_binds_those_whom_it_names_and_an_edit_reaches_them():
    bout = Bout()
    bout.gm.move("rule.write", name="Crits", binds="characters", rules=[{"when": "attack", "do": {"double": 12}}])
    assert (bout.damage(11), bout.damage(12), max(bout.guard().totals)) == (4, 8, 4)
    bout.gm.move("rule.write", name="Crits", replacing="Crits", rules=[{"when": "attack", "do": {"double": 11}}])
    assert bout.damage(11) == 8


def test_turns_rests_and_wounds_set_rules_off():
    bout = under(
        {"when": "turn starts", "do": {"heal": 1}},
        {"when": "hurt", "on": "other", "do": {"harm": {"of": "damage taken"}}},
        {"when": "fell", "do": {"heal": {"amount": 1, "pool": "Luck"}}},
        {"when": "rest", "do": {"tell": "Dreams."}},
        foe={"body": 4},
    )
    bout.start()
    bout.set(bout.hero, luck=0)
    bout.attacked(11)
    assert (bout.hero.body, bout.hero.luck, bout.foe.health) == (16, 1, "defeated")
    bout.next_round()
    assert bout.hero.body == 17
    bout.gm.move("fight.end")
    assert "Knack: Dreams." in bout.gm.move("rest").text


def test_a_spells_rules_wait_for_a_real_save_and_its_caster_gains_once():
    bout = Bout(skills=["Cast Spells"], spells=["Hex"], power=3)
    rules = [
        {"when": "cast", "on": "other", "do": {"bonus": -2}, "lasts": "fight"},
        {"when": "cast", "do": {"tell": "Hum."}},
    ]
    spell = {"name": "Hex", "realm": "Mind", "place": 9, "cost": 1, "save": "magic", "rules": rules}
    bout.gm.move("pack.put", pack="spells", entry=spell)
    bout.gm.move("fighter.real_dice", fighter=bout.foe)
    assert bout.do("cast", spell="Hex", targets=[bout.foe], faces=[12]).text.count("Hum.") == 1
    assert twelfths(bout.guard()) == 6
    assert "Hum." not in bout.gm.move("answer", awaited=bout.gm.find(Resistance), faces=[1]).text
    assert twelfths(bout.guard()) == 4


def lurker(bout, *rules, hidden=True):
    bout.gm.move("pack.put", pack="foes", entry={"name": "Lurker", "body": 9, "rules": list(rules)})
    bout.gm.move("foe.place", name="Lurker", hidden=hidden)


def test_a_players_odds_count_the_rules_of_a_foe_in_sight_and_saving_it_keeps_them():
    bout = Bout()
    lurker(bout, {"when": "always", "do": [{"defense": 2}, {"immune": "piercing"}, {"maximum": 2}]}, hidden=False)
    assert (twelfths(bout.aim()), twelfths(bout.aim(), "wounds"), bout.damage(12)) == (4, 0, 0)
    bout.gm.move("foe.save", foe=bout.foe, name="Twin")
    bout.gm.move("foe.place", name="Twin")
    assert (twelfths(bout.aim()), bout.foe.max_body) == (4, 11)


def test_a_hidden_foes_rules_give_nothing_away():
    bout = Bout()
    bout.gm.move("scene.light", light="dark")
    lurker(
        bout,
        {"when": "use", "on": "other", "do": [{"harm": 2}, {"bonus": -1}], "lasts": "fight"},
        {"when": "use", "do": ["light", {"maximum": 2}], "lasts": "day"},
        {"when": "ends", "if": {"light": "dark"}, "do": {"harm": {"amount": 2, "save": "half"}}},
    )
    bout.gm.move("rule.use", holder=bout.foe, rule="Lurker#own#2")
    assert twelfths(bout.odds("See")) == 3
    bout.gm.move("rule.use", holder=bout.foe, rule="Lurker#own", target=bout.hero)
    assert "Something unseen" in bout.odds("Hear").working[0]
    seen = bout.ada.view().model_dump_json()
    bout.dice.load(1, 1)
    assert "Lurker takes 2 damage" in bout.gm.move("rest").text
    seen += bout.ada.view().model_dump_json()
    assert not any(secret in seen for secret in ("Lurker", bout.gm.find(Foe).id))


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"when": "attacked", "cost": {"uses": "day"}, "do": "foil"}, "without asking"),
        ({"when": "use", "cost": "consume", "do": "heal"}, "only among the gear, weapons or armour"),
        ({"when": "check", "if": {"roll": "Saev"}, "do": "bonus"}, "no “Saev” among the rolls"),
        ({"when": "use", "do": {"spell": "Fireball"}}, "no “Fireball” among the spells"),
        ({"when": "cast", "do": "heal"}, "only among the spells"),
    ],
)
def test_a_rule_that_could_never_fire_is_refused(rule, cause):
    with refused(cause):
        under(rule)


def stored(bout, pack, entry):
    """As the first release kept a table's edit: whole, and with no rules."""
    page = HouseEntries(id=f"house-entries:{pack}:0", pack=pack, entries={entry["name"]: entry})
    play = bout.table.referee.reader("gm")
    page = HouseEntries.model_validate(HouseEntries.brought_up_to_date(page.model_dump(), play.game.packs))
    bout.table.referee.state = type(bout.table.state)(
        play.game, [*bout.table.state.pieces.values(), page], bout.table.state.seq
    )


def working(bout, move, **args):
    return bout.table.referee.preview("gm", move, {"fighter": bout.hero.id, **args})().working[0]


@pytest.mark.parametrize("how", [stored, lambda bout, pack, entry: bout.gm.move("pack.put", pack=pack, entry=entry)])
def test_an_edit_in_the_old_columns_keeps_its_effect_and_counts_once(how):
    bout = Bout("Dwarf")
    how(
        bout, "abilities", {"name": "Dwarven Saves", "race": "Dwarf", "bonus": 3, "rolls": ["Save"], "when": ["poison"]}
    )
    assert working(bout, "check", task="Save", situations=["poison"]).startswith("d12 + 3 Dwarven Saves, to")
    assert working(bout, "check", task="Save", situations=["magic"]).startswith("d12, to")


def test_a_stored_edit_of_a_skill_or_a_number_keeps_the_skills_effect():
    bout = Bout(skills=["Mighty Blow"])
    bout.gm.move("pack.put", pack="numbers", entry={"name": "Telling blow on", "value": 7})
    assert (bout.damage(7), bout.damage(12)) == (2 + 1, 4 + 1)
    stored(bout, "skills", {"name": "Mighty Blow", "help": "Ours.", "training": "Combat", "rank": 1, "needs": ""})
    assert "3–5 damage (stand-in) with Mighty Blow" in working(bout, "attack", target=bout.foe.id)


def test_the_editor_turns_an_abilitys_columns_into_rules():
    bout = Bout(foe={"size": "Large"})
    entry = {"name": "Nimble", "race": "Human", "bonus": 2, "rolls": ["Defense"], "when": ["Large"], "sees": {"dim": 5}}
    bout.gm.move("pack.put", pack="abilities", entry=entry)
    assert twelfths(bout.guard()) == 4
    rules = TorchlightScribe().rules_of(ABILITIES.entry(bout.table.referee.reader("gm"), "Nimble"))
    bout.gm.move(
        "rule.write", pack="abilities", name="Nimble", replacing="Nimble", rules=[each.model_dump() for each in rules]
    )
    assert twelfths(bout.guard()) == 4


def test_a_house_ability_and_a_raised_maximum_travel_in_a_file():
    bout, other = Bout(), Bout()
    bout.gm.move(
        "pack.put",
        pack="abilities",
        entry={"name": "Hale", "race": "Human", "rules": [{"when": "always", "do": "maximum"}]},
    )
    other.gm.move("character.import", file=file_of(bout.table.referee.reader("gm"), bout.hero))
    assert other.gm.find(Character).max_body == 20
    other.gm.take(next(each for each in other.gm.offers().offers if each.move == "luggage.decide"))
    assert other.gm.find(Character).max_body == 22


@pytest.mark.parametrize(
    ("rule", "label", "change"),
    [
        ({"when": "attack", "if": {"foe": "troll"}, "do": {"bonus": 3}}, "An attack with Dagger", "+25%"),
        ({"when": "always", "do": {"bonus": {"amount": 3, "to": "Ranged attack"}}}, "An attack with Sling", "+25%"),
        ({"when": "use", "do": {"defense": 3}, "lasts": "fight"}, "A foe’s attack", "−25%"),
        ({"when": "check", "if": {"roll": "Search"}, "do": {"bonus": 3}}, "A roll for Search", "+25%"),
    ],
)
def test_the_sample_is_a_roll_that_the_rule_changes(rule, label, change):
    bout = Bout()
    odds = lay_out(bout.table.referee.reader("gm"), RuleDraft(rules=[rule], holder=bout.hero.id))().odds
    assert (odds.label.startswith(label), odds.change) == (True, change)


def test_an_abilitys_bonus_column_sizes_the_bonus_of_its_rules():
    entry = ABILITIES.builtin["Dwarven Saves"].but(bonus=3)
    (rule,) = TorchlightScribe().rules_of(entry)
    assert rule.text.endswith("add +3 to the roll.")
