"""Preparing and playing scenes at a table of any game."""

import re
from io import BytesIO

from PIL import Image as Pillow

from rushlight import Table
from rushlight.engine import Play, Seat
from rushlight.games.common.adventures.links import Names, links_of
from rushlight.games.common.adventures.prepared import Adventure, Page, PreparedScene, ReadAloud, Running
from rushlight.games.common.pictures.images import Image
from rushlight.games.common.table.seats import Playable


class Prep:
    """Every move that `do` makes is undone and made good again, to prove that one undo is exact."""

    def __init__(self, table):
        self.table, self.gm = table, table.gm
        if not self.gm.all(Adventure):
            self.do("adventure.add", name="The Salt Road")
        self._adventure = self.gm.find(Adventure).id

    def __getitem__(self, title):
        return self.gm.find(Page, title=title, adventure=self._adventure)

    def do(self, move, /, **args):
        before = dict(self.table.state.pieces)
        entry = self.gm.move(move, **args)
        after = dict(self.table.state.pieces)
        undo = self.gm.move("undo", entry=entry.seq)
        assert self.table.state.pieces == before, f"Undoing {move} was not exact."
        self.gm.move("undo", entry=undo.seq)
        assert self.table.state.pieces == after
        return entry

    @property
    def adventure(self):
        return self.table.state.pieces[self._adventure]

    @property
    def running(self):
        return self.gm.find(Running)

    def scene(self, title, *foes, text="", read_aloud="", **settings):
        foes = [{"name": each} if isinstance(each, str) else each for each in foes]
        fields = {"text": text, "read_aloud": read_aloud, "foes": foes, "settings": settings}
        self.do("page.add", adventure=self.adventure, kind="scene", title=title, **fields)
        return self[title]

    def note(self, title, text=""):
        self.do("page.add", adventure=self.adventure, kind="note", title=title, text=text)
        return self[title]

    def picture(self, name, colour="red", **args):
        Pillow.new("RGB", (8, 6), colour).save(data := BytesIO(), "PNG")
        self.do("image.upload", file={"name": name, "data": data.getvalue()}, **{"adventure": self.adventure} | args)
        return self.gm.find(Image)

    def play(self, title, **args):
        return self.do("scene.play", scene=self[title], **args)

    def titles(self, ids):
        return [self.table.state.pieces[each].title for each in ids]


def hidden(name, count=1):
    return {"name": name, "count": count, "hidden": True}


def unplayed(seat):
    """The names of those whom this seat sees, and no player has."""
    return [each.name for each in seat.all(Playable) if not each.owner]


def read_to(seat):
    return [each.text for each in seat.all(ReadAloud)]


def all_seen_by(seat):
    return seat.view().model_dump_json()


class Demo(Prep):
    """A game's demo table, with Ada at it."""

    def __init__(self, game):
        super().__init__(Table.new(game, demo=True, seed=1))
        self.ada = self.table.join("Ada")

    def scenes(self):
        """Plays each in turn. It gives its title, and who is in sight and who is hidden as it begins."""
        for number, title in enumerate(self.titles(self.adventure.scenes)):
            seen = all_seen_by(self.ada)
            if number:
                assert self[title].read_aloud not in seen
                self.play(title)
            assert read_to(self.ada) == [self[title].read_aloud]
            in_sight = unplayed(self.ada)
            yield title, in_sight[1:], [name for name in unplayed(self.gm) if name not in in_sight]

    def require_sound_texts(self):
        names = Names.at(Play(self.table.state, self.gm.find(Seat, id=self.gm.seat), None))
        links = [(link, page) for page in self.gm.all(Page) for link in links_of(page)]
        assert links
        assert [link.page for link, page in links if not names.find(link, page.id)] == []
        assert "stand-in" in self[self.adventure.name].text
        for scene in self.gm.all(PreparedScene):
            assert not re.search(r"^[A-Z][a-z]+( \w+)?: ", scene.text, re.MULTILINE), "A setting was not read."
