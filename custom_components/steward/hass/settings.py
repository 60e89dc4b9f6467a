"""The owner's choices, read from the config entry."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Final, Self

from homeassistant.config_entries import ConfigSubentry

CONF_AGENT: Final = "agent"
MAX_BUDGET_CHARS: Final = 26_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """The options of the front agent; each field is an option's key."""

    agent: str | None = None
    # With every tool on offer, the two defaults keep a request within 10,000.
    fixed_budget_chars: int = 2100
    briefing_budget_chars: int = 2500
    timeout_seconds: int = 90
    opted_in: tuple[str, ...] = ()

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """Read the stored options, with defaults for those not set."""
        chosen = {f.name: options[f.name] for f in fields(cls) if f.name in options}
        chosen["opted_in"] = tuple(options.get("opted_in", ()))
        return cls(**chosen)


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    """One conversation entity's persona, agent and skills; `None` is every skill."""

    profile_id: str
    name: str
    agent: str | None = None
    persona: str = ""
    skills: frozenset[str] | None = None

    @classmethod
    def from_subentry(cls, subentry: ConfigSubentry, default_agent: str | None) -> Self:
        """Read a profile that the owner added."""
        data = subentry.data
        return cls(
            profile_id=subentry.subentry_id,
            name=subentry.title,
            agent=data.get(CONF_AGENT, default_agent),
            persona=data.get("persona", ""),
            skills=frozenset(data["skills"]) if "skills" in data else None,
        )
