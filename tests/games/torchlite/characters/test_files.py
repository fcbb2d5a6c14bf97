import pytest

from rushlight import Forbidden, Malformed, Refused
from rushlight.games.cortex.characters.actors import Character
from rushlight.games.cortex.table_rules import CortexRules
from rushlight.games.torchlite.options.drives import Drives, Question
from rushlight.games.torchlite.options.hero_dice import HeroDice
from tests.support.files import newcomer, saved, sheet_of, upload
from tests.support.tampering import slip_in
from tests.support.torchlite import Evening, rating


@pytest.fixture
def played():
    evening = Evening("drives", "hero-dice")
    evening.ada.move("drives.choose", actor=evening.brenna, one="Serve", other="Roam")
    evening.ada.move("drives.question", actor=evening.brenna, drive="Serve", becomes="Rebel", rising="Roam")
    evening.act([8, 8, 8], [2, 2], pool=["Rebel"])
    evening.give(evening.brenna, "Damaged", "stress", 8)
    evening.ada.move("trait.shut_down", actor=evening.brenna, name="Armor")
    evening.set(evening.brenna, plot_points=0, xp_earned=9, xp_spent=4)
    return evening


def test_hero_dice_and_a_questioned_drive_come_along(played):
    cy = newcomer("torchlite", "drives", "hero-dice")
    upload(cy, saved(played.ada, played.brenna))
    brenna = cy.find(Character)
    assert sheet_of(brenna) == sheet_of(played.brenna)
    assert cy.find(HeroDice).banked == {brenna.id: (8,)}
    cy.table.gm.move("session.end")
    cy.move("drives.answer", question=cy.find(Question), keep_wording=False, keep_ratings=False)
    assert [rating(cy.find(Character), name) for name in ("Serve", "Roam", "Rebel")] == [8, 8, None]


def test_what_an_option_gave_passes_through_a_table_without_it(played):
    cy, dee = newcomer("torchlite"), newcomer("torchlite", "drives", "hero-dice")
    told = upload(cy, saved(played.ada, played.brenna)).text
    assert all(words in told for words in ("Rebel d6 and Roam d10 dormant", "hero dice lie dormant", "“Serve” cannot"))
    assert rating(cy.find(Character), "Roam") is None
    upload(dee, saved(cy, cy.find(Character)))
    assert sheet_of(dee.find(Character)) == sheet_of(played.brenna)
    assert list(dee.find(HeroDice).banked.values()) == [(8,)]


def test_drives_that_an_older_table_laid_aside_return():
    evening = Evening("drives")
    evening.gm.move("table.option", option="drives", on=False)
    aside = {evening.brenna.id: [{"name": "Serve", "set": "drive", "size": 10, "tags": ["drive"]}]}
    slip_in(evening.table, Drives(dormant=aside))
    evening.gm.move("table.option", option="drives", on=True)
    assert (rating(evening.brenna, "Serve"), evening.gm.find(Drives).dormant) == (10, {})


def test_a_trait_set_that_the_table_lacks_stays_on_one_sheet_and_rolls(played):
    played.gm.move("sets.add", name="Virtues", traits=["Mercy", "Thrift"], many=True)
    cy = newcomer("torchlite")
    sets = cy.find(CortexRules).sets
    assert "Only Brenna Coalhand’s sheet has Virtues" in upload(cy, saved(played.ada, played.brenna)).text
    preview = cy.preview("act", actor=cy.find(Character), pool=["Mercy", "Thrift"])
    assert ([part.name for part in preview.pool], cy.find(CortexRules).sets) == (["Mercy", "Thrift"], sets)


def test_a_table_without_roles_does_not_strip_them(played):
    cy = newcomer("torchlite", "drives")
    cy.table.gm.move("sets.remove", set="role")
    upload(cy, saved(played.ada, played.brenna))
    assert sheet_of(cy.find(Character))["traits"] == sheet_of(played.brenna)["traits"]


def test_a_standard_trait_that_the_file_lacks_starts_at_d6(played):
    played.ada.move("trait.remove", actor=played.brenna, name="Brawn")
    assert "Brenna Coalhand has Brawn d6" in upload(played.bo, saved(played.ada, played.brenna)).text
    assert rating(played.bo.find(Character), "Brawn") == 6


def test_a_hidden_gmc_is_the_gms_to_save_and_arrives_hidden(played):
    played.gm.move("character.new", name="The Abbot", hidden=True)
    abbot, cy = played.actor("The Abbot"), newcomer("torchlite")
    with pytest.raises(Refused, match="no such"):
        saved(played.ada, abbot)
    file = saved(played.gm, abbot) | {"other_traits": {"plots": {"Poison": 8}}}
    with pytest.raises(Forbidden, match="Only the GM"):
        upload(cy, file)
    upload(cy.table.gm, [file, file])
    assert len(cy.table.gm.all(Character)) == 2
    assert not any(word in cy.view().model_dump_json() for word in ("Abbot", "Plots", "Poison"))


@pytest.mark.parametrize(
    ("fault", "why"),
    [
        ({"roles": {"Scout": 7}}, "“Scout” in “Roles”"),
        ({"specialties": {"brawn": 6}}, "already a trait “brawn”, in attributes"),
        ({"trait_details": {"Wings": {"kept": True}}}, "“Wings”, but no trait is called that"),
        ({"extras": {"home_limits": {}}}, r"is called “home_limits”"),
        ({"extras": {"hero_dice": [5]}}, "“Hero dice”"),
    ],
)
def test_a_faulty_file_names_the_field(played, fault, why):
    with pytest.raises(Malformed, match=why):
        upload(played.bo, saved(played.ada, played.brenna) | fault)
