import json
import os
import subprocess
import sys


def rushlight(*arguments, env=None):
    command = [sys.executable, "-m", "rushlight", *map(str, arguments)]
    env = os.environ | {"PYTHONUTF8": "1"} | (env or {})
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=env, timeout=300)


def json_lines(*arguments):
    done = rushlight(*arguments, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def as_json(*arguments):
    (answer,) = json_lines(*arguments)
    return answer


def refusal(*arguments, env=None):
    """Bad input exits with 2 and says why on stderr."""
    done = rushlight(*arguments, env=env)
    assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (2, "", False), done.stderr
    return done.stderr
