"""Run the command as `python -m steward.cli`."""

from .main import main

if __name__ == "__main__":
    main(prog_name="steward")
