"""Steward: skills, memory and an advisor for a Home Assistant voice assistant."""

# The wheel installs this folder as `steward`, where Home Assistant may be absent.
if __name__ == "custom_components.steward":
    from .integration import CONFIG_SCHEMA as CONFIG_SCHEMA
    from .integration import async_remove_entry as async_remove_entry
    from .integration import async_setup as async_setup
    from .integration import async_setup_entry as async_setup_entry
    from .integration import async_unload_entry as async_unload_entry
