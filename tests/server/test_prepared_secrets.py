"""Nothing that the GM has prepared reaches a player before it is shown."""

import pytest

from rushlight.games.common.adventures.censoring import Censor
from rushlight.games.common.adventures.markdown import parser
from rushlight.games.common.characters.bestiary import find_bestiary
from rushlight.games.registry import all_games
from tests.support.eavesdropping import MARK, overheard_by
from tests.support.uploads import picture, zipped

# A note at the table that has nothing but these is sent as it was typed.
ONLY_MARKUP = [
    f"[a site](https://example.org \"{MARK}\") [a site](https://example.org '{MARK}')",
    f"![a hill](https://example.org/{MARK}.png)",
    f"[the hill][{MARK}]\n\n[{MARK}]: {MARK}.md\n  '{MARK}'",
    f'A <span title="a > {MARK}">hill</span><br class="{MARK}">',
    f'> A <span\n> title="{MARK}">hill</span>',
    f"| Roll |\n|---|\n| 1 | {MARK} |",
    f"```{MARK}\nA hill\n```",
]
HIDING_PLACES = [
    f"%%{MARK}%%",
    f"<!-- {MARK}\n\n{MARK} -->",
    f"[//]: # ({MARK})",
    f"[[{MARK} lair|the hill]] [[{MARK}/Hill]] [[Hill#{MARK}]] ![[{MARK} lair]] ![[{MARK}.png]]",
    f"[the\nhill]({MARK}.md) [![a hill]({MARK}.png)]({MARK}.md) [it](obsidian://open?file={MARK})",
    f"> [!secret] {MARK}\n{MARK}",
    f"- A hill\n\n  > [!gm]- Later\n  > {MARK}",
    f'<div class="{MARK}">\n> [!gm] {MARK}\n</div>',
    f"> [!read] {MARK}\n> A hill.",
    *ONLY_MARKUP,
]


def made(reply, kind):
    entry = reply if isinstance(reply, dict) else reply.json()
    return next(piece["id"] for piece in entry["put"] if piece["kind"] == kind)


def status(seat, image):
    return seat.request("GET", f"/images/{image}").status_code


def drawn_pictures(seat, piece):
    def within(nodes):
        for node in nodes:
            yield from [node["to"]] if node.get("tag") == "img" else within(node.get("children", ()))

    return list(within(seat.request("GET", f"/texts/{piece}").json()["text"]))


@pytest.fixture
def seats(server):
    gm = server.new_table()
    return gm, gm.join("Ada"), gm.join("Bo")


@pytest.mark.parametrize("hidden", HIDING_PLACES)
def test_what_is_not_drawn_is_not_sent(seats, hidden):
    (gm, ada, _), text = seats, f"Rain falls.\n\n{hidden}\n\nIt stops."
    with overheard_by(ada, gm):
        adventure = made(gm.move("adventure.add", name=MARK), "adventure")
        gm.move("page.add", adventure=adventure, kind="note", title=f"{MARK} lair", text=MARK)
        note = gm.move("page.add", adventure=adventure, kind="note", title="Letter", text=text)
        scene = gm.move("page.add", adventure=adventure, kind="scene", title="Gate", text=MARK, read_aloud=text)
        gm.move("page.show", page=made(note, "prepared-note"))
        gm.move("undo", entry=gm.move("scene.play", scene=made(scene, "prepared-scene"))["seq"])
        gm.move("scene.play", scene=made(scene, "prepared-scene"))
        if hidden in ONLY_MARKUP:
            text = text.replace("\n\n", "\n\n%%a comment%%\n\n", 1)
        told = gm.move("note.add", text=text)["lines"]
        gm.move("note.reveal", note=made(gm.move("note.add", text=text, secret=True), "note"))
        gm.move("note.edit", note=made(ada.move("note.add", text="Mine"), "note"), text=text)
    shown = [piece["text"] for piece in ada.pieces("note") + ada.pieces("read-aloud")]
    assert [(each[:11], each[-9:]) for each in shown] == [("Rain falls.", "It stops.")] * 5
    assert text in told[0]["text"], "The GM keeps what they typed."


def test_a_lone_comment_mark_and_html_hide_nothing(seats):
    text = "50%% off <script>alert(1)</script> at [the shop](shop)"
    assert seats[0].move("note.add", text=text)["put"][0]["text"] == text


def test_what_is_written_afresh_is_drawn_as_before():
    text = (
        "# A *wet* night\n\nOne\ntwo\\\n**three** ~~4~~ ==lit== `a|b` snake_case \\*5\\* 2 < 3 & [x] [a](https://e.org/a_b)\n\n"
        "1\\. No list\n\\# nor heading\n\n3. c\n4. d\n\n* e\n* f\n\n> Quoted\n>\n> > twice\n\n***\n\n"
        "| a | b |\n|---|---|\n| 1 \\| 2 | `c` |\n\n````\n```\n````"
    )
    assert parser().render(Censor(lambda link: link)(text)) == parser().render(text)


