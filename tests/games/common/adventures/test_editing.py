import pytest

from rushlight import Table
from rushlight.engine import Forbidden, Refused
from rushlight.errors import Clash, Malformed, RushlightError
from rushlight.games.common.adventures.prepared import Adventure, Page
from rushlight.games.common.adventures.texts import drawn
from rushlight.games.common.adventures.writing import folder_of
from rushlight.games.common.pictures.images import Image, PictureName
from rushlight.games.common.pictures.portraits import Portrait
from rushlight.games.common.table.notes import Note
from tests.support.prep import Prep, all_seen_by


@pytest.fixture
def prep():
    """Whatever a test prepares, a player learns nothing of it."""
    table = Table.new("torchlight")
    ada = table.join("Ada")
    prep = Prep(table)
    yield prep
    assert not ada.all(Page) + ada.all(Adventure)
    assert "Salt" not in all_seen_by(ada)


def in_order(prep):
    return [each.name for each in sorted(prep.gm.all(Adventure), key=lambda each: each.place)]


def test_adventures_are_renamed_and_put_in_order(prep):
    prep.do("adventure.add", name="Second")
    prep.do("adventure.add", name="Third")
    prep.do("adventure.rename", adventure=prep.adventure, name="THE SALT ROAD")
    prep.do("adventure.move", adventure=prep.gm.find(Adventure, name="Third"), to=1)
    assert "number 3" in prep.do("adventure.move", adventure=prep.adventure, to=99).text
    assert in_order(prep) == ["Third", "Second", "THE SALT ROAD"]
    for move, args in (("adventure.add", {}), ("adventure.rename", {"adventure": prep.adventure})):
        with pytest.raises(Refused, match="already an adventure called “second”"):
            prep.gm.move(move, name="second", **args)


def test_only_the_gm_prepares(prep):
    with pytest.raises(Forbidden):
        prep.table.join("Bo").move("adventure.add", name="Mine")


def test_a_copy_has_its_own_pages_and_pictures_and_none_is_played_or_shown(prep):
    picture = prep.picture("map.png")
    prep.scene("Gate", "Goblin", read_aloud="![[map.png]]", light="dim")
    prep.note("Lore")
    prep.do("image.edit", image=picture, portrait_of="Goblin")
    prep.do("adventure.include", adventure=prep.adventure, pack="foes", names=["Goblin"])
    prep.play("Gate")
    prep.do("adventure.copy", adventure=prep.adventure)
    copy, its_picture = prep.gm.find(Adventure, name="The Salt Road 2"), prep.gm.find(Image)
    assert (copy.pictures, copy.portraits) == ((its_picture.id,), {"Goblin": its_picture.id})
    assert (its_picture.hash, its_picture.audience.public, its_picture.on_show) == (picture.hash, False, False)
    assert copy.entries == {"foes": ("Goblin",)}
    assert not set(copy.scenes) & set(prep.running.played)
    prep.do("adventure.remove", adventure=prep.adventure)
    assert prep.titles(copy.scenes + copy.notes) == ["Gate", "Lore"]
    assert prep.gm.find(Page, title="Gate").settings == {"light": "dim"}


def test_deleting_an_adventure_leaves_only_the_pictures_that_were_shown(prep):
    prep.picture("secret.png")
    seen = prep.picture("seen.png", "blue", show=True)
    prep.scene("Gate")
    prep.play("Gate")
    prep.do("adventure.remove", adventure=prep.adventure)
    assert (prep.gm.all(Page), [each.id for each in prep.gm.all(Image)]) == ([], [seen.id])
    assert [each.name for each in prep.gm.all(PictureName)] == ["seen"]
    assert (prep.running.scene, prep.running.played) == (None, ())


def test_game_data_is_listed_once_and_can_be_taken_off_after_it_is_dropped(prep):
    prep.do("adventure.include", adventure=prep.adventure, pack="foes", names=["Goblin", "Goblin", "Skeleton"])
    assert prep.adventure.entries == {"foes": ("Goblin", "Skeleton")}
    with pytest.raises(Refused, match="no “Gobbo” among the foes"):
        prep.gm.move("adventure.include", adventure=prep.adventure, pack="foes", names=["Gobbo"])
    prep.gm.move("pack.drop", pack="foes", name="Goblin")
    prep.do("adventure.include", adventure=prep.adventure, pack="foes", names=["Goblin", "Skeleton"], included=False)
    assert prep.adventure.entries == {}


