"""Links to this server that other devices can open, and their QR codes."""

import re

from fastapi import Request

from rushlight.engine.models import Model
from rushlight.errors import Malformed
from rushlight.server.host import Host

_LONGEST_ADDRESS = 400


class Link(Model):
    link: str
    qr: str
    """The link as an SVG image in a data URL."""
    local: bool
    """Whether it works on the server's own computer alone."""


def base_of(host: Host, request: Request) -> str:
    if host.is_public and host.public_url:
        return host.public_url
    if len(base := str(request.base_url).rstrip("/")) > _LONGEST_ADDRESS:
        raise Malformed("This server’s address is too long for a link.")
    # A GM who browses on the server's own computer still needs links that phones can open.
    return host.public_url if host.public_url and _is_local(base) else base


def _is_local(base: str) -> bool:
    return bool(re.match(r"\w+://(127\.0\.0\.1|localhost|\[::1\])(:|/|$)", base))


def link_to(base: str, path: str) -> Link:
    import segno

    qr = segno.make(base + path, error="m").svg_data_uri(scale=1, border=2, light="#fff", omitsize=True)
    return Link(link=base + path, qr=qr, local=_is_local(base))
