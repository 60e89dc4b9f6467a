"""Alerts and the advisor in Home Assistant."""
