"""Alert Manager: the open alerts, the journal, and silencing what is not critical."""

from collections import Counter
from collections.abc import Sequence

from ..core.advisor.prompt import counted
from ..core.alerts.model import Sensor, Severity
from ..core.alerts.spoken import MAX_SNOOZE, meant, read_time
from ..core.skills import arguments
from ..core.skills.report import Item, Report
from ..core.units import span
from ..hass.alerts.briefing import alert_line
from ..hass.alerts.talk import may_silence, names_in_words
from ..hass.skills.kit import Call, Command, CommandError, SkillCode

ALERT = arguments.text("alert")
UNTIL = arguments.text("until").optional()

_JOURNAL_ENTRIES = 8


class AlertManager(SkillCode):
    """The console and commands of `~ALERTS~`."""

    async def async_console(self, call: Call) -> Report | None:
        """List the open alerts by severity; a briefing has them already."""
        if call.topic is not None:
            return None
        turn, report = call.turn, Report()
        active = self.steward.alerts.active()
        seen = [each for each in active if each.seen_by_model(turn.sight)]
        for severity in dict.fromkeys(each.severity for each in seen):
            report.listing(
                severity.capitalize(),
                (
                    Item(alert_line(each, turn), each.alert.sensor.entity_ids)
                    for each in seen
                    if each.severity is severity
                ),
            )
        unseen = Counter(e.severity for e in active) - Counter(e.severity for e in seen)
        if unseen:
            report.line(f"Alerts that you may not see: {counted(unseen)}")
        return report if active else report.line("No alerts.")

    def commands(self) -> Sequence[Command]:
        """Declare the commands."""
        return (
            Command("why", "what was advised or withheld lately, and why", _why),
            Command("ack", "stop an alert's reminders", _ack, (ALERT,), acts=True),
            Command("snooze", "pause an alert", _snooze, (ALERT, UNTIL), acts=True),
            Command("mute", "stop telling of a sensor", _mute, (ALERT,), acts=True),
        )


async def _why(call: Call) -> Report:
    alerts, turn, report = call.steward.alerts, call.turn, Report()
    shown = 0
    for entry in alerts.journal():
        sensors = alerts.sensors_of(entry)
        if entry.private or sensors is None or not all(_sees(call, s) for s in sensors):
            continue
        what = f"kept quiet ({entry.silence})" if entry.silence else "told"
        # The model saw every alert, so its words may tell of any.
        said = (entry.action, entry.reason) if turn.speaker.reads_all else ()
        words = " ".join(filter(None, said))
        ago = span(turn.now.timestamp() - entry.time)
        report.line(f"{ago} ago, {what}: {entry.facts}. {words}")
        if (shown := shown + 1) == _JOURNAL_ENTRIES:
            break
    return report if shown else report.line("Nothing that you may see, in two days.")


async def _ack(call: Call) -> None:
    sensors = _targets(call)
    await call.steward.alerts.async_acknowledge([each.key for each in sensors])
    _read_back(call, "acknowledged", sensors)


async def _snooze(call: Call) -> Report:
    sensors, turn, until = _targets(call), call.turn, None
    if said := call.get(UNTIL):
        english = await call.steward.async_phrasebook("en")
        until = read_time(said, turn.now, turn.book) or read_time(
            said, turn.now, english
        )
        if until is None:
            raise CommandError(
                "Give until as 2h, 18:00, tomorrow or a weekday, "
                f"within {MAX_SNOOZE.days} days."
            )
    end = await call.steward.alerts.async_snooze([each.key for each in sensors], until)
    return Report().line(f"Snoozed until {end:%Y-%m-%d %H:%M}.")


async def _mute(call: Call) -> None:
    if not call.turn.from_person:
        raise CommandError("A sensor is muted only when a person asks for it.")
    sensors = _targets(call, any_sensor=True)
    await call.steward.alerts.async_mute([each.key for each in sensors])
    _read_back(call, "muted", sensors)


def _read_back(call: Call, what: str, sensors: Sequence[Sensor]) -> None:
    book = call.turn.book
    names = names_in_words(sensors, book)
    call.turn.read_back.append(book.say(f"alerts.{what}", names=names))


def _sees(call: Call, sensor: Sensor) -> bool:
    return all(map(call.turn.sight.get, sensor.entity_ids))


def _targets(call: Call, *, any_sensor: bool = False) -> list[Sensor]:
    alerts, turn = call.steward.alerts, call.turn
    active = [e.alert.sensor for e in alerts.active() if e.seen_by_model(turn.sight)]
    found = meant(call[ALERT], active, turn.book)
    if any_sensor and not found:
        known = (each for each in alerts.sensors() if _sees(call, each))
        found = meant(call[ALERT], known, turn.book)
    if len({each.entity_id or each.key for each in found}) != 1:
        names = names_in_words(found or active, turn.book) or "none"
        raise CommandError(f"Name exactly one alert. Candidates: {names}.")
    if any(alerts.severity_of(each.key) is Severity.CRITICAL for each in found):
        raise CommandError(
            "Only a person can silence a critical alert: by its notification, "
            'or by saying "acknowledge" and its name.'
        )
    if not all(may_silence(turn, each) for each in found):
        raise CommandError("This speaker may not silence that.")
    return found
