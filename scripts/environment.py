"""Sets up `.venv` and the client for `start` and `test`. It needs nothing but Python."""

import os
import subprocess
import sys
import venv

import client
from client import ROOT

VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")


def prepare(*, dev: bool) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip could say so)
        sys.exit("Rushlight needs Python 3.11 or later.")
    try:
        _install(dev)
        if dev:
            client.install(dev=True, python=PYTHON)
        client.bundle(PYTHON)
    except subprocess.CalledProcessError:
        sys.exit("Setting Rushlight up failed, for the reason above. It needs the internet the first time.")


def _install(dev: bool) -> None:
    installed = VENV / "installed.sha256"
    wanted = f"{client.digest([ROOT / 'pyproject.toml', ROOT / 'constraints.txt'])} {ROOT}"
    if client.stamp(installed) in (f"{wanted} dev", f"{wanted} dev" if dev else wanted):
        return
    print("Setting Rushlight up. This takes a minute, the first time only.", flush=True)
    if not any(BIN.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    extras = "print,postgres,dev" if dev else "print,postgres"
    packages = ["--editable", f".[{extras}]", *([] if client.has_node() else [client.NODE_PACKAGE])]
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
    subprocess.run([*pip, *packages], cwd=ROOT, check=True)
    installed.write_text(f"{wanted} dev" if dev else wanted)
