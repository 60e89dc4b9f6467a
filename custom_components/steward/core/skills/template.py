"""An owner's Jinja console, run within limits of time and size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
import re
import traceback
from typing import Any

import jinja2
from jinja2 import meta, nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from ..text import inert
from .skill import SkillError
from .template_home import HOME_FILTERS, HOME_TESTS, NAMES
from .template_values import FILTERS, TESTS

CONSOLE_FILE = "console.jinja"
MAX_SOURCE_CHARS = 20_000
MAX_VALUE_SIZE = 100_000
_MAX_INT_BITS = 256
_MAX_FORMAT_CHARS = 1000
_ENTITY_ID = re.compile(r"[a-z_]+\.[a-z0-9_]+")
# Each of these does work in proportion to its input, so one step is always short.
_JINJA_FILTERS = """abs capitalize count d default dictsort first float format groupby
    int items join last length list lower map max min reject rejectattr replace reverse
    round select selectattr sort string sum title trim truncate unique upper""".split()  # noqa: SIM905 - shorter than the list
_TEXT_METHODS = """capitalize count endswith find format isdigit join lower lstrip
    partition removeprefix removesuffix replace rstrip split splitlines startswith
    strip title upper""".split()  # noqa: SIM905 - as above
# A width of three digits or more, or one taken from a value, in either kind of format.
_WIDE_FORMAT = re.compile(
    r"%(?:\([^)]*\))?[-+ #_^.\d]*(?:\d{3}|\*)|{[^{}:]*:[^{}]*(?:\d{3}|{)"
)

_expired: ContextVar[Callable[[], bool]] = ContextVar("expired")


class _LimitError(jinja2.TemplateRuntimeError):
    pass


@dataclass(frozen=True, slots=True)
class Console:
    """A compiled template, and the entity ids that it spells out."""

    template: jinja2.Template
    named_ids: frozenset[str]

    def render(self, names: Mapping[str, object], expired: Callable[[], bool]) -> str:
        """Fill it in, giving up as soon as `expired()`."""
        token = _expired.set(expired)
        try:
            return self.template.render(names, _written=[0])
        except Exception as err:
            # The owner's expressions can raise anything that Python can.
            frames = traceback.extract_tb(err.__traceback__)
            lines = [
                f.lineno for f in frames if f.filename == "<template>" and f.lineno
            ]
            problem = inert(f"The console failed: {err}", 200)
            raise SkillError(problem, lines[-1] if lines else 1, CONSOLE_FILE) from err
        finally:
            _expired.reset(token)


def compile_console(source: str) -> Console:
    """Check and compile a template, without running any of it."""
    if len(source) > MAX_SOURCE_CHARS:
        raise SkillError(
            f"The file is over {MAX_SOURCE_CHARS:,} characters.", 1, CONSOLE_FILE
        )
    try:
        tree = _SANDBOX.parse(source)
        named_ids = frozenset(_named_ids(tree))
        loaders = (nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)
        for node in tree.find_all(loaders):
            raise SkillError(
                "A console cannot load other files.", node.lineno, CONSOLE_FILE
            )
        tree = _Limiter().visit(tree)
        tree.set_environment(_SANDBOX)
        stored = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}
        unknown = meta.find_undeclared_variables(tree) - NAMES - stored
        for name in tree.find_all(nodes.Name):
            if name.name in unknown:
                problem = (
                    f"A console has no {name.name!r}, only {', '.join(sorted(NAMES))}."
                )
                raise SkillError(problem, name.lineno, CONSOLE_FILE)
        return Console(_SANDBOX.from_string(tree), named_ids)
    except jinja2.TemplateSyntaxError as err:
        raise SkillError(
            inert(str(err.message), 200), err.lineno, CONSOLE_FILE
        ) from err
    except (RecursionError, SyntaxError, ValueError) as err:
        raise SkillError(
            "The template is too deep or too large.", 1, CONSOLE_FILE
        ) from err


def _named_ids(tree: nodes.Template) -> Iterator[str]:
    for node in tree.find_all((nodes.Const, nodes.Getattr)):
        match node:
            case nodes.Const(value=str(text)) if _ENTITY_ID.fullmatch(text):
                yield text
            case nodes.Getattr(
                node=nodes.Getattr(node=nodes.Name(name="states")) as of
            ):
                yield f"{of.attr}.{node.attr}"


class _Limiter(NodeTransformer):
    """Has every loop, and every step that builds a value, checked."""

    _BUILDERS = (
        nodes.Concat,
        nodes.Call,
        nodes.BinExpr,
        nodes.List,
        nodes.Dict,
        nodes.Tuple,
    )

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.CallBlock | nodes.FilterBlock | nodes.Block):
            raise SkillError(
                "A console cannot use this tag.", node.lineno, CONSOLE_FILE
            )
        if isinstance(node, nodes.For):
            node.iter = _through("_each", node.iter)
        elif isinstance(node, nodes.Output):
            node.nodes = [_through("_written", each) for each in node.nodes]
        elif isinstance(node, nodes.Filter) and node.node is None:
            return node
        elif (
            isinstance(node, (*self._BUILDERS, nodes.Filter))
            and getattr(node, "ctx", "load") == "load"
        ):
            return _through("_checked", node)
        return node


def _through(name: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


def _check(size: int = 0) -> None:
    if size > MAX_VALUE_SIZE:
        raise _LimitError(f"a value grew past {MAX_VALUE_SIZE:,} characters or items")
    if _expired.get()():
        raise _LimitError("it is too slow")


def _size(value: object) -> int:
    """Measure a value as if it were written out, but only up to the limit."""
    size, waiting = 0, [value]
    while waiting and size <= MAX_VALUE_SIZE:
        each = waiting.pop()
        if isinstance(each, jinja2.utils.Namespace):
            each = object.__getattribute__(each, "_Namespace__attrs")
        size += 1
        if isinstance(each, str):
            # Short texts count as items, so that a list of every entity id fits.
            size += len(each) if len(each) > 64 or each is value else 0
        elif isinstance(each, int) and each.bit_length() > _MAX_INT_BITS:
            size += MAX_VALUE_SIZE
        elif isinstance(each, Mapping):
            waiting += (*each, *each.values())
        elif isinstance(each, list | tuple):
            waiting += each
    return size


# Taking the context keeps Jinja from working these out while it compiles.
@jinja2.pass_context
def _checked(context: Context, value: Any) -> Any:
    if isinstance(value, Iterator):
        items, size = [], 0
        for each in value:
            _check(size := size + _size([each]))
            items.append(each)
        return items
    _check(_size(value))
    return value


@jinja2.pass_context
def _each(context: Context, values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        _check()
        yield value


@jinja2.pass_context
def _written(context: Context, value: object) -> str:
    text = str(_checked(context, value))
    written = context.parent["_written"]
    written[0] += len(text)
    _check(written[0])
    return text


def _foresee(name: str, subject: Any, args: Iterable[Any]) -> None:
    """Refuse the few steps that could build a huge value in one go."""
    given = list(args)
    if name in ("format", "%") and (
        len(text := str(subject)) > _MAX_FORMAT_CHARS or _WIDE_FORMAT.search(text)
    ):
        raise _LimitError("a format is too wide")
    if name in ("replace", "join", "format", "%"):
        sizes = sorted(map(_size, [subject, *given]))
        _check(sizes[-1] * sum(sizes[:-1]) // 100)
    elif name == "round":
        _check(max((abs(n) * 1000 for n in given if isinstance(n, int)), default=0))
    elif name == "sum" and any(isinstance(each, list | tuple) for each in given):
        _check(_size(subject) ** 2 // 100)


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(self) -> None:
        super().__init__(
            trim_blocks=True, optimized=False, extensions=["jinja2.ext.loopcontrols"]
        )
        self.globals = {
            name: self.globals[name] for name in ("range", "dict", "namespace")
        }
        self.filters = {
            name: _foreseen(name, self.filters[name]) for name in _JINJA_FILTERS
        }
        self.filters |= FILTERS | {name: _from_context(name) for name in HOME_FILTERS}
        self.filters |= {"_checked": _checked, "_each": _each, "_written": _written}
        self.tests |= {name: _from_context(name) for name in HOME_TESTS} | TESTS

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, str | int) and attr not in _TEXT_METHODS:
            return False
        return super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if (safe := super().wrap_str_format(value)) is None:
            return None

        def guarded(*args: Any, **kwargs: Any) -> str:
            _foresee("format", value.__self__, (*args, *kwargs.values()))
            return safe(*args, **kwargs)

        return guarded

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        _check()
        if not isinstance(obj, jinja2.Undefined) and isinstance(
            text := getattr(obj, "__self__", None), str
        ):
            _foresee(obj.__name__, text, args)
        if getattr(obj, "__name__", "") == "strftime":
            _foresee("format", str((args, kwargs)), ())
        return super().call(context, obj, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            _foresee(operator, left, [right])
        elif operator == "**":
            _check(int(abs(right)) * 1000)
        elif operator == "*":
            for count, other in ((left, right), (right, left)):
                if isinstance(count, int) and isinstance(other, str | list | tuple):
                    _check(count * len(other))
        return super().call_binop(context, operator, left, right)


def _foreseen(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    skipped = int(hasattr(function, "jinja_pass_arg"))

    def guarded(*args: Any, **kwargs: Any) -> Any:
        _foresee(name, args[skipped], (*args[skipped + 1 :], *kwargs.values()))
        return function(*args, **kwargs)

    guarded.__dict__.update(getattr(function, "__dict__", {}))
    return guarded


def _from_context(name: str) -> Callable[..., Any]:
    @jinja2.pass_context
    def function(context: Context, *args: Any, **kwargs: Any) -> Any:
        return context.parent[name](*args, **kwargs)

    return function


_SANDBOX = _Sandbox()
