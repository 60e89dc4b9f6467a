"""Energy Manager: now, today against usual, solar, battery, cost, top consumers."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta

from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ...core.home.model import Entity
from ...core.household.metering import USUAL_DAYS, against, usual
from ...core.household.naming import day_name, moment_name
from ...core.skills import arguments
from ...core.skills.arguments import Arg, ArgumentError, Setting
from ...core.skills.report import Report
from ...core.skills.times import read_month
from ...core.text import mentions
from ...hass.skills.kit import Call, Command, SkillCode
from . import figures
from .dashboard import Consumer, Dashboard, async_dashboard, async_settings, named_in
from .figures import CANNOT_TELL, energy, power
from .ledger import Ledger, async_ledger

NAME = "energy-manager"

_CONSOLE_SECONDS = 2.5
_COMMAND_SECONDS = 15
_TOP_BRIEFED = 3
_LATE_SECONDS = 1800
_NO_RECORDER = "cannot tell, the recorder did not answer"
_STARTS: dict[str, Callable[[date], date]] = {
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
    "year": lambda day: day.replace(month=1, day=1),
}


def _read_when(given: str, setting: Setting) -> tuple[date, date]:
    today, given = setting.now.date(), given.lower().replace("_", " ")
    word = given.removeprefix("this ").removeprefix("last ")
    if start_of := _STARTS.get(word):
        last = start_of(today) - timedelta(1) if given.startswith("last ") else today
        return start_of(last), last
    if month := read_month(word):
        first = date(today.year - (month > today.month), month, 1)
        following = (first + timedelta(31)).replace(day=1)
        return first, min(following - timedelta(1), today)
    day = arguments.day("when").read(word, setting)
    if word.isalpha() and word != "tomorrow" and (day > today or given != word):
        day -= timedelta(7)
    if not date(2000, 1, 1) <= day <= today:
        raise ArgumentError("when must be a past day, week, month or year.")
    return day, day


WHEN = Arg("when", _read_when)


class EnergyManager(SkillCode):
    """The console and commands of `~ELECTRICAL~`."""

    subjects_need_question = True

    async def async_start(self) -> None:
        """Learn what the dashboard's consumers are called."""
        self.steward.entry.async_on_unload(
            async_at_started(self.hass, self._async_note_consumers)
        )

    async def _async_note_consumers(self, *_: object) -> None:
        for device in (await async_settings(self.hass)).get("device_consumption", ()):
            if meter := self.steward.home.entities.get(device["stat_consumption"]):
                name = device.get("name") or meter.device_name or meter.name
                self.steward.skills.subjects.note(NAME, meter.entity_id, [name])

    async def async_uses(self, picked: Sequence[Entity]) -> Sequence[Entity]:
        """Add the dashboard's gas, prices, costs and battery levels."""
        known = self.steward.home.entities
        named = named_in(await async_settings(self.hass))
        return [*picked, *(known[each] for each in named if each in known)]

    async def async_console(self, call: Call) -> Report:
        """Say what is drawn now, and what today and yesterday came to."""
        await self._async_note_consumers()
        dashboard, now = await async_dashboard(call), call.turn.now
        midnight = dt_util.start_of_local_day(now)
        ledger = await async_ledger(
            self.hass,
            dashboard,
            meters_from=midnight - timedelta(USUAL_DAYS),
            consumers_from=midnight,
            end=now,
            seconds=_CONSOLE_SECONDS,
        )
        report = Report()
        if dashboard.power:
            report.listing("Now", figures.now(call, dashboard, ledger))
        else:
            report.line("Whole home: cannot tell, the Energy dashboard has no grid.")
        if ledger is None:
            report.line(f"Today: {_NO_RECORDER}.")
        elif any(dashboard.meters.values()):
            _today(call, report, ledger, midnight)
        _consumers(
            call,
            report,
            dashboard,
            "Top now",
            lambda c: figures.kilowatts(call, c.power),
        )
        if ledger:
            _top(call, report, ledger, "Top today", midnight, now)
        return _note_hidden(report, dashboard)

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        return (
            Command(
                "usage",
                "use, cost and consumers of a time",
                _usage,
                (WHEN,),
                default=True,
            ),
        )


