"""docs/command-line.md is the commands' own help. To rewrite it:

STEWARD_WRITE_DOCS=1 .venv/bin/pytest tests/cli/test_command_docs.py
"""

import os
from pathlib import Path

import click

from custom_components.steward.cli.main import main

PAGE = Path(__file__).parents[2] / "docs/command-line.md"
OPENING = """\
# The `steward` command

Each section is that command's `--help`. After changing one, rewrite this page with
`STEWARD_WRITE_DOCS=1 .venv/bin/pytest tests/cli/test_command_docs.py`.
"""


def sections(command, name, parent=None):
    context = click.Context(command, parent, name, terminal_width=88)
    yield f"\n## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    for child_name, child in sorted(getattr(command, "commands", {}).items()):
        if not child.hidden:
            yield from sections(child, child_name, context)


def test_the_page_is_the_help_of_every_command():
    text = OPENING + "".join(sections(main, "steward"))
    if os.environ.get("STEWARD_WRITE_DOCS"):
        PAGE.write_text(text)

    assert PAGE.read_text() == text, __doc__
