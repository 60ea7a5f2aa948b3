"""One file for each kind of node. To add a kind, add a file here with a function marked `@draws(ItsNode)`."""

from importlib import import_module
from pkgutil import iter_modules

from rulepress.render.blocks.registry import draw

__all__ = ["draw"]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
