"""Playing the mix through each set-up, and counting what it cost."""

from dataclasses import dataclass
from functools import lru_cache, partial
import json
from os.path import commonprefix
import re
from statistics import median

from benchmarks.rig import empty_home, forget_sentences

from .mix import CONVERSATIONS, Ask
from .model import ANSWER, CompetentModel, serving
from .setups import furnish, set_up

_WARM_UP = "Tell me a joke"


@dataclass
class Result:
    """What one request cost one set-up, over all its calls to the model."""

    ask: Ask
    finished: bool
    seconds: float
    requests: list
    opens: bool
    tokens: int = 0
    uncached: int = 0
    uncached_one_slot: int = 0

    calls = property(lambda self: len(self.requests))
    chars = property(lambda self: sum(request.chars for request in self.requests))


def token_counter(path):
    """Count with a Hugging Face `tokenizer.json`, or at four characters a token."""
    if path is None:
        return lambda text: round(len(text) / 4)
    from tokenizers import Tokenizer

    encode = Tokenizer.from_file(path).encode
    in_line = lru_cache(maxsize=None)(lambda line: len(encode(line).ids))
    return lambda text: sum(map(in_line, text.splitlines(keepends=True)))


async def measure(entities, *, rounds, count_tokens):
    """Give each set-up's results; a request's time is its median over the rounds."""
    model = CompetentModel()
    async with empty_home() as home, serving(model) as (server, clock):
        await furnish(home, entities)
        setups = await set_up(home, partial(server.attach, home.hass))
        warm, played = {}, {setup.name: [] for setup in setups}
        for setup in setups:
            model.begin(None)
            await setup.say(
                home.hass, _WARM_UP, device_id=home.satellite("Porch", timers=True)
            )
            warm[setup.name] = model.requests
        for _ in range(rounds):
            for setup in setups:
                played[setup.name].append(await _play(home, setup, model, clock))
                server.requests.clear()
                for result in (
                    played[setup.name][-1] if len(played[setup.name]) > 1 else ()
                ):
                    result.requests = []
        assert not server.errors, server.errors
    for name, each in played.items():
        for same in zip(*each, strict=True):
            same[0].seconds = median(result.seconds for result in same)
            same[0].finished = all(result.finished for result in same)
        _count(each[0], warm[name], count_tokens)
    return {name: each[0] for name, each in played.items()}


async def _play(home, setup, model, clock):
    hass, results = home.hass, []
    for room, *asks in CONVERSATIONS:
        device_id, conversation_id = home.satellite(room, timers=True), None
        before = {
            each: (home.entities[each].value, dict(home.entities[each].attrs))
            for ask in asks
            for each in ask.moves
        }
        for ask in asks:
            model.begin(ask)
            home.calls.clear()
            forget_sentences(hass)
            started = await clock()
            heard = await setup.say(
                hass, ask.text, device_id=device_id, conversation_id=conversation_id
            )
            await hass.async_block_till_done()
            seconds = await clock() - started
            says = re.escape(ANSWER) if model.requests else ask.says
            finished = bool(
                not heard.failed
                and re.search(says, heard.speech, re.IGNORECASE)
                and {call.entity_id for call in home.calls} == set(ask.moves)
            )
            results.append(
                Result(ask, finished, seconds, model.requests, conversation_id is None)
            )
            conversation_id = heard.conversation_id
        for entity_id, (state, attrs) in before.items():
            home.entities[entity_id].attrs = attrs
            home.set(entity_id, state)
    return results


def _count(results, warm, count_tokens):
    """Add tokens, and those past the longest prefix that an earlier call shared."""
    earlier = list(map(_rendered, warm))
    for result in results:
        for text in map(_rendered, result.requests):
            shared = [_shared(text, each) for each in earlier]
            result.tokens += count_tokens(text)
            result.uncached += count_tokens(text[max(shared) :])
            result.uncached_one_slot += count_tokens(text[shared[-1] :])
            earlier.append(text)


def _shared(text, other, step=4096):
    start = 0
    while (
        start < len(text) and text[start : start + step] == other[start : start + step]
    ):
        start += step
    ends = [text[start : start + step], other[start : start + step]]
    return start + len(commonprefix(ends))  # noqa: RUF071 - these are not paths


def _rendered(request):
    """Lay a request out tools first, which suits stock Assist's cache best."""
    lines = [_compact(tool) for tool in request.raw["tools"]]
    for message in request.messages:
        lines += [message["role"], message.get("content") or ""]
        lines += [_compact(call["function"]) for call in message.get("tool_calls", ())]
    return "\n".join(lines)


def _compact(data):
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
