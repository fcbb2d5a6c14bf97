"""The journal speaks of a mob as its name asks."""

import re

import pytest

from rushlight import Table
from rushlight.games.cortex.api import ActionOrder, Actor
from rushlight.wording import agreeing, is_plural, possessive
from tests.support.offer_play import OfferPlay


@pytest.mark.parametrize(
    "name", ["Raptors", "Ditch Goblins 2", "Men of the Marsh", "Church Police", "Wolves (winter)", "Lizardfolk"]
)
def test_a_plural_name(name):
    assert is_plural(name)


@pytest.mark.parametrize(
    "name", ["Barrow Guard", "Widow of the Reeds", "Bell-Metal Colossus", "Abbess", "Silas", "Hell’s", "2", ""]
)
def test_a_singular_name(name):
    assert not is_plural(name)


def test_verbs_and_possessives_agree():
    verbs = ["is", "has", "was", "goes", "loses", "fixes", "passes", "tries", "dies", "pays", "seizes"]
    assert " ".join(agreeing(verb, True) for verb in verbs) == "are have were go lose fix pass try die pay seize"
    assert [agreeing(verb, False) for verb in verbs] == verbs
    assert [possessive(name) for name in ("Rats", "Rats 2", "Silas", "Men")] == [
        "Rats’",
        "Rats 2’s",
        "Silas’s",
        "Men’s",
    ]


@pytest.mark.parametrize("options", [[], ["bane-pool", "upsets", "contests", "dynamic-initiative"]])
def test_a_mob_is_never_singular_in_a_whole_fight(options):
    table = Table.new("torchlite", seed=3, options=options)
    ada = table.join("Ada")
    ada.move("character.random")
    table.gm.move("foe.place", name="Granary Rats")
    OfferPlay(table, [ada], 3).fight(lambda: table.gm.find(ActionOrder).round)
    story = "\n".join(line.text for entry in table.journal for line in entry.lines)
    assert "Granary Rats, a mob of d6 d6 d6, enter the scene." in story
    assert "Granary Rats roll" in story
    assert not re.findall(r"Granary Rats’s.*|(?<!from )(?<!of )Granary Rats \w+s\b.*", story)
    assert not re.findall(r"(?:from|of) (?:Bane pool|Difficulty)", story)


def test_a_character_or_a_boss_is_one_whatever_the_name():
    gm = Table.new("torchlite").gm
    gm.move("character.new", name="Bones")
    assert "enters" in gm.move("challenge.add", name="Xerxes", form="boss").text
    for actor in gm.all(Actor):
        assert actor.does("takes") == f"{actor.name} takes"
