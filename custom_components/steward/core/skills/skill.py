"""A skill, and reading one from the text of its `SKILL.md`."""

from __future__ import annotations

from dataclasses import dataclass
import re

import yaml

from ..errors import StewardError
from ..guard.rules import DO_NOT_TOUCH
from ..home.query import Query, QueryError, parse_query
from ..text import inert, label_key

SKILL_FILE = "SKILL.md"
MAX_FILE_CHARS = 100_000
MAX_FRONT_MATTER_CHARS = 10_000
MAX_SYSTEM_PAGE_CHARS = 10_000
MAX_NAME_CHARS = 64
MAX_DESCRIPTION_CHARS = 1024
MAX_SUMMARY_CHARS = 70
LIBRARY_COMMANDS = ("KUNGFU", "INDEX", "MAN")

_MAX_BRACKETS = 200
_TOO_DEEP = "The front matter is nested too deeply."
_FORMAT_KEYS = (
    "name", "description", "license", "compatibility", "allowed-tools", "metadata",
)  # fmt: skip
# Ignoring one of these outside `metadata` would quietly change what the skill does.
_BEHAVIOUR_KEYS = ("system", "weight", "command", "entities", "routine", "kinds")
_NAME = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_FENCE = re.compile(r"^---[ \t]*$", re.MULTILINE)
# "Use when: …" is not YAML, but other clients take it, so their skills hold it.
_BARE_COLON = re.compile(r"^description: +(?=.*: )(\w.*)$(?!\n[ \t])", re.MULTILINE)
_TRUTH = {
    "true": True,
    "yes": True,
    "on": True,
    "false": False,
    "no": False,
    "off": False,
}


class SkillError(StewardError):
    """A file of a skill is wrong at a line."""

    def __init__(self, problem: str, line: int = 1, file: str = SKILL_FILE) -> None:
        self.problem = problem
        self.line = line
        self.file = file
        super().__init__(f"{file}:{line}: {problem}")


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Skill:
    """What a `SKILL.md` says.

    `entities` picks its devices, and `routine` those among them that a plain
    command handles without the page. `kinds` and `words` load it when a request
    names them. `ignored` lists what the format does not allow but does no harm,
    and `lines` says where each key stands.
    """

    name: str
    title: str
    description: str
    summary: str
    page: str
    version: str
    system: bool
    weight: int
    command: str
    entities: Query | None
    routine: Query | None
    kinds: frozenset[str]
    words: tuple[str, ...]
    ignored: tuple[SkillError, ...]
    lines: dict[str, int]

    @property
    def label(self) -> str:
        """The key of the label that gives the skill a device or a script."""
        return label_key(self.title)

    @property
    def order(self) -> tuple[bool, int, str]:
        """System skills first, then by weight; names keep the prompt the same."""
        return (not self.system, -self.weight, self.name)


def command_key(text: str) -> str:
    """Give the form in which commands compare: `~lights~` is `LIGHTS`."""
    return label_key(text).upper()


def check_name(name: str, line: int = 1) -> None:
    """Refuse a name that the format does not allow, such as one holding a path."""
    if len(name) > MAX_NAME_CHARS or name != name.lower() or not _NAME.fullmatch(name):
        raise SkillError(
            f"{inert(name, 80)!r} is not a skill's name. Use up to {MAX_NAME_CHARS} "
            "lower-case letters, digits and single hyphens.",
            line,
        )


def parse_skill(folder: str, text: str) -> Skill:
    """Read the skill in the folder of that name."""
    node, page = _split(text)
    top = _Fields(node)
    meta = _Fields(top.nodes.get("metadata"))
    name = top.required("name")
    check_name(name, top.line("name"))
    if name != folder:
        raise top.error("name", f"must be the folder's name, {inert(folder, 80)!r}")
    description = top.required("description")
    if len(description) > MAX_DESCRIPTION_CHARS:
        raise top.error("description", f"is over {MAX_DESCRIPTION_CHARS:,} characters")
    for key in _BEHAVIOUR_KEYS:
        if key in top.nodes:
            raise top.error(key, "belongs under metadata")
    title = inert(meta.text("title") or name.replace("-", " ").title(), 80)
    if label_key(title) == DO_NOT_TOUCH:
        raise meta.error("title", "is a label that has another meaning")
    if (system := _TRUTH.get((meta.text("system") or "no").lower())) is None:
        raise meta.error("system", "must be true or false")
    if system and len(page) > MAX_SYSTEM_PAGE_CHARS:
        raise meta.error(
            "system", f"allows a page of {MAX_SYSTEM_PAGE_CHARS:,} characters"
        )
    if not re.fullmatch(r"-?[0-9]{1,6}", weight := meta.text("weight") or "10"):
        raise meta.error("weight", "must be a whole number of up to six digits")
    return Skill(
        name=name,
        title=title,
        description=description,
        summary=inert(meta.text("summary") or description, MAX_SUMMARY_CHARS),
        page=page or description,
        version=inert(meta.text("version") or "1.0.0", 20),
        system=system,
        weight=int(weight),
        command=command_key(meta.text("command") or name)[:MAX_NAME_CHARS],
        entities=meta.query("entities"),
        routine=meta.query("routine"),
        kinds=frozenset(" ".join(meta.items("kinds")).lower().split()),
        words=meta.items("words"),
        ignored=tuple(
            top.error(key, "is not in the Agent Skills format, and is ignored")
            for key in top.nodes
            if key not in _FORMAT_KEYS
        ),
        lines={key: each.line(key) for each in (top, meta) for key in each.nodes},
    )


