"""Whatever happens to an alert, people hear of it when the design says so."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from custom_components.steward.core.advisor.advice import Recommendation
from custom_components.steward.core.alerts.model import Severity
from tests.core.advisor.test_advisor import World

# The longest that people go untold: the time between reminders, and a minute.
LONGEST_SILENCE = {"critical": 360, "error": 4 * 3600 + 60}
SHORTEST_GAP = {"critical": 300, "error": 4 * 3600, "warning": 24 * 3600}


class OneSensor(RuleBasedStateMachine):
    """One sensor's alerts, beside a plain account of what people have done."""

    @initialize(
        reply=st.sampled_from(
            [None, Recommendation(action=""), Recommendation(action="Look")]
        )
    )
    def start(self, reply):
        self.world = World(reply)
        self.severity = self.acknowledged = None
        self.snoozed, self.snoozed_until, self.changed = None, 0, 0

    @rule(severity=st.sampled_from(list(SHORTEST_GAP)))
    def raise_(self, severity):
        self.world.raise_(severity=severity)
        if severity != self.severity:
            self.changed = self.world.now
        if self.acknowledged and Severity(severity).rank > self.acknowledged.rank:
            self.acknowledged = None
        if self.snoozed and Severity(severity).rank > self.snoozed.rank:
            self.snoozed_until = 0
        self.severity = severity

    @precondition(lambda self: self.severity)
    @rule()
    def clear(self):
        self.world.clear()
        self.severity = self.acknowledged = None
        # A snooze may or may not cover the sensor's next alert.
        self.changed = max(self.world.now, self.snoozed_until)

    @precondition(lambda self: self.severity)
    @rule()
    def acknowledge(self):
        self.world.advisor.acknowledge("co2", self.world.now)
        self.acknowledged = Severity(self.severity)

    @precondition(lambda self: self.severity)
    @rule()
    def snooze(self):
        self.snoozed, self.snoozed_until = Severity(self.severity), self.world.now + 900
        self.world.advisor.snooze("co2", self.snoozed_until, self.world.now)
        self.acknowledged, self.changed = None, self.snoozed_until

    @rule(seconds=st.sampled_from([5, 400, 2000, 16_000]))
    def wait(self, seconds):
        world, known = self.world, len(self.world.told)
        world.wait(seconds)
        for index, advice in enumerate(world.told[known:], known):
            assert self.severity, "told of an alert that had cleared"
            assert not self.acknowledged, "told of an acknowledged alert"
            if advice.severity == "warning":
                assert not world.advisor.policy.quiet_until(advice.time)
            before = world.told[index - 1]
            if index and before.time > self.changed + 60:
                assert advice.time - before.time >= SHORTEST_GAP[self.severity] - 3
        if self.severity in LONGEST_SILENCE and not self.acknowledged:
            last = max(self.changed, self.snoozed_until, *(a.time for a in world.told))
            assert world.now - last <= LONGEST_SILENCE[self.severity]


TestOneSensor = OneSensor.TestCase
TestOneSensor.settings = settings(stateful_step_count=15)
