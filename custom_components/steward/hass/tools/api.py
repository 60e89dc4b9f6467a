"""The `steward` LLM API."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm

from ...const import DOMAIN, NAME
from ..agent.prompt import fixed_part
from ..agent.turns import async_tool_turn, front_turn
from ..lookup import async_get_steward
from .clock import DateTimeTool
from .common import LIGHT_SET, SET_POSITION, SET_TEMPERATURE, TURN_OFF, TURN_ON


class StewardAPI(llm.API):
    """Steward's rules and tools, in place of Assist's."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__(hass=hass, id=DOMAIN, name=NAME)

    async def async_get_api_instance(
        self, llm_context: llm.LLMContext
    ) -> llm.APIInstance:
        """Give the fixed part."""
        steward = async_get_steward(self.hass)
        turn = await async_tool_turn(steward, llm_context)
        prompt = turn.conversation.fixed_part if turn is front_turn.get() else None
        return llm.APIInstance(
            api=self,
            api_prompt=prompt or fixed_part(steward, turn, briefed=False).text,
            llm_context=llm_context,
            tools=[
                TURN_ON,
                TURN_OFF,
                LIGHT_SET,
                SET_POSITION,
                SET_TEMPERATURE,
                DateTimeTool(),
            ]
            + [tool for part in steward.parts for tool in part.tools()],
            custom_serializer=llm.selector_serializer,
        )
