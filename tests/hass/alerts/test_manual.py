"""The examples in the manual."""

from pathlib import Path
import re

PAGE = (Path(__file__).parents[3] / "docs" / "alerts.md").read_text()


async def test_the_rules_and_sentences_work(people, steward_alone, home, ask, clock):
    await home.add(
        "sensor.air",
        state=900,
        unit="ppm",
        device_class="carbon_dioxide",
        area="Bedroom",
    )
    await home.add("sensor.bathroom_humidity", state=80, unit="%")
    await home.add("fan.bathroom", state="off")
    await home.add("cover.garage_door", state="open")
    await home.add("binary_sensor.leak", state="on", device_class="moisture")
    await home.add("sensor.hallway_battery", state=5, unit="%", device_class="battery")

    await people.write_rules(re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1])
    await clock.advance(minutes=31)

    assert len(await people.alerts()) == 5
    assert home.actions == [("turn_on", "fan.bathroom")]
    sentences = re.findall(r'^\| "(.+?)" \|', PAGE, re.MULTILINE)
    assert [(await ask(each)).error for each in sentences] == [None] * 6
