"""The manual's examples run, its links lead somewhere, and its generated pages are current.

A `sh` block is run as it stands. A `shell` block installs or serves, so here only its flags are checked, and
`test_install.py` does the installing. `tests/browser/test_guide.py` follows the guide.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from configparser import ConfigParser
from itertools import pairwise
from pathlib import Path

import pytest

from rushlight import RushlightError, Table
from rushlight.games.registry import all_games, find_game
from rushlight.games.torchlite.packs import LIMITS, SFX
from rushlight.packs import packs_of
from rushlight.packs.nodes import yaml_data
from scripts import reference
from scripts.reference.commands import commands
from tests.support.manual import DOCS, PAGES, ROOT, blocks, fences, tokens
from tests.support.server import Server

GAME_OF = {"torchlite-options": "torchlite", "cortex": "torchlite", "sfx": "torchlite", "d20": "torchbearer"}
READERS_OWN_FILES = {
    "room.txt": "Bog Ox: AC 5 [14], HD 6+1, Att 1 × horn (1d10), ML 9",
    "monsters.json": '[{"name": "Bog Ox", "size": "Large", "armor_class": 14, "hit_points": 30, "hit_dice": "6d10"}]',
}


def game_of(page):
    return GAME_OF.get(page.stem, page.stem) if page.parent.name == "games" else "torchlight"


def each_block(*languages):
    found = [(page, text) for page in PAGES for language in languages for text in blocks(page, language)]
    return pytest.mark.parametrize(("page", "text"), found, ids=[page.name for page, _ in found])


def runs(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert (done.returncode, done.stderr) == (0, "")


def test_every_block_is_of_a_kind_that_is_checked():
    checked = {"python", "py", "toml", "sh", "shell", "ini", "yaml", "csv", "markdown"}
    others = {(page.name, info) for page in PAGES for info, _ in fences(page) if info not in {*checked, "text"}}
    assert others == set()


@each_block("python")
def test_the_python_runs(page, text):
    runs(sys.executable, "-c", text)


@each_block("sh")
def test_the_commands_run(page, text, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    for name, content in READERS_OWN_FILES.items():
        (tmp_path / name).write_text(content, "utf-8")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    env = os.environ | {"PATH": path, "PYTHONUTF8": "1", "XDG_DATA_HOME": str(tmp_path), "no_proxy": "127.0.0.1"}
    if "localhost:8420" not in text:
        return runs("bash", "-euo", "pipefail", "-c", text, cwd=tmp_path, env=env)
    if not all(map(shutil.which, ("curl", "jq"))):
        pytest.skip("curl or jq is not installed.")
    with Server(tmp_path) as server:
        script = text.replace("http://localhost:8420", server.url)
        return runs("bash", "-euo", "pipefail", "-c", script, cwd=tmp_path, env=env)


def test_the_commands_that_serve_have_real_flags():
    lines = [line for page in PAGES for text in blocks(page, "shell") for line in text.splitlines()]
    (unit := ConfigParser()).read_string(*blocks(DOCS / "guide" / "hosting.md", "ini"))
    serve, parsed = dict(commands())["rushlight serve"], 0
    for program, *flags in (shlex.split(line, comments=True) for line in (*lines, unit["Service"]["ExecStart"])):
        if program.endswith(("rushlight", "scripts/start")):
            serve.make_context("serve", [flag for flag in flags if flag != "serve"])
            parsed += 1
    assert parsed


def test_the_readme_names_this_versions_wheel():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert f"rushlight-{version}-py3-none-any.whl" in (ROOT / "README.md").read_text("utf-8")


def test_commands_in_sentences_exist_with_their_flags():
    known = {name: {flag for each in command.params for flag in each.opts} for name, command in commands()}
    for page in PAGES:
        for line in re.findall(r"`(rushlight [a-z][^`]*)`", " ".join(page.read_text("utf-8").split())):
            meant = [flags for name, flags in known.items() if f"{line} ".startswith(f"{name} ") or line in name]
            assert any(set(re.findall(r"--[\w-]+", line)) <= flags for flags in meant), (page.name, line)


@each_block("yaml")
def test_the_yaml_is_taken_by_its_game(page, text):
    data = yaml_data(text)
    if "packs" in data:
        entry = Table.new(data["game"]).gm.move("pack.upload", file={"name": "a.yaml", "text": text})
        assert "The GM adds" in entry.text
        return
    # A game's page shows bare entries, and says in words which pack they are for.
    game, refusals = game_of(page), []
    for pack in packs_of(find_game(game)):
        gm = Table.new(game).gm
        try:
            for entry in data if isinstance(data, list) else [data]:
                gm.move("pack.put", pack=pack, entry=entry)
        except RushlightError as error:
            refusals.append(f"{pack}: {error}")
        else:
            return
    pytest.fail("\n".join(refusals))


@each_block("csv")
def test_the_spreadsheets_are_taken(page, text):
    gm = Table.new(game_of(page)).gm
    assert "The GM adds" in gm.move("pack.upload", file={"name": "a.csv", "text": text}).text


@each_block("markdown")
def test_the_adventures_are_read_whole(page, text):
    gm = Table.new(game_of(page)).gm
    entry = gm.move("adventure.upload", file={"name": "tomb.md", "text": text})
    scenes = [piece for piece in entry.put if piece.kind == "prepared-scene"]
    assert (len(entry.lines), len(scenes)) == (1, len(re.findall("^## ", text, re.M)))
    assert sum(bool(scene.foes) for scene in scenes) == text.count("Foes: ")
    assert [scene.settings["light"] for scene in scenes if "light" in scene.settings] == re.findall("Light: (.+)", text)


def test_the_tutorials_option_installs_from_its_own_package_and_plays(tmp_path):
    page = DOCS / "guide" / "python-option.md"
    (code,), (script,), (settings,) = (blocks(page, language) for language in ("python", "py", "toml"))
    assert len((code + settings).splitlines()) < 50
    (package := tmp_path / "package").mkdir()
    (package / "rushlight_doubles.py").write_text(code, "utf-8")
    (package / "pyproject.toml").write_text(settings)
    install = ["install", "--no-deps", "--no-build-isolation", "--target", tmp_path / "site", package]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), *sys.path])}
    runs(sys.executable, "-c", script, env=env)


def links(page):
    for token in (each for block in tokens(page) for each in (block, *(block.children or ()))):
        written = re.findall(r'src="(.+?)"', token.content) if token.type.startswith("html") else []
        for link in filter(None, (token.attrGet("href"), token.attrGet("src"), *written)):
            if ":" not in link:
                path, _, anchor = link.partition("#")
                yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    """As GitHub makes them."""
    headings = (text.content for opening, text in pairwise(tokens(page)) if opening.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_to_a_file_and_a_heading():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


@pytest.mark.parametrize("name", ["architecture.md", "developing.md", "reference/writing-rules.md"])
def test_the_files_and_folders_that_a_page_names_exist(name):
    paths = re.findall(r"`(\w+/[\w./]*)`", (DOCS / name).read_text("utf-8"))
    assert paths
    assert [path for path in paths if not any((top / path).exists() for top in (ROOT, ROOT / "src/rushlight"))] == []


def test_the_architecture_names_every_move_that_reads_the_journal():
    (sentence,) = re.findall(r"Those moves are (.*?)\.\n", (DOCS / "architecture.md").read_text("utf-8"), re.S)
    reading = {move.name for game in all_games() for move, _ in game.all_moves() if move.reads_journal}
    assert set(re.findall("`(.+?)`", sentence)) == reading


def test_the_contents_list_every_page():
    contents = DOCS / "README.md"
    assert set(DOCS.rglob("*.md")) - {target for target, _ in links(contents)} == {contents}


@pytest.mark.parametrize("name", reference.PAGES)
def test_a_generated_page_is_current(name):
    is_current = (reference.FOLDER / name).read_text("utf-8") == reference.written(name)
    assert is_current, f"docs/reference/{name} is stale. Run `{reference.COMMAND}`."


def test_the_count_of_automatic_sfx_is_current():
    page = " ".join((DOCS / "games" / "sfx.md").read_text("utf-8").split())
    sfx, limits = ([bool(each.by_hand) for each in pack.builtin.values()] for pack in (SFX, LIMITS))
    assert (
        f"{len(sfx)} SFX, {sfx.count(False)} are fully automatic, and so are {limits.count(False)} of the {len(limits)}"
        in page
    )
