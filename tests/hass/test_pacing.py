from homeassistant.core import callback

from custom_components.steward.hass.alerts.sensing import AT_A_TIME

SMOKE = {"device_class": "smoke"}


async def test_a_storm_in_one_pass_is_read_later_in_order_and_told_once(hass, steward):
    alarms = [f"binary_sensor.smoke_{n}" for n in range(3 * AT_A_TIME)]
    for entity_id in alarms:
        hass.states.async_set(entity_id, "off", SMOKE)
    await hass.async_block_till_done()
    alerts, told = steward.runtime_data.alerts, []
    hass.bus.async_listen("steward_advice", callback(lambda e: told.append(e.data)))

    for entity_id in alarms:
        hass.states.async_set(entity_id, "on", SMOKE)
    hass.states.async_set(alarms[-1], "off", SMOKE)
    read_at_once = len(alerts.active())
    await hass.async_block_till_done()

    assert read_at_once == AT_A_TIME
    assert {each.alert.key for each in alerts.active()} == set(alarms[:-1])
    assert [each["priority"] for each in told] == [3]
