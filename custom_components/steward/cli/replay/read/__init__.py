"""Turning tables, as people save them, into readings in order of time."""
