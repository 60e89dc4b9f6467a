import pytest

from custom_components.steward.core.advisor.prompt import Prompt
from custom_components.steward.core.advisor.reply import (
    InvalidReplyError,
    consult,
    parse_reply,
)

GOOD = '{"action": "Air it", "priority": 2, "reason": "Stale {air}."}'


@pytest.mark.parametrize(
    "text",
    [
        GOOD,
        f"```json\n{GOOD}\n```",
        f'<think>{{"action": "x"}}</think>{GOOD}',
        GOOD.replace("2", '"2"'),
    ],
)
def test_one_object_is_read(text):
    reply = parse_reply(text)

    assert (reply.action, reply.priority) == ("Air it", 2)


@pytest.mark.parametrize(
    "action", ['""', "null", '"None"', '"No action needed."', '"N/A"']
)
def test_no_action(action):
    assert parse_reply(f'{{"action": {action}, "priority": 0}}').action == ""


@pytest.mark.parametrize(
    "text",
    [
        "Open a window.",
        GOOD + GOOD,
        f"<think>{GOOD}",
        GOOD.replace("2", "99"),
        GOOD.replace("2", "true"),
        '{"reason": "x"}',
        pytest.param('{"a":' * 10_000, id="deep"),
    ],
)
def test_anything_else_is_invalid(text):
    with pytest.raises(InvalidReplyError):
        parse_reply(text)


async def test_a_retry_says_what_was_wrong():
    replies, prompts = [OSError("down"), "Sure!", GOOD], []

    async def ask(prompt):
        prompts.append(prompt.user)
        if isinstance(reply := replies.pop(0), OSError):
            raise reply
        return reply

    verdict = await consult(ask, Prompt("s", "u"), deadline_seconds=60, pause_seconds=0)

    assert (verdict.recommendation.action, verdict.calls) == ("Air it", 3)
    assert "exactly one JSON object" in prompts[2]
