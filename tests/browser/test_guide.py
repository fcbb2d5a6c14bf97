import re

from tests.support.guide import PAGES, Walk, server_at_home
from tests.support.manual import DOCS


def test_the_guide_can_be_followed_with_the_labels_that_it_names(tmp_path, screen):
    pictures = set()
    with server_at_home(tmp_path) as server:
        walk = Walk(server, screen, lambda name, _: pictures.add(f"{name}.png"))
        walk.all_the_way()
    text = " ".join(word for page in PAGES for word in page.read_text("utf-8").split())
    assert set(re.findall(r"\*\*(.+?)\*\*", text)) - walk.labels == set()
    assert pictures == set(re.findall(r"images/([\w.-]+)", text)) == {file.name for file in (DOCS / "images").iterdir()}
