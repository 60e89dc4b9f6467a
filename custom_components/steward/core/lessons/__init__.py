"""What people have taught, and when it applies."""
