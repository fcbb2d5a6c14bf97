"""Tables and rumors as people type them, or copy them from a spreadsheet or a PDF."""

import pytest

from rushlight import Table
from tests.games.common.pasting.test_pasting import looked_over


@pytest.fixture(scope="module")
def items():
    table = Table.new("torchlight")
    return lambda text: looked_over(table, text).items


def in_short(items):
    return [f"{item.name}|{'|'.join(item.understood.splitlines()[1:])}" for item in items]


@pytest.mark.parametrize(
    "text",
    [
        "Omens d4\n1-Owl\n2-Ash\n3-Bell\n4-Rain",
        "Omens d4\nOwl\nAsh\nBell\nRain",
        "Omens (d4)\n1. Owl\n2. Ash\n3. Bell\n4. Rain\nRoll again at dusk.",
        "Omens (d4)\n1. Owl\n2. Ash\n41\n3. Bell\n4. Rain\n42",
        "table\troll\ttext\tdice\tstand_in\nOmens\t1\tOwl\td4\tyes\n\t2\tAsh\t\tyes\n\t3\tBell\t\t\n\t4\tRain\t\t\n",
        "Table\tRoll\tResult\tDice\nOmens\t1\tOwl\td4\n\t2\tAsh\t\n\t3\tBell\t\n\t4\tRain\t\n",
    ],
)
def test_a_row_holds_its_result_and_nothing_else(items, text):
    (item,) = items(text)
    assert (item.name, item.understood) == ("Omens", "4 rows, rolled with d4.\n1: Owl\n2: Ash\n3: Bell\n4: Rain")


def test_a_count_after_a_dash_is_no_range(items):
    assert in_short(items("Foes\n1 - 2 wolves\n2 - A bear\n3 - Fog\n4 - 10 goblins")) == [
        "Foes|1: 2 wolves|2: A bear|3: Fog|4: 10 goblins"
    ]
    assert in_short(items("Foes\n1 - 2 Wolves\n3 Fog\n4 - 6 Goblins")) == ["Foes|1-2: Wolves|3: Fog|4-6: Goblins"]


def test_a_title_in_lower_case_begins_the_next_table(items):
    assert in_short(items("sky d3\n1 rain\n2 fog\n3 sun\nmood d3\n1 sad\n2 shy\n3 glad")) == [
        "sky|1: rain|2: fog|3: sun",
        "mood|1: sad|2: shy|3: glad",
    ]


def test_rolls_on_lines_of_their_own_are_no_page_numbers(items):
    wrapped = (
        "A heron stands in the reeds and watches\nthe party pass with one cold eye, and it\n"
        "follows them for as long as there is any\nlight."
    )
    (item,) = items("Omens (d3)\n" + "".join(f"{roll}\n{wrapped}\n" for roll in (1, 2, 3)))
    assert item.understood.splitlines()[1:] == [f"{roll}: {' '.join(wrapped.split())}" for roll in (1, 2, 3)]


def test_copied_cells_may_have_several_lines_and_quotes(items):
    (item,) = items('d2\tOmen\n1\t"Rain\nand wind"\n2\t"It says ""no"""\n')
    assert in_short([item]) == ['Omen|1: Rain and wind|2: It says "no"']


@pytest.mark.parametrize("above", ["", "Heard in town\n"])
def test_an_empty_cell_does_not_end_copied_rows(items, above):
    (item,) = items(f"{above}Rumor\tTruth\nEels talk\tFALSE\nThe weir sings\t\nIt is haunted\tTRUE\n")
    told = ["“Eels talk”", "For you alone: False", "“The weir sings”", "“It is haunted”", "For you alone: True"]
    assert item.understood.splitlines() == told


@pytest.mark.parametrize(
    ("written", "truth"),
    [
        ("F Eels talk.", "False"),
        ("Eels talk. [lie]", "lie"),
        ("Eels talk. (not true)", "not true"),
        ("Eels talk. (F, see the weir)", "F, see the weir"),
        ("Eels talk. - FALSE, they hum", "FALSE, they hum"),
        ("Eels talk. False: they hum.", "False: they hum."),
        ("Eels talk.\n   Truth: they hum.", "Truth: they hum."),
        ("Eels talk. GM: they hum.", "GM: they hum."),
        ("Eels talk. (Actually a druid.)", "Actually a druid."),
    ],
)
def test_what_is_for_the_gm_leaves_the_card(items, written, truth):
    (item,) = items(f"Rumors\n1. {written}\n2. The weir sings. True love can hush it (for a night).")
    assert item.understood.splitlines() == [
        "“Eels talk.”",
        f"For you alone: {truth}",
        "“The weir sings. True love can hush it (for a night).”",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Rumors\n- Eels talk*\n- The weir sings\n\n* = false",
        "Rumors (lies in italics)\n- _Eels talk_\n- The weir sings",
    ],
)
def test_the_gm_is_told_that_type_is_no_mark_of_truth(items, text):
    (item,) = items(text)
    assert item.understood == "“Eels talk”\n“The weir sings”"
    assert "Write (T) or (F)" in item.remarks[0]


def test_lines_that_are_jotted_without_capitals_are_not_joined(items):
    omens = ["a black dog crosses the road", "an owl hoots at noon", "two moons rise over the hill", "red rain", "fog"]
    (item,) = items("\n".join(["Omens:", *omens]))
    assert item.understood.splitlines()[1:] == [f"{roll}: {omen}" for roll, omen in enumerate(omens, 1)]


@pytest.mark.parametrize("title", ["Rumors", "Omens (d2)"])
def test_what_may_be_a_running_head_is_pointed_out(items, title):
    (item,) = items(f"{title}\n1. A heron has been seen on the weir at night.\n12 The Black Fen\n2. Eels talk.")
    assert item.remarks == ("If “12 The Black Fen” is the heading of a page, take it out with Correct.",)


def test_a_very_long_table_is_not_offered_for_correction_in_part(items):
    (item,) = items("Omens (d100)\n" + "".join(f"{roll}. {'Rain falls. ' * 25}\n" for roll in range(1, 101)))
    assert (item.taken, item.to_correct) == (True, "")
