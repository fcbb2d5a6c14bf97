"""Finding d20 stat blocks among other text, for Torchbearer and for Torchlight."""

import random
import re
from contextlib import suppress

import pytest

from rushlight import Table
from rushlight.errors import Malformed
from rushlight.games.common.pasting import Paper
from rushlight.games.torchbearer.d20 import finding
from rushlight.games.torchbearer.d20.material import convert
from rushlight.games.torchlight.characters.fighters import Foe
from rushlight.games.torchlight.combat import old_school
from rushlight.games.torchlight.combat.foes import bring_on
from rushlight.games.torchlight.tables import FOES

FINDERS = {"torchbearer": finding.rules, "torchlight": old_school.rules}

CHAPTER = """\
# The Weir

The sluice gate (AC 15, hp 20) is barred. Two bog oxen (AC 5 [14], HD 6+1, Att 1 × horn (1d10), ML 9) graze here.

## Weir Troll

It sulks under the planks.

| Armour Class | 4 [15] |
| --- | --- |
| Hit Dice | 6+3* (30hp) |
| Attacks | 2 × claw (1d6) |
| THAC0 | 13 [+6] |
| Saving Throws | D10 W11 |

* **Damp:** It heals in running water.

The path goes on to the mill, where a dart flies at +9 to hit.

## The Mill
"""
FIFTH = """\
Quarry Wyrm
Huge dragon, neutral
Armor Class 18
Hit Points 200
Challenge 14
Actions
Bite. Melee Weapon Attack: +11 to hit.
"""
COLUMNS = "\tEel\tBig Eel\n\tSmall Animal\tHuge Animal\nHit Dice:\t1d8 (4 hp)\t9d8 (40 hp)\nArmor Class:\t14\t17\n"


@pytest.fixture(scope="module")
def find():
    tables = {game: Table.new(game) for game in FINDERS}
    plays = {game: table.referee.reader(table.gm.seat) for game, table in tables.items()}
    return lambda game, text: list(FINDERS[game].search(plays[game], Paper("Pasted", text), ()))


def entry(found):
    ((_, only),) = found.entries
    return only


@pytest.mark.parametrize("game", FINDERS)
def test_a_find_has_its_own_lines_and_what_was_not_read(find, game):
    assert FINDERS[game] in Table.new(game).referee.state.game.bundles
    oxen, troll = find(game, CHAPTER)
    assert [(each.name, each.start, each.end, each.holds_others) for each in (oxen, troll)] == [
        ("Bog oxen", 2, 3, True),
        ("Weir Troll", 4, 16, False),
    ]
    assert {"Saving Throws D10 W11", "Damp: It heals in running water."} <= set(troll.unread)
    assert not any("claw" in words or "Hit Dice" in words for words in troll.unread)
    assert entry(troll).stand_in


def test_a_torchbearer_entry_is_what_a_conversion_would_place(find):
    (wyrm,) = find("torchbearer", FIFTH)
    monster = entry(wyrm)
    assert (monster.nature, monster.might, monster.dispositions["Kill"]) == (11, 6, 18)
    assert [(weapon.name, weapon.bonuses[0].dice) for weapon in monster.weapons] == [("Bite", 2)]
    assert "our guess (Huge, challenge 14)" in wyrm.remarks[0]


@pytest.mark.parametrize("game", FINDERS)
@pytest.mark.parametrize(
    "prose",
    [
        "Give any creature with AC 15 and HD 3 a shield.",
        "The door has AC 17, 30 hit points and a DC 15 lock.",
        "Iron bars (AC 19, hp 40) block the way.",
        "Medium humanoid, if anyone asks.\n\nShe runs the inn.",
        "Armor Class 12 is what leather gives.",
        "Actions\n\nMake a Melee Weapon Attack: +2 to hit is usual.",
        "The spell fells creatures of 4 HD or less, or HD 5 on a 6.",
    ],
)
def test_prose_is_no_monster(find, game, prose):
    assert find(game, prose) == []


@pytest.mark.parametrize(
    ("game", "text", "why"),
    [("torchlight", FIFTH, "Only old-school"), ("torchbearer", COLUMNS.replace("\t", " "), "a column for each")],
)
def test_a_block_that_cannot_be_used_says_why(find, game, text, why):
    (found,) = find(game, text)
    assert (found.entries, why in found.remarks[0]) == ((), True)


