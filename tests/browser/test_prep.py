import base64
import io
import re
import zipfile

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE

TOMB = """# The Salt Tomb

A [[Warden|keeper]] waits below.

## The gate

> Salt crusts the door. ![[the map.png]]

Light: dim
Foes: 2 Goblins (hidden)

A Skeleton climbs out after 1d4 rounds. See [[Warden#Wants|what he wants]].

### If they knock

> Something knocks back.

## The vault

| d2 | Find |
|---|---|
| 1 | <img src=x onerror=alert(1)> A [ring](javascript:alert(1)) |
| 2 | ![A web picture](https://example.invalid/a.png) |
"""


def picture(size=(1600, 1000)):
    image, file = Image.new("RGB", size, "tan"), io.BytesIO()
    for x in range(0, size[0], 100):
        ImageDraw.Draw(image).ellipse((x, x // 2, x + 300, x // 2 + 300), outline="brown", width=8)
    image.save(file, "PNG")
    return file.getvalue()


def vault(text=TOMB):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("Tomb/Tomb.md", text)
        archive.writestr(
            "Tomb/People/Warden.md", "He is old.\n\n> [!secret]\n> He lies.\n\n## Wants\n\n- Salt\n- Sleep"
        )
        archive.writestr("Tomb/art/the map.png", picture())
        archive.writestr("Tomb/plan.canvas", "{}")
    return {"name": "Tomb.zip", "mimeType": "application/zip", "buffer": file.getvalue()}


def bring_in(gm, file):
    gm.page.get_by_label("Bring in a file").set_input_files(file)


def paste_a_picture(screen):
    screen.page.evaluate(
        """(data) => {
            const clipboardData = new DataTransfer();
            const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
            clipboardData.items.add(new File([bytes], "image.png", {type: "image/png"}));
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
        }""",
        base64.b64encode(picture((300, 200))).decode(),
    )


@pytest.mark.makes("adventure.upload", "scene.read")
def test_a_gm_brings_in_a_vault_and_runs_it(server, screen):
    table = server.new_table("torchlight")
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(table.join("Ada"))
    gm.tap("Prep")
    bring_in(gm, vault())
    expect(gm.dialog).to_contain_text("2 scenes, 2 notes, 1 picture and 1 item in its text.")
    expect(gm.dialog).to_contain_text("plan.canvas")
    assert table.pieces("adventure") == []
    gm.submit()
    gm.tap("The vault")
    page = gm.page.locator(".prep .page")
    expect(page.get_by_role("table")).to_contain_text("A web picture")
    expect(page.locator("img, a")).to_have_count(0)
    gm.tap("The gate", "1d4")
    expect(page.locator("output")).to_have_text(re.compile("^[1-4]$"))
    gm.is_sound()
    gm.tap("what he wants")
    expect(page).to_contain_text("Linked from The gate, The Salt Tomb.")
    gm.tap("The gate", within=page)
    gm.tap("Play")

    ada.tap("Look")
    expect(ada.dialog.locator("img")).to_be_visible()
    ada.tap("Zoom in")
    expect(ada.dialog.locator("img")).to_have_css("transform", re.compile(r"matrix\(1\.5,"))
    ada.tap("Close")
    ada.show("Scene")
    scene = ada.page.get_by_role("region", name="Scene")
    expect(scene).to_contain_text("Salt crusts the door.")
    expect(scene).not_to_contain_text("knocks")
    gm.tap("Read aloud")
    expect(scene).to_contain_text("Something knocks back.")
    ada.is_sound()
    gm.is_sound()
    gm.tap("Skeleton")
    gm.submit()
    expect(ada.card("Skeleton")).to_be_visible()
    gm.tap("Play The vault")
    expect(scene).not_to_contain_text("Salt crusts")

    gm.tap("Prep")
    bring_in(gm, vault(TOMB.replace("A [ring]", "A [crown]")))
    expect(gm.dialog).to_contain_text("It replaces the text of “The vault”.")
    gm.submit()
    assert len(table.pieces("prepared-scene")) == 2


def test_two_fingers_zoom_a_picture(server, screen):
    table = server.new_table("torg")
    ada = screen(PHONE, has_touch=True).sit(table.join("Ada"))
    table.move("image.upload", file={"name": "map.png", "data": base64.b64encode(picture()).decode()}, show=True)
    ada.tap("Look")
    expect(ada.dialog.locator("img")).to_be_visible()
    touch = ada.context.new_cdp_session(ada.page)
    for kind, apart in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90)):
        fingers = [{"x": 195 + side * apart, "y": 350} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(ada.dialog.locator("img")).to_have_css("transform", re.compile(r"matrix\((3|2\.99)"))


@pytest.mark.makes("adventure.add", "page.add", "page.edit", "page.move", "image.upload", "image.edit", "scene.mark")
def test_a_gm_writes_scenes_on_a_phone_and_loses_nothing(server, screen):
    table = server.new_table("torchlite")
    ada, gm = table.join("Ada"), screen(PHONE).sit(table)
    gm.tap("Prep", "Adventure")
    gm.submit({"Name": "Fen"})
    gm.tap("Add a scene")
    gm.submit({"Title": "The ford"})
    page = gm.page.locator(".prep .page")
    chapter = "The water is cold. " * 16_000
    gm.fill({"To read aloud": "Reeds hiss.", "For you alone": chapter, "Add a foe": "Cutpurse"}, page)
    ada.move("say", text="Are we starting?")
    gm.page.reload()
    expect(page.get_by_label("For you alone", exact=True)).to_have_value(chapter)
    page.get_by_label("To read aloud", exact=True).click()
    paste_a_picture(gm)
    expect(page.get_by_label("To read aloud", exact=True)).to_have_value(re.compile(r"!\[\[image.webp\]\]"))
    gm.is_sound()
    gm.tap("Save")
    expect(page).to_contain_text("Cutpurse")
    (scene,) = table.pieces("prepared-scene")
    assert (scene["text"], scene["foes"][0]["name"]) == (chapter.strip(), "Cutpurse")

    gm.tap("More for The ford", "Make a copy", "More for The ford", "Move down", "Mark as played", "Fen")
    scenes = gm.page.get_by_role("region", name="scenes").locator(".menu button")
    expect(scenes).to_have_text(["The ford 2", "The fordPlayed"])
    gm.tap("The ford 2", "More for The ford 2", "Delete The ford 2")
    expect(scenes).to_have_count(1)
    gm.tap("Undo", "Fen")
    expect(scenes).to_have_count(2)

    gm.tap("Pictures", "Change image")
    gm.submit({"Name": "Thief", "The portrait of": "Cutpurse"})
    gm.tap("Fen", "The ford 2", "Play")
    expect(gm.button("Portrait of Cutpurse")).to_be_visible()


@pytest.mark.makes("adventure.include", "adventure.move")
def test_an_adventure_lists_its_rumors_and_goes_out_as_a_zip_and_a_pdf(server, screen):
    table = server.new_table("torchbearer", demo=True)
    table.move("adventure.add", name="Fen")
    gm = screen(LAPTOP).sit(table)
    gm.tap("Prep", "More for Fen", "Move up the list")
    gm.fill({"Adventure": "Fen"}, gm.page)
    gm.tap("Foes, rumors and tables", "Rumors: New")
    gm.submit({"Text": "Eels talk."})
    expect(gm.page.get_by_role("region", name="Rumors").last).to_contain_text("Eels talk.")
    gm.fill({"Add one from the bestiary": "Drowned Monk"}, gm.page)
    expect(gm.button("Edit Drowned Monk")).to_be_visible()
    gm.is_sound()
    with gm.page.expect_download() as zipped:
        gm.tap("More for Fen", "Download as a zip")
    data = zipfile.ZipFile(zipped.value.path()).read("Fen/game-data.yaml").decode()
    assert ("Eels talk." in data, "Drowned Monk" in data, "Otter" in data) == (True, True, False)
    with gm.page.expect_download() as printed:
        gm.tap("More for Fen", "Print as a PDF")
    assert printed.value.path().read_bytes().startswith(b"%PDF")


@pytest.mark.makes("portrait.upload", "portrait.set")
def test_a_player_gives_their_character_a_portrait(server, screen):
    table = server.new_table("torchbearer")
    seat = table.join("Ada")
    seat.move("character.random")
    name = seat.pieces("character")[0]["name"]
    ada = screen(PHONE).sit(seat)
    ada.tap(f"More for {name}", re.compile("^Portrait"))
    ada.page.get_by_label("Choose a picture").set_input_files(
        {"name": "me.png", "mimeType": "image/png", "buffer": picture()}
    )
    expect(ada.button(f"Portrait of {name}").locator("img")).to_have_js_property("naturalWidth", 160)
    ada.tap(f"More for {name}", re.compile("^Portrait It"), "Take the portrait away")
    expect(ada.button(f"Portrait of {name}")).to_have_count(0)


def prepared(table, **scenes):
    table.move("adventure.add", name="Fen")
    adventure = table.pieces("adventure")[0]["id"]
    for title, fields in scenes.items():
        table.move("page.add", adventure=adventure, kind="scene", title=title, **fields)
    return adventure


def test_a_long_scene_is_run_from_its_top_and_its_picture_is_drawn_once(server, screen):
    table = server.new_table("torchlite")
    long = {"read_aloud": "![[map.png]]" + "\n\nReeds hiss." * 30, "text": "Eels bite.\n\n" * 40}
    adventure = prepared(table, Ford=long, Mill=long)
    table.upload("image.upload", "map.png", picture(), adventure=adventure)
    bo = table.join("Bo")
    gm, ada = screen(LAPTOP).sit(table), screen(PHONE).sit(table.join("Ada"))
    ada.show("Scene")
    running = gm.page.get_by_role("region", name="Your adventure")
    for title in ("Ford", "Mill"):
        gm.button(f"Play {title}").press("Enter")
        expect(running).to_be_focused()
        expect(gm.page.locator(".on-stage")).to_contain_text("Reeds hiss.")
        expect(running.get_by_role("heading", name=title)).to_be_in_viewport()
        expect(running.get_by_text("Eels bite.").first).to_be_in_viewport()
    gm.is_sound()
    expect(ada.page.locator(".on-stage .embedded img")).to_be_visible()
    expect(ada.page.locator(".on-stage img")).to_have_count(1)

    bo.move("say", text="Eels!")
    ada.reads("Eels!")
    ada.tap("Not now")
    expect(ada.button("Look")).to_have_count(0)


@pytest.mark.makes("adventure.write")
def test_the_keyboard_keeps_its_place_and_a_slip_loses_nothing(server, screen):
    table = server.new_table("torchlight")
    prepared(table)
    gm = screen(LAPTOP).sit(table)
    gm.tap("Prep", "Add a note")
    gm.submit({"Title": "Lore"})
    text = gm.page.get_by_label("Text", exact=True)
    expect(text).to_be_focused()
    gm.page.keyboard.type("Old wells.")
    gm.tap("Throw away my changes", "Bring them back")
    expect(text).to_have_value("Old wells.")
    gm.button("Save").press("Enter")
    expect(gm.page.get_by_role("heading", name="Lore")).to_be_focused()

    gm.tap("Foes, rumors and tables", "Rumors: New")
    gm.submit({"Text": "Eels talk."})
    foot, rumors = gm.page.locator(".prep > footer"), gm.page.get_by_role("region", name="Rumors").last
    expect(foot).to_contain_text("You list")
    gm.tap(re.compile("^Delete .*Eels"))
    expect(rumors).not_to_contain_text("Eels talk.")
    gm.tap("Undo", within=foot)
    expect(rumors).to_contain_text("Eels talk.")
    gm.tap("Undo", within=foot)
    expect(rumors).not_to_contain_text("Eels talk.")


def test_what_the_gm_must_know_in_prep_is_in_sight_on_a_phone(server, screen):
    table = server.new_table("torchlight")
    prepared(table, Ford={"text": "Eels."})
    gm = screen(PHONE).sit(table)
    gm.tap("Prep", "Foes, rumors and tables", "Random tables: New")
    gm.submit({"Table": "Finds", "Text": "A boot"})
    gm.page.locator(".prep summary").click()
    gm.tap("Finds: Row")
    gm.submit({"Text": "A boot, too"})
    gm.tap("Finds: Roll…")
    gm.submit()
    expect(gm.page.locator(".prep > footer")).to_contain_text(re.compile(r"Finds, \d: A boot"))

    gm.tap("Fen", "Ford", "Edit")
    gm.fill({"For you alone": "Pike."}, gm.page)
    table.move("page.edit", page=table.pieces("prepared-scene")[0]["id"], text="Carp.")
    expect(gm.page.get_by_text("changed elsewhere")).to_be_in_viewport(ratio=1)
    gm.is_sound()
    gm.tap("Save", "Play")
    expect(gm.page.get_by_role("region", name="Your adventure")).to_be_focused()
