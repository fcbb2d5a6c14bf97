import json

import pytest

from rushlight import Malformed, RushlightError, Table
from rushlight.dice.sources import SeededDice
from rushlight.games.common.characters.adventurers import Adventurer
from rushlight.games.registry import find_game
from tests.support import cortex
from tests.support.files import GAMES, newcomer, saved, sheet_of, upload
from tests.support.random_play import RandomPlay

OPTIONS = {
    "torchlite": ["drives", "hero-dice", "bane-pool", "upsets"],
    "torchbearer": ["66-twists"],
    "torchlight": [],
    "torg": ["reality-stress"],
}
# These change the table's rules, which a character does not take along.
NEVER = ["table.option", "wealth.choose", "drives.form", "override", "milestone.session"]
NEVER += ["sets.add", "sets.remove", "sets.milestones", "sets.swap"]

every_game = pytest.mark.parametrize("game", GAMES)


def random_file(game, seed=1):
    return find_game(game).random_character(SeededDice(seed))


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_a_character_changed_by_play_arrives_the_same(game, seed):
    here, there = (Table.new(game, seed=seed, options=OPTIONS[game]) for _ in range(2))
    for table in (here, there):
        table.gm.move("wealth.choose", way=["coins", "trait", "goals"][seed])
    players = [here.join("Ada"), here.join("Bo")]
    for player in players:
        player.move("character.random")
    fresh = here.gm.all(Adventurer)
    hints, weights = (cortex.HINTS, cortex.WEIGHTS) if game in ("torchlite", "torg") else ({}, {})
    # A standard trait that is struck off or renamed would return at d6.
    hints = hints | {"trait.set": lambda *_: {"replacing": ""}}
    RandomPlay(here, players, seed, hints, weights | dict.fromkeys([*NEVER, "discard", "trait.remove"], 0)).run(600)
    assert [here.state.pieces[each.id] for each in fresh] != fresh
    for character in here.gm.all(Adventurer):
        before = {each.id for each in there.gm.all(Adventurer)}
        upload(there.gm, saved(here.gm, character))
        (arrived,) = (each for each in there.gm.all(Adventurer) if each.id not in before)
        assert sheet_of(arrived) == sheet_of(character)
        assert saved(there.gm, arrived) == saved(here.gm, character)


def test_a_file_may_be_written_by_hand():
    cy = newcomer("torchlite")
    upload(cy, {"game": "TorchLite", "version": "1", "name": "Wren", "attributes": {"Brawn": "D10"}, "roles": {}})
    assert cy.find(Adventurer).trait("Brawn").size == 10


@every_game
def test_a_file_never_overwrites_a_character(game):
    cy, file = newcomer(game), random_file(game)
    upload(cy, file)
    first, dee = cy.find(Adventurer), cy.table.join("Dee")
    entry = upload(dee, file)
    assert f"Another {first.name} was here already" in entry.text
    assert [(each.name, each.owner) for each in cy.all(Adventurer)] == [(first.name, cy.seat), (first.name, dee.seat)]
    assert cy.all(Adventurer)[0] == first
    dee.move("undo", entry=entry.seq)
    assert cy.all(Adventurer) == [first]


@pytest.mark.parametrize("game", ["torchbearer", "torchlight"])
def test_an_id_and_an_owner_in_a_file_count_for_nothing(game):
    cy = newcomer(game)
    upload(cy, random_file(game))
    first = cy.find(Adventurer)
    upload(cy.table.join("Dee"), random_file(game, 2) | {"id": first.id, "owner": cy.seat})
    assert [each for each in cy.all(Adventurer) if each.owner == cy.seat] == [first]


@pytest.mark.parametrize(
    "join",
    [
        json.dumps,
        lambda files: json.dumps(files, indent=2),
        lambda files: "\r\n\r\n".join(map(json.dumps, files)) + "\r\n",
    ],
)
def test_a_file_may_hold_several(join):
    cy, files = newcomer("torchbearer"), [random_file("torchbearer", seed) for seed in range(12)]
    upload(cy, join(files))
    assert sorted(json.dumps(saved(cy, each)) for each in cy.all(Adventurer)) == sorted(map(json.dumps, files))


@every_game
@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda file: " \n", "hero.json: This file is empty"),
        (lambda file: json.dumps(file)[:-9], "not JSON.*line 1"),
        (lambda file: f"{json.dumps(file)}\n\n{{oops}}", "not JSON.*line 3"),
        (lambda file: "7", "not a character file"),
        (lambda file: [], "1 to 50 characters"),
        (lambda file: [file] * 51, "this has 51"),
        (lambda file: {"name": "Wren"}, "names no “game”"),
        (lambda file: file | {"game": "chess"}, "its “game” is “chess”"),
        (lambda file: {"game": file["game"], "pieces": []}, "a whole table"),
        (lambda file: file | {"name": " "}, "“Name” cannot be empty"),
        (lambda file: file | {"coins": {"gold": -1}}, "“Gold” in “Coins”"),
        (lambda file: [file, file | {"wings": 2}], "Character 2 of 2:.* is called “wings”"),
    ],
)
def test_a_faulty_file_is_explained_and_changes_nothing(game, spoil, why):
    cy = newcomer(game)
    before = dict(cy.table.state.pieces)
    with pytest.raises(Malformed, match=why):
        upload(cy, spoil(random_file(game)))
    assert (cy.table.state.pieces, len(cy.table.journal)) == (before, 2)


@every_game
def test_an_odd_value_in_any_field_is_taken_or_refused_and_never_crashes(game):
    cy, file = newcomer(game), random_file(game)
    refusals = 0
    for name in [*file, "extras", "companions", "lights", "other_traits", "dormant", "trait_sets", "todo"]:
        for value in (None, -1, 10**30, "x" * 200, [], [{}], [[]], {"x": {"y": 8}}, {"": ""}):
            try:
                upload(cy, file | {name: value})
            except RushlightError:
                refusals += 1
    assert refusals > 100
