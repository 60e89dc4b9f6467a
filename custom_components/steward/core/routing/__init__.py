"""What is known about a conversation, and where a sentence goes."""
