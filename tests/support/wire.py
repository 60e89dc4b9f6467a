"""What each provider's server receives, and how it streams a reply."""

from dataclasses import dataclass, field
from itertools import count
import json
import re

_ids = count(1)


@dataclass(frozen=True)
class Request:
    """One request to the model, read the same way for every provider."""

    raw: dict

    @property
    def messages(self):
        return self.raw.get("messages") or self.raw.get("input") or []

    @property
    def system(self):
        own = [m for m in self.messages if m.get("role") in ("system", "developer")]
        parts = [self.raw.get("system"), self.raw.get("instructions")]
        return "".join(map(_text, [*parts, *(m["content"] for m in own)]))

    @property
    def users(self):
        """Every message from the user, oldest first."""
        return self._said_by("user")

    @property
    def user(self):
        return self.users[-1]

    @property
    def assistants(self):
        """Everything that the assistant has said so far, oldest first."""
        return self._said_by("assistant")

    @property
    def tools(self):
        """Each tool's `name`, `description` and `parameters`, by name."""
        tools = [tool.get("function", tool) for tool in self.raw.get("tools") or ()]
        return {
            tool["name"]: {
                "name": tool["name"],
                "description": tool.get("description") or "",
                "parameters": tool.get("parameters", tool.get("input_schema")),
            }
            for tool in tools
        }

    @property
    def tool_results(self):
        """The result of every tool call so far, decoded, oldest first."""
        results = []
        for message in self.messages:
            if message.get("role") == "tool":
                results.append(message["content"])
            elif message.get("type") == "function_call_output":
                results.append(message["output"])
            elif isinstance(blocks := message.get("content"), list):
                results += [b["content"] for b in blocks if b["type"] == "tool_result"]
        return [json.loads(_text(result)) for result in results]

    @property
    def text(self):
        """The whole body as compact JSON, to measure or to search."""
        return json.dumps(self.raw, ensure_ascii=False, separators=(",", ":"))

    @property
    def chars(self):
        return len(self.text)

    def tool_name(self, suffix):
        """Return the full name of the offered tool that ends so, else `suffix`."""
        found = [name for name in self.tools if name.endswith(suffix)]
        return min(found, key=len, default=suffix)

    def _said_by(self, role):
        said = [_text(m.get("content")) for m in self.messages if m.get("role") == role]
        return [text for text in said if text]


@dataclass(frozen=True)
class Turn:
    """One reply from the model: words, then (tool, arguments) calls."""

    text: str = ""
    calls: tuple = field(default=())

    @property
    def pieces(self):
        return re.findall(r"\s*\S+|\s+", self.text)


def _text(content):
    if isinstance(content, list):
        return "".join(block.get("text", "") for block in content)
    return content or ""


def _halves(arguments):
    text = json.dumps(arguments)
    return text[: len(text) // 2], text[len(text) // 2 :]


def _event(kind, **data):
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n"


def chat_completion(turn):
    """Return the body that OpenAI's chat completions API gives without streaming."""
    message = {"role": "assistant", "content": turn.text or None}
    if turn.calls:
        message["tool_calls"] = [
            {
                "id": f"call_{next(_ids)}",
                "type": "function",
                "function": {"name": name, "arguments": json.dumps(arguments)},
            }
            for name, arguments in turn.calls
        ]
    finish = "tool_calls" if turn.calls else "stop"
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": "scripted",
        "choices": [{"index": 0, "message": message, "finish_reason": finish}],
        "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2},
    }


def chat_stream(turn):
    def chunk(delta, finish=None):
        body = {
            "id": "chatcmpl-1",
            "object": "chat.completion.chunk",
            "created": 0,
            "model": "scripted",
            "choices": [{"index": 0, "delta": delta, "finish_reason": finish}],
        }
        return f"data: {json.dumps(body)}\n\n"

    yield chunk({"role": "assistant", "content": None})
    for piece in turn.pieces:
        yield chunk({"content": piece})
    for index, (name, arguments) in enumerate(turn.calls):
        first, second = _halves(arguments)
        call = {"index": index, "id": f"call_{next(_ids)}", "type": "function"}
        function = {"name": name, "arguments": first}
        yield chunk({"tool_calls": [call | {"function": function}]})
        rest = {"index": index, "function": {"arguments": second}}
        yield chunk({"tool_calls": [rest]})
    yield chunk({}, "tool_calls" if turn.calls else "stop")
    yield "data: [DONE]\n\n"


def ollama_stream(turn):
    def line(done=False, content="", **message):
        message = {"role": "assistant", "content": content, **message}
        body = {"model": "scripted", "message": message, "done": done}
        return json.dumps(body | ({"done_reason": "stop"} if done else {})) + "\n"

    for piece in turn.pieces:
        yield line(content=piece)
    for name, arguments in turn.calls:
        yield line(tool_calls=[{"function": {"name": name, "arguments": arguments}}])
    yield line(done=True)


def responses_stream(turn):
    response = {"id": "resp_1", "object": "response", "output": []}
    yield _event("response.created", response=response)
    if turn.text:
        item = {"id": f"msg_{next(_ids)}", "type": "message", "role": "assistant"}
        item |= {"status": "in_progress", "content": []}
        at = {"item_id": item["id"], "output_index": 0, "content_index": 0}
        yield _event("response.output_item.added", item=item, output_index=0)
        for piece in turn.pieces:
            yield _event("response.output_text.delta", delta=piece, **at)
        content = [{"type": "output_text", "text": turn.text, "annotations": []}]
        item |= {"status": "completed", "content": content}
        yield _event("response.output_item.done", item=item, output_index=0)
    for index, (name, arguments) in enumerate(turn.calls, bool(turn.text)):
        number = next(_ids)
        item = {"id": f"fc_{number}", "type": "function_call", "name": name}
        item |= {"call_id": f"call_{number}", "arguments": "", "status": "in_progress"}
        at = {"item_id": item["id"], "output_index": index}
        yield _event("response.output_item.added", item=item, output_index=index)
        for half in _halves(arguments):
            yield _event("response.function_call_arguments.delta", delta=half, **at)
        whole = {"name": name, "arguments": json.dumps(arguments)}
        yield _event("response.function_call_arguments.done", **whole, **at)
        item |= whole | {"status": "completed"}
        yield _event("response.output_item.done", item=item, output_index=index)
    yield _event("response.completed", response=response | {"status": "completed"})


def anthropic_stream(turn):
    message = {"id": "msg_1", "type": "message", "role": "assistant", "content": []}
    message |= {"model": "scripted", "usage": {"input_tokens": 1, "output_tokens": 1}}
    yield _event("message_start", message=message)
    blocks = []
    if turn.text:
        deltas = [{"type": "text_delta", "text": piece} for piece in turn.pieces]
        blocks.append(({"type": "text", "text": ""}, deltas))
    for name, arguments in turn.calls:
        block = {"type": "tool_use", "id": f"toolu_{next(_ids)}", "name": name}
        halves = _halves(arguments)
        deltas = [{"type": "input_json_delta", "partial_json": h} for h in halves]
        blocks.append((block | {"input": {}}, deltas))
    for index, (block, deltas) in enumerate(blocks):
        yield _event("content_block_start", index=index, content_block=block)
        for delta in deltas:
            yield _event("content_block_delta", index=index, delta=delta)
        yield _event("content_block_stop", index=index)
    stop = {"stop_reason": "tool_use" if turn.calls else "end_turn"}
    yield _event("message_delta", delta=stop, usage={"output_tokens": 1})
    yield _event("message_stop")
