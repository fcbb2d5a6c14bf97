import os
import signal
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from rushlight import Malformed, Refused, RushlightError, Table
from rushlight.engine import Bundle, Game
from rushlight.engine.codec import dump_piece
from rushlight.errors import NotFound, TooLarge
from rushlight.games import common
from rushlight.games.common.adventures.prepared import PreparedScene
from rushlight.games.common.characters.bestiary import foe_names
from rushlight.games.registry import find_game
from rushlight.limits import limits
from rushlight.simulation import Encounter, Plan, Study, balance, compare, simulate
from rushlight.simulation.choices import choices_at
from tests.support.bouts import is_a_worker, outcomes, party_at, workers_of
from tests.support.waiting import eventually

GAMES = ("torchlite", "torchbearer", "torchlight", "torg")


def a_table(game="torchlight", size=3, **more):
    return party_at(Table.new(game, seed=1, **more).gm, game, size).table


def goblins(count, **more):
    return Encounter(foes=[{"name": "Goblin", "count": count}], **more)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_report_however_many_workers_play_and_the_table_is_unchanged(game):
    table = a_table(game)
    before = (table.state.seq, len(table.journal), [dump_piece(each) for each in table.state.pieces.values()])
    encounter = Encounter(foes=[{"name": foe_names(table.referee.reader("gm"))[0], "count": 2}])
    here, apart = (simulate(table, encounter, fights=6, seed=5, workers=count) for count in (0, 2))
    assert here == apart
    assert (here.estimate.fights, here.estimate.unfinished) == (6, 0)
    assert here.does
    assert here.leaves_out
    assert before == (table.state.seq, len(table.journal), [dump_piece(each) for each in table.state.pieces.values()])
    assert not workers_of(os.getpid())


@pytest.mark.parametrize("game", GAMES)
def test_every_variation_on_offer_can_be_compared(game):
    table = a_table(game, 2)
    choices = choices_at(table.referee.reader("gm"))
    first, hero = Encounter(foes=[{"name": choices.bestiary[0]}]), choices.party[0]
    others = [first.but(first=[{"move": each.move, "args": each.args}]) for each in choices.variations]
    others += [first.but(items=[{"character": hero.id, "item": each, "carried": False}]) for each in hero.items]
    assert others
    for other in others:
        assert compare(table, first, other, fights=1, seed=1, workers=0).played == 2


def test_an_estimate_is_the_sum_of_its_fights():
    table = a_table()
    found, estimate = (
        outcomes(table, 30, **dict(goblins(3))),
        simulate(table, goblins(3), fights=30, seed=1, workers=0).estimate,
    )
    won = sum(each.ending.won for each in found)
    assert 0 < won < 30
    assert estimate.low < estimate.wins == won / 30 < estimate.high
    assert estimate.rounds == pytest.approx(sum(each.rounds for each in found) / 30)
    assert [sum(each.won for each in estimate.lengths), sum(each.lost for each in estimate.lengths)] == [won, 30 - won]
    for hero, fate in zip(found[0].costs, estimate.characters, strict=True):
        assert fate.down == sum(hero in each.down for each in found) / 30
        assert fate.costs["Body lost"] == pytest.approx(sum(each.costs[hero]["Body lost"] for each in found) / 30)
    assert found[estimate.examples["typical"]].ending.won == (won >= 15)
    assert not found[estimate.examples["bad"]].ending.won


def test_fights_that_never_end_are_counted_apart(monkeypatch):
    monkeypatch.setattr("rushlight.simulation.bouts.limits", lambda: replace(limits(), trial_rounds=3))
    estimate = simulate(a_table(), goblins(3), fights=30, seed=1, workers=0).estimate
    ended = sum(each.won + each.lost for each in estimate.lengths)
    assert 0 < estimate.unfinished == 30 - ended < 30
    assert estimate.wins == sum(each.won for each in estimate.lengths) / ended
    assert "unfinished" in estimate.examples


