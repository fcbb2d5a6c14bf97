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


@pytest.fixture(autouse=True)
def _the_same_dice_each_run(dice_seed, request):
    dice_seed.write_text(request.node.name, "ascii")
    yield
    dice_seed.write_text("")


@pytest.fixture
def screen(browser, request):
    """Makes a person's browser, of a given size."""
    screens = []

    def make(size, **options):
        screens.append(Screen(browser, size, **options))
        return screens[-1]

    yield make
    for page in (each.page for each in screens if not each.page.is_closed()):
        page.wait_for_timeout(50)
    for each in screens:
        each.context.close()
    assert [fault for each in screens for fault in each.faults] == []
    claimed = {move for marker in request.node.iter_markers("makes") for move in marker.args}
    assert claimed <= {move for each in screens for move in each.made}, (
        "The test did not make the moves that it claims."
    )
