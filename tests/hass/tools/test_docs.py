"""docs/tools.md is true."""

import json
from pathlib import Path
import re

PAGE = (Path(__file__).parents[3] / "docs" / "tools.md").read_text()


async def test_examples(home, call):
    await home.add("light.desk", "Desk Lamp", area="Office")
    examples = re.findall(r"\| `(\w+)` \| `(\{.*\})` \| `(\{.*\})` \|", PAGE)

    assert examples
    for tool, args, result in examples:
        assert await call(tool, json.loads(args)) == json.loads(result)


async def test_every_tool_is_listed(every_domain, api, steward_alone):
    assert [t.name for t in (await api()).tools if f"`{t.name}`" not in PAGE] == []
