"""Columns of cells as numbers or text.

A table is indexed by line number. A column holds strings, unless its format has declared floats.
"""

import numpy as np
import pandas as pd

from svmlearn.files.notes import listed, on_lines
from svmlearn.files.numbers import MISSING_NUMBER, MISSING_TEXT, Fit, as_numbers, is_number
from svmlearn.files.reading import Reading, TwoReadings

USUAL_MARK = {",": ".", " ": ".", ";": ","}  # by separator
MOST_STRAY_WORDS = 10


def typed(table: pd.DataFrame, reading: Reading) -> pd.DataFrame:
    """Floats and text, with NaN for what is missing."""
    for name in reading.nominal:  # the user may want as text what the format declares as floats
        if table[name].dtype == float:
            table[name] = table[name].map("{:.15g}".format).replace("nan", "").astype(object)
    written = table.select_dtypes(exclude=float)
    gaps = MISSING_NUMBER.union(reading.missing)
    cells = dict(zip(written, written.to_numpy().T.tolist(), strict=True))
    fits = {name: as_numbers(cells[name], gaps) for name in cells.keys() - reading.nominal}
    marks = {".", ","}.intersection(map("".join, fits.values()))  # of columns that fit only one
    columns = {}
    for name in cells:
        fit = fits.get(name)
        if fit == {}:
            refuse_stray_words(table[name][~table[name].isin(gaps)], reading)
        if not (fit and _suits_floats(cells[name], values := fit[max(fit)])):
            columns[name] = _text(table[name], reading)
        elif len(fit) == 1:
            columns[name] = values
        else:
            columns[name] = fit[reading.decimal or _decimal_mark(table[name], fit, marks, reading)]
        if (missing := pd.isna(columns[name])).any():
            _report_gaps(table[name][missing], reading)
    table = table.drop(columns=cells).join(pd.DataFrame(columns, table.index))[table.columns]
    infinite = np.isinf(table.select_dtypes(float))
    for name in infinite.columns[infinite.any()]:
        raise ValueError(
            f"Column {name!r} holds an infinite value on line {infinite[name].idxmax()}. Write a "
            "finite number, or mark it as missing."
        )
    return table


def _suits_floats(cells: list[str], values: np.ndarray) -> bool:
    """Not long identifiers, which floats would round, nor a word such as "None" on its own."""
    if np.any(abs(values) >= 2**53):
        return not all(cell.lstrip("+-").isdecimal() for cell in filter(is_number, cells))
    return any(map(is_number, cells)) or MISSING_TEXT.issuperset(cells)


def refuse_stray_words(column: pd.Series, reading: Reading) -> None:
    """A few words among numbers may mark gaps. Many, as in 1, 2, 3+, make a text column."""
    different = column.unique()
    words = [cell for cell in different if not is_number(cell)]
    if not words:
        raise ValueError(
            f"Column {column.name!r} mixes decimal points and decimal commas, as on "
            f"{on_lines(column.index[column.str.contains(',')])}. Use only one."
        )
    lines = column.index[column.isin(words)]
    rare = 2 * len(lines) < len(column) and len(lines) <= max(2, len(column) / 20)
    if len(words) <= MOST_STRAY_WORDS and (rare or len(different) > 5 * len(words)):
        raise TwoReadings(
            f"Column {column.name!r} holds numbers, but also {listed(words)} on "
            f"{on_lines(lines)}. Mend any slip or row of units.",
            ("those cells are missing values", "missing", [*reading.missing, *words]),
            ("the whole column is text", "text", [*reading.text, column.name]),
        )


def _decimal_mark(column: pd.Series, fit: Fit, marks: set[str], reading: Reading) -> str:
    """For a column that fits both, as 1.234 does. `marks` are those of the other columns."""
    point, comma = fit["."], fit[","]
    first = np.argmax(abs(point - comma) > 0)
    cell = column.iloc[first]
    shown = "." if "." in cell else ","
    usual = USUAL_MARK.get(reading.separator or "")
    if marks in ({shown}, {usual}):
        return max(marks)
    if not marks and shown == usual == "." and not any(point == comma):
        return "."
    raise TwoReadings(
        f"Column {column.name!r} is ambiguous: {cell!r} on line {column.index[first]} could have "
        "a decimal mark or a thousands separator.",
        (f"it means {point[first]:g}", "decimal", "."),
        (f"it means {comma[first]:g}", "decimal", ","),
    )


def _text(column: pd.Series, reading: Reading) -> pd.Series:
    gaps = {"", *reading.missing}
    if column.name not in reading.nominal:
        gaps |= MISSING_TEXT
        reading.notes.add(f"Column {column.name!r} is kept as text.")
    return column.infer_objects().mask(column.isin(gaps))


def _report_gaps(gaps: pd.Series, reading: Reading) -> None:
    spelt = " or ".join(repr(cell) if cell else "an empty cell" for cell in sorted(set(gaps)))
    reading.notes.add(
        f"Column {gaps.name!r} has no value on {on_lines(gaps.index)} (written as {spelt})."
    )
