"""Lessons in Home Assistant."""
