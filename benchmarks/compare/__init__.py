"""Stock Assist, Assist with everything in its prompt, and Steward, side by side."""
