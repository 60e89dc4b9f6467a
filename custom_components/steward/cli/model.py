"""The model that a command asks, reached through the `llm` library.

Slow to import: a command imports this only once a model has been named.
"""

import asyncio
from concurrent.futures import Future
import os
from queue import SimpleQueue
from threading import Thread
from typing import Any

import anyio
import llm
from llm.default_plugins.openai_models import AsyncChat
import openai
from openai.types import CompletionUsage

from ..core.advisor.prompt import Prompt
from ..core.advisor.reply import Ask
from ..core.errors import StewardError

KEY_VARIABLE = "STEWARD_MODEL_API_KEY"


class ModelError(StewardError):
    """The named model cannot be used."""


def open_model(name: str, url: str | None = None) -> Ask:
    """Give the function that asks a model; nothing is sent until it is called.

    It has no timeout, since `reply.consult` sets the deadline. Use it in one
    event loop only.
    """
    model = _Served(name, url) if url else _installed(name)
    if isinstance(model, llm.Model | llm.KeyModel):
        return _Worker(model).ask

    async def ask(prompt: Prompt) -> str:
        return await model.prompt(
            prompt.user, system=prompt.system, stream=False
        ).text()

    return ask


def _installed(name: str) -> llm.Model | llm.KeyModel | llm.AsyncModel:
    model: llm.Model | llm.AsyncModel | None
    model = llm.get_async_model_aliases().get(name) or llm.get_model_aliases().get(name)
    if model is None:
        raise ModelError(
            f"No installed llm plugin has the model {name!r}. `llm models` lists "
            "them; for a server such as Ollama or llama.cpp, add --llm-url."
        )
    try:
        model.get_key()
    except llm.NeedsKeyException as err:
        raise ModelError(f"The model {name!r} needs a key. {err}.") from err
    return model


class _Served(AsyncChat):
    """A model on a compatible server, which is sent nothing meant for OpenAI."""

    needs_key = None  # type: ignore[assignment]

    def __init__(self, name: str, url: str) -> None:
        super().__init__(name, api_base=url)  # type: ignore[no-untyped-call]
        # The client reads keys, account ids and headers from these as it is made.
        names = [each for each in os.environ if each.startswith("OPENAI_")]
        hidden = {each: os.environ.pop(each) for each in names}
        try:
            self._client = openai.AsyncOpenAI(
                base_url=url,
                api_key=os.environ.get(KEY_VARIABLE, "").strip() or "none",
                max_retries=0,
                timeout=None,
            )
        finally:
            os.environ.update(hidden)
        # What the first request would import is imported now, while nobody waits.
        anyio.get_available_backends()
        completions = self._client.chat.completions
        create = completions.create

        async def create_with_usage(**request: Any) -> Any:
            # `llm` fails on a reply with no token counts, which some servers omit.
            completion = await create(**request)
            completion.usage = completion.usage or CompletionUsage.construct()
            return completion

        completions.create = create_with_usage  # type: ignore[method-assign]

    def get_client(self, key: str | None, *, async_: bool = False) -> object:
        return self._client


class _Worker:
    """Runs a synchronous model on one thread, which never holds up an exit.

    Such a model cannot be interrupted, so a call past its deadline runs to its
    end; calls that are given up while they wait behind it are never made.
    """

    def __init__(self, model: llm.Model | llm.KeyModel) -> None:
        self._model = model
        self._jobs: SimpleQueue[tuple[Prompt, Future[str]]] = SimpleQueue()
        Thread(target=self._work, name="model", daemon=True).start()

    async def ask(self, prompt: Prompt) -> str:
        reply: Future[str] = Future()
        self._jobs.put((prompt, reply))
        return await asyncio.wrap_future(reply)

    def _work(self) -> None:
        while True:
            prompt, reply = self._jobs.get()
            if not reply.set_running_or_notify_cancel():
                continue
            try:
                response = self._model.prompt(
                    prompt.user, system=prompt.system, stream=False
                )
                reply.set_result(response.text())
            except Exception as err:  # noqa: BLE001 - raised again in `ask`
                reply.set_exception(err)
