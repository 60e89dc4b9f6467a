"""What every command of the panel shares: who may call it, errors and paging."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from homeassistant.components import websocket_api
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import ServiceValidationError
import probatio

from ...const import DOMAIN
from ...core.errors import StewardError
from ..lookup import async_get_steward

if TYPE_CHECKING:
    from ..runtime import Steward

MAX_PAGE = 100

type Json = dict[str, Any]
type Handler = Callable[[Ask], Awaitable[Json | None]]


def text(limit_chars: int, *, least: int = 0) -> probatio.All[Any]:
    """Accept text of a bounded length."""
    return probatio.All(str, probatio.Length(min=least, max=limit_chars))


def whole(least: int, most: int) -> probatio.All[Any]:
    """Accept a whole number in a range."""
    return probatio.All(int, probatio.Range(min=least, max=most))


ID = text(600, least=1)
QUERY: dict[Any, Any] = {probatio.Optional("query", default=""): text(200)}
PAGED: dict[Any, Any] = {
    probatio.Optional("offset", default=0): whole(0, 1_000_000),
    probatio.Optional("limit", default=25): whole(1, MAX_PAGE),
}


@dataclass(frozen=True, slots=True)
class Ask:
    """One administrator's command, with its validated fields."""

    steward: Steward
    context: Context
    fields: Json

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    def page[T](self, items: Sequence[T], describe: Callable[[T], Json]) -> Json:
        """Describe the items that `PAGED` asks for, and count them all."""
        shown = items[self["offset"] : self["offset"] + self["limit"]]
        return {"items": [describe(item) for item in shown], "total": len(items)}


def command(
    name: str, *schemas: dict[Any, Any]
) -> Callable[[Handler], websocket_api.WebSocketCommandHandler]:
    """Make `steward/<name>`, for administrators only; a bare key is required."""
    schema: dict[Any, Any] = {
        probatio.Required(key) if isinstance(key, str) else key: check
        for each in schemas
        for key, check in each.items()
    }
    schema[probatio.Required("type")] = f"{DOMAIN}/{name}"

    def decorate(handler: Handler) -> websocket_api.WebSocketCommandHandler:
        @websocket_api.require_admin
        @websocket_api.websocket_command(schema)
        @websocket_api.async_response
        async def async_handle(
            hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: Json
        ) -> None:
            try:
                ask = Ask(async_get_steward(hass), connection.context(msg), msg)
                result = await handler(ask)
            except (StewardError, ServiceValidationError) as err:
                connection.send_error(msg["id"], "refused", str(err))
            else:
                connection.send_result(msg["id"], result)

        return async_handle

    return decorate
