from homeassistant.components import assist_pipeline, repairs
from homeassistant.components.assist_pipeline.pipeline import async_setup_pipeline_store
from homeassistant.data_entry_flow import InvalidData
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import llm
import pytest


def pipelines(hass):
    return {each.name: each for each in assist_pipeline.async_get_pipelines(hass)}


def issues(hass):
    return [key for domain, key in ir.async_get(hass).issues if domain == "steward"]


async def test_set_up_adds_one_pipeline_that_uses_steward(hass, steward):
    await hass.config_entries.async_reload(steward.entry_id)

    assert len(assist_pipeline.async_get_pipelines(hass)) == 2
    assert pipelines(hass)["Steward"].conversation_engine == "conversation.steward"
    assert not pipelines(hass)["Steward"].prefer_local_intents


async def test_built_in_agent_cannot_be_chosen(hass):
    flow = await hass.config_entries.flow.async_init(
        "steward", context={"source": "user"}
    )

    with pytest.raises(InvalidData):
        await hass.config_entries.flow.async_configure(
            flow["flow_id"], {"agent": "conversation.home_assistant"}
        )


async def test_bypassing_pipeline_raises_a_repair_that_fixes_it(hass, steward):
    await assist_pipeline.async_update_pipeline(
        hass, pipelines(hass)["Steward"], prefer_local_intents=True
    )
    (issue_id,) = issues(hass)

    manager = repairs.repairs_flow_manager(hass)
    flow = await manager.async_init("steward", context={"issue_id": issue_id})
    await manager.async_configure(flow["flow_id"], {})

    assert not pipelines(hass)["Steward"].prefer_local_intents
    assert not issues(hass)


async def test_removal_leaves_nothing_behind_even_if_preferred(hass, steward):
    store = (await async_setup_pipeline_store(hass)).pipeline_store
    store.async_set_preferred_item(pipelines(hass)["Steward"].id)

    await hass.config_entries.async_remove(steward.entry_id)

    assert list(pipelines(hass)) == ["Home Assistant"]
    assert "steward" not in [api.id for api in llm.async_get_apis(hass)]
    assert not [each for each in hass.states.async_entity_ids() if "steward" in each]
    assert not issues(hass)


async def test_removal_hands_the_owners_pipeline_back_to_their_agent(
    hass, model, steward
):
    await assist_pipeline.async_update_pipeline(
        hass,
        pipelines(hass)["Home Assistant"],
        conversation_engine="conversation.steward",
    )

    await hass.config_entries.async_remove(steward.entry_id)

    assert pipelines(hass)["Home Assistant"].conversation_engine == model.agent_id


async def test_reload_leaves_no_listener_behind(hass, steward):
    await hass.config_entries.async_reload(steward.entry_id)
    await hass.async_block_till_done()
    before = hass.bus.async_listeners()

    await hass.config_entries.async_reload(steward.entry_id)
    await hass.async_block_till_done()

    assert hass.bus.async_listeners() == before


async def test_reconfiguring_chooses_an_agent(hass, model, steward_alone, ask):
    context = {"source": "reconfigure", "entry_id": steward_alone.entry_id}
    flow = await hass.config_entries.flow.async_init("steward", context=context)
    await hass.config_entries.flow.async_configure(
        flow["flow_id"], {"agent": model.agent_id}
    )
    await hass.async_block_till_done()

    assert (await ask("compose a sonnet")).speech == "OK"


async def test_budgets_over_the_limit_are_refused(hass, steward):
    flow = await hass.config_entries.options.async_init(steward.entry_id)
    result = await hass.config_entries.options.async_configure(
        flow["flow_id"], {"fixed_budget_chars": 20_000, "briefing_budget_chars": 6001}
    )

    assert result["errors"] == {"base": "over_budget"}


async def test_profile_is_its_own_entity_with_a_persona(hass, model, steward, ask):
    flows = hass.config_entries.subentries
    flow = await flows.async_init(
        (steward.entry_id, "profile"), context={"source": "user"}
    )
    await flows.async_configure(
        flow["flow_id"], {"name": "Cook", "persona": "Say {{ 1 + 1 }}."}
    )
    await hass.async_block_till_done()

    await ask("compose a sonnet", agent_id="conversation.cook")
    assert "Say {{ 1 + 1 }}." in model.last.system
    await ask("compose a sonnet")
    assert "Say {{" not in model.last.system
