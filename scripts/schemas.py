"""Prints the JSON Schemas from which the client's TypeScript types are generated."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from rushlight.engine import Bundle, Game, Offers, Preview
from rushlight.engine.models import Untitled
from rushlight.engine.views import TableView
from rushlight.games import common
from rushlight.games.catalog import Catalog, GameInfo
from rushlight.games.common.adventures.looking_over import AdventureFound
from rushlight.games.common.adventures.texts import DrawnText
from rushlight.games.common.game_data.pack_changes import UploadPreview
from rushlight.games.common.house_rules import bundle as house_rules
from rushlight.games.common.house_rules import using
from rushlight.games.common.house_rules.showing import HeldRules
from rushlight.games.common.house_rules.workbench import RuleLayout, RuleStart
from rushlight.games.common.search.journal import JournalIndex
from rushlight.games.cortex import bundle as cortex
from rushlight.games.registry import all_games
from rushlight.games.torchbearer.d20.results import Conversion
from rushlight.server.discord.relay import DiscordState
from rushlight.server.routes.displays import Doorway, Pairing
from rushlight.server.routes.host import Deleted, DeletedTables, HostSecret, Shelf
from rushlight.server.routes.journal import SearchReply
from rushlight.server.routes.odds import OddsReply
from rushlight.server.routes.packs import PackInForce
from rushlight.server.routes.prep import PrepInfo
from rushlight.server.routes.seats import Answered, Door, Invitation, SeatLink, SeatRequest
from rushlight.server.routes.simulations import SimulationDesk, TriedFight
from rushlight.server.routes.tables import Welcome

Group = tuple[JsonSchemaMode, Mapping[str, type[BaseModel]]]


def record(properties: Mapping[str, object]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties)}


def schema_of(**groups: Group) -> dict[str, Any]:
    wanted = [(model, mode) for mode, models in groups.values() for model in models.values()]
    refs, definitions = models_json_schema(wanted, schema_generator=Untitled)
    for name, definition in definitions["$defs"].items():
        definition["title"] = name.removesuffix("-Output").replace("-", "").split("__")[-1]
    named = {
        title: record({name: refs[model, mode] for name, model in models.items()})
        for title, (mode, models) in groups.items()
    }
    return {**record(named), **bare_references(definitions)}


def bare_references(schema: Any) -> Any:
    """The generator makes a second type of any reference that has a description or default beside it."""
    if isinstance(schema, dict):
        return {"$ref": schema["$ref"]} if "$ref" in schema else {k: bare_references(v) for k, v in schema.items()}
    return [bare_references(item) for item in schema] if isinstance(schema, list) else schema


def game_schema(game: Game) -> dict[str, Any]:
    return schema_of(
        pieces=("serialization", game.kinds),
        moves=("validation", {move.name: move.arguments for move, _ in game.all_moves()}),
        packs=("serialization", {name: pack.model for name, pack in game.packs.items()}),
    )


def main() -> None:
    replies: tuple[type[BaseModel], ...] = (
        TableView,
        Preview,
        Offers,
        Catalog,
        GameInfo,
        Door,
        Invitation,
        SeatLink,
        OddsReply,
        PackInForce,
        Conversion,
    )
    replies += (Shelf, Deleted, DeletedTables, HostSecret, Welcome)
    replies += (UploadPreview, SimulationDesk, TriedFight)
    replies += (SeatRequest, Answered, HeldRules, RuleStart, RuleLayout, PrepInfo, DrawnText, AdventureFound)
    replies += (Doorway, Pairing)
    replies += (DiscordState,)
    replies += (SearchReply, JournalIndex)
    everywhere = Bundle(parts=[common.rules, house_rules.rules, using.rules])
    shared = [Game("common", "", "", everywhere), Game("cortex", "", "", Bundle(parts=[common.rules, cortex.rules]))]
    schemas = {game.id: game_schema(game) for game in (*shared, *all_games())}
    print(json.dumps(schemas | {"api": schema_of(replies=("serialization", {m.__name__: m for m in replies}))}))


if __name__ == "__main__":
    main()
