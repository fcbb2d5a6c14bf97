"""Three sessions of Torg, from the start page to the chronicle."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, play_on_next_week, starting
from tests.support.parcels import picture

OBSERVATORY = b"""# The Drowned Observatory

## The causeway
Cosm: Orrorsh
Foes: Drowned Sailors

> The fog comes in, and the **bell** has stopped.

## The lamp room
Transition: yes

> Warm brass, and a logbook left open.

## Foes

### Drowned Sailors
Affiliations: Team 3d6
Distinctions: Owe the Sea
"""


def test_a_campaign(own_server, screen):
    gm, ada = screen(LAPTOP), screen(PHONE)
    gm.page.goto(own_server.url)
    gm.tap(starting("Torg Storm Knights"), "Light the table", "Invite")
    ada.page.goto(gm.dialog.get_by_label("Link").input_value())
    ada.page.get_by_label("Your name").fill("Ada")
    ada.tap("Take a seat", starting("Kage"))

    gm.tap("Close", "Prep")
    gm.page.get_by_label("Bring in a file").set_input_files({"name": "sea.md", "mimeType": "", "buffer": OBSERVATORY})
    expect(gm.dialog).to_contain_text("3 scenes and 1 item in its text.")
    gm.tap("Add this adventure")
    gm.tap("Play", within=gm.card("The causeway"))
    gm.tap("Pictures: Show one…")
    traitor = {"name": "Varga the traitor.png", "mimeType": "image/png", "buffer": picture()}
    gm.dialog.get_by_label("Choose a picture").set_input_files(traitor)
    gm.tap("Varga the traitor: Show to everyone")
    expect(gm.button("Varga the traitor: Hide")).to_be_visible()
    gm.tap("Close")

    own_server.load_dice(9, 1, 2, 2)
    ada.tap("Not now", "Tech d10", "Combat d8")
    expect(ada.tray.get_by_label("Against").locator("option:checked")).to_have_text("The doom pool")
    ada.tap("Roll")
    gm.reads("Kage rolls against the doom pool.")
    gm.tap("Add a d6")
    expect(ada.page.get_by_text("Doom d6 d6 d6")).to_be_visible()

    play_on_next_week(own_server, gm, ada, 2)
    gm.tap("More for Kage", starting("Write a trait"), "d12")
    gm.submit({"Name": "Physical trauma", "Set": "Trauma"})
    for _ in range(2):
        gm.tap("More for Kage", starting("Take stress"), "d12")
        gm.submit({"Name": "Physical"})
    ada.reads("Kage dies.")
    ada.tap(starting("Ysolde"))
    gm.reads("Ada plays Ysolde Emberwake.")

    play_on_next_week(own_server, gm, ada, 3)
    gm.tap("Play The lamp room")
    ada.tap(starting("Call on a resource"))
    ada.submit()
    ada.reads("Ysolde Emberwake has Arcane resource d8.")
    ada.tap("Open the search")
    ada.fill({"Words to find": "bell"})
    expect(ada.dialog).to_contain_text("The fog comes in")
    ada.is_sound()

    gm.tap("Table menu", "Print and save")
    with gm.page.expect_download() as saved:
        gm.tap("The chronicle Markdown for Obsidian")
    with ZipFile(saved.value.path()) as vault:
        chronicle = "\n".join(vault.read(name).decode() for name in vault.namelist() if name.endswith(".md"))
    for told in ("The fog comes in", "Kage dies.", "Ysolde Emberwake", "a logbook left open"):
        assert told in chronicle
    assert "Varga" not in chronicle
