"""A Torg table speaks Torg, though it shares its dice with TorchLite."""

import re

import pytest

from rushlight import Refused, Table
from rushlight.games.common.adventures.looking_over import found_in
from rushlight.games.common.adventures.parcels import unpacked
from rushlight.games.common.adventures.reading import read_adventure
from rushlight.games.cortex.dice.ones import Hitches
from rushlight.games.torg.api import Character, game
from tests.support.cortex_books import VILLAIN, pasted
from tests.support.rule_editor import Editing

TORCHLITES = re.compile(r"(?i)hitch|botch|\ba test|challenge|\bbank|\bbane|downtime|difficulty|TorchLite|\brole\b")


def test_a_roll_that_nobody_opposes_faces_the_doom_pool(storm):
    told = storm.act(["Tech", "Combat"], [1, 1], [1, 1])
    assert told.startswith("Kage rolls against the doom pool.")
    assert "Doom pool: no die to use, total 0." in told
    assert not TORCHLITES.search(told)


def test_an_opportunity_that_is_bought_twice_is_refused_in_english(storm):
    storm.act(["Tech", "Combat"], [9, 1], [2, 2])
    ones = storm.gm.find(Hitches)
    storm.gm.move("doom.buy", hitches=ones, how="add a d6")
    with pytest.raises(Refused, match=r"^There is no such roll of 1 on the table"):
        storm.gm.move("doom.buy", hitches=ones, how="add a d6")


@pytest.mark.parametrize("when", ["before", "after", "use", "hitch"])
def test_the_editor_offers_none_of_torchlites_words(storm, when):
    menus = Editing(storm.table, {"when": when}, pack="house rules").sentence.menus
    said = [f"{each.label} {each.help}" for menu in menus for each in menu.options]
    assert len(said) > 20
    assert list(filter(TORCHLITES.search, said)) == []


def test_no_moves_help_has_them():
    moves = game.rulebook((game.options[0].id,)).moves.values()
    assert [move.name for move in moves if TORCHLITES.search(f"{move.title} {move.help}")] == []


def test_a_hero_is_stressed_out_before_they_die(storm):
    storm.kill()
    assert [line.text for line in storm.table.journal[-1].lines] == [
        "Physical passes d12: Kage is stressed out.",
        "Physical trauma passes d12: Kage is beyond help.",
        "Kage dies.",
    ]


def test_a_mob_with_a_plural_name_arrives_in_the_plural(storm):
    assert storm.gm.move("foe.place", name="Raptors").text == "Raptors, a mob of d8 d8 d8, enter the scene."


def test_a_pasted_villain_is_shown_back_in_words(storm):
    play, parcel = storm.table.referee.reader("gm"), unpacked(pasted(VILLAIN)).parcel
    (villain,) = found_in(play, parcel, read_adventure(play, parcel)).items
    assert "SFX: Flare (" in villain.understood
    assert "Fire Blast (Gas Harness)" in villain.understood
    assert not re.search(r"_|\bdo\b", villain.understood)


def test_the_doom_pools_form_offers_only_the_dice_that_it_opens_with():
    schema = game.rulebook(()).moves["act.next"].arguments.model_json_schema()
    assert schema["properties"]["size"]["enum"] == [6, 8, 10]


def test_random_characters_share_no_first_name():
    gm = Table.new("torg", seed=1).gm
    for _ in range(12):
        gm.move("character.random")
    assert len({each.name.split()[0] for each in gm.all(Character)}) == 12
