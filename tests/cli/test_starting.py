import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rushlight.cli import app
from rushlight.cli.roll.request import Roll


@pytest.mark.parametrize(
    "words",
    [
        ["2d6", "--seed", "3"],
        ["--json", "d20+4", "dex", "--faces", "9", "save"],
        ["d6 d8", "--game", "torg", "--seed", "1", "--seed", "2"],
        ["5D", "--game", "torchbearer", "--seed", "0"],
    ],
)
def test_a_plain_roll_is_read_as_typer_reads_it(words, capsys):
    Roll.plainly_asked(words).show()
    assert capsys.readouterr().out == CliRunner().invoke(app, ["roll", *words]).stdout != ""


@pytest.mark.parametrize(
    "words", [[], ["--help"], ["d6", "--seed"], ["d6", "--seed", "x"], ["d6", "--seed=1"], ["--", "-d6"], ["d6", "-1"]]
)
def test_any_other_form_is_left_to_typer(words):
    assert Roll.plainly_asked(words) is None


def test_a_plain_roll_loads_neither_typer_nor_pydantic():
    code = "import sys; sys.modules.update(typer=None, pydantic=None); from rushlight.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "roll", "d6", "--faces", "4"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "4\nd6=4\n")


def test_the_version_is_the_packages():
    version = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]["version"]
    done = subprocess.run([sys.executable, "-m", "rushlight", "--version"], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, f"rushlight {version}\n")
