import pytest


async def test_complete_answer_is_plain(home, steward_alone, ask):
    await home.add("lock.front", "Front Door", state="locked")

    assert (await ask("are all the doors locked?")).speech == "Yes"


async def test_answer_about_some_of_the_doors_says_so(home, steward_alone, ask):
    await home.add("lock.front", "Front Door", state="locked")
    await home.add("lock.cellar", "Cellar Hatch", state="unlocked", exposed=False)

    speech = (await ask("are all the doors locked?")).speech

    assert speech.startswith("I cannot see 1 of them")
    assert "Cellar" not in speech


async def test_unreadable_device_is_never_fine(home, steward_alone, ask):
    await home.add("lock.front", "Front Door", state="locked")
    await home.add("lock.back", "Back Door", state="unavailable")

    assert "cannot tell for Back Door" in (await ask("are any doors unlocked?")).speech


async def test_question_about_a_device_the_user_may_not_read(home, steward_alone, ask):
    await home.add("lock.front", "Front Door", state="unlocked")
    await home.add("light.desk", "Desk Lamp", state="on")
    guest = await home.user(entities={"light.desk": "read"})

    assert (await ask("is the front door locked?", user=guest)).error


@pytest.mark.parametrize(
    ("entity_id", "name", "state", "sentence", "service"),
    [
        ("light.a", "Desk Lamp", "on", "set desk lamp to 40%", "turn_on"),
        (
            "climate.a",
            "Heating",
            "heat",
            "set the temperature to 21 degrees",
            "set_temperature",
        ),
        ("media_player.a", "Radio", "playing", "pause the radio", "media_pause"),
        ("media_player.a", "Radio", "playing", "mute the radio", "volume_mute"),
        ("media_player.a", "Radio", "playing", "set radio volume to 30%", "volume_set"),
        (
            "cover.a",
            "Blind",
            "closed",
            "set blind position to 30%",
            "set_cover_position",
        ),
        ("vacuum.a", "Rosie", "docked", "start rosie", "start"),
        ("lock.a", "Front Door", "unlocked", "lock the front door", "lock"),
    ],
)
async def test_assists_commands_work(
    home, steward_alone, ask, entity_id, name, state, sentence, service
):
    await home.add(entity_id, name, state=state, area="Office")

    reply = await ask(sentence, device_id=home.satellite("Office"))

    assert home.actions == [(service, entity_id)]
    assert reply.speech


async def test_item_goes_on_a_list(home, steward_alone, ask):
    await home.add("todo.shopping", "Shopping List")

    reply = await ask("add milk to my shopping list")

    assert reply.speech == "Added milk"
    assert home.state("todo.shopping") == "1"


async def test_timer_starts_on_a_satellite(home, steward_alone, ask):
    device_id = home.satellite("Kitchen", timers=True)

    await ask("set a timer for 5 minutes", device_id=device_id)

    assert "minute" in (await ask("timer status", device_id=device_id)).speech


@pytest.fixture
async def lamps(home):
    await home.add("light.desk", "Desk Lamp", area="Office", state="off")
    await home.add("fan.office", "Ceiling Fan", area="Office", state="off")


async def test_two_commands_in_one_sentence(home, lamps, model, steward, ask):
    await ask("turn on the desk lamp and the ceiling fan")

    assert home.actions == [("turn_on", "light.desk"), ("turn_on", "fan.office")]
    assert not model.requests


async def test_it_is_the_device_of_the_turn_before(home, lamps, model, steward, ask):
    first = await ask("turn on the desk lamp")
    await ask("turn it off", conversation_id=first.conversation_id)

    assert home.state("light.desk") == "off"
    assert not model.requests


@pytest.mark.parametrize(
    "sentence",
    [
        "turn on the disk lamp",
        "don't turn on the desk lamp",
        "do not turn on the desk lamp",
        "never turn on the desk lamp",
        "turn on the desk lamp tomorrow",
        "turn on the desk lamp at 7",
        "turn on the desk lamp when I get home",
        "turn on the desk lamp for 5 minutes",
        "turn on all the lights except the desk lamp",
        "turn on the desk lamp and the oven",
        "should I turn on the desk lamp",
        "did I turn on the desk lamp",
        "did you turn on the desk lamp",
        "how do I turn on the desk lamp",
        "why is the desk lamp on",
        "who turned on the desk lamp",
        "was the desk lamp on",
        "I turned the desk lamp on",
        "the desk lamp is on",
        "turn it on",
    ],
)
async def test_doubtful_sentence_moves_nothing_by_itself(
    home, lamps, model, steward, ask, sentence
):
    await ask(sentence)

    assert not home.actions


@pytest.mark.parametrize(("exposed", "items"), [(True, "1"), (False, "0")])
async def test_built_in_shopping_list_keeps_to_exposure(
    hass, home, steward_alone, ask, exposed, items
):
    flow = await hass.config_entries.flow.async_init(
        "shopping_list", context={"source": "user"}
    )
    await hass.config_entries.flow.async_configure(flow["flow_id"], {})
    await hass.async_block_till_done()
    home.expose("todo.shopping_list", exposed)

    await ask("add milk to my list")

    assert home.state("todo.shopping_list") == items


async def test_owner_sentence_works_once_it_is_reloaded(
    hass, home, steward_alone, ask, tmp_path
):
    await home.add("light.desk", "Desk Lamp", state="off")
    assert (await ask("kindle Desk Lamp")).error
    (tmp_path / "configuration.yaml").touch()
    path = tmp_path / "custom_sentences/en/own.yaml"
    path.parent.mkdir(parents=True)
    path.write_text("intents: {HassTurnOn: {data: [{sentences: ['kindle {name}']}]}}")

    await hass.services.async_call("conversation", "reload", blocking=True)
    await ask("kindle Desk Lamp")

    assert home.actions == [("turn_on", "light.desk")]
