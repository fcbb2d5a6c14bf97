"""Puts the browser client into every wheel and sdist."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbour cannot be imported by name.
client = runpy.run_path(str(Path(__file__).with_name("client.py")))


class BundleClient(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [client["NODE_PACKAGE"]] if client["is_stale"]() and not client["has_node"]() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        client["bundle"]()
