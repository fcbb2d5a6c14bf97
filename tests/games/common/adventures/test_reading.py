"""Reading adventures as GMs keep them."""

import random
import unicodedata
from contextlib import suppress

import pytest

from rushlight.engine import Upload
from rushlight.errors import RushlightError
from rushlight.games.common.adventures.markdown import boxes_in
from tests.support.parcels import AWKWARD, picture, read, zipped

TWO_ROOMS = "## Gate\nA gate.\n\n## Hall\nA hall.\n"


def titles(pages):
    return [each.title for each in pages]


@pytest.mark.parametrize(
    "box",
    [
        "> A door.",
        "> [!read] For the party\n> A door.",
        "> [!Read aloud]-\n> A door.",
        "{{descriptive\nA door.\n}}",
        '<div class="description">\n<p>A door.</p>\n</div>',
        ":::read\nA door.\n:::",
        "> A door. ^a1b2c3",
    ],
)
def test_a_box_is_read_aloud(box):
    (scene,) = read(f"## Gate\n{box}\n\nIt is locked.").scenes
    assert (scene.read_aloud, scene.text) == ("A door.", "It is locked.")


@pytest.mark.parametrize(
    "aside",
    [
        "> [!warning] mimic",
        "> [!GM only]\n> mimic",
        "> \\[!note\\]\n> mimic",
        "> **[!note]** mimic",
        "> **Lessons:** mimic",
        "> **Tactics**: mimic",
        "> GM note: mimic",
        "> *DM’s note.* mimic",
        "> ##### Sidebar\n> mimic",
        "___\n> ## Beast\n> mimic",
        "{: .note }\n> mimic",
        "{{note\n> mimic\n}}",
        "%%\n\n> mimic\n\n## Cut scene\n%%",
        "Hm. %% later\n\n> mimic\n\n%%",
        "<!--\n\n> mimic\n\n-->",
        "<details><summary>Answer</summary>\n\n> mimic\n\n</details>",
        "```\n> mimic\n```",
        "> A door. %%mimic%%",
        "> A door. <!-- mimic -->",
        "> A door.^[mimic]",
        "> A door.\nmimic",
        "> A door.\nmimic\n> mimic",
        "> A door.\n> > [!secret] mimic",
        "> A door.\n> [!secret]\n> mimic",
        "> [!read]\n> A door.\n>\n> GM: mimic",
        "{{descriptive\nA door.\n{{note\nmimic\n}}\n}}",
        '> [!lore]\n> <div class="description">mimic</div>',
    ],
)
def test_the_gms_words_are_kept_and_never_read_aloud(aside):
    (scene,) = read(f"## Gate\n{aside}\n").scenes
    assert "mimic" in scene.text
    assert "mimic" not in "".join([scene.read_aloud, *boxes_in(scene.text)])
    assert scene.read_aloud == ("A door." if "A door." in aside else "")


def test_a_comment_is_no_part_of_a_title():
    (scene,) = read("## Gate %%mimic%%\n> A door.").scenes
    assert (scene.title, scene.read_aloud, scene.text) == ("Gate", "A door.", "%%mimic%%")


def test_a_guess_about_a_quote_is_reported():
    assert "not be read aloud, in: “Gate”" in read("## Gate\n> **Lessons:** look up.").unread[0]


@pytest.mark.parametrize(
    "box", ["> A door that\nis shut.", "> **Read aloud:** it is shut.", "> [!read]\n> **Ash:** It is shut."]
)
def test_what_is_meant_for_reading_is_read_whole(box):
    assert read(f"## Gate\n{box}").scenes[0].read_aloud.endswith("is shut.")


@pytest.mark.parametrize(
    ("files", "main"),
    [
        ({"README.md": TWO_ROOMS, "LICENSE.txt": "Free. " * 99, "people/Ash.md": "Tall."}, "README.md"),
        ({"README.md": "## Building\nRun it.", "docs/Crypt.md": TWO_ROOMS}, "docs/Crypt.md"),
        ({"Home.md": "[[Tomb]]", "parts/Tomb.md": TWO_ROOMS}, "parts/Tomb.md"),
        ({"Act 2/A.md": TWO_ROOMS * 2, "Act 1/A.md": TWO_ROOMS, "Act 10/A.md": TWO_ROOMS}, "Act 1/A.md"),
        ({"Ash.md": "## Looks\nTall.", "Crypt.md": TWO_ROOMS}, "Crypt.md"),
    ],
)
def test_the_main_file(files, main):
    assert read(files).main == main


