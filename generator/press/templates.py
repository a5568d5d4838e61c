"""Renders a theme's templates, which may come from a stranger, in a sandbox."""

import traceback
from pathlib import PurePath
from typing import Any

import jinja2
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from generator.bundled import TEMPLATES
from generator.errors import InputError, Where, refusal
from generator.files import read_source, shown
from generator.press.limits import Private, memory_limit, time_limit
from generator.press.theme import Theme

SECONDS_A_TEMPLATE = 10
MEGABYTES_A_TEMPLATE = 300
_LARGEST_PRODUCT = 1_000_000


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return not isinstance(obj, Private | PurePath) and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(each) if isinstance(each, int | float) else len(each) for each in (left, right)]
        if sizes[0] * sizes[1] > _LARGEST_PRODUCT or (operator == "**" and sizes[1] > 10):
            raise SecurityError(f"this `{operator}` gives too large a result")
        return super().call_binop(context, operator, left, right)


class CompiledTemplates(jinja2.BytecodeCache):
    """Jinja checks each against its source before using it."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        if bucket.key in self._kept:
            bucket.bytecode_from_string(self._kept[bucket.key])

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


class Templates(Private):
    def __init__(self, theme: Theme, compiled: CompiledTemplates, **shared: Any) -> None:
        self.theme = theme
        self._sources: dict[str, Where] = {}
        self._is_foreign = any(folder.is_dir() and not folder.is_relative_to(TEMPLATES) for folder in theme.folders)
        self._sandbox = _Sandbox(
            loader=jinja2.FunctionLoader(self._load),
            autoescape=jinja2.select_autoescape(("html",)),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=compiled,
        )
        self._sandbox.globals.update(shared)

    def _load(self, name: str) -> tuple[str, str, None] | None:
        if not (path := self.theme.find(name)):
            return None
        source = read_source(path)
        self._sources[shown(path)] = Where(source, 1, 1)
        return source.text, shown(path), None

    def render(self, name: str, /, **context: Any) -> str:
        if not self._is_foreign:
            return self._sandbox.get_template(name).render(context)
        try:
            with time_limit(SECONDS_A_TEMPLATE), memory_limit(MEGABYTES_A_TEMPLATE):
                return self._sandbox.get_template(name).render(context)
        except InputError:
            raise
        except Exception as error:  # a user's template can fail in any way that Python can
            frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename in self._sources]
            where = self._sources[frames[-1].filename]._replace(line=frames[-1].lineno or 1) if frames else None
            cause = f"there is no template `{error}`" if isinstance(error, jinja2.TemplateNotFound) else str(error)
            cause = f"it ran past the limit of {MEGABYTES_A_TEMPLATE} MB" if isinstance(error, MemoryError) else cause
            raise refusal(f"template {name} failed: {cause}", "compare it with the default theme's", where) from error
