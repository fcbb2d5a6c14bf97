"""`rushlight convert`."""

from pathlib import Path
from typing import Annotated

import typer

from rushlight.cli.shared import Answer, AsJson
from rushlight.errors import Malformed

app = typer.Typer(help="Convert material from one game to another.")


@app.command()
def character(
    file: Annotated[Path, typer.Argument(help="A TorchLite character, as `character --json` prints one.")],
    to: Annotated[str, typer.Option(help="keystone, xadia, or a YAML or JSON file with a mapping of your own.")],
    skills: Annotated[list[str] | None, typer.Option(help="A role's two skills: Soldier=Fight,Shoot.")] = None,
    specialty: Annotated[list[str] | None, typer.Option(help="Change one: Archery=skill or Archery=asset.")] = None,
    values: Annotated[str, typer.Option(help="Values to have instead of attributes: Duty,Love,Glory.")] = "",
    leftovers: Annotated[
        str, typer.Option(help="What a trait with no counterpart becomes: specialty, asset or distinction.")
    ] = "specialty",
    as_json: AsJson = False,
) -> None:
    """Convert a TorchLite character to another Cortex game, and list each decision."""
    from rushlight.engine.models import checked
    from rushlight.games.torchlite.character_file import CharacterFile
    from rushlight.games.torchlite.conversion import Wishes, convert
    from rushlight.games.torchlite.packs import CONVERSIONS
    from rushlight.packs.files import read_data

    mapping = CONVERSIONS.checked(read_data(Path(to))) if Path(to).suffix else CONVERSIONS.entry(None, to.lower())
    wishes = {
        "skills": {role: _names(names) for role, names in _pairs(skills, "--skills").items()},
        "specialties": _pairs(specialty, "--specialty"),
        "values": _names(values),
        "leftovers": leftovers,
    }
    source = checked(CharacterFile, read_data(file), f"{file} is not a TorchLite character.")
    converted = convert(source, mapping, checked(Wishes, wishes))
    Answer(vars(converted), converted.text()).show(as_json)


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _pairs(texts: list[str] | None, flag: str) -> dict[str, str]:
    if any("=" not in text for text in texts or ()):
        raise Malformed(f"{flag} takes NAME=VALUE.")
    return {name.strip(): value.strip() for name, _, value in (text.partition("=") for text in texts or ())}
