"""What a program may rely on: moves, routes, flags, names, pack columns and the words of house rules."""

import ast
import dataclasses
import importlib
import inspect
import re
from pathlib import Path

import typer

from rushlight.cli import app
from rushlight.engine import Event
from rushlight.games.common.house_rules.scribe import scribe_of
from rushlight.games.registry import all_games
from rushlight.limits import Limits
from scripts.reference import routes
from tests.support.classes import descendants

ROOT = Path(__file__).parents[2]
MODULES = [
    "rushlight",
    "rushlight.dice",
    "rushlight.engine",
    "rushlight.odds",
    "rushlight.packs",
    "rushlight.simulation",
]
APIS = [f"rushlight.games.{name}.api" for name in ("cortex", "torchbearer", "torchlight", "torchlite", "torg")]


def surface():
    """A line for each public thing. One that ends in “required” may not be added to something that exists."""
    return sorted({*_moves(), *_routes(), *_commands(typer.main.get_command(app), "rushlight"), *_library(), *_words()})


def _with(owner, parts):
    yield owner
    for name, required in parts:
        yield f"{owner}: {name}"
        if required:
            yield f"{owner}: {name} required"


def _moves():
    for game in all_games():
        yield from (f"option {game.id} {option.id}" for option in game.options)
        for name, pack in game.packs.items():
            yield f"pack {game.id} {name}"
            columns = ((each.alias or key, each.is_required()) for key, each in pack.model.model_fields.items())
            yield from _with(f"columns {game.id} {name}", columns)
        for move, _ in game.all_moves():
            fields = move.arguments.model_fields.items()
            yield from _with(f"move {game.id} {move.name}", ((name, field.is_required()) for name, field in fields))


def _words():
    for game in all_games():
        vocabulary = scribe_of(game).rule.vocabulary
        for sort in ("triggers", "spans", "measures", "groups"):
            yield from (f"word {game.id} {sort} {name}" for name in getattr(vocabulary, sort))
        for slot, words in vocabulary.words.items():
            for name, word in words.items():
                yield from _with(f"word {game.id} {slot} {name}", ((each.name, False) for each in word.blanks()))


def _routes():
    described = routes.described()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            parts = [(each["name"], each["required"]) for each in route.get("parameters", ())]
            body = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            model = described["components"]["schemas"].get(body.get("$ref", "").rpartition("/")[2], {})
            parts += [(name, name in model.get("required", ())) for name in model.get("properties", ())]
            yield from _with(f"route {method.upper()} {path}", parts)


def _commands(command, name):
    yield from _with(f"command {name}", ((flag, each.required) for each in command.params for flag in each.opts))
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{name} {word}")


def _library():
    yield from (f"setting RUSHLIGHT_MAX_{each.name.upper()}" for each in dataclasses.fields(Limits))
    yield from (f"name {api}.{name}" for api in APIS for name in importlib.import_module(api).__all__)
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            yield f"name {module.__name__}.{name}"
            if inspect.isfunction(thing := getattr(module, name)):
                yield from _with(f"function {module.__name__}.{name}", _parameters(thing))
            for member, value in vars(thing).items() if inspect.isclass(thing) else ():
                if not member.startswith(("_", "model_")) and inspect.isfunction(
                    function := inspect.unwrap(getattr(value, "__func__", value))
                ):
                    yield from _with(f"method {name}.{member}", _parameters(function, 1))


def _parameters(function, skipping=0):
    given = list(inspect.signature(function).parameters.values())[skipping:]
    named = (each for each in given if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL))
    return ((each.name, each.default is each.empty) for each in named)


def imports():
    """Each module and name that the manual or an example imports, and each event that a hook can take."""
    pages = (page.read_text("utf-8") for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")))
    programs = [code for page in pages for code in re.findall(r"```py(?:thon)?\n(.*?)```", page, re.S)]
    programs += [example.read_text("utf-8") for example in (ROOT / "examples").glob("*.py")]
    statements = (node for code in programs for node in ast.walk(ast.parse(code)) if isinstance(node, ast.ImportFrom))
    found = {(each.module, alias.name) for each in statements for alias in each.names}
    for api in APIS:
        importlib.import_module(api)
    found |= {(event.__module__, event.__name__) for event in descendants(Event) if not event.__name__.startswith("_")}
    return sorted(f"{module} {name}" for module, name in found if module.partition(".")[0] == "rushlight")
