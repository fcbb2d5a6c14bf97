"""A TorchLite character apart from any table: what creation makes, what travels, and what conversion reads."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from rushlight.games.cortex.characters.character_file import CortexFile, Rated
from rushlight.games.cortex.characters.traits import SIGNATURE
from rushlight.games.torchlite.setup import ATTRIBUTE, ROLE, RULES


class CharacterFile(CortexFile):
    game: Literal["torchlite"] = "torchlite"
    peoples: tuple[str, ...] = ()
    professions: tuple[str, ...] = ()
    persona: str = ""
    attributes: Rated
    roles: Rated
    signature_assets: Rated = {}

    rules = RULES
    set_fields: ClassVar[Mapping[str, str]] = {
        **CortexFile.set_fields,
        ATTRIBUTE: "attributes",
        ROLE: "roles",
        SIGNATURE: "signature_assets",
    }

    @classmethod
    def origin_fields(cls, origins: Mapping[str, tuple[str, ...]]) -> dict[str, object]:
        lists = {name: origins.get(name, ()) for name in ("peoples", "professions")}
        return {**lists, "persona": "".join(origins.get("persona", ()))}

    def origins(self) -> dict[str, tuple[str, ...]]:
        return {"peoples": self.peoples, "professions": self.professions, "persona": (self.persona,)}
