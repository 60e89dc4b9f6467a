"""Lending the owner's agent another LLM API for one turn.

Home Assistant has no supported way to do this. Every agent that it ships calls
`ChatLog.async_provide_llm_data`, so that one method is shadowed on that one log.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from homeassistant.components.conversation import ChatLog
from homeassistant.helpers import llm

from ...const import DOMAIN


@dataclass(slots=True)
class Loan:
    """Whether the agent asked for its API, and so got ours."""

    taken: bool = False


@contextmanager
def lend(
    chat_log: ChatLog, *, front_id: str | None, prompt: str | None = None
) -> Iterator[Loan]:
    """Swap Assist's API for Steward's, or, given a prompt, swap every API for none.

    Commands that the model schedules come back to `front_id`.
    """
    loan = Loan()
    provide = chat_log.async_provide_llm_data

    async def provide_ours(
        llm_context: llm.LLMContext,
        user_llm_hass_api: str | list[str] | llm.API | None = None,
        user_llm_prompt: str | None = None,
        user_extra_system_prompt: str | None = None,
    ) -> None:
        loan.taken = True
        if prompt is not None:
            await provide(llm_context, None, prompt)
            return
        own = user_llm_hass_api
        ids = [own] if isinstance(own, str) else own if isinstance(own, list) else []
        others = [each for each in ids if each not in (llm.LLM_API_ASSIST, DOMAIN)]
        await provide(
            replace(llm_context, agent_id=front_id),
            [DOMAIN, *others],
            user_llm_prompt,
            user_extra_system_prompt,
        )

    vars(chat_log)["async_provide_llm_data"] = provide_ours
    try:
        yield loan
    finally:
        del vars(chat_log)["async_provide_llm_data"]
