"""Each page's main task, in Home Assistant's own frontend."""

import re

from playwright.async_api import expect
import pytest

from tests.support.browser import open_tab

pytestmark = pytest.mark.asyncio(loop_scope="module")

HOSTILE = '<img src=x onerror="window.hacked=1">{{ 7*7 }}'
TITLES = ("Today", "Try it", "Requests", "Skills", "Memory", "Rules")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def row(within, text):
    return within.locator("li.row", has_text=text)


def dialog_of(page):
    return page.locator("steward-panel dialog[open]").last


async def rename(demo, entity_id, name):
    await demo.client.command(
        "config/entity_registry/update", entity_id=entity_id, name=name
    )


async def set_reading(demo, entity_id, value):
    await demo.client.call("demo_home.set_reading", entity_id=entity_id, value=value)


async def test_today_shows_an_alert_live_to_snooze_and_acknowledge(demo):
    today = await open_tab(demo.page, "Today")
    leak = "binary_sensor.kitchen_sink_leak"
    await rename(demo, leak, f"Sink {HOSTILE}")
    await set_reading(demo, leak, "on")
    alert = row(today.get_by_label("Active alerts"), f"Sink {HOSTILE}")

    await button(alert, "Snooze").click()
    await button(dialog_of(demo.page), "Snooze").click()
    await expect(alert).to_contain_text("Snoozed until")
    await button(alert, "Acknowledge").press("Enter")

    await expect(alert).to_contain_text("Acknowledged")
    await expect(alert.locator(":focus")).to_have_count(1)
    advice = today.get_by_label("Advice", exact=True)
    await expect(row(advice, f"Sink {HOSTILE}").last).to_contain_text("Told")
    await advice.get_by_role("combobox").select_option("quiet")
    await expect(row(advice, "Letterbox")).to_contain_text("only comes up in conver")
    await set_reading(demo, leak, "off")
    await expect(alert).to_have_count(0)


async def test_a_rule_is_made_by_keyboard_and_a_proposal_amends_it(demo):
    page, keys, co2 = demo.page, demo.page.keyboard, "sensor.office_co2"
    await rename(demo, co2, f"Fug {HOSTILE}")
    rules = await open_tab(page, "Alert rules")

    await button(rules, "Add a rule").press("Enter")
    await keys.type("fug")
    await expect(dialog_of(page).get_by_role("option")).to_have_text(
        [re.compile(re.escape(HOSTILE))]
    )
    await keys.press("Enter")
    await expect(page.get_by_label("Alert below (ppm)")).to_be_focused()
    for key in (*"2000", "Tab", *"1000", "Tab", "Tab", "0", "Enter"):
        await keys.press(key)
    await expect(dialog_of(page).get_by_role("alert")).to_contain_text("above max")
    await page.get_by_label("Alert below (ppm)").fill("")
    await keys.press("Enter")
    await expect(row(rules, "Fug")).to_contain_text("When above 1,000 ppm")

    today = await open_tab(page, "Today")
    for value in (1100, 600) * 8:
        await set_reading(demo, co2, value)
    await button(row(today.get_by_label("Proposals"), HOSTILE), "Accept").click()
    await expect(today.get_by_role("img", name="Fug")).to_have_attribute(
        "aria-label", re.compile("max 1,1")
    )


async def test_a_door_becomes_an_alert_with_a_remedy(demo):
    page, dialog = demo.page, dialog_of(demo.page)
    rules = await open_tab(page, "Alert rules")

    await button(rules, "Add a rule").click()
    await dialog.get_by_role("combobox").fill("lock.front_door")
    await dialog.get_by_role("option", name="lock.front_door").click()
    await dialog.get_by_label("locked", exact=True).check()
    await dialog.get_by_text("Remedies").click()
    await dialog.get_by_label("Device that puts it right").fill("fan.ventilation")
    await dialog.get_by_role("option", name="fan.ventilation").click()
    await button(dialog, "Save").click()

    today = await open_tab(page, "Today")
    await expect(button(today, "Turn on Ventilation")).to_be_visible()


async def test_a_notifications_link_asks_before_it_stops_the_watching(demo):
    page, leak = demo.page, "binary_sensor.boiler_leak"

    async def source():
        return (await demo.client.command("steward/rules/get", entity_id=leak))[
            "source"
        ]

    await page.goto(f"{demo.home.url}/steward/rules/stop/{leak}")
    await expect(dialog_of(page)).to_contain_text("when Boiler Leak is wet")
    assert await source() == "default"
    await button(dialog_of(page), "Stop watching").click()

    await button(
        row(page.locator("steward-rules"), "Not watched"), "Watch again"
    ).click()
    await expect(button(page, "Watch again")).to_have_count(0)
    assert await source() == "default"


async def test_try_it_explains_and_moves_nothing(demo):
    await demo.client.call("steward.remember", lesson=f"Zebras like {HOSTILE}")
    await rename(demo, "light.reading_lamp", f"Zebra Lamp {HOSTILE}")
    before = await demo.client.state("light.big_lamp")
    tried = await open_tab(demo.page, "Try it")

    await tried.get_by_label("Room").select_option(label="Living Room")
    await tried.get_by_label("Sentence").fill("Do zebras like the zebra lamp?")
    await demo.page.keyboard.press("Enter")

    await expect(tried.get_by_label("Route")).to_contain_text("Goes to the model")
    shown = tried.get_by_label("What the model is shown")
    await expect(shown).to_contain_text(f"Zebras like {HOSTILE}")
    await expect(shown).to_contain_text(f"Zebra Lamp {HOSTILE}")
    await expect(tried.locator("pre").first).to_contain_text("speaker in Living Room")
    await expect(tried.get_by_label("Size")).to_contain_text("less than stock Assist")

    other = "off" if before == "on" else "on"
    await tried.get_by_label("Sentence").fill(f"Turn {other} the big lamp")
    await button(tried, "Try it").click()
    await expect(tried.get_by_label("Route")).to_contain_text(f"Turn {other} Big Lamp")
    assert await demo.client.state("light.big_lamp") == before


