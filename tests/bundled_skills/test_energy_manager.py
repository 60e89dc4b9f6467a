import asyncio
from datetime import timedelta
import threading

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.recorder import get_instance, statistics
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import async_initialize_recorder
from homeassistant.util import dt as dt_util
import pytest
from sqlalchemy.exc import OperationalError

from custom_components.steward.cli.demo.home.build import async_build_home
from tests.support.household import at, lines, only_request
from tests.support.skills import run

HOUR = timedelta(hours=1)


@pytest.fixture(autouse=True)
def wednesday_noon(hass, clock):
    clock.set(at(10, 12, 1))


@pytest.fixture
async def dashboard(hass, instance):
    async_initialize_recorder(hass)
    await instance.set_up("recorder", "energy")
    hass.config.currency = "EUR"

    async def configure(*sources, devices=()):
        await (await async_get_manager(hass)).async_update(
            {"energy_sources": list(sources), "device_consumption": list(devices)}
        )
        await get_instance(hass).async_block_till_done()

    return configure


@pytest.fixture
def meter(hass, home):
    async def add(
        name, hourly, *, unit="kWh", today=None, until=None, days=5, **entity
    ):
        """Give a statistic `hourly` for some days, and `today` from midnight."""
        imported = ":" in name
        if not imported and entity.pop("add_entity", True):
            kind = "energy" if unit.endswith("Wh") else "monetary"
            await home.add(name, state="1", unit=unit, device_class=kind, **entity)
        rows, total = [], 0
        start = dt_util.as_utc(at(10, 0) - timedelta(days))
        while start < (until or at(10)):
            total += today if today and start >= at(10, 0) else hourly
            rows.append({"start": start, "sum": total})
            start += HOUR
        about = {
            "statistic_id": name,
            "source": name.partition(":")[0] if imported else "recorder",
            "name": None,
            "has_sum": True,
            "mean_type": StatisticMeanType.NONE,
            "unit_class": "energy" if unit.endswith("Wh") else None,
            "unit_of_measurement": unit,
        }
        if imported:
            statistics.async_add_external_statistics(hass, about, rows)
        else:
            statistics.async_import_statistics(hass, about, rows)
        return name

    return add


def grid(meter, **more):
    keys = (
        "stat_energy_to stat_cost stat_compensation entity_energy_price "
        "number_energy_price entity_energy_price_export number_energy_price_export"
    )
    return (
        dict.fromkeys(keys.split()) | {"type": "grid", "stat_energy_from": meter} | more
    )


@pytest.fixture
async def demo(hass):
    await async_build_home(hass)


async def test_plain_question_in_the_demo_home(demo, model, steward, ask):
    await ask("how much power are we using?")

    briefing = only_request(model, "are we using?")
    console = briefing.partition("ELECTRICAL now:\n")[2].splitlines()[:5]
    assert [line.partition(":")[0] for line in console] == [
        "Now",
        "Today",
        "Yesterday",
        "Top now",
        "Top today",
    ]
    assert "cannot tell" not in str(console)
    assert "partial" not in str(console)


async def test_two_grids_in_different_units(
    hass, home, dashboard, meter, steward_alone
):
    await home.add("sensor.a", state="1500", unit="W", device_class="power")
    await home.add("sensor.b", state="0.5", unit="kW", device_class="power")
    await dashboard(
        grid(
            await meter("sensor.house", 500, unit="Wh", today=1250),
            number_energy_price=0.2,
            stat_rate="sensor.a",
        ),
        grid(
            await meter("sensor.barn", 1),
            stat_cost=await meter("sensor.barn_bill", 0.5, unit="EUR"),
            stat_rate="sensor.b",
        ),
    )

    assert await lines(hass, "ELECTRICAL", user=await home.user(read_only=True)) == [
        "Now: using 2 kW; price 0.2 EUR/kWh",
        "Today: used 27 kWh, 50% more than usual (18 kWh by this time); cost 9.00 EUR",
        "Yesterday: used 36 kWh; cost 14.40 EUR",
    ]
    assert await lines(hass, "ELECTRICAL", "usage monday") == [
        "For Mon 8 Mar: used 36 kWh; cost 14.40 EUR"
    ]


async def test_solar_and_battery_with_no_power_sensor(
    hass, dashboard, meter, steward_alone
):
    await dashboard(
        grid(
            await meter("sensor.in", 1), stat_energy_to=await meter("sensor.out", 0.5)
        ),
        {"type": "solar", "stat_energy_from": await meter("sensor.pv", 2)},
        {
            "type": "battery",
            "stat_energy_to_home": await meter("sensor.drawn", 0.25),
            "stat_energy_from_solar": await meter("sensor.stored", 0.75),
        },
    )

    assert (await lines(hass, "ELECTRICAL"))[:2] == [
        "Now: using about 2 kW (recent average)",
        "Today: used 24 kWh, about as usual (24 kWh by this time); from grid 12 kWh; "
        "to grid 6 kWh; solar 24 kWh; from battery 3 kWh; to battery 9 kWh",
    ]


async def test_consumers_are_counted_once_and_hidden_ones_never(
    hass, dashboard, meter, steward_alone
):
    await dashboard(
        grid(await meter("sensor.main", 5)),
        devices=[
            {"stat_consumption": await meter("sensor.kitchen", 3)},
            {
                "stat_consumption": await meter("sensor.oven", 2),
                "included_in_stat": "sensor.kitchen",
            },
            {
                "stat_consumption": await meter("sensor.grow", 1, exposed=False),
                "name": "Secret",
            },
        ],
    )

    assert (await lines(hass, "ELECTRICAL"))[-1] == (
        "Top today: Oven 24 kWh; the rest of Kitchen 12 kWh "
        "(partial: cannot tell for 1 other, not visible)"
    )


