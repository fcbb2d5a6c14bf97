"""The shared Cortex rules as one bundle."""

from rushlight.engine import Bundle
from rushlight.games.cortex import (
    actions,
    assets,
    attached,
    choosing,
    free_pools,
    milestones,
    ones,
    order,
    paper_sheet,
    plot_points,
    resolving,
    rolling,
    scenes,
    sheets,
    wealth,
)
from rushlight.games.cortex.sfx import learning, using

_MODULES = (
    sheets,
    paper_sheet,
    plot_points,
    assets,
    free_pools,
    actions,
    rolling,
    choosing,
    resolving,
    ones,
    scenes,
    order,
    using,
    learning,
    milestones,
    attached,
    wealth,
)

rules = Bundle(parts=[module.rules for module in _MODULES])
