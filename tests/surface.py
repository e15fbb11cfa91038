"""The public surface as lines of text. `python -m tests.surface` prints them."""

import inspect
import re
import tomllib
from argparse import ArgumentParser, _SubParsersAction
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from django.urls import URLResolver, get_resolver

import tbengine

ROOT = Path(__file__).parent.parent
# Routes that only our own pages use, and the API's, whose calls are listed one by one.
PRIVATE = re.compile(r"^\^api/|conformance/report|save/$|small\.trf$")


def library():
    for name in tbengine.__all__:
        thing = getattr(tbengine, name)
        if inspect.isfunction(thing):
            yield from _parameters(name, thing)
        elif name in ("Event", "InputError"):  # whose insides are private
            yield f"library {name}"
        else:
            for member, value in vars(thing).items():
                if inspect.isfunction(value) and not member.startswith("_"):
                    yield from _parameters(f"{name}.{member}", value)
                elif not member.startswith("_"):
                    yield f"library {name}.{member}"


def _parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind is each.KEYWORD_ONLY else place
        default = "" if each.default is each.empty else f"={each.default!r}"
        yield f"library {name}({where}: {each.name}{default})"


class _Caught(Exception):
    pass


def _parser_of(entry, *words):
    def catch(parser, *_arguments, **_keywords):
        raise _Caught(parser)

    module, function = entry.split(":")
    with (
        patch.object(ArgumentParser, "parse_known_args", catch),
        patch.object(ArgumentParser, "parse_known_intermixed_args", catch),
        patch("sys.argv", ["command", *words]),
        patch("gc.disable"),
    ):
        try:
            getattr(import_module(module), function)()
        except _Caught as caught:
            return caught.args[0]
    raise AssertionError(f"{entry} parsed no arguments")


def _flags(command, parser):
    positional = [action for action in parser._actions if not action.option_strings]
    for action in parser._actions:
        if isinstance(action, _SubParsersAction):
            for name, inner in action.choices.items():
                yield from _flags(f"{command} {name}", inner)
            continue
        names = action.option_strings or [f"<{positional.index(action) + 1}>"]
        for name in names:
            yield f"command {command} {name}{'' if action.nargs == 0 else ' …'}"
        yield from (f"command {command} {names[-1]} {choice}" for choice in action.choices or ())


def commands():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for command, entry in project["scripts"].items():
        yield from _flags(command, _parser_of(entry))
    yield from _flags("tbengine conform", _parser_of(project["scripts"]["tbengine"], "conform"))


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern)


def site():
    from explainers.api.openapi import document  # needs the settings

    public = (route for route in routes() if not PRIVATE.search(route))
    yield from (f"route /{re.sub('<[^>]+>', '<>', route)}" for route in public)
    for path, methods in document()["paths"].items():
        for method, call in methods.items():
            yield f"api {method} {path}"
            yield from (f"api {method} {path} ?{p['name']}" for p in call.get("parameters", ()))
    for name, schema in document()["components"]["schemas"].items():
        yield from (f"json {name}.{field}" for field in schema.get("properties", ()))


def settings():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tbsite").glob("*.py"))
    return (f"variable {name}" for name in re.findall(r'"(TBSITE_\w+|DATABASE_URL)"', source))


def surface():
    return sorted({*library(), *commands(), *site(), *settings()})


if __name__ == "__main__":
    import_module("tests.conftest")
    print("\n".join(surface()))
