import csv
import io

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE


def test_rolls_are_compared_shared_by_link_and_downloaded(server, screen):
    me = screen(LAPTOP)
    me.page.goto(server.url)
    me.page.get_by_role("link", name="Compare the odds").click()
    first, second = (me.page.get_by_role("region", name=f"Roll {number}") for number in (1, 2))
    me.fill({"Game": "Any dice", "Dice": "2d6 <b>=x"}, first)
    expect(first.get_by_role("alert")).to_contain_text("<b>")
    me.fill({"Dice": "2d6"}, first)
    me.fill({"Game": "Torchbearer", "Dice": "5D", "Ob": 3}, second)
    expect(second).to_contain_text("50.0% 1/2")
    expect(first).to_contain_text("Mean total 7.00")
    expect(me.page.locator(".odds-chart polyline")).to_have_count(2)
    me.is_sound()

    friend = screen(PHONE)
    friend.page.goto(me.page.url)
    expect(friend.page.locator(".odds-chart polyline")).to_have_count(2)
    friend.tap("At least")
    friend.page.get_by_text("The figures", exact=True).click()
    expect(friend.page.get_by_role("row", name="3 97.2% 50.0%")).to_be_visible()
    friend.is_sound()
    with friend.page.expect_download() as download:
        friend.tap("Download CSV")
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert [(row["roll"], row["denominator"]) for row in rows if row["number"] == "7"] == [("Roll 1: 2d6", "6")]


def test_the_download_tells_games_apart_and_has_the_effects(server, screen):
    me = screen(LAPTOP)
    me.page.goto(f"{server.url}/odds?game1=torg&dice1=d8+d8+d6&game2=torchlite&dice2=d8+d8+d6")
    expect(me.page.locator(".odds-chart polyline")).to_have_count(2)
    with me.page.expect_download() as download:
        me.tap("Download CSV")
    rows = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert [row["roll"] for row in rows if (row["outcome"], row["number"]) == ("effect", "8")] == [
        "Roll 1: d8 d8 d6 (Torg)",
        "Roll 2: d8 d8 d6 (TorchLite)",
    ]
