"""Which actions may run, and which wait for a yes."""
