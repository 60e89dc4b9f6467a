"""The scratch database, which keeps on disk whatever does not fit in memory."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from ..errors import ReplayError

MEMORY_MB = 256


class Database:
    """A DuckDB database in a folder of its own. Text from files is never SQL."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, folder: Path) -> None:
        self._connection = connection
        self.folder = folder

    def run(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        """Run a statement and give its rows."""
        return self._connection.execute(sql, values).fetchall()

    def one(self, sql: str, *values: object) -> tuple[Any, ...]:
        """Give a query's first row."""
        return self.run(sql, *values)[0]

    def batches(self, sql: str) -> Iterator[list[tuple[Any, ...]]]:
        """Give a query's rows a few at a time."""
        result = self._connection.execute(sql)
        while batch := result.fetchmany(20_000):
            yield batch

    def put(self, table: str, rows: Sequence[Sequence[object]], **types: str) -> None:
        """Make a small table; the keywords are its columns."""
        # One JSON text is far quicker to hand over than a value at a time.
        self.run(
            f"CREATE OR REPLACE TABLE {table} AS "
            f"SELECT unnest(from_json(?, '{json.dumps([types])}'), recursive := true)",
            json.dumps([dict(zip(types, row, strict=True)) for row in rows]),
        )


@contextmanager
def scratch_database() -> Iterator[Database]:
    """Give a database that is deleted afterwards."""
    with TemporaryDirectory(prefix="steward-replay-") as folder:
        config: dict[str, Any] = {
            "memory_limit": f"{MEMORY_MB}MB",
            # Each thread needs its own share of the memory.
            "threads": min(os.cpu_count() or 1, 2),
            "temp_directory": folder,
            "autoinstall_known_extensions": False,
            "autoload_known_extensions": False,
        }
        try:
            with duckdb.connect(config=config) as connection:
                connection.execute("SET enable_progress_bar = false")
                yield Database(connection, Path(folder))
        except (duckdb.IOException, duckdb.OutOfMemoryException) as err:
            raise ReplayError(
                f"Ran out of room: {str(err).splitlines()[0]} Replay fewer files at "
                "once, or set TMPDIR to a folder on a larger disk."
            ) from err