def test_a_fights_journal_is_that_of_the_fight_that_was_counted():
    study = Study(a_table().state, Plan(encounter=goblins(3), fights=20, seed=1), workers=0)
    number = study.run().estimate.examples["bad"]
    headings = [line.text for entry in study.journal(number) for line in entry.lines if line.text.startswith("Round")]
    assert headings[-1] == f"Round {outcomes(a_table(), number + 1, **dict(goblins(3)))[-1].rounds}"
    with pytest.raises(NotFound):
        study.journal(20)


def test_versions_that_are_alike_play_the_very_same_fights():
    report = compare(a_table(), goblins(3), goblins(3), fights=15, seed=2, workers=0)
    assert report.versions[0] == report.versions[1]
    assert (report.difference.gain, report.difference.beyond_chance) == (0, False)
    assert "may never have come into play" in report.verdict


def test_a_change_that_wins_no_more_fights_can_still_make_them_shorter():
    keen = {"name": "Keen", "binds": "characters", "rules": [{"when": "attack", "do": {"bonus": 8}}]}
    other = goblins(2, first=[{"move": "rule.write", "args": keen}])
    report = compare(a_table(size=5), goblins(2), other, fights=40, seed=2, workers=0)
    assert not report.difference.beyond_chance
    assert report.difference.rounds == pytest.approx(report.versions[1].rounds - report.versions[0].rounds)
    assert "rounds fewer" in report.verdict


def test_many_more_foes_are_beyond_chance():
    report = compare(a_table(), goblins(1), goblins(7), fights=15, seed=2, workers=0)
    assert report.difference.low <= report.difference.gain < report.difference.high < 0
    assert "less often. That is beyond chance" in report.verdict


def test_a_fight_under_way_begins_afresh_on_both_sides_if_it_must_on_one():
    table = a_table()
    table.gm.move("foe.place", name="Goblin", count=2)
    table.gm.move("fight.start")
    present = [each.id for each in choices_at(table.referee.reader("gm")).present]
    study = Study(table.state, Plan(other=goblins(1, present=present), fights=1, seed=1), workers=0)
    assert [len(each.foes) for each in study.run().versions] == [2, 3]
    assert [study.journal(0, version)[0].move for version in (0, 1)] == ["fight.start"] * 2
    assert "begins afresh" in study.report().warning
    assert not simulate(table, fights=1, workers=0).warning


def test_balance_counts_those_of_its_foe_that_are_on_the_table():
    table = a_table()
    table.gm.move("foe.place", name="Goblin", count=6)
    table.gm.move("foe.place", name="Giant Rat")
    report = balance(table, "Goblin", 0.9, fights=8, seed=1, workers=0)
    assert report.count < 6
    assert (report.estimate.foes[0], len(report.estimate.foes)) == ("Giant Rat", report.count + 1)


def test_namesakes_are_told_apart():
    table = party_at(a_table(size=1).gm, "torchlight", 1).table
    first, second = simulate(table, goblins(1), fights=1, workers=0).estimate.characters
    assert second.name == f"{first.name} 2"


def test_balance_picks_the_count_that_trying_each_would():
    table = a_table()
    chances = {n: simulate(table, goblins(n), fights=24, seed=3, workers=0).estimate.wins for n in range(1, 6)}
    report = balance(table, "Goblin", 0.6, fights=24, seed=3, workers=0)
    assert abs(chances[report.count] - 0.6) == min(abs(each - 0.6) for each in chances.values())
    assert (report.estimate.wins, report.played) == (chances[report.count], report.planned)
    assert report.verdict.startswith(f"Nearest to 60% is {report.count} × Goblin")


def test_balance_says_when_even_one_is_too_many():
    report = balance(a_table(size=1), "Ogre", 0.95, fights=20, seed=1, workers=0)
    assert report.count == 1
    assert report.verdict.endswith("Even one is too many.")


