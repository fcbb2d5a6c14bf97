"""HTTP, WebSocket and seats."""

from rushlight.server.app import create_app

__all__ = ["create_app"]
