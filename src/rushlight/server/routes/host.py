"""Routes for the host: every table in the database, and looking after them."""

import asyncio
import uuid
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from rushlight.engine.audiences import GM_SEAT
from rushlight.engine.models import Model, Name
from rushlight.server.bodies import Body, LimitedRoute, address_of
from rushlight.server.dependencies import TheHost
from rushlight.server.errors import RESPONSES
from rushlight.server.links import Link, base_of, link_to
from rushlight.store import Receipt
from rushlight.store.bringing_back import DeletedTable, bring_back, deleted_tables
from rushlight.store.copying import copy_table
from rushlight.store.deleting import clear_deleted, shut_table
from rushlight.store.host_secret import replace_host_secret
from rushlight.store.shelf import Shelved, shelf
from rushlight.store.store import Opened

_bearer = HTTPBearer(auto_error=False, scheme_name="Host", description="The secret in the host's link.")


async def _secret(
    host: TheHost, request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str:
    given = bearer.credentials if bearer else ""
    await host.require_host(address_of(request), given)
    return given


router = APIRouter(prefix="/api/host", route_class=LimitedRoute, responses=RESPONSES, dependencies=[Depends(_secret)])


class Shelf(Model):
    tables: tuple[Shelved, ...]


class HostSecret(Link):
    secret: str


class GmToken(Model):
    table: str
    token: str


class NewName(Body):
    name: Name


class Archiving(Body):
    archived: bool


class Deleted(Model):
    backup: str
    """A path on the server's computer."""
    way_back: str


class DeletedTables(Model):
    tables: tuple[DeletedTable, ...]


class BackupFile(Body):
    file: str


@router.get("")
async def every_table(host: TheHost) -> Shelf:
    """List every table, with its game, its players and its last session."""
    return Shelf(tables=tuple(await asyncio.to_thread(shelf, host.store.database)))


@router.post("/secret")
async def replace_the_hosts_link(host: TheHost, request: Request) -> HostSecret:
    """Replace the host's link. The old one stops working, and so do the GM's seats that were opened with it."""
    base = base_of(host, request)
    secret = await asyncio.to_thread(replace_host_secret, host.store.database)
    host.tables.look_now()
    return HostSecret(secret=secret, **dict(link_to(base, f"/#{secret}")))


@router.post("/tables/{table}/open")
async def open_as_gm(table: str, host: TheHost, secret: Annotated[str, Depends(_secret)]) -> GmToken:
    """Get a GM's token, which is the same each time. The GM's other devices go on working."""
    return GmToken(table=table, token=await asyncio.to_thread(host.store.hosts_token, table, secret))


@router.post("/tables/{table}/rename")
async def rename_a_table(table: str, host: TheHost, body: NewName) -> Shelf:
    """Rename a table. It is the GM's move, so everyone at the table sees it at once."""
    live, args = await host.table(table), {"name": body.name}
    await live.move(GM_SEAT, "table.rename", args, None, Receipt.of(uuid.uuid4().hex, args))
    return await every_table(host)


@router.post("/tables/{table}/archive")
async def archive_a_table(table: str, host: TheHost, body: Archiving) -> Shelf:
    """Archive a table, which lists it apart, or bring it back. Its links go on working."""
    await asyncio.to_thread(lambda: host.store.set_archived(table, archived=body.archived))
    return await every_table(host)


@router.post("/tables/{table}/copy", status_code=201)
async def copy_a_table(table: str, host: TheHost) -> Opened:
    """Copy a table with its pictures, its secrets and its undo, under another name and with new links."""
    return await host.keeping.run(lambda: copy_table(host.store, table))


@router.post("/tables/{table}/delete")
async def delete_a_table(table: str, host: TheHost) -> Deleted:
    """Delete a table. It makes a backup first, and does nothing if that fails."""
    backup = await host.keeping.run(lambda: shut_table(host.store, table))
    host.tables.shut(table)
    await asyncio.to_thread(clear_deleted, host.store)
    return Deleted(backup=str(backup.path), way_back=backup.way_back)


@router.get("/deleted")
async def every_deleted_table(host: TheHost) -> DeletedTables:
    """List the deleted tables whose backups are still in the server's folder."""
    return DeletedTables(tables=tuple(await asyncio.to_thread(deleted_tables, host.store)))


@router.post("/deleted/bring-back", status_code=201)
async def bring_a_table_back(host: TheHost, body: BackupFile) -> Opened:
    """Import a deleted table from its backup. It gets new links."""
    return await host.keeping.run(lambda: bring_back(host.store, body.file))
