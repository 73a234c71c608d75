"""The table among rows of cells: its body, under its names."""

import re
from collections.abc import Collection
from itertools import takewhile

import numpy as np
import pandas as pd

from svmlearn.files.header import Row, Rows, header_line, is_header, reach, usual_rows
from svmlearn.files.notes import listed, on_lines
from svmlearn.files.numbers import is_word
from svmlearn.files.reading import Reading, TwoReadings

ONE_COLUMN = "The file has only one column. It needs a label and at least one feature."
NO_ROWS = "The file has a header but no rows of data. Export it with its rows."


def table_in(rows: Rows, reading: Reading) -> pd.DataFrame:
    """The body as strings, indexed by line number."""
    if reading.separator == " ":
        rows = _without_comments(rows)
    if not rows:
        raise ValueError("The file is empty. Save or export the table again.")
    if all(reach(row) < 2 for row in rows.values()):
        raise ValueError(ONE_COLUMN)
    line = header_line(rows) if reading.header_line is None else reading.header_line
    if line and line not in rows:
        raise ValueError(f"Line {line} is empty. Count header_line from 1.")
    titles = takewhile(lambda n: n < line if line else _is_phrase(rows[n]), rows)
    body = rows.copy()
    for n in titles:
        title = list(filter(None, body.pop(n)))
        reading.notes.add(f"Skipped line {n}, above the table: {listed(title)}.", len(title) > 1)
    header = body.pop(line, [])
    if not body:
        raise ValueError(NO_ROWS)
    if not header:
        reading.notes.add("Found no header, so the columns are numbered.")
    if again := [n for n in body if body[n] == header]:
        raise ValueError(f"The header appears again on {on_lines(again)}. Keep only the first.")
    return _named(header, body, reading)


def _is_phrase(row: Row) -> bool:
    """One cell of words: surely no data."""
    return reach(row) == 1 and is_word(row[0])


def _without_comments(rows: Rows) -> Rows:
    """Leading lines that start with #. The last may be the header, as NumPy writes it."""
    last = max(takewhile(lambda n: rows[n][0].startswith("#"), rows), default=0)
    body = {n: rows[n] for n in rows if n > last}
    names = " ".join(rows.get(last, [])).lstrip("#").split()
    if names and len(names) == len(rows.get(last + 1, [])) and not is_header(body, last + 1):
        return {last: names, **body}
    return body


def _named(header: Row, body: Rows, reading: Reading) -> pd.DataFrame:
    """Less the nameless columns that are empty or name the rows."""
    usual = usual_rows(body)
    width = max(map(reach, [header, *usual]))
    firsts = [row[0] for row in body.values()]
    if reach(header) == width - 1 and len(header) < len(usual[0]) and pd.Index(firsts).is_unique:
        header = ["", *header] if _is_index(firsts, reading, unsure=True) else [*header, ""]
    width = min(width, len(header) or width)
    for line, row in body.items():
        if len(row) < width or any(row[width:]):
            raise ValueError(
                f"Line {line} has {len(row)} field{'s' * (len(row) > 1)} where the table has "
                f"{width}: {listed(row, 5)}. Mend or delete it, and put quotes around a value "
                "that holds the separator."
            )
    cells = np.array([row[:width] for row in body.values()], dtype=object)
    names: dict[int, str] = {}
    for i, name in enumerate(header[:width] or [""] * width):
        if name and not re.fullmatch(r"Unnamed: [\d.]+", name):
            names[i] = " ".join(name.split())
        elif not any(cells[:, i]):
            continue
        elif header and not names and _is_index(cells[:, i], reading):
            reading.notes.add(f"Dropped column {i + 1}, which only names the rows.")
        else:
            names[i] = f"column {i + 1}"
    columns = distinct(list(names.values()))
    return pd.DataFrame(cells[:, list(names)], list(body), columns, dtype=object)


def distinct(names: list[str]) -> pd.Index:
    columns = pd.Index(names)
    if len(twice := columns[columns.duplicated()].unique()):
        raise ValueError(f"Several columns are named {listed(twice)}. Give each a name of its own.")
    return columns


def _is_index(cells: Collection[str], reading: Reading, unsure: bool = False) -> bool:
    """For a first column that has no name or, if `unsure`, may have none."""
    numbered = pd.Index(cells).is_unique and all(map(str.isdecimal, cells))
    if reading.row_names is not None or not (numbered or unsure):
        return bool(reading.row_names)
    if numbered and max(map(int, cells)) <= 2 * len(cells) - 2:
        return True  # the rows' numbers, though some rows may have been taken out
    raise TwoReadings(
        f"A column has no name, and the first holds {listed(cells, 3)}.",
        ("the first column only names the rows", "row_names", True),
        ("it holds data", "row_names", False),
    )