@pytest.mark.parametrize(
    ("line", "numbers"),
    [
        ("Giant Rat: AC 7 [12], HD ½, Att bite (1d3)", ("", "Small", 3, 5, 0, 1, "Fangs", 3)),
        ("Goblin: AC 6 [13], HD 1-1, Att 1 × weapon (1d6)", ("goblin", "Small", 7, 6, 2, 1, "Mace", 10)),
        ("Crab, Giant: AC 17, HD 3, Att pincer (2d6), Size L", ("", "Large", 18, 7, 3, 3, "Claws", 48)),
        ("Ogre: AC 5, HD 4+1, Att 1 × club (1d10)", ("ogre", "Large", 25, 6, 4, 2, "Club", 76)),
        ("Hill Giant: AC 4 [15], HD 8, Att kick (1d4) or weapon (2d8)", ("giant", "Huge", 48, 6, 7, 2, "Maul", 248)),
        ("Imp: Init +2; Atk bite +6 melee (1d4); AC 13; hp 9", ("", "Medium", 12, 6, 3, 1, "Fangs", 26)),
        ("Titan: AC -9 [28], HD 36, Att fist (9d6)", ("", "Huge", 216, 9, 10, 6, "Claws", 4140)),
    ],
)
def test_our_rule_for_torchlight_foes(find, line, numbers):
    (found,) = find("torchlight", line)
    foe = entry(found)
    assert (foe.kin, foe.size, foe.body, foe.defense, foe.attack, foe.av, foe.weapon, foe.xp) == numbers
    assert "a rule of ours" in found.remarks[0]


@pytest.mark.parametrize(
    "line",
    [
        "Goblin: AC 13, HD 1-1",
        "Bugbear: AC 14, HD 3+1",
        "Ogre: AC 14, HD 4+1",
        "Troll: AC 15, HD 6+3",
        "Giant: AC 15, HD 8",
    ],
)
def test_the_rule_comes_close_to_our_own_foes(find, line):
    made = entry(*find("torchlight", f"{line}, Att weapon"))
    ours = FOES.entry(None, made.name)
    assert made.body == pytest.approx(ours.body, rel=0.2)
    assert (made.attack, made.defense, made.av) == pytest.approx((ours.attack, ours.defense, ours.av), abs=1)


def test_a_found_foe_can_be_brought_on(find):
    table = Table.new("torchlight")
    play = table.referee.reader(table.gm.seat)
    bring_on(play, entry(find("torchlight", CHAPTER)[1]), 1, hidden=False)
    assert [(foe.name, foe.body, foe.hands) for foe in play.all(Foe)] == [("Weir Troll", 39, ("Claws",))]


@pytest.mark.parametrize("seed", range(4))
def test_any_text_gives_finds_on_its_own_lines(find, seed):
    dice = random.Random(seed)
    scraps = re.findall(r"\w+|\W", CHAPTER + FIFTH + COLUMNS)
    odd = [
        "<tr>",
        "<td colspan=3>",
        "</table>",
        "</div>",
        "\r",
        "}}",
        "|",
        "\t",
        "999",
        "0",
        "-",
        "ß",
        "٣",
        "&#0;",
        "HD ",
        "\n\n",
        " Creature 3\n",
    ]
    for _ in range(120):
        words = scraps[dice.randrange(len(scraps) // 2) :]
        for _ in range(dice.randrange(25)):
            at = dice.randrange(len(words) + 1)
            words[at : at + dice.randrange(3)] = [dice.choice(dice.choice([scraps, odd])) * dice.choice([1, 1, 1, 40])]
        text = "".join(words)
        for game in FINDERS:
            assert all(0 <= each.start < each.end <= text.count("\n") + 1 for each in find(game, text))
        with suppress(Malformed):
            convert(text)


@pytest.mark.parametrize(
    "piece",
    [
        CHAPTER,
        "AC 1 HD ",
        "Hit Dice 1\n",
        "Huge dragon\n",
        "| AC | HD |\n",
        "<tr><td>AC 1",
        "AC (",
        "Attack: bite\n",
        "Eel: AC 5, HD 2, ML 7. ",
    ],
)
def test_a_long_repetitive_text_gives_a_result(find, piece):
    finds = find("torchbearer", "Eel\nAC 5\nHD 2\n" + piece * (40_000 // len(piece)))
    assert all(each.entries or each.remarks for each in finds)


def foes_in(text):
    play = Table.new("torchlight").referee.reader("gm")
    return list(old_school.rules.search(play, Paper("Pasted", text), ()))


@pytest.mark.parametrize("dice", ["1½", "1 ½", "1 1/2"])
def test_one_and_a_half_hit_dice_are_not_eleven(dice):
    (imp,) = foes_in(f"Imp: AC 7, HD {dice}, Att 1 × bite (1d4)")
    assert imp.entries[0][1].body == 10


def test_a_block_does_not_take_the_name_of_the_next():
    ghoul, ox = foes_in(
        "Ghoul\nAC 6, HD 2, Att 2 × claw (1d3)\nChill: It numbs.\n\nBog Ox: AC 5, HD 6, Att 1 × horn (1d10)"
    )
    assert (list(ghoul.unread), ghoul.end <= ox.start) == (["Chill: It numbs."], True)
