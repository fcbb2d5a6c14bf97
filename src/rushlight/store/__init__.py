"""Tables on disk: the current pieces beside the journal, so that opening one replays nothing."""

from rushlight.store.locations import default_database
from rushlight.store.store import Commit, Conflict, Receipt, Store

__all__ = ["Commit", "Conflict", "Receipt", "Store", "default_database"]
