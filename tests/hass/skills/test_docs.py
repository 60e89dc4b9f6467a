"""The examples in the pages about skills."""

from pathlib import Path
import re
import shlex

from click.testing import CliRunner
import yaml

from custom_components.steward.cli.main import main
from tests.support.skills import write_skill

DOCS = Path(__file__).parents[3] / "docs"
USING = (DOCS / "skills.md").read_text()
WRITING = (DOCS / "writing-a-skill.md").read_text()


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


async def test_the_example_skill_loads_and_passes_the_check(
    hass, home, steward, preview, monkeypatch
):
    await home.add("sensor.pool_ph", state="7.3", exposed=False)
    await home.add("switch.pump", state="on", area="Pool House")
    (page,), (console,), (line,) = (
        examples(WRITING, each) for each in ("markdown", "jinja", "sh")
    )
    await write_skill(hass, "pool", page, files={"console.jinja": console})

    briefing = (await preview("can we go swimming?"))["briefing"]

    assert "The pH should be" in briefing
    assert "pH 7.3\nRunning: Pump" in briefing
    monkeypatch.chdir(hass.config.config_dir)
    checked = await hass.async_add_executor_job(
        CliRunner().invoke, main, shlex.split(line)[1:]
    )
    assert checked.exit_code == 0


async def test_the_example_actions_work(hass, home, steward_alone, preview):
    await home.add("light.strip", state="on", area="Office", labels=["Ambient"])
    await home.add("light.big", "Big Lamp")

    for example in map(yaml.safe_load, examples(USING, "yaml")[:2]):
        await hass.services.async_call(
            *example["action"].split("."), example["data"], blocking=True
        )

    assert home.actions == [("turn_off", "light.strip")]
    assert "after nine" in str((await preview("how is the lighting"))["lessons"])
