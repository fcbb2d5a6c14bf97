import runpy
from pathlib import Path


def test_a_marine_fires_on_raptors_under_each_rule(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "living_land.py"))
    _, dice, stress, limit, original = capsys.readouterr().out.split("\n== ")
    for printed, expected in [
        (dice, ["Pool: d10 d8 d10 d8 d4 |", "a brief disconnection", "Doom pool: d6 d6 d6"]),
        (stress, ["d8 d4 |", "takes Reality stress d4"]),
        (limit, ["Pool: d10 d8 d10 d8 |", "Refused: Sergeant Flint is disconnected", "reconnects"]),
        (original, ["d8 d20 |", "Sergeant Flint fails", "reconnects"]),
    ]:
        assert [words for words in expected if words not in printed] == []
