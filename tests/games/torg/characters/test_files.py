from rushlight.games.cortex.characters.actors import Character
from rushlight.games.torg.cosms.reality import Disconnection
from rushlight.games.torg.packs import COSMS
from tests.support.files import newcomer, saved, sheet_of, upload


def test_a_disconnection_comes_along(storm_with):
    storm, cy = storm_with("disconnection-limit"), newcomer("torg", "disconnection-limit")
    storm.ada.move("reality.disconnect", actor=storm.kage)
    upload(cy, saved(storm.ada, storm.kage))
    assert sheet_of(cy.find(Character)) == sheet_of(storm.kage)
    assert cy.find(Disconnection).actor == cy.find(Character).id


def test_a_house_cosm_still_limits_its_native_at_the_next_tables(storm):
    limits = COSMS.builtin["Living Land"].limits.model_dump()
    storm.gm.move("pack.put", pack="cosms", entry={"name": "Mossworld", "limits": limits})
    storm.bo.move("aspect.cosm", actor=storm["Sergeant Flint"], cosm="Mossworld")
    file = saved(storm.bo, storm["Sergeant Flint"])
    for cy in (newcomer("torg"), newcomer("torg")):
        assert "This table has no cosm Mossworld" in upload(cy, file).text
        preview = cy.preview("act", actor=cy.find(Character), pool=["Tech", "Service Rifle"])
        assert "Service Rifle is beyond Mossworld" in " ".join(preview.working)
        file = saved(cy, cy.find(Character))