async def test_a_correction_is_taught_from_a_request_while_others_arrive(demo):
    page, dialog = demo.page, dialog_of(demo.page)
    requests = await open_tab(page, "Recent requests")
    await demo.client.say(f"Start the whirligig {HOSTILE}")

    await button(row(requests, HOSTILE), "Teach a correction").click()
    await dialog.get_by_label("Phrase", exact=True).fill("whirl")
    await demo.client.say("What time is it?")
    await expect(row(requests, "What time is it?")).to_contain_text("Local")
    await page.keyboard.type("igig")
    await dialog.get_by_role("combobox").fill("fan.ventilation")
    await dialog.get_by_role("option", name="fan.ventilation").click()
    await button(dialog, "Save").click()
    await expect(page.locator(".toast")).to_contain_text("whirligig")

    for state in ("on", "off"):
        await demo.client.say(f"Turn {state} the whirligig")
        assert await demo.client.state("fan.ventilation") == state


async def test_a_skill_is_written_switched_and_given_devices_and_notes(demo):
    page, dialog = demo.page, dialog_of(demo.page)
    await rename(demo, "lock.office_safe", HOSTILE)
    skills = await open_tab(page, "Skills")

    await button(skills, "New skill").click()
    await page.keyboard.type("Pool care\n")
    editor = dialog.get_by_label("SKILL.md")
    text = f"---\nname: pool-care\ndescription: '{HOSTILE}'\nmetadata:\n  entities: "
    await editor.fill(f"{text}domain:lock and\n---\n")
    await expect(dialog.get_by_role("status")).to_contain_text("SKILL.md, line 5")
    await editor.fill(f"{text}domain:lock\n---\nKeep it locked.")
    await expect(dialog.get_by_role("status")).to_have_text("This skill is valid.")
    await button(dialog, "Save").click()

    pool = skills.locator(".skill", has_text="Pool Care")
    await expect(pool).to_contain_text(f"It cannot see Office Safe {HOSTILE}")
    await button(pool, "Opt in 1 device").click()
    await expect(pool).not_to_contain_text("It cannot see")
    await button(pool, "House notes").click()
    await button(dialog, "Add a note").click()
    await dialog.get_by_role("textbox").fill(f"No diving {HOSTILE}")
    await button(dialog, "Save").click()
    await expect(row(dialog, f"No diving {HOSTILE}")).to_be_visible()
    await button(dialog, "Close").click()
    await pool.get_by_role("switch").press("Space")
    await expect(pool.get_by_role("switch")).not_to_be_checked()
    assert await demo.client.state("switch.steward_pool_care") == "off"


async def test_memory_is_searched_edited_paused_restored_and_deleted(demo):
    page, dialog = demo.page, dialog_of(demo.page)
    memory = await open_tab(page, "Memory")
    search, lesson = memory.get_by_role("searchbox"), memory.locator("li.row")

    await search.fill("quok")
    await expect(memory).to_contain_text("Nothing matches")
    await demo.client.say("Remember that quokkas smile")
    await expect(lesson).to_contain_text("Taught by Alex in conversation")
    await expect(lesson).to_contain_text("“Remember that quokkas smile”")
    await expect(search).to_be_focused()
    await expect(search).to_have_value("quok")

    await button(lesson, "Edit").click()
    await dialog.get_by_role("textbox").first.fill(f"Quokkas {HOSTILE}")
    await button(dialog, "Save").click()
    await expect(lesson.locator(".title")).to_have_text(f"Quokkas {HOSTILE}")
    await button(lesson, "Pause").press("Enter")
    await expect(lesson).to_contain_text("Paused")
    await page.keyboard.press("Enter")
    await expect(lesson).not_to_contain_text("Paused")
    await button(lesson, "Delete").click()
    await button(dialog, "Delete").click()
    await expect(lesson).to_have_count(0)


async def test_the_open_panel_outlives_a_reload_of_steward(demo):
    requests = await open_tab(demo.page, "Recent requests")
    (entry,) = await demo.client.command("config_entries/get", domain="steward")

    path = f"/api/config/config_entries/entry/{entry['entry_id']}/reload"
    await demo.client.rest("POST", path)
    await demo.client.say("What is the date?")

    await expect(requests.locator("li.row .title")).to_have_text(["What is the date?"])


async def test_on_a_phone_nothing_overflows_and_the_menu_opens(demo):
    page = demo.page
    await page.set_viewport_size({"width": 360, "height": 740})
    overflow = "node => node.scrollWidth - node.clientWidth"

    for title in TITLES:
        await (await open_tab(page, title)).locator("li, input").first.wait_for()
        for part in ("main", "nav"):
            assert await page.locator(f"steward-panel {part}").evaluate(overflow) == 0
    await button(page, "Open the Home Assistant menu").click()

    await expect(page.locator("ha-sidebar")).to_be_in_viewport()
    await page.keyboard.press("Escape")
    await page.set_viewport_size({"width": 1360, "height": 900})
