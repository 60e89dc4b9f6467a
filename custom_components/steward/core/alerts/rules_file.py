"""Reading a rules file's YAML."""

import re
from typing import Any

import yaml

from ..text import inert
from .model import Rule
from .parse import MAX_BYTES, RulesError, parse_rules

MAX_DEPTH = 12
MAX_NODES = 500_000

_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?")
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_UNSEEN = {
    "\t": "indent with spaces, not tabs",
    "\xa0": "there is a no-break space here or just above; type a plain one",
    "```": "remove the ``` lines",
    "// ": "a comment begins with #, not //",
}
_CURLY = re.compile(r"[“„‘«](.*)[”“’»]")


def parse_rules_file(content: bytes | str) -> dict[str, tuple[Rule, ...]]:
    """Read a rules file, in YAML or JSON; an empty one has no rules."""
    if len(content) > MAX_BYTES:
        raise RulesError(f"The rules are over the limit of {MAX_BYTES:,} bytes.")
    try:
        _check_depth(content)
        root = yaml.compose(content, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as err:
        line = err.problem_mark.line + 1 if err.problem_mark else 1
        problem = _unseen(content, line) or err.problem
        raise RulesError(f"Line {line} is not valid YAML: {problem}.") from err
    except yaml.YAMLError as err:
        raise RulesError("The rules are not text. Save the file as UTF-8.") from err
    data = _Reader().read(root, 0) if root else None
    return {} if data is None else parse_rules(data)


def _unseen(content: bytes | str, line: int) -> str | None:
    """Name what is hard to see, or was pasted, in a line or the one before it."""
    text = content if isinstance(content, str) else content.decode(errors="replace")
    near = "\n".join(text.splitlines()[max(line - 2, 0) : line])
    return next((said for mark, said in _UNSEEN.items() if mark in near), None)


def _check_depth(content: bytes | str) -> None:
    # The composer recurses in C, where too deep a file would end the process.
    depth = 0
    for event in yaml.parse(content, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise RulesError(f"The rules nest more than {MAX_DEPTH} deep.")


class _Reader:
    """Unlike YAML's own, keeps `on` and `007` as text, and refuses a repeated key."""

    def __init__(self) -> None:
        self._nodes = 0

    def read(self, node: yaml.Node, depth: int) -> Any:
        self._nodes += 1
        if self._nodes > MAX_NODES or depth > MAX_DEPTH:
            raise RulesError("The rules are too large once their anchors are expanded.")
        if node.tag.startswith("!"):
            line, tag = node.start_mark.line + 1, inert(node.tag, 40)
            raise RulesError(f"Line {line} uses {tag}, which a rules file cannot.")
        if isinstance(node, yaml.SequenceNode):
            return [self.read(each, depth + 1) for each in node.value]
        if isinstance(node, yaml.ScalarNode):
            if not node.style and (number := _NUMBER.fullmatch(node.value)):
                return float(node.value) if number[2] else int(node.value)
            if not node.style and (quoted := _CURLY.fullmatch(node.value)):
                return quoted[1]
            plain = {} if node.style else _WORDS
            return plain.get(node.value.lower(), node.value)
        found: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise RulesError(f"Line {line} has a key that is not text.")
            if key.value in found:
                raise RulesError(
                    f"Line {line} repeats {inert(key.value, 40)!r}. "
                    "Put several rules for one name in a list."
                )
            if depth and (slip := _slip(key.value, value)):
                raise RulesError(f"Line {line} {slip}.")
            found[key.value] = self.read(value, depth + 1)
        return found.pop("<<") | found if isinstance(found.get("<<"), dict) else found


def _slip(key: str, value: yaml.Node) -> str | None:
    """Name what is valid YAML, but not what its writer meant."""
    if not isinstance(value, yaml.ScalarNode) or value.style:
        return None
    if key[:1].isdecimal() and not value.value:
        return "has a comma in a number. Write it as 1000 or 18.5"
    if key in ("error", "critical") and not value.value:
        return f"has nothing under {key}. Indent its min or max further"
    if key == "state" and "," in value.value:
        return "has a comma in a state. Put several in [ ], or quote the one"
    return None
