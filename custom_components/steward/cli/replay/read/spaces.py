"""Tables with only spaces between their columns, rewritten with tabs."""

import re

# What a field is: words and quoted texts, of which a few belong together; or
# else, in a table that is lined up, whatever lies between two spaces or more.
FIELDS = (
    re.compile(
        r'"[^"]*"'
        r"|\d+[-/.]\w+[-/.]\d+ +\d\d?:[\d:.,]+"
        r"(?: ?(?:[AaPp][Mm]|[+-]\d\d:\d\d|[+-]0\d[03]0|Z|UTC|[A-Z]{2,3}T)\b)*(?!\S)"
        r"|(?i:date|datum|fecha|data) +(?i:time|zeit|uhrzeit|heure|hora|ora|tijd)\b"
        r"(?: \([^)]*\))?"
        r"|\S+(?: [(\[][^)\]]*[)\]])?"
    ),
    re.compile(r"\S+(?: \S+)*"),
)


def tabbed(line: str, field: re.Pattern[str]) -> str:
    """Put tabs between a line's fields."""
    return "\t".join(field.findall(line.lstrip("# ")))


def tabbed_rows(text: str, field: re.Pattern[str], width: int) -> str:
    """Rewrite rows. One that lacks a field is made too long, and so unreadable.

    Nothing shows which field it lacks, so its values would land in the wrong columns.
    """
    rows = (tabbed(line, field) for line in text.split("\n"))
    return "\n".join(
        row + "\t?" * width if row and row.count("\t") < width - 1 else row
        for row in rows
    )
