"""`rushlight moves`."""

from typing import Annotated

import typer

from rushlight.cli.shared import Answer, AsJson


def moves(game: Annotated[str, typer.Argument(help="A game's id.")], as_json: AsJson = False) -> None:
    """List a game's moves."""
    from rushlight.games.catalog import move_infos
    from rushlight.games.registry import find_game

    infos, lines = move_infos(find_game(game)), []
    for move in infos:
        required = move.json_schema.get("required", ())
        arguments = [name if name in required else f"{name}?" for name in move.json_schema["properties"]]
        tags = [tag for tag in ("GM" if move.gm_only else "", move.option) if tag]
        lines.append(f"{move.name}({', '.join(arguments)}){''.join(f' [{tag}]' for tag in tags)}\n    {move.help}")
    Answer([move.model_dump(mode="json") for move in infos], "\n".join(lines)).show(as_json)
