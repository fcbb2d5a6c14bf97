import pytest

from rushlight import Refused
from rushlight.games.torchlite.options.drives import Question
from rushlight.games.torchlite.options.troupes import Retirement
from tests.support.torchlite import Evening, rating


@pytest.fixture(params=["trait set", "signature assets"])
def driven(request):
    evening = Evening("drives")
    evening.gm.move("drives.form", form=request.param)
    evening.ada.move("drives.choose", actor=evening.brenna, one="Serve", other="Roam")
    return evening


def rate(evening, serve, roam):
    sizes = {"Serve": serve, "Roam": roam}
    evening.set(evening.brenna, traits=[t.but(size=sizes.get(t.name, t.size)) for t in evening.brenna.traits])


@pytest.mark.parametrize(("roam", "pool"), [(4, [8, 8, 6]), (12, [10, 8, 6])])
def test_a_lone_d12_drive_steps_the_largest_die_down(driven, roam, pool):
    rate(driven, 12, roam)
    assert driven.pool(["Soldier", "Brawn", "Armor"]) == pool


def test_one_drive_a_pool_and_no_xp_for_them(driven):
    driven.gm.move("xp.award", actor=driven.brenna, xp=20)
    with pytest.raises(Refused, match="one drive"):
        driven.pool(["Serve", "Roam"])
    with pytest.raises(Refused, match="XP cannot raise a drive"):
        driven.ada.move("xp.step_up", actor=driven.brenna, trait="Serve")


@pytest.mark.parametrize(("keep", "drives"), [(True, {"Rebel": 6, "Roam": 10}), (False, {"Serve": 8, "Roam": 8})])
def test_a_questioned_drive_is_tripled_once_then_shifts(driven, keep, drives):
    driven.ada.move("drives.question", actor=driven.brenna, drive="Serve", becomes="Rebel", rising="Roam")
    assert driven.pool(["Rebel"]) == [8, 8, 8]
    driven.act([5, 5, 5], [2, 2], pool=["Rebel"])
    assert (driven.pool(["Rebel"]), driven.pool(["Roam"])) == ([6], [10])
    driven.gm.move("session.end")
    driven.ada.move("drives.answer", question=driven.ada.find(Question), keep_wording=keep, keep_ratings=keep)
    assert {trait.name: trait.size for trait in driven.brenna.traits if "drive" in trait.tags} == drives


def test_drives_shift_once_at_a_sessions_end_and_within_range(driven):
    shift = {"actor": driven.brenna, "up": "Serve", "down": "Roam"}
    with pytest.raises(Refused, match="end of a session"):
        driven.ada.move("drives.shift", **shift)
    driven.gm.move("session.end")
    rate(driven, 10, 4)
    with pytest.raises(Refused, match="between d4 and d12"):
        driven.ada.move("drives.shift", **shift)
    rate(driven, 8, 8)
    driven.ada.move("drives.shift", **shift)
    with pytest.raises(Refused, match="had their shift"):
        driven.ada.move("drives.shift", **shift)
    assert (rating(driven.brenna, "Serve"), rating(driven.brenna, "Roam")) == (10, 6)


def test_a_temporary_drive_lasts_the_session_and_can_be_bought(driven):
    driven.ada.move("drives.temporary", actor=driven.brenna, name="Rescue")
    driven.gm.move("scene.next")
    assert (rating(driven.brenna, "Rescue"), driven.brenna.plot_points) == (6, 0)
    driven.gm.move("xp.award", actor=driven.brenna, xp=5)
    driven.gm.move("session.end")
    assert rating(driven.brenna, "Rescue") is None
    driven.ada.move("drives.buy", actor=driven.brenna, name="Rescue")
    assert (rating(driven.brenna, "Rescue"), driven.brenna.xp) == (6, 0)


def test_drives_lie_dormant_while_the_option_is_off(driven):
    driven.gm.move("table.option", option="drives", on=False)
    assert rating(driven.brenna, "Serve") is None
    driven.gm.move("table.option", option="drives")
    assert rating(driven.brenna, "Serve") == 8


@pytest.fixture
def troupe():
    evening = Evening("troupes")
    evening.gm.move("xp.award", actor=evening.brenna, xp=20)
    evening.ada.move("xp.step_up", actor=evening.brenna, trait="Agility")
    evening.ada.move("character.ready", name="Mother Orrek")
    return evening


def test_xp_belongs_to_the_player(troupe):
    orrek = troupe.actor("Mother Orrek")
    assert (troupe.brenna.xp, orrek.xp, troupe.pip.xp) == (5, 20, 0)
    troupe.ada.move("xp.step_up", actor=orrek, trait="Agility")
    with pytest.raises(Refused, match="It costs 1 XP"):
        troupe.ada.move("xp.plot_point", actor=orrek)


def test_a_sessions_xp_reaches_the_others_at_its_end(troupe):
    troupe.ada.move("milestone.claim", actor=troupe.brenna, milestone="Levelling Up", xp=3)
    assert troupe.actor("Mother Orrek").xp == 20
    troupe.gm.move("session.end")
    assert (troupe.brenna.xp, troupe.actor("Mother Orrek").xp) == (8, 23)


def test_one_of_a_troupe_plays_a_session(troupe):
    orrek = troupe.actor("Mother Orrek")
    with pytest.raises(Refused, match="not in this session"):
        troupe.ada.preview("act", actor=orrek, pool=["Brawn"])
    with pytest.raises(Refused, match="when it ends"):
        troupe.ada.move("troupe.play", actor=orrek)
    troupe.gm.move("session.end")
    troupe.ada.move("troupe.play", actor=orrek)
    assert troupe.ada.preview("act", actor=orrek, pool=["Brawn"]).pool[0].size == 10


def test_a_retired_character_goes_to_the_gm_and_can_be_a_mentor(troupe):
    troupe.ada.move("troupe.retire", actor=troupe.brenna, epilogue="She opens a forge.")
    troupe.bo.move("troupe.mentor", actor=troupe.pip, mentor=troupe.bo.find(Retirement))
    assert (troupe.brenna.owner, troupe.brenna.gmc, troupe.bo.find(Retirement).pupils) == (None, True, (troupe.pip.id,))
    for move, args in [
        ("troupe.play", {"actor": troupe.brenna}),
        ("character.give", {"character": troupe.brenna, "seat": troupe.ada.seat}),
    ]:
        with pytest.raises(Refused, match="cannot be played"):
            troupe.gm.move(move, **args)
