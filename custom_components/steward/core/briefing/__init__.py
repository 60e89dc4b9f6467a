"""What the model is shown, within a budget."""
