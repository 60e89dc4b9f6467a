"""The `steward` command group.

Every subcommand is imported here, so each keeps its module light and imports
Home Assistant, NATS or a model client only once it runs.
"""

import click

from ..core.errors import StewardError
from .check import check
from .demo.command import demo
from .replay.command import replay
from .review import review
from .watch import watch


class _StewardGroup(click.Group):
    """A group that reports Steward's own errors as one line."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except StewardError as err:
            raise click.ClickException(" ".join(str(err).splitlines())) from err


@click.group(cls=_StewardGroup)
@click.version_option(package_name="steward")
def main() -> None:
    """Skills, memory and an advisor for a Home Assistant voice assistant."""


main.add_command(check)
main.add_command(demo)
main.add_command(replay)
main.add_command(review)
main.add_command(watch)
