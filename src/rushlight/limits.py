"""How much input Rushlight takes. `RUSHLIGHT_MAX_<NAME>` in the environment changes a limit."""

import os
from dataclasses import dataclass, fields
from functools import cache

from rushlight.errors import Malformed


@dataclass(frozen=True)
class Limits:
    dice: int = 1_000
    """Dice in a roll, explosions included."""
    sides: int = 1_000
    """Sides of a die."""
    notation: int = 1_000
    """Characters of dice notation."""
    nesting: int = 32
    """Depth of brackets, and of a move's arguments."""
    pool: int = 60
    """Dice in a pool."""
    text: int = 10_000
    """Characters in a field. A name takes 120."""
    query: int = 200
    """Characters in a search."""
    move_bytes: int = 256 * 1024
    """Bytes in a request's body."""
    file_bytes: int = 10 * 1024 * 1024
    """Bytes in a pack, character or monster file. One d20 text may be a tenth of this."""
    import_bytes: int = 500 * 1024 * 1024
    """Bytes in an imported table, with its pictures."""
    chapter: int = 500_000
    """Characters in a note, or in one text of a prepared scene."""
    adventure_bytes: int = 300 * 1024 * 1024
    """Bytes in an adventure's file or zip. Only a GM can send this much, and three are read at a time."""
    adventure_text: int = 20 * 1024 * 1024
    """Bytes of text in an adventure."""
    zip_files: int = 10_000
    """Files in an adventure's zip."""
    unzipped_bytes: int = 1024 * 1024 * 1024
    """Bytes that an adventure's zip unpacks to."""
    picture_bytes: int = 40 * 1024 * 1024
    """Bytes in one picture, as it is uploaded."""
    picture_pixels: int = 130_000_000
    """Pixels in one picture, with all its frames. It is stored at 8,192 a side at most."""
    pictures: int = 2_000
    """Pictures and portraits at a table."""
    pictures_bytes: int = 250 * 1024 * 1024
    """Bytes in all of a table's pictures, as they are stored."""
    cards: int = 900
    """Cards in one print."""
    printed_lines: int = 30_000
    """Lines of the journal in a chronicle's PDF."""
    seats: int = 50
    """Seats at a table, the GM's included."""
    pieces: int = 20_000
    """Pieces at a table: its characters, foes, notes and everything else on it."""
    move_rate: int = 30
    """A seat's moves a second. Previews, offers and uploads of pictures or adventures are each counted apart."""
    move_burst: int = 300
    """A seat's moves in one burst, counted in the same way."""
    connections: int = 20
    """Live connections of one seat. The oldest is closed to make room."""
    devices: int = 100
    """Links that open one seat, or one table's displays."""
    backups: int = 14
    """Daily backups that are kept."""
    backlog_bytes: int = 4 * 1024 * 1024
    """Bytes that may wait for a slow client before it is made to reconnect."""
    guesses: int = 10
    """Wrong invitations, keys or host's links, or new TV codes, from one address in a minute."""
    idle_seconds: int = 600
    """Seconds for which a table that nobody has open stays in memory."""
    odds_work: int = 4_000_000
    """Estimated steps in one odds query. The default is about a second's work."""
    trial_fights: int = 10_000
    """Fights in one version of a simulation."""
    trial_party: int = 12
    """Characters in a simulated fight."""
    trial_foes: int = 30
    """Foes in a simulated fight."""
    trial_rounds: int = 50
    """Rounds that a simulated fight may last before it counts as never ending."""
    trial_moves: int = 5_000
    """Moves that a simulated fight may take before it counts as never ending."""
    trial_jobs: int = 2
    """Simulations that a server runs at once. A table has one at a time."""
    trial_seconds: int = 900
    """Seconds for which a server lets one simulation run."""
    discord_backlog: int = 500
    """Moves that a Discord channel may fall behind before the oldest are left out."""
    discord_text: int = 20_000
    """Characters of one note that are posted to Discord."""
    discord_seconds: int = 15
    """Seconds that Discord may take to answer."""
    discord_quiet: int = 5
    """Seconds without a public move before Discord is told whom the table waits for."""


@cache
def limits() -> Limits:
    chosen = {}
    for field in fields(Limits):
        variable = f"RUSHLIGHT_MAX_{field.name.upper()}"
        if text := os.environ.get(variable):
            if not text.isdecimal() or int(text) < 1:
                raise Malformed(f"{variable} must be a whole number above 0, not {text!r}.")
            chosen[field.name] = int(text)
    return Limits(**chosen)
