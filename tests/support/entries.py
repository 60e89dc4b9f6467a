"""Config entries as Home Assistant stores them."""

from types import MappingProxyType

from homeassistant.config_entries import ConfigEntry


def config_entry(domain, data, *, version=(1, 1), subentries=(), entry_id=None):
    return ConfigEntry(
        domain=domain,
        title=domain,
        data=data,
        options={},
        source="user",
        unique_id=None,
        entry_id=entry_id,
        version=version[0],
        minor_version=version[1],
        discovery_keys=MappingProxyType({}),
        subentries_data=subentries,
    )