async def test_hidden_meter_makes_the_total_unknown(
    hass, home, dashboard, meter, steward_alone
):
    await dashboard(
        grid(await meter("sensor.house", 1), number_energy_price=0.2),
        grid(await meter("sensor.flat", 7), number_energy_price=0.2),
    )
    user = await home.user(entities={"sensor.house": "read"})

    shown = await lines(hass, "ELECTRICAL", user=user)

    assert shown[1] == "Today: used cannot tell; cost cannot tell"
    assert shown[2].startswith("Not visible: 1 of the dashboard's meters")


async def test_late_imported_statistics_need_the_label(
    hass, home, dashboard, meter, steward_alone
):
    entry = er.async_get(hass).async_get_or_create("sensor", "utility", "bill")
    hass.states.async_set(entry.entity_id, "1")
    await home.add("sensor.plug", state="3", unit="W", device_class="power")
    await dashboard(grid(await meter("utility:use", 1, until=at(10, 0))))
    assert "24 kWh" not in str(await lines(hass, "ELECTRICAL"))

    er.async_get(hass).async_update_entity(
        entry.entity_id, labels={home.label("Energy Manager")}
    )

    assert await lines(hass, "ELECTRICAL") == [
        "Now: using cannot tell",
        "Today: used cannot tell",
        "Yesterday: used 24 kWh",
    ]


async def test_longer_times(hass, dashboard, meter, steward_alone):
    await dashboard(grid(await meter("sensor.main", 1, days=40)))

    for when in ("last month", "February"):
        assert await lines(hass, "ELECTRICAL", when) == [
            "For Mon 1 Feb to Sun 28 Feb: used 672 kWh"
        ]
    assert await lines(hass, "ELECTRICAL", "week") == [
        "For Mon 8 Mar to today: used 60 kWh"
    ]
    assert (
        "figures only from Fri 29 Jan" in (await lines(hass, "ELECTRICAL", "year"))[1]
    )
    with pytest.raises(ServiceValidationError, match="past day"):
        await run(hass, "ELECTRICAL", "tomorrow")


async def test_broken_recorder_leaves_the_live_figures(
    hass, home, dashboard, meter, steward_alone, monkeypatch
):
    def locked(*_):
        raise OperationalError("SELECT", (), Exception("database is locked"))

    await home.add("sensor.draw", state="350", unit="W", device_class="power")
    await dashboard(grid(await meter("sensor.main", 1), stat_rate="sensor.draw"))
    monkeypatch.setattr(statistics, "statistics_during_period", locked)

    assert await lines(hass, "ELECTRICAL") == [
        "Now: using 350 W",
        "Today: cannot tell, the recorder did not answer.",
    ]


async def test_home_with_no_dashboard(hass, home, steward_alone):
    await home.add("sensor.fridge", state="80", unit="W", device_class="power")
    await home.add("sensor.kettle", state="2.2", unit="kW", device_class="power")
    await home.add("sensor.dryer", state="unavailable", unit="W", device_class="power")

    shown = await lines(hass, "ELECTRICAL")

    assert shown[0].startswith("Whole home: cannot tell")
    assert (
        shown[-1]
        == "Top now among the sensors: Kettle 2.2 kW; Fridge 80 W; cannot tell for 1"
    )


async def test_slow_recorder_cannot_tell(
    hass, clock, dashboard, meter, steward_alone, monkeypatch
):
    asked, release = asyncio.Event(), threading.Event()

    def stuck(*_):
        hass.loop.call_soon_threadsafe(asked.set)
        release.wait()
        return {}

    await dashboard(grid(await meter("sensor.main", 1)))
    monkeypatch.setattr(statistics, "statistics_during_period", stuck)
    shown = asyncio.ensure_future(lines(hass, "ELECTRICAL"))
    await asked.wait()
    # The clock's `advance` would wait for the stuck thread.
    clock._skipped += 2.6
    try:
        assert (await shown)[1] == "Today: cannot tell, the recorder did not answer."
    finally:
        release.set()


async def test_sensors_that_the_dashboard_makes_follow_their_inputs(
    hass, home, dashboard, meter, steward_alone
):
    await home.add("sensor.net", state="-700", unit="W", device_class="power")
    await home.add("sensor.tariff", state="0.3", unit="EUR/kWh")
    main = await meter("sensor.main", 1, attributes={"state_class": "total"})
    await meter("sensor.main_cost", 0.3, unit="EUR", add_entity=False)
    gas = await meter("sensor.gas", 2000, unit="Wh")
    await dashboard(
        grid(
            main,
            entity_energy_price="sensor.tariff",
            power_config={"stat_rate_inverted": "sensor.net"},
        ),
        {
            "type": "gas",
            "stat_energy_from": gas,
            "stat_cost": None,
            "number_energy_price": 0.1,
        },
    )
    await hass.async_block_till_done()

    assert (await lines(hass, "ELECTRICAL"))[:2] == [
        "Now: using 700 W; price 0.3 EUR/kWh",
        "Today: used 12 kWh, about as usual (12 kWh by this time); cost 3.60 EUR; "
        "gas cost 2.40 EUR; gas 24 kWh",
    ]
    home.expose("sensor.net", False)
    home.expose("sensor.tariff", False)
    shown = await lines(hass, "ELECTRICAL")
    assert shown[0] == "Now: using about 1 kW (recent average)"
    assert "; cost cannot tell" in shown[1]
