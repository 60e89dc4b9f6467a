from custom_components.steward.hass.following import Following


async def test_an_entity_is_heard_whatever_its_class_becomes_and_no_other(hass):
    following, heard = Following(hass, lambda event: None), []
    following.on_change = lambda event: heard.append(event.data["new_state"].state)
    following.async_start()
    hass.states.async_set("sensor.old", "0", {"device_class": "power"})
    following.add("sensor.old")
    following.add("sensor.new")

    hass.states.async_set("sensor.old", "1", {"device_class": "power"})
    for n, kind in enumerate(("gas", "gas", None, None, ["odd"], ["odd"]), 2):
        hass.states.async_set("sensor.new", str(n), {"device_class": kind})
        hass.states.async_set("sensor.other", f"other {n}", {"device_class": kind})

    assert heard == list("1234567")
