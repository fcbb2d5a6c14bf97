"""A Storm Knight apart from any table."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import StringConstraints

from rushlight.games.cortex.characters.character_file import CortexFile, Rated
from rushlight.games.cortex.characters.traits import TRAUMA
from rushlight.games.torg.setup import AXIOM, EQUIPMENT, POWER, RESOURCE, RULES


class CharacterFile(CortexFile):
    game: Literal["torg"] = "torg"
    cosm: Annotated[str, StringConstraints(strip_whitespace=True, max_length=120)] = ""
    axioms: Rated
    powers: Rated = {}
    equipment: Rated = {}
    resources: Rated = {}
    trauma: Rated = {}

    rules = RULES
    set_fields: ClassVar[Mapping[str, str]] = {
        **CortexFile.set_fields,
        AXIOM: "axioms",
        POWER: "powers",
        EQUIPMENT: "equipment",
        RESOURCE: "resources",
        TRAUMA: "trauma",
    }

    @classmethod
    def origin_fields(cls, origins: Mapping[str, tuple[str, ...]]) -> dict[str, object]:
        return {"cosm": "".join(origins.get("cosm", ())[:1])}

    def origins(self) -> dict[str, tuple[str, ...]]:
        return {"cosm": (self.cosm,)}
