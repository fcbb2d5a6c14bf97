"""Putting a copy of a piece that the move has changed meanwhile."""

import pytest

from rushlight import Table
from rushlight.engine import Play, Seat, Settings
from rushlight.engine.copies import StaleCopy
from rushlight.games.common.aids.coins import Coins
from rushlight.games.cortex.characters.actors import Character


@pytest.fixture
def play():
    table = Table.new("torchlite")
    table.gm.move("character.ready", name="Brenna Coalhand")
    return Play(table.state, table.gm.find(Seat), table.referee.dice)


@pytest.fixture
def hero(play):
    return play.all(Character)[0]


def test_changes_to_different_fields_are_all_kept(play, hero):
    play.put(hero.but(plot_points=7))
    merged = play.put(hero.but(name="Bren").but(coins=Coins()))
    assert (merged.name, merged.plot_points, play.now(hero)) == ("Bren", 7, merged)


def test_an_unchanged_stale_copy_takes_nothing_back(play, hero):
    play.put(hero.but(plot_points=7))
    assert play.put(hero).plot_points == 7


def test_two_changes_to_one_field_are_an_error_even_when_they_arrive_at_one_number(play, hero):
    play.put(hero.but(plot_points=hero.plot_points + 1))
    with pytest.raises(StaleCopy, match="plot_points"):
        play.put(hero.but(plot_points=hero.plot_points + 1))


def test_setting_a_field_to_its_stale_value_is_an_error_too(play, hero):
    play.put(hero.but(plot_points=7))
    with pytest.raises(StaleCopy, match="plot_points"):
        play.put(hero.but(plot_points=hero.plot_points))


def test_a_copy_that_was_put_can_be_changed_and_put_again(play, hero):
    start = play.now(hero)
    play.put(start.but(name="Bren"))
    richer = start.but(plot_points=7)
    play.put(richer)
    last = play.put(richer.but(plot_points=8))
    assert (last.name, last.plot_points) == ("Bren", 8)


def test_a_removed_piece_is_not_brought_back_by_an_old_copy(play, hero):
    play.remove(hero)
    with pytest.raises(StaleCopy, match="removed"):
        play.put(hero)


def test_a_piece_made_afresh_replaces_the_old_one_whole(play):
    play.put(play.one(Settings).but(open=False))
    assert play.put(Settings(name="Afresh")).open


def test_a_piece_on_the_table_keeps_no_earlier_version_alive(play, hero):
    assert play.put(hero.but(plot_points=7)).origin() is None