def test_a_note_that_hides_nothing_stays_as_it_was_typed(seats):
    gm, ada, _ = seats
    text = "Loot\n====\n+ 2 * 3 gems, <b>one</b> [cursed]\n\n\n[[Bank]]"
    assert len(gm.move("note.add", text=text)["lines"]) == 1
    assert ada.pieces("note")[0]["text"] == text


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_an_upload_and_its_undo_are_unheard_and_its_pieces_are_as_if_missing(server, game):
    gm = server.new_table(game.id)
    ada = gm.join("Ada")
    files = {"adventure.md": f"# {MARK}\n\n## {MARK} gate\n\n> {MARK} ![[{MARK}.png]]", f"{MARK}.png": picture()}
    with overheard_by(ada, gm):
        gm.move("undo", entry=gm.upload("adventure.upload", f"{MARK}.zip", zipped(files)).json()["seq"])
        entry = gm.upload("adventure.upload", f"{MARK}.zip", zipped(files)).json()
        for route, kind in [
            ("/images/{}", "image"),
            ("/images/{}?width=10", "image"),
            ("/texts/{}", "prepared-scene"),
            ("/texts/{}", "image"),
            ("/adventures/{}", "adventure"),
            ("/prints/adventure?adventure={}", "adventure"),
            ("/rules?holder={}", "prepared-scene"),
        ]:
            hidden, missing = (ada.request("GET", route.format(each)) for each in (made(entry, kind), f"{kind}-99"))
            assert (hidden.is_client_error, hidden.text) == (True, missing.text)
        assert "no entry" in ada.attempt("undo", entry=entry["seq"]).text
    assert ada.request("GET", "/export").json()["pictures"] == []


def test_a_picture_shown_to_one_seat_is_theirs_until_it_is_hidden_or_undone(seats):
    gm, ada, bo = seats
    hero = made(ada.move("character.random"), "character")
    with overheard_by(bo, gm):
        image = made(gm.upload("image.upload", f"{MARK}.png", picture()), "image")
        shown = gm.move("image.show", image=image, to=[ada.seat])
        assert (status(ada, image), status(bo, image)) == (200, 409)
        assert "only the GM" in ada.attempt("portrait.set", holder=hero, image=image).text
        assert [len(each.request("GET", "/export").json()["pictures"]) for each in (ada, bo)] == [1, 0]
        gm.move("undo", entry=shown["seq"])
        assert status(ada, image) == 409
        gm.move("image.show", image=image, to=[ada.seat])
        gm.move("image.hide", image=image)
        assert status(ada, image) == 409


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_hidden_foes_portrait_is_hidden(server, game):
    gm = server.new_table(game.id)
    ada, name = gm.join("Ada"), next(iter(find_bestiary(game).pack.builtin))
    adventure = made(gm.move("adventure.add", name="Hill"), "adventure")
    image = made(gm.upload("image.upload", "Face.png", picture(), adventure=adventure), "image")
    gm.move("image.edit", image=image, portrait_of=name)
    hidden = made(gm.move("foe.place", name=name, hidden=True), "portrait")
    assert (status(ada, hidden), ada.request("GET", "/export").json()["pictures"]) == (409, [])
    seen = made(gm.move("foe.place", name=name), "portrait")
    assert [status(ada, each) for each in (seen, hidden, image)] == [200, 409, 409]


def test_a_players_guess_at_a_pictures_name_never_shows_it(seats):
    gm, ada, _ = seats
    image = made(gm.upload("image.upload", "Map.png", picture()), "image")
    note = made(ada.move("note.add", text="![[Map.png]]", secret=True), "note")
    gm.move("note.edit", note=note, title="Tidied")
    gm.move("note.reveal", note=note)
    gm.move("note.edit", note=note, text="Hm. ![[Map.png]]")
    assert status(ada, image) == 409


def test_a_picture_is_not_shown_by_code_nor_again_by_mending_a_typo(seats):
    gm, ada, _ = seats
    image = made(gm.upload("image.upload", "Map.png", picture()), "image")
    gm.move("note.add", text="Type `![[Map.png]]`.")
    assert status(ada, image) == 409
    note = gm.move("note.add", text="Teh map: ![[Map.png]]")
    assert drawn_pictures(ada, made(note, "note")) == [image]
    gm.move("image.hide", image=image)
    gm.move("note.edit", note=made(note, "note"), text=gm.pieces("note")[-1]["text"].replace("Teh", "The"))
    assert status(ada, image) == 409


def test_a_handout_keeps_its_own_picture_among_namesakes(seats):
    gm, ada, bo = seats
    first, second = (
        gm.upload(
            "adventure.upload",
            f"{name}.zip",
            zipped(
                {
                    "adventure.md": f"# {name}\n\n## Gate\n\nA gate.",
                    "Chart.md": "![[Map.png]]",
                    "Map.png": picture(name),
                }
            ),
        )
        for name in ("Hill", "Dale")
    )
    chart = next(each["id"] for each in second.json()["put"] if each.get("title") == "Chart")
    handout = made(gm.move("page.show", page=chart, to=[ada.seat]), "note")
    gm.move("image.edit", image=made(second, "image"), name="Dale map")
    gm.move("note.reveal", note=handout)
    assert drawn_pictures(bo, handout) == drawn_pictures(gm, handout) == [made(second, "image")]
    assert status(bo, made(first, "image")) == 409
