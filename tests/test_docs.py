import os
import re
import shlex
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from rushlight import Table
from rushlight.games.torchlite.packs import LIMITS, SFX
from rushlight.limits import Limits
from scripts import odds_page, vocabulary_page
from tests.support.cli import started_cold

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLES = [
    (page, code) for page in PAGES for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)
]


@pytest.mark.parametrize(("page", "code"), EXAMPLES, ids=[page.name for page, _ in EXAMPLES])
def test_the_examples_in_the_docs_run(page, code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)


@pytest.mark.parametrize("page", ["reference/command-line.md", "guide/simulation.md"])
def test_the_commands_in_the_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (commands,) = blocks(page, "sh")
    for line in commands.splitlines():
        command, _, saved_as = line.partition(" > ")
        done = started_cold(*shlex.split(command, comments=True)[1:])
        assert (done.returncode, done.stderr) == (0, ""), line
        if saved_as:
            Path(saved_as).write_text(done.stdout, "utf-8")


@pytest.mark.parametrize("kind", ["csv", "yaml"])
def test_the_packs_in_the_docs_are_sound(kind):
    (text,) = blocks("guide/packs.md", kind)
    assert (
        "The GM adds" in Table.new("torchlight").gm.move("pack.upload", file={"name": f"a.{kind}", "text": text}).text
    )


def test_the_tutorials_option_installs_from_its_own_package_and_plays(tmp_path):
    (code, script), (settings,) = (
        blocks("guide/python-option.md", "py(?:thon)?"),
        blocks("guide/python-option.md", "toml"),
    )
    assert len((code + settings).splitlines()) < 50
    (package := tmp_path / "package").mkdir()
    (package / "rushlight_doubles.py").write_text(code, "utf-8")
    (package / "pyproject.toml").write_text(settings)
    install = ["install", "--no-deps", "--no-build-isolation", "--target", tmp_path / "site", package]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), *sys.path])}
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=env)
    assert (done.returncode, done.stderr) == (0, "")


def test_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))]
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_every_limit_is_documented_with_its_default():
    rows = (ROOT / "docs" / "guide/hosting.md").read_text("utf-8").splitlines()
    for limit in fields(Limits):
        assert any(f"`{limit.name.upper()}`" in row and f"{limit.default:,}" in row for row in rows), limit.name


def test_the_odds_page_is_what_its_script_writes():
    assert (ROOT / "docs" / "reference/odds.md").read_text("utf-8") == odds_page.page()


def test_the_vocabulary_is_what_its_script_writes():
    assert (ROOT / "docs" / "reference/vocabulary.md").read_text("utf-8") == vocabulary_page.page()


@pytest.mark.parametrize("text", blocks("guide/house-rules.md", "yaml"))
def test_the_house_rules_in_the_docs_are_sound(text):
    gm = Table.new(text.split()[1]).gm
    assert "The GM adds" in gm.move("pack.upload", file={"name": "rules.yaml", "text": text}).text


def test_the_adventure_in_the_docs_is_read_whole():
    (text,) = blocks("guide/adventures.md", "markdown")
    entry = Table.new("torchlight").gm.move("adventure.upload", file={"name": "tomb.md", "text": text})
    (scene,) = (piece for piece in entry.put if piece.kind == "prepared-scene")
    assert (len(entry.lines), len(scene.foes), scene.settings) == (1, 2, {"light": "dim"})


def test_the_count_of_automatic_sfx_is_current():
    page = " ".join((ROOT / "docs" / "games" / "sfx.md").read_text("utf-8").split())
    sfx, limits = ([bool(each.by_hand) for each in pack.builtin.values()] for pack in (SFX, LIMITS))
    assert (
        f"{len(sfx)} SFX, {sfx.count(False)} are fully automatic, and so are {limits.count(False)} of the {len(limits)}"
        in page
    )
