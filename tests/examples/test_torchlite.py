import runpy
from pathlib import Path


def test_the_worked_example_of_dynamic_initiative(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "dynamic_initiative.py"))
    printed = capsys.readouterr().out
    for result in ("Jeremy: 14 with d10", "Lynn: 13 with d4", "Miriam: 9 with d8"):
        assert result in printed
    assert printed.splitlines()[-4:] == [
        "Order: Lynn, boss, Jeremy, mob, Miriam",
        "Plot points: Jeremy 3, Lynn 1, Miriam 2",
        "Interrupt dice left: 0",
        "Refused: boss has had its one bought interrupt of this scene.",
    ]
