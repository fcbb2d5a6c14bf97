import os
import sys

import pytest
from hypothesis import settings

from tests.support.postgres import INITDB, Postgres
from tests.support.server import Server

# Tests start hundreds of processes, and without cached bytecode each would compile Rushlight again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def dice_seed(tmp_path_factory):
    """A file. While it holds any text, the dice of every server that this process starts follow from that."""
    os.environ["DICE_SEED"] = str(path := tmp_path_factory.mktemp("dice") / "seed")
    return path


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that only need tables of their own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server that a test may stop, or load the dice of."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def own_postgres():
    """A PostgreSQL that a test may crash."""
    yield from _postgres()


@pytest.fixture(scope="session")
def postgres():
    yield from _postgres()


def _postgres():
    if not INITDB:
        pytest.skip("PostgreSQL is not installed.")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "a new folder" / "tables.sqlite3")
