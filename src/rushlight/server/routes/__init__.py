"""The HTTP API, with a file for each subject. A route sees a table only through its caller's `Sight`."""

from rushlight.server.routes import (
    chronicle,
    d20,
    discord,
    displays,
    files,
    host,
    journal,
    odds,
    packs,
    play,
    prep,
    rules,
    seats,
    simulations,
    tables,
)

ROUTERS = (
    tables.router,
    host.router,
    seats.router,
    displays.router,
    play.router,
    journal.router,
    files.router,
    chronicle.router,
    packs.router,
    odds.router,
    d20.router,
    rules.router,
    prep.router,
    simulations.router,
    discord.router,
)
