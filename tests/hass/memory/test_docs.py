"""docs/memory.md is true."""

from pathlib import Path
import re

import yaml

PAGE = (Path(__file__).parents[3] / "docs" / "memory.md").read_text()


async def test_the_conversation(house, steward_alone, ask):
    section = PAGE.split("## Teaching through")[0]
    rows = re.findall(r"\| `(.+)` \| `(.+)` \|", section)
    conversation_id = None

    assert rows
    for said, answer in rows:
        reply = await ask(said, conversation_id=conversation_id)
        conversation_id = reply.conversation_id
        assert reply.speech == answer


async def test_the_action(house, steward_alone, call, ask):
    example = yaml.safe_load(re.search(r"```yaml(.+?)```", PAGE, re.DOTALL)[1])
    await call(example["action"], **example["data"])

    await ask("turn off the outside lights")

    assert [entity for _, entity in house.actions] == ["light.garden", "light.garage"]
