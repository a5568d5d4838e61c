"""One module for each composition. The package above says how to add one."""

from importlib import import_module
from types import ModuleType


def module_of(composition: str) -> ModuleType:
    return import_module(f"{__name__}.{composition.replace('-', '_')}")


def has_title_at_foot(composition: str) -> bool:
    return getattr(module_of(composition), "TITLE_AT_FOOT", False)
