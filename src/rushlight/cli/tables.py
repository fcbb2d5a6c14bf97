"""`rushlight tables`."""

from contextlib import closing
from typing import Annotated

import typer

from rushlight.cli.serve import DEFAULT_PORT
from rushlight.cli.shared import Answer, AsJson, Database, existing_store, gm_link, printable


def tables(
    db: Database = None,
    new_link: Annotated[
        str | None, typer.Option(metavar="TABLE", help="Issue a new GM link for the table with this id.")
    ] = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to put in that link.")] = DEFAULT_PORT,
    as_json: AsJson = False,
) -> None:
    """List the saved tables, or issue a new GM link for one."""
    from rushlight.engine.audiences import GM_SEAT

    with closing(existing_store(db)) as store:
        if new_link is not None:
            token = store.reissue(new_link, GM_SEAT)
            link = gm_link(port, new_link, token)
            text = f"{link}\nThe GM’s earlier link no longer works."
            Answer({"table": new_link, "token": token, "link": link}, text).show(as_json)
            return
        found = store.summaries()
    data, rows = [], []
    for each in found:
        data.append(vars(each) | {"last_played": each.last_played.isoformat() if each.last_played else None})
        played = f"{each.last_played.astimezone():%Y-%m-%d %H:%M}" if each.last_played else ""
        rows.append(f"{each.id}  {each.game:<11}  {played:<16}  {printable(each.name)}")
    Answer(data, "\n".join(rows) or "No tables yet. Run rushlight to start one.").show(as_json)