def test_pages_are_ordered_copied_and_deleted(prep):
    for title in ("A", "B", "C"):
        prep.scene(title)
    prep.note("N")
    prep.do("page.move", page=prep["C"], to=1)
    prep.do("page.copy", page=prep["A"])
    prep.do("page.remove", page=prep["B"])
    assert (prep.titles(prep.adventure.scenes), prep.titles(prep.adventure.notes)) == (["C", "A", "A 2"], ["N"])
    prep.do("adventure.add", name="Other")
    prep.do("page.copy", page=prep["N"], to=prep.gm.find(Adventure, name="Other"))
    other = prep.gm.find(Adventure, name="Other")
    assert (prep.titles(other.notes), prep.gm.find(Page).adventure) == (["N"], other.id)


def test_two_pages_of_an_adventure_cannot_share_a_title(prep):
    prep.scene("Gate")
    with pytest.raises(Refused, match="already a page called “gate”"):
        prep.note("gate")
    with pytest.raises(Refused, match="already a page called “Gate”"):
        prep.gm.move("page.edit", page=prep.note("Lore"), title="Gate")


def test_an_edit_changes_what_it_names_and_can_empty_it(prep):
    prep.scene("Gate", "Goblin", text="Mine", read_aloud="Yours", light="dim")
    prep.do("page.edit", page=prep["Gate"], text="Still mine")
    scene = prep["Gate"]
    assert (scene.text, scene.read_aloud, len(scene.foes), scene.settings) == (
        "Still mine",
        "Yours",
        1,
        {"light": "dim"},
    )
    prep.do("page.edit", page=scene, text="", read_aloud="", foes=[], settings={})
    scene = prep["Gate"]
    assert (scene.text, scene.read_aloud, scene.foes, scene.settings, scene.edition) == ("", "", (), {}, 3)


def test_an_edit_from_another_device_is_not_overwritten(prep):
    note = prep.note("Lore", "One")
    prep.do("page.edit", page=note, text="Two", expect="1")
    with pytest.raises(Clash, match="changed since you opened it"):
        prep.gm.move("page.edit", page=note, text="Three", expect="1")
    prep.gm.move("page.edit", page=note, text="Two", expect="2")
    assert (prep["Lore"].text, prep["Lore"].edition) == ("Two", 2)


def test_links_follow_a_new_title_and_keep_their_words(prep):
    prep.note("Lore", "# Wells")
    prep.scene("Gate", text="See [[Lore]] and [[lore#Wells|the wells]].")
    prep.do("page.edit", page=prep["Lore"], title="History")
    assert prep["Gate"].text == "See [[History|Lore]] and [[History#Wells|the wells]]."


@pytest.mark.parametrize(
    ("fields", "error", "words"),
    [
        ({"foes": [{"name": "Gobln"}]}, Refused, "no “Gobln” among the foes.*Goblin"),
        ({"foes": [{"name": "Goblin", "count": 31}]}, Malformed, "30"),
        ({"settings": {"light": "murky"}}, RushlightError, "(?i)light"),
        ({"settings": {"cosm": "Aysle"}}, RushlightError, "(?i)cosm"),
    ],
)
def test_a_scene_refuses_what_could_not_be_played(prep, fields, error, words):
    with pytest.raises(error, match=words):
        prep.gm.move("page.edit", page=prep.scene("Gate"), **fields)


def test_a_note_has_no_foes(prep):
    with pytest.raises(Refused, match="Only a scene has foes"):
        prep.gm.move("page.edit", page=prep.note("Lore"), foes=[{"name": "Goblin"}])


def test_what_was_dropped_from_a_pack_does_not_keep_a_scene_from_being_saved():
    prep = Prep(Table.new("torg"))
    prep.scene("Gate", "Raptors", cosm="Aysle")
    prep.gm.move("pack.drop", pack="foes", name="Raptors")
    prep.gm.move("pack.drop", pack="cosms", name="Aysle")
    settings = {"cosm": "Aysle", "transition": True}
    prep.do("page.edit", page=prep["Gate"], foes=[{"name": "Raptors", "count": 2}], settings=settings)
    assert (prep["Gate"].foes[0].count, prep["Gate"].settings) == (2, settings)
    with pytest.raises(Refused, match="no “Narnia” among the cosms"):
        prep.scene("Keep", cosm="Narnia")


