"""A download reads back as the same adventure."""

import random
from contextlib import suppress
from io import BytesIO

import pytest

from rushlight import Table
from rushlight.engine import Refused, Upload
from rushlight.games.common.adventures.prepared import Adventure, pages_of, pictures_of
from rushlight.games.common.adventures.writing import folder_of
from rushlight.games.common.characters.bestiary import foe_names
from rushlight.packs import find_pack
from tests.support.parcels import picture

TITLES = [
    "null",
    "~",
    "1",
    "No",
    "a: b",
    "A/B",
    "a\\b",
    "#1",
    "[[x]]",
    "con",
    "..",
    ".a",
    "Ærø",
    "龍",
    "---",
    "*a*",
    "a  b",
]
TITLES += ["x" * 119, "adventure", "'", '"', "e\u0301", "a\tb", "a\nb", "?", "- a", "1.0", "%", "🕯"]
TEXTS = [
    "> ",
    "> [!read]",
    "[!note]",
    "\n",
    "\n\n\n",
    "---",
    "===",
    "## a",
    "```",
    "Foes: Rat",
    "  ",
    "\t",
    "<b>",
    "%%",
]
TEXTS += ["{{a}}", "\\page", "[[1]]", "[a](b.md)", "é", "e\u0301", "word", "title: a", "|-|", "![[a.webp]]", "\u2028"]
DATA = """game: {game}
packs:
  rumors: [{{deck: Tomb, text: "No: it’s #1."}}]
  random tables: [{{table: Smells, roll: 1-3, text: "no"}}, {{table: Smells, roll: 4-6, text: "1.0"}}]
  house rules: [{{name: Manners, {words}: Nobody rolls for another.}}]
"""


def prepared(game, chance):
    table = Table.new(game, demo=True)
    gm, adventure = table.gm, table.gm.find(Adventure)
    gm.move(
        "pack.upload",
        file=Upload(
            name="data.yaml", text=DATA.format(game=game, words="by_hand" if game in ("torchlite", "torg") else "about")
        ),
    )
    play = table.referee.reader("gm")
    for pack in ("rumors", "random tables"):
        gm.move(
            "adventure.include",
            adventure=adventure,
            pack=pack,
            names=list(find_pack(play.game, pack).house(play).entries),
        )
    foes = list(foe_names(play))
    gm.move("adventure.rename", adventure=adventure, name=chance.choice(TITLES))
    for title in chance.sample(TITLES, 20):
        text, aloud = ("".join(chance.choices(TEXTS, k=chance.randrange(8))) for _ in range(2))
        foe = {"name": chance.choice(foes), "count": chance.randint(1, 3), "hidden": chance.random() < 0.5}
        page = chance.choice([{"kind": "note"}, {"kind": "scene", "read_aloud": aloud, "foes": [foe]}])
        with suppress(Refused):
            gm.move("page.add", adventure=adventure, title=title, text=text, **page)
    for title, colour in zip(chance.sample(TITLES, 3), ("red", "blue", "red"), strict=True):
        gm.move("image.upload", file=Upload(name=f"{title[:99]}.png", data=picture(colour)), adventure=adventure)
    gm.move("image.edit", image=gm.find(Adventure).pictures[-1], portrait_of=chance.choice(foes))
    return table


def download(table):
    blobs = {blob.hash: blob.data for entry in table.journal for blob in entry.blobs}
    folder = folder_of(table.referee.reader("gm"), table.gm.find(Adventure))
    folder.zip_into(file := BytesIO(), blobs.__getitem__)
    return folder, Upload(name="download.zip", data=file.getvalue())


def contents(table):
    play, adventure = table.referee.reader("gm"), table.gm.find(Adventure)
    pictures = {each.id: (each.name, each.hash) for each in pictures_of(play, adventure)}
    return {
        "name": adventure.name,
        "pictures": list(pictures.values()),
        "portraits": {foe: pictures[each] for foe, each in adventure.portraits.items()},
    } | {
        place: page.model_dump(exclude={"id", "adventure", "edition"})
        for place, page in enumerate(pages_of(play, adventure))
    }


@pytest.mark.parametrize("game", ["torchlite", "torg", "torchlight", "torchbearer"])
@pytest.mark.parametrize("seed", range(5))
def test_a_download_reads_back_equal(game, seed):
    first, second = prepared(game, random.Random(f"{game}{seed}")), Table.new(game)
    (folder, file), before = download(first), contents(first)
    assert all(words in folder.texts["game-data.yaml"] for words in ("Manners", "Smells", "it’s #1"))
    for table in (second, first):
        table.gm.move("adventure.upload", file=file)
        assert len(table.gm.all(Adventure)) == 1
        assert contents(table) == before
        assert download(table)[0] == folder
