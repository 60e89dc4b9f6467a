"""The Python of Autovac."""
