"""Steward's own Assist pipeline, and the pipelines that would bypass Steward."""

from homeassistant.components.assist_pipeline import Pipeline, async_update_pipeline
from homeassistant.components.assist_pipeline.pipeline import (
    PipelineStorageCollection,
    async_setup_pipeline_store,
)
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN, NAME
from .settings import CONF_AGENT

CONF_PIPELINE = "pipeline_id"
_ISSUE = "prefer_local"


async def async_set_up_pipelines(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Add Steward's pipeline once, and keep watch on them all."""
    store = await _async_store(hass)
    front_id = er.async_get(hass).async_get_entity_id(
        "conversation", DOMAIN, entry.entry_id
    )
    # An owner who deletes the pipeline does not get it back at each start.
    if CONF_PIPELINE not in entry.data and front_id:
        settings = store.data[store.async_get_preferred_item()].to_json()
        del settings["id"]
        pipeline = await store.async_create_item(
            settings
            | {
                "name": NAME,
                "conversation_engine": front_id,
                "prefer_local_intents": False,
            }
        )
        hass.config_entries.async_update_entry(
            entry, data={**entry.data, CONF_PIPELINE: pipeline.id}
        )

    async def async_check(*_: object) -> None:
        _report_bypasses(hass, entry, store)

    entry.async_on_unload(store.async_add_listener(async_check))
    await async_check()


async def async_remove_pipelines(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Take Steward's pipeline away, and hand any other that uses Steward back."""
    store = await _async_store(hass)
    own_id = entry.data.get(CONF_PIPELINE)
    others = [pipeline_id for pipeline_id in store.data if pipeline_id != own_id]
    for pipeline in _using_steward(hass, entry, store):
        if pipeline.id != own_id or not others:
            agent_id = entry.options.get(CONF_AGENT) or HOME_ASSISTANT_AGENT
            await async_update_pipeline(hass, pipeline, conversation_engine=agent_id)
            continue
        if store.async_get_preferred_item() == own_id:
            store.async_set_preferred_item(others[0])
        await store.async_delete_item(pipeline.id)


async def async_stop_bypass(hass: HomeAssistant, pipeline_id: str) -> None:
    """Turn off a pipeline's "prefer handling commands locally"."""
    if pipeline := (await _async_store(hass)).data.get(pipeline_id):
        await async_update_pipeline(hass, pipeline, prefer_local_intents=False)


async def _async_store(hass: HomeAssistant) -> PipelineStorageCollection:
    return (await async_setup_pipeline_store(hass)).pipeline_store


def _using_steward(
    hass: HomeAssistant, entry: ConfigEntry, store: PipelineStorageCollection
) -> list[Pipeline]:
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    ours = {entity.entity_id for entity in entities}
    return [each for each in store.data.values() if each.conversation_engine in ours]


@callback
def _report_bypasses(
    hass: HomeAssistant, entry: ConfigEntry, store: PipelineStorageCollection
) -> None:
    bypassing = {
        f"{_ISSUE}_{pipeline.id}": pipeline
        for pipeline in _using_steward(hass, entry, store)
        if pipeline.prefer_local_intents
    }
    for domain, issue_id in list(ir.async_get(hass).issues):
        if (
            domain == DOMAIN
            and issue_id.startswith(_ISSUE)
            and issue_id not in bypassing
        ):
            ir.async_delete_issue(hass, DOMAIN, issue_id)
    for issue_id, pipeline in bypassing.items():
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            data={CONF_PIPELINE: pipeline.id},
            is_fixable=True,
            severity=ir.IssueSeverity.ERROR,
            translation_key=_ISSUE,
            translation_placeholders={"pipeline": pipeline.name},
        )
