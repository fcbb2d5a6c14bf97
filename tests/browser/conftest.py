import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import Screen, launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        if not chromium:
            pytest.skip("Chromium is not installed.")
        yield chromium
        chromium.close()


@pytest.fixture
def screen(browser):
    """Makes a person's browser, of a given size."""
    screens = []

    def make(size, **options):
        screens.append(Screen(browser, size, **options))
        return screens[-1]

    yield make
    for each in screens:
        each.context.close()
    assert [fault for each in screens for fault in each.faults] == []
