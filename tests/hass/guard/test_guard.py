from homeassistant.setup import async_setup_component
import pytest


@pytest.fixture
async def doors(home):
    await home.add("lock.front", "Front Door", state="locked", area="Hall")
    await home.add("lock.back", "Back Door", state="locked", area="Kitchen")
    await home.add(
        "cover.garage",
        "Garage Door",
        state="closed",
        area="Hall",
        device_class="garage",
    )
    await home.add("light.hall", "Ceiling", state="on", area="Hall")


@pytest.fixture
def talk(ask):
    ids = [None]

    async def say(text, **how):
        reply = await ask(text, conversation_id=ids[-1], **how)
        ids.append(reply.conversation_id)
        return reply

    return say


@pytest.mark.parametrize(
    ("sentence", "action"),
    [
        ("unlock the front door", ("unlock", "lock.front")),
        ("open the garage door", ("open_cover", "cover.garage")),
        ("set garage door position to 10%", ("set_cover_position", "cover.garage")),
    ],
)
async def test_way_in_opens_once_after_a_yes(
    home, doors, steward_alone, talk, sentence, action
):
    asked = await talk(sentence)
    assert asked.continues
    assert asked.speech.endswith("Door?")
    assert not home.actions

    await talk("Yes, please.")
    await talk("yes")

    assert home.actions == [action]


@pytest.mark.parametrize(
    "answer", ["no", "yes but not now", "yes?", "turn off ceiling"]
)
async def test_anything_but_a_yes_closes_the_question(
    home, doors, steward_alone, talk, answer
):
    await talk("unlock the front door")
    await talk(answer)
    await talk("yes")

    assert home.state("lock.front") == "locked"


async def test_yes_in_another_conversation_does_nothing(
    home, doors, steward_alone, ask
):
    await ask("unlock the front door")
    await ask("yes")

    assert not home.actions


async def test_yes_expires(clock, home, doors, steward_alone, talk):
    await talk("unlock the front door")
    await clock.advance(minutes=3)

    assert "too long ago" in (await talk("yes")).speech
    assert not home.actions


async def test_yes_does_not_outlive_exposure(home, doors, steward_alone, talk):
    await talk("unlock the front door")
    home.expose("lock.front", False)
    await talk("yes")

    assert not home.actions


async def test_yes_is_read_in_a_language_without_its_own_files(
    home, model, steward, talk
):
    await home.add("lock.front", "Drzwi", state="locked")
    model.call("HassTurnOff", name="Drzwi")

    await talk("wpuść gościa", language="pl")
    await talk("Tak.", language="pl")

    assert home.actions == [("unlock", "lock.front")]


async def test_model_cannot_word_the_question(home, doors, model, steward, talk):
    model.call("HassTurnOff", name="Front Door").say("Would you like a joke?")

    reply = await talk("I am bored")

    assert reply.speech == "Do you want me to unlock Front Door?"
    assert not home.actions


async def test_model_cannot_confirm_by_asking_twice(home, doors, model, steward, talk):
    model.call("HassTurnOff", name="Front Door").call("HassTurnOff", name="Front Door")

    await talk("yes")

    assert not home.actions


@pytest.mark.parametrize("tool", ["HassTurnOn", "HassTurnOff"])
async def test_area_command_leaves_locks_and_doors_alone(
    home, doors, model, steward, talk, tool
):
    model.call(tool, area="Hall")

    await talk("deal with the hall")
    await talk("yes")

    assert [entity_id for _, entity_id in home.actions] == ["light.hall"]


async def test_locks_asked_for_as_such_can_be_locked_by_area(
    home, doors, model, steward, talk
):
    model.call("HassTurnOn", area="Hall", domain=["lock"])

    await talk("secure the hall")

    assert home.actions == [("lock", "lock.front")]


async def test_opener_without_a_device_class_is_still_a_door(home, steward_alone, talk):
    await home.add("cover.opener", "Garagentor", state="closed")

    assert (await talk("Öffne das Garagentor", language="de")).continues
    assert not home.actions


async def test_do_not_touch_moves_only_when_the_person_names_it(
    home, model, steward, ask
):
    await home.add(
        "light.tank", "Aquarium", area="Den", state="on", labels=["do_not_touch"]
    )
    await home.add("light.den", "Floor Lamp", area="Den", state="on")

    reply = await ask("turn off the lights in the den")
    model.call("HassTurnOff", name="Aquarium")
    await ask("make it really dark")
    assert home.actions == [("turn_off", "light.den")]
    assert "left Aquarium alone" in reply.speech

    await ask("turn off the aquarium")
    assert home.state("light.tank") == "off"