def test_numbered_files_are_scenes_unless_there_is_a_main_file():
    rooms = {f"{number}_room.md": "Dark." for number in (10, 1, 2, 3, 4)} | {
        "intro.md": TWO_ROOMS,
        "foes/1_rat.md": "Rats.",
    }
    reading = read(rooms)
    assert titles(reading.scenes) == ["1 room", "2 room", "3 room", "4 room", "10 room"]
    assert (reading.name, titles(reading.notes)) == ("Tomb", ["1 rat", "intro"])
    assert titles(read(rooms | {"adventure.md": TWO_ROOMS}).scenes) == ["Gate", "Hall"]


def test_a_vaults_links_name_its_pages():
    reading = read(
        {
            "Tomb.md": "## Gate\n[[Old Ash|him]], [[Ash#^a1b2c3]], [he](people/Ash.md#his-past), [[#Hall]], [by][1].\n"
            "![[é map.png|300]] ![](art/%C3%A9%20map.png) [[Nobody]]\n\n## Hall\n\n[1]: people/Ash.md",
            "people/Ash.md": "---\naliases: [Old Ash]\n---\nTall. ^a1b2c3\n\n## His past\n[Back](../Tomb.md#hall)",
            "art/é map.png": picture(),
        }
    )
    assert reading.scenes[0].text == (
        "[[Ash|him]], [[Ash]], [[Ash#His past|he]], [[Hall]], [[Ash|by]].\n"
        "![[é map.webp|300]] ![[é map.webp]] [[Nobody]]"
    )
    assert reading.notes[0].text == "Tall.\n\n## His past\n[[Hall|Back]]"
    assert reading.unread == ["Links to pages that are not here stay as plain words: “Nobody”."]


@pytest.mark.parametrize("name", [unicodedata.normalize("NFD", "Søen é").encode(), "Søen é".encode("cp850")])
def test_names_as_macos_and_windows_zip_them(name):
    blank = "Q" * len(name)
    files = {"T/Tomb.md": "## Gate\n[[Søen é]]", f"T\\{blank}.md": "Wet.", "__MACOSX/T/._Tomb.md": b"\0\5"}
    reading = read(Upload(name="Tomb.zip", data=zipped(files).data.replace(blank.encode(), name)))
    assert (titles(reading.notes), reading.unread) == (["Søen é"], [])


def test_homebrewery_keeps_its_text():
    reading = read(
        "```metadata\ntitle: Brew\n```\n```css\n.page {color: red}\n```\n\n##Gate\n{{monster,frame\n## Ogre\n"
        "**Speed** :: 30\n}}\n:\n\\column\nA {{color:red,bold big}} club. {top:0;left:0}\n{{pageNumber,auto}}\n\\page\n"
    )
    assert (reading.name, titles(reading.scenes), reading.notes) == ("Brew", ["Gate"], [])
    assert reading.scenes[0].text == "> [!note]\n> ## Ogre\n> **Speed** 30\n\nA big club."


def test_no_break_spaces_do_not_hide_a_scene_or_a_setting():
    (scene,) = read("##\xa0Gate\n>\xa0A door.\n\nLight:\xa0dark", "torchbearer").scenes
    assert (scene.title, scene.read_aloud, scene.settings) == ("Gate", "A door.", {"light": "dark"})


def test_no_break_spaces_do_not_hide_the_adventures_name():
    assert read("#\xa0The\xa0Salt\xa0Road\n\n##\xa0Gate\nA door.").name == "The Salt Road"


def test_names_that_are_taken_are_numbered():
    long = "x" * 110
    reading = read(
        {"Tomb.md": f"## {long}\n## {long} (2)\n## {long}\n"}
        | {path: picture() for path in ("a/map.png", "a/map 2.png", "b/map.png")}
    )
    assert (len(set(titles(reading.scenes))), len(reading.pictures)) == (3, 3)


def test_a_block_of_code_that_is_never_closed_is_reported():
    assert "never closed" in read("## Gate\n```\nA map\n\n## Hall\nDark.").unread[0]


def test_any_text_gives_a_reading_or_our_own_error():
    chance, readings = random.Random(1), 0
    words = [
        *AWKWARD,
        "---\n",
        "title: ",
        "rushlight: 1\n",
        "foes: ",
        "Light: ",
        "]]",
        ")",
        ">",
        "\0",
        "é",
        "#",
        "\n\n",
    ]
    for _ in range(300):
        texts = ["".join(chance.choices(words, k=chance.randrange(40))) for _ in range(3)]
        with suppress(RushlightError):
            read({"a.md": f"## A\n{texts[0]}", "scenes/b.md": f"---\n{texts[1]}\n---\n{texts[2]}"})
            readings += 1
    assert readings > 250
