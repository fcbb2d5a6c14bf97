"""The bytes that a phone with an empty cache fetches to show a table."""

from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from benchmarks.serving import folder
from rushlight.games.registry import all_games
from tests.support.browser import PHONE, Screen, launch
from tests.support.server import Server

_TARGET = 150
_FETCHED = "performance.getEntries().filter((each) => each.encodedBodySize).map((each) => each.encodedBodySize)"


def measure() -> Iterator[Figure]:
    with folder() as scratch, Server(scratch) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for game in all_games():
            screen = Screen(browser, PHONE).sit(server.new_table(game.id).join("Ada"))
            screen.page.wait_for_load_state("networkidle")
            size = sum(screen.page.evaluate(_FETCHED)) / 1000
            yield Figure(f"First load, {game.name}", f"{size:.0f} KB", target=f"{_TARGET} KB", met=size <= _TARGET)