def test_a_scene_brings_its_hidden_foes_too_and_those_on_the_table_stay_out():
    table = a_table(demo=True)
    table.gm.move("foe.place", name="Ogre")
    scene = next(each for each in table.gm.all(PreparedScene) if each.foes)
    table.gm.move("override", piece=scene, values={"foes": [{"name": "Goblin", "count": 2, "hidden": True}]})
    assert simulate(table, Encounter(scene=scene.id), fights=1, workers=0).estimate.foes == ("Goblin 1", "Goblin 2")


@pytest.mark.parametrize(
    ("plan", "error", "cause"),
    [
        (Plan(), Refused, "no foe to fight"),
        (Plan(encounter=goblins(1, party=[])), Refused, "nobody to fight"),
        (Plan(encounter=goblins(1, party=["character-99"])), Refused, "has left the table"),
        (Plan(encounter=goblins(1), fights=10_001), TooLarge, "10,000 times at most"),
        (Plan(encounter=Encounter(foes=[{"name": "Goblin", "count": 30}, {"name": "Ogre"}])), TooLarge, "30 foes"),
        (Plan(encounter=Encounter(foes=[{"name": "Gobblin"}])), Refused, "Did you mean “Goblin”"),
        (Plan(balance={"foe": "Gobblin", "chance": 0.5}), Refused, "Did you mean “Goblin”"),
        (Plan(encounter=goblins(1, way="Banish")), Malformed, "no kind of fight called “Banish”. Choose Face"),
        (Plan(encounter=goblins(1, items=[{"character": "character-2", "item": "Zither"}])), Refused, "no “Zither”"),
        (Plan(encounter=goblins(1, first=[{"move": "undo", "args": {"entry": 2}}])), Refused, "no journal"),
    ],
)
def test_what_cannot_be_tried_is_refused_before_any_worker_starts(plan, error, cause):
    with pytest.raises(error, match=cause):
        Study(a_table().state, plan)


def test_a_game_with_no_policy_says_so():
    with pytest.raises(Refused, match="Cliff cannot play its own fights"):
        simulate(Table.new(Game("cliff", "Cliff", "", Bundle(parts=[common.rules]))))


def test_a_game_that_no_worker_could_find_is_played_here():
    table = party_at(Table.new(replace(find_game("torchlight"), id="torchlight"), seed=1).gm, "torchlight").table
    seen = []
    simulate(table, goblins(1), fights=2, progress=lambda _: seen.append(workers_of(os.getpid())))
    assert seen == [[], []]


def test_stopping_keeps_what_was_played_and_ends_the_workers():
    study, reports = Study(a_table().state, Plan(encounter=goblins(3), fights=10_000), workers=2), []
    thread = threading.Thread(target=lambda: reports.append(study.run()))
    thread.start()
    eventually(lambda: study.played > 2, 300)
    assert len(workers_of(os.getpid())) == 2
    study.stop()
    thread.join()
    assert 2 < reports[0].estimate.fights == reports[0].played < reports[0].planned
    assert not workers_of(os.getpid())


def test_a_worker_that_dies_is_reported():
    def kill_one(_):
        for worker in workers_of(os.getpid()):
            worker.kill()

    with pytest.raises(RushlightError, match=r"A worker process stopped in fight \d+ of seed 4"):
        simulate(a_table(), goblins(3), seed=4, workers=1, progress=kill_one)
    assert not workers_of(os.getpid())


def test_a_script_needs_no_guard_and_leaves_no_worker_when_it_is_killed(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from rushlight import Table\n"
        "from rushlight.simulation import Encounter, simulate\n"
        "table = Table.new('torchlight')\n"
        "table.gm.move('character.random')\n"
        "foes = Encounter(foes=[{'name': 'Goblin'}])\n"
        "simulate(table, foes, fights=10_000, workers=2, progress=lambda _: print('.', flush=True))\n"
    )
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        assert parent.stdout.readline().strip() == b"."
        workers = workers_of(parent.pid)
        parent.send_signal(signal.SIGKILL)
        assert (len(workers), parent.stderr.read()) == (2, b"")
    eventually(lambda: not any(map(is_a_worker, workers)))
