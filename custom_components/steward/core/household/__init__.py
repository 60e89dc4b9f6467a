"""Meals, tasks, bins and energy: what their skills work out."""
