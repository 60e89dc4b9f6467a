import pytest


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ({"query": "lamp"}, ["switch.plug", "light.cafe", "light.desk"]),
        ({"query": "CAFE"}, ["light.cafe"]),
        ({"query": "lamp office"}, ["light.desk"]),
        ({"query": "light.desk"}, ["light.desk"]),
        ({"query": "lamp", "seen_only": True}, ["light.cafe", "light.desk"]),
        ({"query": "lamp", "domains": ["switch"]}, ["switch.plug"]),
        ({"query": "lamp", "offset": 1, "limit": 1}, ["light.cafe"]),
        ({"query": "zebra"}, []),
    ],
)
async def test_search(home, steward_alone, panel, fields, found):
    await home.add("light.desk", "Desk Lamp", area="Office")
    await home.add("light.cafe", "Café Lamp")
    await home.add("switch.plug", "Lamp Plug", exposed=False)

    page = await panel("entities", **fields)

    assert [each["entity_id"] for each in page["items"]] == found
