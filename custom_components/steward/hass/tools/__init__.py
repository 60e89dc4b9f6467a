"""The LLM API and its tools."""
