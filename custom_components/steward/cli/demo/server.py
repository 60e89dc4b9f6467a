"""The Home Assistant process of the demo, run from inside its configuration folder.

It reads its settings as one line of JSON, answers with one line once it is ready
or has failed, and stops when its input closes, so that it cannot be orphaned.
"""

import asyncio
from contextlib import AsyncExitStack
import gc
import json
import os
from pathlib import Path
import sys
import traceback

from homeassistant import block_async_io, bootstrap, config, loader, runner
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.storage import Store

from .errors import DemoError
from .folder import read_password
from .home.build import async_build_home, async_prepare_boot
from .install import async_get_owner, async_get_token, async_install_steward
from .mealie.server import MealieStandIn
from .model import async_attach_model
from .offline import async_keep_offline
from .process import Settings


async def _async_boot(hass: HomeAssistant, settings: Settings) -> None:
    """Boot as Home Assistant does, but with no recovery mode.

    Recovery mode answers a taken port by listening on every interface.
    """
    try:
        await hass.async_add_executor_job(config.process_ha_config_upgrade, hass)
        configuration = await config.async_hass_config_yaml(hass)
    except HomeAssistantError as err:
        raise DemoError(f"Cannot read configuration.yaml: {err}") from err
    # No device of the demo needs these, and their libraries are not installed.
    bootstrap.DEFAULT_INTEGRATIONS.difference_update({"infrared", "radio_frequency"})
    block_async_io.enable()
    await bootstrap.async_from_config_dict(configuration, hass)
    if "frontend" not in hass.config.components:
        raise DemoError(
            f"Home Assistant could not start its web server on port {settings.port}. "
            "Run with --config and read home-assistant.log in that folder."
        )


async def _async_save_now() -> None:
    """Write what Home Assistant would save only minutes later, so a crash keeps it."""
    # Nothing lists the stores, and the event that flushes them also ends the recorder.
    for store in [item for item in gc.get_objects() if issubclass(type(item), Store)]:
        await store._async_handle_write_data()


async def _async_serve(settings: Settings, folder: Path, password: str) -> int:
    hass = HomeAssistant(str(folder))
    loader.async_setup(hass)
    hass.config.skip_pip = True
    await bootstrap.async_enable_logging(hass, log_no_color=True)
    await async_keep_offline(hass, settings.port)
    async with AsyncExitStack() as stack:
        mealie = None
        if settings.furnished:
            mealie = await stack.enter_async_context(MealieStandIn())
            await async_prepare_boot(hass, mealie)
        await _async_boot(hass, settings)

        started = asyncio.Event()
        async_at_started(hass, callback(lambda _: started.set()))
        running = asyncio.create_task(hass.async_run())
        await started.wait()

        owner = await async_get_owner(hass, password)
        if mealie:
            await async_build_home(hass, mealie=mealie, owner_id=owner.id)
        agent = None
        if settings.model_url and settings.model:
            agent = await async_attach_model(
                hass, settings.model_url, settings.model, settings.api_key
            )
        if settings.steward:
            agent = await async_install_steward(hass, agent)
        token = await async_get_token(hass, owner)
        await _async_save_now()
        _report(token=token, agent=agent or "")

        def parent_gone() -> None:
            hass.loop.remove_reader(sys.stdin)
            hass.async_create_task(hass.async_stop())

        hass.loop.add_reader(sys.stdin, parent_gone)
        return await running


def _report(**facts: str) -> None:
    print(json.dumps(facts), file=sys.__stdout__, flush=True)


def main() -> int:
    """Run Home Assistant until it is told to stop."""
    settings = Settings(**json.loads(sys.stdin.readline()))
    # Nobody reads the pipe after the report, so stray prints must not fill it.
    sys.stdout = sys.stderr
    folder = Path.cwd()
    with runner.ensure_single_execution(str(folder)) as lock:
        try:
            if lock.exit_code is not None:
                raise DemoError(f"Another Home Assistant is running in {folder}.")
            loop = runner.create_event_loop()
            asyncio.set_event_loop(loop)
            return loop.run_until_complete(
                _async_serve(settings, folder, read_password(folder))
            )
        except DemoError as err:
            _report(error=str(err))
            return 1


if __name__ == "__main__":
    exit_code = 1
    try:
        exit_code = main()
    except Exception:  # noqa: BLE001 - the parent shows the last line of the traceback
        traceback.print_exc()
    finally:
        # After a failure, the recorder's thread would keep the process alive.
        os._exit(exit_code)
