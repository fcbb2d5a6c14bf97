"""The real programs that tests use. As root on Debian or Ubuntu, a missing one is installed."""

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def find_chromium() -> None:
    _find("RUSHLIGHT_CHROMIUM", "Chromium", lambda: next(filter(None, map(shutil.which, BROWSERS)), None))


def find_postgres() -> None:
    _find("RUSHLIGHT_INITDB", "PostgreSQL", initdb)


def initdb() -> str | None:
    """Debian keeps it off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    return shutil.which("initdb") or (str(debian[-1]) if debian else None)


def _find(variable: str, name: str, look: Callable[[], str | None]) -> None:
    if os.environ.get(variable):
        return
    if not look() and hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        print(f"Installing {name}.", flush=True)
        subprocess.call(["apt-get", "update", "-qq"])
        install = ["apt-get", "install", "-qq", "--yes", name.lower()]
        subprocess.call(install, stdout=subprocess.DEVNULL, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    if not look():
        print(f"There is no {name}, so the tests that need it are skipped. Install it, or set {variable}.")
