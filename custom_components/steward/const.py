"""Names shared across the integration."""

from typing import Final

DOMAIN: Final = "steward"
NAME: Final = "Steward"

# The name under which Home Assistant keeps what is exposed to Assist.
ASSISTANT: Final = "conversation"