async def _usage(call: Call) -> Report:
    (first, last), now = call[WHEN], call.turn.now
    start = dt_util.start_of_local_day(first)
    end = min(dt_util.start_of_local_day(last + timedelta(1)), now)
    dashboard = await async_dashboard(call)
    ledger = await async_ledger(
        call.steward.hass,
        dashboard,
        meters_from=start,
        consumers_from=start,
        end=end,
        seconds=_COMMAND_SECONDS,
    )
    title = "For " + " to ".join(day_name(d, now.date()) for d in sorted({first, last}))
    report = Report()
    if ledger is None:
        return report.line(f"{title}: {_NO_RECORDER}.")
    times = (start.timestamp(), end.timestamp())
    report.listing(
        title,
        [f"used {energy(ledger.used(*times))}", *figures.flows(call, ledger, *times)],
    )
    if (known := ledger.known()) and (
        max(known[0] - times[0], times[1] - known[1]) > _LATE_SECONDS
    ):
        since, until = (moment_name(_local(each), now.date()) for each in known)
        report.line(f"(partial: there are figures only from {since} to {until})")
    _top(call, report, ledger, "Consumers", start, end)
    return _note_hidden(report, dashboard)


def _today(call: Call, report: Report, ledger: Ledger, midnight: datetime) -> None:
    start, now = midnight.timestamp(), call.turn.now.timestamp()
    since, until = ledger.known() or (now, now)
    title, used = "Today", ledger.used(start, until)
    lead = f"used {energy(used)}"
    if used is not None:
        if now - until > _LATE_SECONDS:
            title += f", only up to {_local(until):%H:%M}"
        normal = usual(ledger.used, _local(until), since)
        lead += (
            ", too few days to say what is usual"
            if normal is None
            else f", {against(used, normal)} ({energy(normal)} by this time)"
        )
    report.listing(title, [lead, *figures.flows(call, ledger, start, now)])
    before = (midnight - timedelta(1)).timestamp()
    if since <= before < start <= until:
        facts = figures.flows(call, ledger, before, start)
        if call.topic:
            facts = [fact for fact in facts if fact.startswith(("cost", "solar"))]
        report.listing(
            "Yesterday", [f"used {energy(ledger.used(before, start))}", *facts]
        )


def _top(
    call: Call,
    report: Report,
    ledger: Ledger,
    title: str,
    start: datetime,
    end: datetime,
) -> None:
    _consumers(
        call,
        report,
        ledger.dashboard,
        title,
        lambda each: ledger.count(each.statistic, start.timestamp(), end.timestamp()),
        energy,
    )


def _consumers(
    call: Call,
    report: Report,
    dashboard: Dashboard,
    title: str,
    read: Callable[[Consumer], float | None],
    word: Callable[[float], str] = power,
) -> None:
    """List the consumers; a briefing has the greatest, and any that were named."""
    metered = sum(
        bool(c.power if word is power else c.statistic) for c in dashboard.consumers
    )
    if not metered:
        return
    found = figures.ranked(dashboard, read)
    shown = [
        f"{name} {word(value)}"
        for at, (name, value) in enumerate(found)
        if not call.topic
        or (at < _TOP_BRIEFED and value > 0)
        or mentions(call.turn.text, name)
    ]
    if unread := metered - len(found):
        shown.append(f"{CANNOT_TELL} for {unread}")
    if not dashboard.configured:
        title += " among the sensors"
    report.listing(title, shown, hidden=dashboard.hidden_consumers)


def _note_hidden(report: Report, dashboard: Dashboard) -> Report:
    meters = [meter for each in dashboard.meters.values() for meter in each]
    unseen = sum(meter.statistic is None for meter in meters)
    if unseen or (dashboard.hidden_consumers and not dashboard.consumers):
        report.line(
            f"Not visible: {unseen + dashboard.hidden_consumers} of the dashboard's "
            "meters. Opt in, on Energy Manager in Steward's panel, shows them."
        )
    return report


def _local(timestamp: float) -> datetime:
    return dt_util.as_local(dt_util.utc_from_timestamp(timestamp))
