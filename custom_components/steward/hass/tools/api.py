"""The `steward` LLM API."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm

from ...const import DOMAIN, NAME
from ..agent.prompt import fixed_part
from ..agent.turns import async_tool_turn, front_turn
from ..lookup import async_get_steward
from .arguments import serialise
from .offer import Offer
from .others import OtherTools, shortened


class StewardAPI(llm.API):
    """Steward's rules and tools, in place of Assist's."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__(hass=hass, id=DOMAIN, name=NAME)
        self._offer: Offer | None = None
        self._others = OtherTools(hass)

    async def async_get_api_instance(
        self, llm_context: llm.LLMContext
    ) -> llm.APIInstance:
        """Give the fixed part."""
        steward = async_get_steward(self.hass)
        turn = await async_tool_turn(steward, llm_context)
        prompt = turn.conversation.fixed_part if turn is front_turn.get() else None
        offer = self._offer = self._offer or Offer(steward)
        others = await self._others.async_get(llm_context, offer.is_exposed)
        return llm.APIInstance(
            api=self,
            api_prompt="\n".join(
                [
                    prompt or fixed_part(steward, turn, briefed=False).text,
                    *(each.prompt for each in others if each.prompt),
                ]
            ),
            llm_context=llm_context,
            tools=[
                *offer.tools(for_agent=turn.agent_id is not None),
                *(tool for part in steward.parts for tool in part.tools()),
                *(
                    shortened(tool, steward.skills.long_descriptions)
                    for each in others
                    for tool in each.tools
                ),
            ],
            custom_serializer=serialise,
        )
