"""The editor's layout, driven as the client drives it, in every game."""

import random

import pytest

from rushlight import Table
from rushlight.games.common.house_rules.workbench import RuleSubject, start
from rushlight.games.registry import all_games
from tests.support.brawl import BRAWL, Brawler
from tests.support.rule_editor import Editing, tap_at_random


@pytest.fixture
def table():
    table = Table.new(BRAWL)
    table.gm.move("pack.put", pack="items", entry={"name": "Axe", "rules": [{"when": "swing", "do": "bonus"}]})
    table.gm.move("arrive", name="Wren", items=["Axe"])
    return table


def test_it_offers_only_what_fits_the_trigger(table):
    editing = Editing(table)
    assert "Add +1 to your swing" in editing.options("Effect")
    assert "A d6 shows 4 or more" not in editing.options("Condition")
    editing.set((["when"], "hit"))
    assert "A d6 shows 4 or more" in editing.options("Condition")
    editing.add("Effect", "Add +1 to your swing, for a time")
    assert (editing.text, editing.layout.faults) == ("When you hit, add +1 to your swing, for 1 round.", ())


def test_a_blank_that_is_empty_or_a_word_that_no_longer_fits_says_so(table):
    editing = Editing(table, {"when": "swing", "if": "holding", "do": "bonus"})
    assert [part.fault for part in editing.sentence.parts if part.fault] == ["Fill in “Items”."]
    editing.set((["if", 0, "holding", "items"], ["Axe"]), (["when"], "hit"))
    (fault,) = [part.fault for part in editing.sentence.parts if part.fault]
    assert fault == "This can never apply after “When you hit”. Add a duration, or remove it."


def test_the_sample_compares_the_draft_with_no_rule_at_all(table):
    odds = Editing(table, {"when": "swing", "do": {"bonus": 2}}, pack="items", name="Axe").layout.odds
    assert (odds.without["success"].exact, odds.with_it["success"].exact, odds.change) == ("1/2", "5/6", "+33%")
    assert table.gm.preview("swing", who=table.gm.find(Brawler), at=table.gm.find(Brawler)).working == ("Axe +1",)


def test_it_starts_from_a_pattern_or_a_copy(table):
    begun = start(table.referee.reader("gm"), RuleSubject())
    assert [each.name for each in begun.patterns] == ["A bonus with an item"]
    assert [(each.name, each.text) for each in begun.copies] == [("Axe", "When you swing, add +1 to your swing.")]


@pytest.mark.parametrize("game", [BRAWL, *all_games()], ids=lambda game: game.id)
def test_whatever_the_editor_finds_sound_is_accepted(game):
    chance, saved = random.Random(1), 0
    table = Table.new(game, demo=game is not BRAWL)
    for number in range(40):
        editing = Editing(table)
        for _ in range(chance.randint(2, 7)):
            tap_at_random(editing, chance)
        if editing.layout.text:
            told = table.gm.move("rule.write", name=f"Rule {number}", rules=[editing.sentence.draft])
            assert editing.layout.text[:100] in told.text
            table.gm.move("undo", entry=told.seq)
            saved += 1
    assert saved >= 5
