"""The server's settings and limits, from `rushlight serve` and `Limits`."""

import ast
import inspect
from dataclasses import fields
from itertools import pairwise

from rushlight.limits import Limits

from .commands import commands, row
from .markdown import table


def meanings() -> dict[str, str]:
    """Python drops a field's docstring, so it is read from the source."""
    (limits,) = ast.parse(inspect.getsource(Limits)).body
    return {
        ast.unparse(field.target): ast.literal_eval(after.value)
        for field, after in pairwise(ast.iter_child_nodes(limits))
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr)
    }


def page() -> str:
    meaning, serve = meanings(), dict(commands())["rushlight serve"]
    limits = ((f"`{each.name.upper()}`", f"{each.default:,}", meaning[each.name]) for each in fields(Limits))
    return f"""# Settings and limits

These are the flags of `rushlight serve`. [Hosting](../guide/hosting.md) says when you would want each.

{table(["Flag", "Meaning"], map(row, serve.params))}

The environment variable `RUSHLIGHT_DB` can stand in for `--db`. Prefer `RUSHLIGHT_KEY` to `--key` on a shared computer,
since its other users can read a flag. `RUSHLIGHT_WEBHOOK_HOSTS` lists the hosts, besides Discord's own, that a
[webhook](../guide/discord.md#for-the-host) may be on.

## Limits

To change a limit, set the environment variable `RUSHLIGHT_MAX_` followed by its name, as in `RUSHLIGHT_MAX_SEATS=80`.

{table(["Name", "Default", "What it limits"], limits)}
"""
