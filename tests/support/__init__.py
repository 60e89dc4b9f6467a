"""Real Home Assistant, a working home and a scripted model, for tests and benchmarks.

Nothing here needs pytest:

    async with Instance(folder) as instance, ModelServer() as model:
        home = Home(instance)
        await fill(home, 300)
        await model.attach(instance.hass)
        await set_up_steward(instance.hass, model.agent_id)
        reply = await ask(instance.hass, "is anything open?")
"""

# Home Assistant swaps in its own `httpx`, so it has to be imported first.
import homeassistant  # noqa: F401
