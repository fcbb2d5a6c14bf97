import os
import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "torchlight_fight.py"


def test_the_fight_runs_to_its_end():
    env = os.environ | {"PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, EXAMPLE, "1"], capture_output=True, encoding="utf-8", env=env)
    assert (done.returncode, done.stderr) == (0, "")
    assert " hits Goblin " in done.stdout
    assert re.fullmatch(r"The party (wins|loses) in round \d+\.", done.stdout.splitlines()[-1])