async def test_group_moves_without_its_protected_member(home, steward_alone, ask):
    await home.add("light.tank", "Aquarium", state="on", labels=["Do Not Touch"])
    await home.add("light.den", "Floor Lamp", state="on")
    members = {"entity_id": ["light.tank", "light.den"]}
    await home.add("light.all", "Everything", state="on", attributes=members)

    await ask("turn off everything light")
    await ask("turn off everything")

    assert set(home.actions) == {("turn_off", "light.den")}


async def add_scene(hass, home, entities):
    await async_setup_component(hass, "scene", {})
    await hass.services.async_call(
        "scene", "create", {"scene_id": "welcome", "entities": entities}, blocking=True
    )
    home.expose("scene.welcome", True)


async def test_scene_that_unlocks_a_hidden_lock_asks_without_naming_it(
    hass, home, steward_alone, talk
):
    await home.add("lock.cellar", "Cellar Hatch", state="locked", exposed=False)
    await add_scene(hass, home, {"lock.cellar": "unlocked"})

    asked = await talk("activate welcome scene")
    assert asked.speech == "Do you want me to unlock a device in welcome?"
    assert not home.actions

    await talk("yes")
    assert home.state("lock.cellar") == "unlocked"


async def test_scene_that_locks_runs_at_once_and_spares_the_protected(
    hass, home, steward_alone, talk
):
    await home.add("lock.front", "Front Door", state="unlocked")
    await home.add("switch.fridge", "Fridge", state="on", labels=["Do Not Touch"])
    await add_scene(hass, home, {"lock.front": "locked", "switch.fridge": "off"})

    await talk("activate welcome scene")

    assert home.actions == [("lock", "lock.front")]


async def test_valve_reopens_during_a_leak_only_with_a_yes(home, steward_alone, talk):
    await home.add("valve.main", "Main Valve", state="closed", device_class="water")
    await home.add("binary_sensor.leak", "Leak", state="on", device_class="moisture")

    assert "leak" in (await talk("open the main valve")).speech
    assert not home.actions


async def test_delayed_unlock_is_confirmed_when_it_is_asked_for(
    clock, home, doors, steward_alone, talk
):
    assert (await talk("in 5 minutes unlock the front door")).continues
    await talk("yes")
    assert not home.actions

    await clock.advance(minutes=5, seconds=1)

    assert home.actions == [("unlock", "lock.front")]


async def test_delayed_unlock_without_a_yes_never_runs(
    clock, home, doors, steward_alone, talk
):
    await talk("in 5 minutes unlock the front door")
    await clock.advance(minutes=6)

    assert not home.actions


async def test_harmless_delayed_command_just_runs(
    clock, home, doors, steward_alone, talk
):
    assert not (await talk("in 5 minutes turn off ceiling")).continues
    await clock.advance(minutes=6)

    assert home.actions == [("turn_off", "light.hall")]


@pytest.mark.parametrize(
    "text",
    [
        "will it rain in two hours",
        "wake me up in 20 minutes",
        "is the front door locked in 5 minutes",
    ],
)
async def test_words_that_only_end_in_a_delay_go_to_the_model(
    home, doors, model, steward, ask, text
):
    reply = await ask(text, device_id=home.satellite("Hall", timers=True))

    assert reply.speech == "OK"
    assert text in model.last.user


async def test_with_no_model_such_words_get_no_promise(home, steward_alone, ask):
    hall = home.satellite("Hall", timers=True)

    assert (await ask("wake me up in 20 minutes", device_id=hall)).error


async def test_read_only_user_moves_nothing(home, doors, model, steward, ask):
    user = await home.user(read_only=True)

    assert "may not control" in (await ask("turn off ceiling", user=user)).speech
    assert not home.actions


async def test_model_cannot_reach_an_unexposed_entity(home, model, steward, ask):
    await home.add("switch.boiler", "Boiler", state="on", exposed=False)
    model.call("HassTurnOff", name="switch.boiler").call(
        "HassTurnOff", domain=["switch"]
    )

    await ask("save some energy")

    assert len(model.requests) == 3
    assert not home.actions


async def test_house_wide_command_reaches_every_device_once(home, steward_alone, ask):
    await home.add_many({"entity_id": f"light.l{n}", "state": "on"} for n in range(250))

    reply = await ask("turn off all the lights")

    assert sorted(home.actions) == sorted(
        ("turn_off", f"light.l{n}") for n in range(250)
    )
    assert len(reply.result.response.success_results) == 250


@pytest.mark.parametrize(
    ("language", "name"),
    [("pl", "Brama"), ("ru", "Ворота"), ("zh-CN", "车库门"), ("sv", "Ytterdörr")],
)
async def test_door_is_known_by_name_in_other_languages(
    home, model, steward, ask, language, name
):
    await home.add("cover.opener", name, state="closed")
    model.call("HassTurnOn", name=name)

    reply = await ask("abc", language=language)

    assert reply.continues
    assert name in reply.speech
    assert not home.actions
