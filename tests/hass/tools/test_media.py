"""Searching for media and playing it."""


async def test_result_of_a_search_is_inert_and_plays_unchanged(home, call):
    await home.add("media_player.radio")

    [found] = (await call("media", {"action": "search", "query": "blue"}))["results"]
    await call("media", {"action": "play", "media_id": found["media_id"]})

    assert "<" not in str(found)
    assert home.calls[-1].data["media_id"] == "lib://a b|<c>%20"


async def test_query_plays_the_first_result_in_the_speakers_room(home, call):
    await home.add("media_player.radio", area="Office")
    await home.add("media_player.hifi", area="Lounge")
    args = {"action": "play", "query": "blue"}

    assert "Which one?" in (await call("media", args))["error"]
    result = await call("media", args, device_id=home.satellite("Lounge"))

    assert result == {"done": "Hifi", "playing": "Blue ‹/briefing>"}
    assert home.actions[-1] == ("play_media", "media_player.hifi")


async def test_protected_player_is_left_alone(home, call):
    await home.add("media_player.monitor", labels=["Do Not Touch"])

    result = await call("media", {"action": "play", "media_id": "http://127.0.0.1/a"})

    assert result.keys() == {"not_done"}
    assert not home.calls


async def test_broadcast_names_no_satellite_and_spares_a_protected_one(
    every_domain, home, call
):
    await home.add("assist_satellite.cot", area="Nursery", labels=["Do Not Touch"])

    announce = {"action": "announce", "value": "Dinner"}
    assert "error" in await call("control", announce | {"area": "Nursery"})
    assert "error" in await call("control", {"action": "announce"})
    assert await call("control", announce) == {"done": True}
    assert home.actions == [("announce", "assist_satellite.puck")]
