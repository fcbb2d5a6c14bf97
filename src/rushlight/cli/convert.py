"""`rushlight convert`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rushlight.cli.shared import Answer, AsJson
from rushlight.errors import Malformed, TooLarge
from rushlight.limits import limits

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
    from rushlight.games.common.characters.adventurers import without_house
    from rushlight.games.torchlite.characters.character_file import CharacterFile
    from rushlight.games.torchlite.characters.conversion import Wishes, convert
    from rushlight.games.torchlite.packs import CONVERSIONS
    from rushlight.packs.files import read_data

    mapping = CONVERSIONS.checked(read_data(Path(to))) if Path(to).suffix else CONVERSIONS.entry(None, to.lower())
    wishes = {
        "skills": {role: _names(names) for role, names in _pairs(skills, "--skills").items()},
        "specialties": _pairs(specialty, "--specialty"),
        "values": _names(values),
        "leftovers": leftovers,
    }
    source = checked(CharacterFile, without_house(read_data(file)), f"{file} is not a TorchLite character.")
    converted = convert(source, mapping, checked(Wishes, wishes))
    Answer(vars(converted), converted.text()).show(as_json)


@app.command()
def d20(
    file: Annotated[
        Path | None, typer.Argument(help="Stat blocks or room text, or monsters as JSON. - reads stdin.")
    ] = None,
    dc: Annotated[int | None, typer.Option(help="A DC, for its Ob.")] = None,
    attack: Annotated[int | None, typer.Option(help="An attack bonus, for its weapon's dice.")] = None,
    in_six: Annotated[int | None, typer.Option(help="The x of an x-in-6 chance, for its Ob.")] = None,
    coins: Annotated[str | None, typer.Option(help="Coins, for their dice: “1,200 cp, 35 gp”.")] = None,
    as_json: AsJson = False,
) -> None:
    """Convert d20 material to Torchbearer."""
    from rushlight.games.torchbearer.d20 import rates
    from rushlight.games.torchbearer.d20.results import Attack
    from rushlight.games.torchbearer.d20.treasure import coins_written

    if dc is not None and in_six is not None:
        raise Malformed("--dc and --in-six each give an Ob. Convert one at a time.")
    data: dict[str, object] = {}
    lines = []
    if dc is not None:
        data["ob"] = rates.ob_for_dc(dc)
        lines.append(f"DC {dc}: Ob {data['ob']}")
    if in_six is not None:
        data["ob"] = rates.ob_for_chance(in_six)
        lines.append(f"{in_six}-in-6: Ob {data['ob']}")
    if attack is not None:
        weapon = Attack(name="Attack", attack_bonus=attack)
        data |= weapon.model_dump(include={"bonus_dice", "alternative"}, exclude_none=True)
        lines.append(f"Attack {attack:+}: {weapon.worth}")
    if coins is not None:
        dice = coins_written(coins)
        data["coins"] = dice.model_dump()
        lines.append(f"Coins: {str(dice) or 'no dice'}")
    if file is not None:
        converted, text = _material(file)
        data |= converted
        lines.append(text)
    if not data:
        raise Malformed("Give a file, or --dc, --attack, --in-six or --coins.")
    Answer(data, "\n".join(lines)).show(as_json)


def _material(file: Path) -> tuple[dict[str, object], str]:
    from rushlight.games.torchbearer.d20.material import convert
    from rushlight.games.torchbearer.d20.report import report
    from rushlight.packs.files import decoded

    piped, most = str(file) == "-", limits().file_bytes
    name = "The input" if piped else str(file)
    try:
        with sys.stdin.buffer if piped else file.open("rb") as stream:
            raw = stream.read(most + 1)
    except OSError as error:
        raise Malformed(f"Cannot read {file}: {error.strerror}.") from None
    if len(raw) > most:
        raise TooLarge(f"{name} is larger than {most // 1024:,} KB, the most that a file may be.")
    try:
        conversion = convert(decoded(raw))
    except Malformed as error:
        raise Malformed(f"{name}: {error}") from None
    return conversion.model_dump(), report(conversion)


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _pairs(texts: list[str] | None, flag: str) -> dict[str, str]:
    if any("=" not in text for text in texts or ()):
        raise Malformed(f"{flag} takes NAME=VALUE.")
    return {name.strip(): value.strip() for name, _, value in (text.partition("=") for text in texts or ())}
