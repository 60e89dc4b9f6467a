"""Stretches with no data, which are no evidence that an excursion went on."""

from collections.abc import Sequence

from ....core.advisor.policy import DAY
from .database import Database
from .table import Source

GAP_STEPS = 12
MIN_GAP_SECONDS = 300


def find_gaps(
    db: Database,
    sources: Sequence[Source],
    state_sensors: Sequence[int],
    max_gap_seconds: float | None,
) -> None:
    """Make the table `gaps`: when each sensor's data stops, and when it `resumes`.

    A reading from a sensor that is sampled stands for one step. One from a sensor
    that reports only changes stands until the next, or to the end of its file.
    """
    files = [(at, each.on_change, each.end) for at, each in enumerate(sources)]
    db.put("files", files, file="INT", on_change="BOOLEAN", file_end="DOUBLE")
    db.put("stateful", [(each,) for each in state_sensors], sensor="INT")
    db.run(
        """CREATE TABLE steps AS
        SELECT sensor, file, t, lead(t) OVER series AS next,
            lead(file) OVER series != file AS leaves,
            lead(fingerprint) OVER series = fingerprint AND next > t AS same
        FROM (SELECT sensor, file, t, hash(value, text) AS fingerprint FROM readings)
        WINDOW series AS (PARTITION BY sensor ORDER BY t, file)"""
    )
    # The median comes from counts, which unlike median() need little memory.
    db.run(
        """CREATE TABLE rhythms AS
        WITH counts AS (
            SELECT sensor, greatest(round(next - t), 1) AS step, count(*) AS times
            FROM steps WHERE next > t GROUP BY ALL
        ), medians AS (
            SELECT sensor, min(step) AS step FROM (
                FROM counts QUALIFY 2 * sum(times) OVER (PARTITION BY sensor
                    ORDER BY step) >= sum(times) OVER (PARTITION BY sensor))
            GROUP BY sensor
        ), habits AS (
            -- Home Assistant's export repeats a number only in hourly statistics.
            SELECT sensor, bool_or(on_change) AS exported,
                sensor IN (FROM stateful) AS is_state,
                avg(coalesce(same AND NOT leaves
                    AND (next - t < 3600 OR NOT on_change), false)::INT) AS repeats
            FROM steps JOIN files USING (file) GROUP BY sensor
        )
        SELECT sensor, coalesce(step, 0) AS step, step IS NOT NULL
            AND if(exported = is_state, NOT exported, repeats > 0.05) AS sampled
        FROM habits LEFT JOIN medians USING (sensor)"""
    )
    end = max(source.end for source in sources)
    if max_gap_seconds is None:
        _find_by_rhythm(db, end)
    else:
        db.run(
            """CREATE TABLE gaps AS
            SELECT sensor, t + least(step, $1) AS t, next AS resumes
            FROM steps JOIN rhythms USING (sensor) WHERE coalesce(next, $2) - t > $1""",
            max_gap_seconds,
            end,
        )
    db.run("DROP TABLE steps")


def _find_by_rhythm(db: Database, end: float) -> None:
    # Three long steps in a row are no gaps: the sensor has been slowed down.
    db.run(
        f"""CREATE TABLE gaps AS
        WITH long AS (
            SELECT sensor, t, next, step, coalesce(next, $1) - t AS silence,
                t IS DISTINCT FROM lag(next) OVER (PARTITION BY sensor ORDER BY t)
                    AS begins
            FROM steps JOIN rhythms USING (sensor)
            WHERE sampled AND silence > greatest({GAP_STEPS} * step, {MIN_GAP_SECONDS})
        ), runs AS (
            SELECT *, sum(begins::INT) OVER (PARTITION BY sensor ORDER BY t) AS run
            FROM long
        ), paces AS (
            SELECT sensor, run, quantile_disc(silence, 0.5) AS pace
            FROM runs GROUP BY ALL HAVING count(*) >= 3
        )
        SELECT sensor, t + coalesce(pace, step) AS t, next AS resumes
        FROM runs LEFT JOIN paces USING (sensor, run)
        WHERE silence > {GAP_STEPS} * coalesce(pace, step)
        UNION ALL
        SELECT sensor, file_end, next
        FROM steps JOIN rhythms USING (sensor) JOIN files USING (file)
        WHERE NOT sampled AND coalesce(next, $1) - file_end > {DAY}""",
        end,
    )
