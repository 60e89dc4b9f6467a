"""Turning readings and states into alerts."""
