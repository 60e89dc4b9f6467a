"""Getting advice to people."""
