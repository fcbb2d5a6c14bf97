"""The shared Cortex rules as one bundle."""

from rushlight.engine import Bundle
from rushlight.games.cortex import (
    actions,
    assets,
    choosing,
    free_pools,
    ones,
    order,
    plot_points,
    resolving,
    rolling,
    scenes,
    sheets,
)

_MODULES = (sheets, plot_points, assets, free_pools, actions, rolling, choosing, resolving, ones, scenes, order)

rules = Bundle(parts=[module.rules for module in _MODULES])
