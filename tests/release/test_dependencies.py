"""pyproject.toml declares what the package imports, and nothing else."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[2]
DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]


def imported_packages():
    for file in (ROOT / "builder").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (each.name.partition(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def project_name(text):
    return re.sub(r"[_.]", "-", re.match(r"[\w.-]+", text)[0]).lower()


def test_the_imports_are_the_dependencies():
    providers = packages_distributions()
    foreign = set(imported_packages()) - sys.stdlib_module_names - {"rulepress"}
    needed = {project_name(providers.get(name, [name])[0]) for name in foreign}
    assert needed == set(map(project_name, DECLARED))


def test_every_dependency_has_a_lower_bound():
    assert [each for each in DECLARED if ">=" not in each] == []
