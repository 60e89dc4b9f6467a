"""The Try it and Recent requests pages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import probatio

from ...core.briefing.block import Block, Kind
from ...core.briefing.compose import Text
from ...core.errors import StewardError
from ..agent.front import MAX_MESSAGE_CHARS
from ..agent.preview import async_preview
from ..agent.records import KEPT_REQUESTS, Record
from ..agent.turns import async_new_turn
from ..guard.commands import Command
from .command import ID, PAGED, Ask, Json, command, text
from .entities import name_of

if TYPE_CHECKING:
    from ..runtime import Steward

_MOST_BLOCKS = 200
_MOST_TARGETS = 20
_TITLE_CHARS = 300


@command("choices")
async def _choices(ask: Ask) -> Json:
    steward = ask.steward
    areas = sorted(steward.home.areas.values(), key=lambda area: area.name.casefold())
    return {
        "areas": [{"id": area.area_id, "name": area.name} for area in areas],
        "profiles": [
            {"id": key, "name": p.name} for key, p in steward.profiles.items()
        ],
    }


@command(
    "try",
    {
        "text": text(MAX_MESSAGE_CHARS, least=1),
        probatio.Optional("area_id"): ID,
        probatio.Optional("profile_id"): ID,
    },
)
async def _try(ask: Ask) -> Json:
    steward, settings = ask.steward, ask.steward.settings
    profile = steward.profiles.get(ask.fields.get("profile_id", steward.entry.entry_id))
    if profile is None:
        raise StewardError("That profile no longer exists. Choose another.")
    turn = await async_new_turn(steward, ask.context, text=ask["text"], profile=profile)
    turn.area_id = ask.fields.get("area_id")
    if turn.area_id and turn.area_id not in steward.home.areas:
        raise StewardError("That room no longer exists. Choose another.")
    route, prompt = await async_preview(steward, turn)
    return {
        "local": route.local,
        "reason": route.reason,
        "objection": next(iter(route.objections), None),
        "has_model": profile.agent is not None,
        "commands": [_command_data(steward, each) for each in route.commands],
        "fixed": _part_data(steward, prompt.fixed, settings.fixed_budget_chars),
        "briefing": _part_data(
            steward, prompt.briefing, settings.briefing_budget_chars
        ),
        "tools_chars": await steward.sizes.async_tools_chars(),
        "stock_chars": await steward.sizes.async_stock_chars(),
    }


@command("requests", PAGED)
async def _requests(ask: Ask) -> Json:
    recent = ask.steward.records.recent
    shown = [
        record
        for record in reversed(recent)
        if not record.private or record.user_id == ask.context.user_id
    ]
    hidden = len(recent) - len(shown)
    users = {u.id: u.name for u in await ask.steward.hass.auth.async_get_users()}

    def describe(record: Record) -> Json:
        area = ask.steward.home.areas.get(record.area_id or "")
        return {
            "time": record.time.timestamp(),
            "text": record.text,
            "reply": record.reply[:MAX_MESSAGE_CHARS],
            "local": record.local,
            "understood": record.understood,
            "reason": record.reason,
            "seconds": record.seconds,
            "chars": record.chars,
            "profile": record.profile,
            "user": users.get(record.user_id or ""),
            "area": area.name if area else None,
            "tools": record.tools[:_MOST_BLOCKS],
            "shown": _blocks_data(ask.steward, record.shown),
            "private": record.private,
        }

    return ask.page(shown, describe) | {"hidden": hidden, "kept": KEPT_REQUESTS}


def _command_data(steward: Steward, each: Command) -> Json:
    targets = each.targets or ()
    return {
        "intent": each.intent_type,
        "names": [name_of(steward, e.entity_id) for e in targets[:_MOST_TARGETS]],
        "count": len(targets),
    }


def _part_data(steward: Steward, part: Text, budget_chars: int) -> Json:
    return {
        "text": part.text,
        "chars": len(part.text),
        "budget_chars": budget_chars,
        "shown": _blocks_data(steward, part.shown),
        "dropped": _blocks_data(steward, part.dropped),
        "dropped_count": len(part.dropped),
    }


def _blocks_data(steward: Steward, blocks: Sequence[Block]) -> list[Json]:
    return [
        {
            "kind": block.kind,
            "title": _title(steward, block)[:_TITLE_CHARS],
            "reason": block.reason,
            "chars": len(block.text),
        }
        for block in blocks[:_MOST_BLOCKS]
    ]


def _title(steward: Steward, block: Block) -> str:
    if block.kind is Kind.DEVICE and block.key in steward.home.entities:
        return name_of(steward, block.key)
    if block.kind in (Kind.SKILL, Kind.SKILL_LINE, Kind.CONSOLE):
        folder = steward.skills.library.loaded.get(block.key)
        if folder and folder.skill:
            return folder.skill.title
    return block.title or block.text


COMMANDS = (_choices, _try, _requests)
