from rushlight.games.torchlite.packs import MILESTONES, SFX

STRIKE = {"name": "Power Strike", "timing": "before", "effects": [{"do": "double", "what": "Soldier"}]}


def strike_of(actor):
    return actor.sfx_named("Power Strike").text


def test_a_corrected_sfx_reaches_its_holder_and_so_does_dropping_the_correction(evening):
    said = evening.gm.move("pack.put", pack="SFX", entry=STRIKE).text
    assert "Brenna Coalhand’s Power Strike follows the change." in said
    assert evening.pool({"traits": ["Soldier"], "sfx": ["Power Strike"]}) == [10, 10]
    for _ in range(2):
        evening.gm.move("pack.drop", pack="SFX", name="Power Strike")
        assert strike_of(evening.brenna) == SFX.builtin["Power Strike"].text


def test_a_copy_that_its_player_rewrote_is_left_alone(evening):
    evening.bo.move("sfx.write", actor=evening.pip, sfx={"name": "Power Strike", "by_hand": "My way."})
    evening.gm.move("pack.put", pack="SFX", entry=STRIKE)
    assert "My way." in strike_of(evening.pip)


def test_a_correction_names_the_tables_own_traits(evening):
    evening.gm.move("sets.swap", set="role", name="Ways", traits=["Lore", "Guile", "Wild", "War", "Words"])
    evening.gm.move("sfx.remap")
    evening.gm.move("pack.put", pack="SFX", entry=STRIKE)
    assert strike_of(evening.brenna) == "On a roll: double War."


def test_a_hidden_holder_follows_unseen(evening):
    evening.gm.move("sfx.learn", actor=evening.foe(hidden=True), name="Power Strike")
    entry = evening.gm.move("pack.put", pack="SFX", entry=STRIKE)
    assert strike_of(evening.actor("Goblins")) == "On a roll: double Soldier."
    assert [line.audience.public for line in evening.table.journal[-1].lines if "Goblins" in line.text] == [False]
    assert "Goblins" in entry.text


def test_a_corrected_milestone_reaches_its_holders(evening):
    entry = MILESTONES.builtin["Levelling Up"].model_dump() | {"one": "you sing"}
    evening.gm.move("pack.put", pack="milestones", entry=entry)
    assert [each.milestones[1].one for each in (evening.brenna, evening.pip)] == ["you sing"] * 2
