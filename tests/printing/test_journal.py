from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from rushlight.wording import escaped
from tests.support.cli import rushlight

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


def test_the_journal_is_markdown_and_one_version_is_safe_for_players(server):
    gm = server.new_table("torchlight")
    ada = gm.join("Ada")
    ada.move("say", text="<script>[x](y)</script>")
    gm.move("roll", dice="d6", faces=[4], secret=True)
    ada.move("say", text="I pick his pocket.", to="gm")
    gm.move("undo", entry=gm.move("say", text="A slip of the tongue.")["seq"])
    whole, safe = (gm.request("GET", f"/journal.md{query}").text for query in ("", "?for_players=true"))
    assert whole.startswith("# Test table\n\n## ")
    assert "<strong>Ada:</strong> &lt;script&gt;[x](y)&lt;/script&gt;" in MARKDOWN.render(safe)
    assert ("(d6: 4) (secret)" in whole, "pocket" in whole, "slip" in whole) == (True, True, False)
    assert ("d6" in safe, "pocket" in safe) == (False, False)
    hers = ada.request("GET", "/journal.md").text
    assert ("d6" in hers, "pocket" in hers) == (False, True)
    assert rushlight("journal", gm.table, "--db", server.db, "--for-players").stdout == safe
    gm.move("seat.remove", seat=ada.seat)
    assert "> **Ada:** I pick his pocket" in gm.request("GET", "/journal.md").text


@given(st.text("ab1 .)#*_-+=`~<>![]()|&;\\\n\t:/", min_size=1).filter(str.strip))
def test_any_text_stays_text(text):
    _, inline, _ = MARKDOWN.parse(escaped(text))
    assert [(part.type, part.content) for part in inline.children] == [("text", " ".join(text.split()))]
