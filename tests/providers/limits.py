"""What the providers' real servers refuse, and the scripted one would let pass."""

import re

from jsonschema import Draft202012Validator

MAX_DESCRIPTION_CHARS = 1024
COMBINERS = ("anyOf", "oneOf", "allOf")


def tool_faults(tool):
    """List the reasons for which some provider would reject this tool."""
    schema = tool["parameters"]
    faults = []
    if not re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", tool["name"]):
        faults.append("name is too long or has odd characters")
    if len(tool["description"]) > MAX_DESCRIPTION_CHARS:
        faults.append("description is too long")
    if schema.get("type") != "object":
        faults.append("parameters are not an object")
    # Stock Assist sends its clock tool with no arguments, so providers take that.
    if not schema.get("properties") and not tool["name"].endswith("GetDateTime"):
        faults.append("no properties")
    faults += [f"top-level {word}" for word in COMBINERS if word in schema]
    meta = Draft202012Validator(Draft202012Validator.META_SCHEMA)
    faults += [f"not JSON Schema: {err.message}" for err in meta.iter_errors(schema)]
    for path, part in _parts(schema):
        if "" in part.get("enum", ()):
            faults.append(f"{path}: empty string in an enum")
        if part.get("type") == "object" and not part.get("properties"):
            faults.append(f"{path}: object with no properties")
        if len(part.get("description", "")) > MAX_DESCRIPTION_CHARS:
            faults.append(f"{path}: description is too long")
    return faults


def history_faults(request):
    """List the reasons for which some provider would reject these messages."""
    faults, waiting = [], 0
    for number, message in enumerate(request.messages):
        blocks = message.get("content")
        kinds = [b["type"] for b in blocks] if isinstance(blocks, list) else []
        kinds.append(message.get("type"))
        calls = len(message.get("tool_calls") or ())
        calls += kinds.count("tool_use") + kinds.count("function_call")
        results = kinds.count("tool_result") + kinds.count("function_call_output")
        results += message.get("role") == "tool"
        if waiting and not calls and not results:
            faults.append(f"message {number} follows a tool call that has no result")
        if not (blocks or calls or results):
            faults.append(f"message {number} is empty")
        waiting += calls - results
    if waiting:
        faults.append("tool calls and results do not pair up")
    return faults


def _parts(schema, path=""):
    """Yield each schema below this one."""
    below = list(schema.get("properties", {}).items())
    below += [(word, each) for word in COMBINERS for each in schema.get(word, ())]
    if isinstance(schema.get("items"), dict):
        below.append(("items", schema["items"]))
    for name, part in below:
        yield f"{path}/{name}", part
        yield from _parts(part, f"{path}/{name}")
