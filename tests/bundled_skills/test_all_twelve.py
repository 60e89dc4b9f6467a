from pathlib import Path

import yaml

from benchmarks import skill_routing
from custom_components.steward import languages
from custom_components.steward.bundled_skills import BUNDLED_SKILLS
from custom_components.steward.cli.demo.home.build import async_build_home
from tests.support.steward import set_up_steward
from tests.support.talk import Talk

LESSON = "Keep the heating low at night"
# Each is worded so that it goes to the model, with a sign of its answer.
QUESTIONS = {
    "alert-manager": ("is there any alert that I should worry about?", "Letterbox"),
    "autovac": ("how is the vacuum doing?", "AUTOVAC now:"),
    "energy-manager": ("how much power are we using?", "ELECTRICAL now:"),
    "lighting-manager": ("are lights on in empty rooms?", "LIGHTS now:"),
    "mealie-manager": ("what's for dinner?", "MEALIE now:"),
    "media-manager": ("what's playing?", "MEDIA now:"),
    "memory-manager": ("did I say anything about the heating?", LESSON),
    "room-manager": ("how is the living room?", "ROOMS now:"),
    "security-manager": ("is the house locked up?", "SECURITY now:"),
    "taskmaster": ("what do I have to do today?", "TASKMASTER now:"),
    "trash-trakker": ("which bin goes out this week?", "TRASHTRAKKER now:"),
    "water-manager": ("any leaks?", "WATER now:"),
}


async def test_each_plain_question_is_one_small_request(hass, home, model_server, ask):
    talk = Talk(model_server)
    await async_build_home(hass)
    entry = await set_up_steward(hass, await model_server.attach(hass))
    steward = entry.runtime_data
    await hass.services.async_call("steward", "remember", {"lesson": LESSON}, True)
    satellite = home.satellite("Kitchen", timers=True)
    awake = {skill.name for skill in steward.skills.awake(steward.default_profile)}
    assert awake == QUESTIONS.keys() == BUNDLED_SKILLS.keys()

    sizes = {}
    for skill, (question, answer) in QUESTIONS.items():
        await ask(question, device_id=satellite)

        assert len(talk.requests) == len(sizes) + 1, question
        assert answer in talk.last.text, question
        sizes[skill] = talk.last.chars
    assert max(sizes.values()) < 10_000, sizes


async def test_the_benchmark_tells_a_hit_from_a_miss(hass, home, steward_alone):
    await home.add("vacuum.rosie", "Rosie")
    cases = {"autovac": ["how is the vacuum", "tell a joke", "de: saug den Flur"]}

    results = await skill_routing.route(hass, steward_alone, cases)

    assert [each.right for each in results] == [True, False, True]
    assert [each.held_out for each in results] == [False, False, True]


async def test_a_console_that_answers_leaves_out_the_guessed_devices(
    home, steward_alone, preview
):
    await home.add("media_player.radio", "Kitchen Radio", state="playing")
    for room in ("Hall", "Den", "Loft"):
        await home.add(f"media_player.{room.lower()}", f"{room} Box", state="idle")

    question = await preview("what song is this?")
    named = await preview("what song is on the den box?")
    command = await preview("I want the same music everywhere")

    assert question["entities"] == ["media_player.radio"]
    assert question["briefing"].count("Kitchen Radio") == 1
    assert "media_player.den" in named["entities"]
    assert len(command["entities"]) == 4


async def test_a_language_with_no_folder_routes_by_its_own_words(
    home, steward_alone, preview
):
    await home.add("todo.jobs", "Lavori")

    for text, loads in (("che impegni ho?", True), ("dimmi due parole", False)):
        shown = await preview(text, language="it")
        assert ("taskmaster" in shown["skills"]) == loads


async def test_a_likely_console_leaves_out_only_the_guesses_at_rest(
    home, steward_alone, preview
):
    await home.add("fan.whirl", "Whirl", area="Den", state="on")
    for number in range(3):
        await home.add(f"switch.plug_{number}", area="Den", state="off")

    shown = await preview("how are things in the den?")

    assert "ROOMS now:" in shown["briefing"]
    assert shown["entities"] == ["fan.whirl"]


async def test_an_unclaimed_request_goes_by_its_household_topic(
    home, steward_alone, preview
):
    await home.add("vacuum.rosie", "Rosie")

    for text, language in (("so much fur", "en"), ("wszędzie jest sierść", "pl")):
        assert "autovac" in (await preview(text, language=language))["skills"]


def test_every_skill_topic_is_one_of_the_thesaurus():
    folder = Path(languages.__file__).parent
    known = yaml.safe_load((folder / "topics" / "en.yaml").read_bytes())["topics"]
    words = languages.load_phrasebook("en").words

    used = {
        topic for name in BUNDLED_SKILLS for topic in words.get(f"{name}.topics", ())
    }

    assert used
    assert used <= known.keys()
