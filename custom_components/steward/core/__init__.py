"""The decisions: no host, no clock and no I/O."""
