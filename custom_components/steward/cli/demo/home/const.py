"""Names shared across the demo home."""

DOMAIN = "demo_home"
CONF_SINCE = "since"
