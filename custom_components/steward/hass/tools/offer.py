"""Choosing the control tools for a home."""

from __future__ import annotations

from typing import TYPE_CHECKING

from homeassistant.helpers import llm

from ...const import DOMAIN
from .clock import DateTimeTool
from .common import LIGHT_SET, TURN_OFF, TURN_ON
from .control import ControlTool, control_actions
from .lists import ListTool
from .media import MediaSearchTool, MediaTool
from .reading import ReadTool
from .scripts import ScriptTool
from .timers import TimerStatusTool, TimerTool

if TYPE_CHECKING:
    from ..runtime import Steward


class Offer:
    """The tools that a home has use for, worked out again only when it changes."""

    def __init__(self, steward: Steward) -> None:
        self.home = steward.home
        self._skills = steward.skills
        self._version = (-1, -1)
        self._exposed: dict[str, bool] = {}
        self._tools: dict[bool, list[llm.Tool]] = {}

    def is_exposed(self, domain: str) -> bool:
        """Tell whether Assist may control anything in a domain."""
        self._forget_if_changed()
        if domain not in self._exposed:
            entities = self.home.in_domain(domain)
            self._exposed[domain] = any(entity.exposed for entity in entities)
        return self._exposed[domain]

    def tools(self, *, for_agent: bool) -> list[llm.Tool]:
        """List the tools for a conversation agent, or for any other caller."""
        self._forget_if_changed()
        if for_agent not in self._tools:
            self._tools[for_agent] = self._choose(for_agent=for_agent)
        return self._tools[for_agent]

    def _forget_if_changed(self) -> None:
        if self._version != (version := (self.home.version, self._skills.version)):
            self._version = version
            self._exposed, self._tools = {}, {}

    def _choose(self, *, for_agent: bool) -> list[llm.Tool]:
        home, exposed = self.home, self.is_exposed
        satellites = bool(home.in_domain("assist_satellite"))
        actions = control_actions(exposed, satellites=satellites)
        calendars, lists = (
            any(
                home.is_offered(e) and e.integration != DOMAIN
                for e in home.in_domain(domain)
            )
            for domain in ("calendar", "todo")
        )
        scripts = any(
            script.exposed and not self._skills.owns_script(script.entity_id)
            for script in home.in_domain("script")
        )
        choices: list[tuple[object, llm.Tool]] = [
            (True, TURN_ON),
            (True, TURN_OFF),
            (exposed("light"), LIGHT_SET),
            (actions, ControlTool(actions)),
            (exposed("media_player"), MediaTool()),
            (exposed("todo"), ListTool()),
            (calendars or lists, ReadTool(calendars=calendars, lists=lists)),
            (scripts, ScriptTool()),
            (True, TimerTool(schedules=for_agent)),
            # A read-only MCP server drops each tool that can also act.
            (not for_agent, TimerStatusTool()),
            (not for_agent and exposed("media_player"), MediaSearchTool()),
            (True, DateTimeTool()),
        ]
        return [tool for wanted, tool in choices if wanted]