def test_a_new_title_leaves_code_alone_and_reaches_the_pages_own_links(prep):
    prep.note("Lore", "See [[Lore#Wells|below]].")
    prep.scene("Gate", text=r"Type `[[Lore]]` or ``a ` [[Lore]]`` for [[Lore]], \` [[Lore]] ` too.")
    prep.do("page.edit", page=prep["Lore"], title="Old")
    assert prep["Gate"].text == r"Type `[[Lore]]` or ``a ` [[Lore]]`` for [[Old|Lore]], \` [[Old|Lore]] ` too."
    assert prep["Old"].text == "See [[Old#Wells|below]]."


def test_texts_follow_a_renamed_picture(prep):
    picture = prep.picture("map.png")
    assert prep.picture("Map.png", "blue").name == "Map 2"
    prep.note("Lore", "![[map.png]]")
    with pytest.raises(Refused, match="already a picture called"):
        prep.gm.move("image.edit", image=picture, name="map 2")
    prep.do("image.edit", image=picture, name="Chart")
    assert prep["Lore"].text == "![[Chart.webp]]"


def test_a_foe_gets_its_portrait_from_the_adventure_that_is_played(prep):
    picture = prep.picture("ours.png")
    prep.do("image.edit", image=picture, portrait_of="Goblin")
    prep.do("adventure.add", name="Newer")
    other = prep.picture("theirs.png", "blue", adventure=prep.gm.find(Adventure, name="Newer"))
    prep.do("image.edit", image=other, portrait_of="Goblin")
    prep.scene("Gate", {"name": "Goblin", "count": 2})
    prep.play("Gate")
    assert [each.hash for each in prep.gm.all(Portrait)] == [picture.hash] * 2
    prep.do("image.edit", image=other, portrait_of="")
    prep.do("image.remove", image=picture)
    assert [(each.portraits, len(each.pictures)) for each in prep.gm.all(Adventure)] == [({}, 0), ({}, 1)]


def test_a_loose_picture_is_no_foes_portrait(prep):
    with pytest.raises(Refused, match="Only a picture in an adventure"):
        prep.gm.move("image.edit", image=prep.picture("loose.png", adventure=None), portrait_of="Goblin")


@pytest.mark.parametrize("way", ["shown", "read aloud", "handed out", "in a note"])
def test_a_pictures_name_stays_the_gms(prep, way):
    ada, embed = prep.table.join("Cy"), "Look: ![[Varga the traitor.png]]"
    image, letter = prep.picture("Varga the traitor.png"), prep.note("Letter", embed)
    move, args = {
        "shown": ("image.show", {"image": image}),
        "read aloud": ("scene.play", {"scene": prep.scene("Gate", read_aloud=embed)}),
        "handed out": ("page.show", {"page": letter}),
        "in a note": ("note.add", {"text": embed}),
    }[way]
    prep.do(move, **args)
    assert "Varga the spy" in prep.do("image.edit", image=image, name="Varga the spy").text
    assert [each.id for each in ada.all(Image)] == [image.id]
    assert "Varga" not in all_seen_by(ada)
    reader = prep.table.referee.reader("gm")
    assert prep["Letter"].text == "Look: ![[Varga the spy.webp]]"
    assert drawn(reader, letter.id)().text[0].children[-1].to == image.id
    assert list(folder_of(reader, prep.adventure).pictures) == ["pictures/Varga the spy.webp"]
    prep.do("image.remove", image=image)
    assert not prep.gm.all(PictureName)


def test_a_new_rumor_is_one_move(prep):
    entry = prep.do("adventure.write", adventure=prep.adventure, pack="rumors", entry={"deck": "Inn", "text": "Rats."})
    assert prep.adventure.entries == {"rumors": ("Inn: Rats.",)}
    prep.gm.move("rewind", entry=entry.seq - 1)
    assert (prep.adventure.entries, "Rats." in all_seen_by(prep.gm).split('"journal"')[0]) == ({}, False)


def test_an_untitled_note_is_called_by_its_words_and_not_its_marks(prep):
    prep.do("note.add", title="The key", text="Brass.")
    key = prep.gm.find(Note)
    assert prep.do("note.add", text="## Ask **Varga** about [[The key|it]]").text.endswith("“Ask Varga about it”")
    (backlink,) = drawn(prep.table.referee.reader("gm"), key.id)().linked_from
    assert backlink.title == "“Ask Varga about it”"
