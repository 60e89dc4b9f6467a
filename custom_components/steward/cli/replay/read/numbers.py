"""Reading numbers with a decimal point or a decimal comma.

Most say by themselves which it is. The others, such as 1,234, follow the rest
of their file.
"""

from collections.abc import Sequence

from ..errors import ReplayError, quoted
from .database import Database

_PLAIN = r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?"
_EITHER = r"[+-]?[1-9]\d{0,2}[.,]\d{3}"
_POINT = r"[+-]?((\d*|[1-9]\d{0,2}(,\d{3})+)\.\d+([eE][+-]?\d+)?|\d{1,3}(,\d{3}){2,})"
_COMMA = r"[+-]?((\d*|[1-9]\d{0,2}(\.\d{3})+),\d+([eE][+-]?\d+)?|\d{1,3}(\.\d{3}){2,})"
_GROUPING = r"(\d)[ \xa0\x{202f}\x{2009}''’](\d{3})"
_NEGATIVE = r"^(?:\(([\d.,]+)\)|([\d.,]+)-)$"
_TYPESET = "０１２３４５６７８９．－−"
_MAJORITY = 10

NUMBER_MACROS = f"""
CREATE MACRO tidy(s, unit) AS CASE WHEN regexp_full_match(s, '-?[\\d.,]*') THEN s
    ELSE regexp_replace(
        regexp_replace(trim(translate(
            if(suffix(s, unit), left(s, length(s) - length(unit)), s),
            '{_TYPESET}', '0123456789.--'
        )), '{_GROUPING}', '\\1\\2', 'g'),
        '{_NEGATIVE}', '-\\1\\2'
    ) END;
CREATE MACRO mark(s) AS CASE
    WHEN NOT contains(s, '.') AND NOT contains(s, ',') THEN NULL
    WHEN regexp_full_match(s, '{_EITHER}')
        THEN if(contains(s, '.'), 'point?', 'comma?')
    WHEN regexp_full_match(s, '{_POINT}') THEN 'point'
    WHEN regexp_full_match(s, '{_COMMA}') THEN 'comma' END;
CREATE MACRO number(s, mark, decimal) AS try_cast(CASE
    WHEN mark IS NULL THEN if(regexp_full_match(s, '{_PLAIN}'), s, NULL)
    WHEN mark = 'comma' OR (suffix(mark, '?') AND decimal = 'comma')
        THEN replace(replace(s, '.', ''), ',', '.')
    ELSE replace(s, ',', '') END AS DOUBLE)
"""


def decimal_mark(db: Database, sample: Sequence[str], separator: str) -> str:
    """Tell whether the table `cells` has a decimal `point` or `comma`.

    `sample` holds cells of every column, since those with no rule can tell too.
    """
    db.put("sample", [(text,) for text in sample], text="VARCHAR")
    found = db.run("SELECT mark, count(*), min(text) FROM cells GROUP BY mark")
    unclear = {mark: text for mark, _, text in found if mark and mark.endswith("?")}
    counts = {mark: count for mark, count, _ in found}
    if "point" not in counts and "comma" not in counts:
        counts = dict(db.run("SELECT mark(text), count(*) FROM sample GROUP BY ALL"))
    points, commas = counts.get("point", 0), counts.get("comma", 0)
    if commas > _MAJORITY * points:
        return "comma"
    usual = separator == "," and not commas and "comma?" not in unclear
    if not unclear or usual or points > _MAJORITY * commas:
        return "point"
    raise ReplayError(
        f"The number {quoted(min(unclear.values()))} is ambiguous. Say what comes "
        "before the decimals with --decimal point or --decimal comma."
    )