def _split(text: str) -> tuple[yaml.Node | None, str]:
    if len(text) > MAX_FILE_CHARS:
        raise SkillError(f"The file is over {MAX_FILE_CHARS:,} characters.")
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    before, *rest = _FENCE.split(text, maxsplit=2)
    if before.strip() or len(rest) != 2:
        raise SkillError("The file must open with front matter between two --- lines.")
    # Whatever is blank above stays, so that YAML counts lines as the file does.
    front = "\n" * before.count("\n") + rest[0]
    if len(front) > MAX_FRONT_MATTER_CHARS:
        raise SkillError(
            f"The front matter is over {MAX_FRONT_MATTER_CHARS:,} characters."
        )
    # The YAML scanner's time grows with the square of the open brackets.
    if front.count("{") + front.count("[") > _MAX_BRACKETS:
        raise SkillError(_TOO_DEEP)
    front = _BARE_COLON.sub(lambda m: "description: " + _quoted(m[1]), front)
    try:
        # The base loader keeps `1.10` and `no` as they were typed.
        return yaml.compose(front, yaml.BaseLoader), rest[1].strip()
    except yaml.MarkedYAMLError as err:
        # At the end of the text, the place where the open part began says more.
        mark = err.problem_mark
        if err.context_mark and (mark is None or mark.index >= len(front)):
            mark = err.context_mark
        raise SkillError(
            f"The front matter is not YAML: {err.problem}. Indent with spaces, and put "
            "a value that holds a colon or quotation marks in 'single quotes'.",
            mark.line + 1 if mark else 1,
        ) from err
    except yaml.reader.ReaderError as err:
        line = front.count("\n", 0, err.position) + 1
        raise SkillError("The front matter holds a control character.", line) from err
    except RecursionError as err:
        raise SkillError(_TOO_DEEP) from err


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


class _Fields:
    """A YAML mapping that knows the line of each key."""

    def __init__(self, node: yaml.Node | None) -> None:
        self.nodes: dict[str, yaml.Node] = {}
        self._lines: dict[str, int] = {}
        if node is None or not node.value:
            return
        if not isinstance(node, yaml.MappingNode):
            raise SkillError("Expected lines of key: value.", node.start_mark.line + 1)
        for key_node, value in node.value:
            key = str(key_node.value).lower() if key_node.id == "scalar" else "?"
            self._lines[key] = key_node.start_mark.line + 1
            if key in self.nodes:
                raise self.error(key, "is given twice")
            self.nodes[key] = value

    def line(self, key: str) -> int:
        return self._lines.get(key, 1)

    def error(self, key: str, problem: str) -> SkillError:
        return SkillError(f"{inert(key, 40)} {problem}.", self.line(key))

    def text(self, key: str) -> str:
        if (node := self.nodes.get(key)) is None:
            return ""
        if not isinstance(node, yaml.ScalarNode):
            raise self.error(key, "must be plain text")
        return str(node.value).strip()

    def required(self, key: str) -> str:
        if not (text := self.text(key)):
            raise self.error(key, "is missing from the front matter")
        return text

    def items(self, key: str) -> tuple[str, ...]:
        if isinstance(node := self.nodes.get(key), yaml.SequenceNode):
            found = [each.value for each in node.value if each.id == "scalar"]
        else:
            found = re.split("[,;，、\n]", self.text(key))
        return tuple(filter(None, map(str.strip, found)))

    def query(self, key: str) -> Query | None:
        try:
            return parse_query(text) if (text := self.text(key)) else None
        except QueryError as err:
            raise SkillError(f"{key}: {err}", self.line(key)) from err
