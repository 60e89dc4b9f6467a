"""Deciding whether, when and in what words people are told of alerts."""
