import pytest

from rushlight import Table
from rushlight.engine.audiences import DISPLAY_SEAT, EVERYONE
from rushlight.engine.entries import Line, Shown
from rushlight.engine.views import Sight
from rushlight.server.discord.news import News


def told(table, entry):
    sight = Sight(table.state, DISPLAY_SEAT)
    return "\n".join(News(sight, lambda _: iter(()), 0).of(*next(sight.following([entry])))).replace("\\", "")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Trust ~~the **reeve**~~ nobody.", "Trust (struck out: the reeve) nobody."),
        ("3. Knock\n4. Wait\n   - twice\n\nGo.", "3. Knock\n4. Wait\n\u2003• twice\nGo."),
        ("[The map](https://a.example/m) <https://a.example>", "The map (https://a.example/m) https://a.example"),
        ("Prices\n\n|Item|Cost|\n|-|-|\n|Rope|2|\n||3|\n\nPay.", "Prices\nItem | Cost\nRope | 2\n– | 3\nPay."),
        ("# Letter\n> Come soon\n\nA lie.", "Letter\n│ Come soon\nA lie."),
    ],
)
def test_a_note_keeps_its_meaning(typed, read):
    table = Table.new("torchlight")
    table.gm.move("note.add", text=typed)
    assert told(table, table.journal[-1]) == f"**Note**\n{read}"


@pytest.mark.parametrize(
    ("dice", "read"),
    [
        ([(6, 4, ""), (6, 1, "")], "2d6: 4, 1"),
        ([(6, 4, "success"), (6, 1, ""), (6, 5, "success")], "3d6: 4✓, 1, 5✓"),
        ([(8, 5, "total"), (10, 3, "effect"), (8, 1, "hitch")], "2d8: 5 in the total, 1 hitch; d10: 3 for effect"),
    ],
)
def test_dice_are_read_out_by_size(dice, read):
    table = Table.new("torchlight")
    shown = tuple(Shown(size=size, face=face, role=role) for size, face, role in dice)
    entry = table.journal[-1].but(lines=(Line(text="Ada rolls.", audience=EVERYONE, dice=shown),))
    assert told(table, entry) == f"Ada rolls. ({read})"
