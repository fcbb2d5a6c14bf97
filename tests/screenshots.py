"""Remakes the pictures in docs/images, by taking the guide's own steps."""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import Screen, launch
from tests.support.guide import Walk, server_at_home
from tests.support.manual import DOCS


def save(name, subject):
    page = getattr(subject, "page", subject)
    page.mouse.move(0, 0)
    # Offers and odds arrive a moment after the move that they follow.
    page.wait_for_timeout(1500)
    picture = Image.open(BytesIO(subject.screenshot(animations="disabled"))).convert("RGB")
    # With a palette, a picture is a third of the size.
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(DOCS / "images" / f"{name}.png", optimize=True)


with tempfile.TemporaryDirectory() as folder, server_at_home(Path(folder)) as server, sync_playwright() as playwright:
    browser = launch(playwright)
    Walk(server, lambda size: Screen(browser, size), save).all_the_way()
