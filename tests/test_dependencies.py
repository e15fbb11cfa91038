"""Each dependency is used and has a range, and nothing else is imported."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.surface import ROOT

OURS = {"tbengine", "tbsite", "explainers"}
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NEEDED = [*map(Requirement, PROJECT["dependencies"])]
EXTRAS = [
    Requirement(each) for extra in PROJECT["optional-dependencies"].values() for each in extra
]


def named_in_the_source():
    """Modules that are imported, and strings, since settings name modules so."""
    imported, strings = set(), set()
    for path in (path for package in OURS for path in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(each.name.partition(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                strings.add(node.value.partition(".")[0])
    return imported - OURS - sys.stdlib_module_names, strings


def test_what_is_required_is_what_is_used():
    imported, strings = named_in_the_source()
    providers = packages_distributions()

    def distributions(modules):
        return {canonicalize_name(name) for module in modules for name in providers.get(module, ())}

    required = {canonicalize_name(each.name) for each in NEEDED}
    assert required - distributions(imported | strings) == set()
    assert distributions(imported) - required - {canonicalize_name(e.name) for e in EXTRAS} == set()


def test_every_dependency_has_a_lowest_and_a_highest_version():
    for each in (*NEEDED, *EXTRAS):
        assert {clause.operator for clause in each.specifier} == {">=", "<"}, each.name
