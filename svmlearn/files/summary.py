"""Last rows that may sum up a table, and be no part of it."""

import re

import numpy as np
import pandas as pd

from svmlearn.files.notes import on_lines
from svmlearn.files.numbers import as_numbers, is_number
from svmlearn.files.reading import Reading, TwoReadings

MOST_ROWS = 5  # a sum or a mean, then perhaps a minimum and so on
TOTAL = re.compile(r"((grand )?totals?|sum|summe|gesamt|合計|総計):?", re.I)


def without_summary(table: pd.DataFrame, label: str, reading: Reading) -> pd.DataFrame:
    count = reading.summary_rows
    if count is None and all(table.dtypes == "object"):
        _refuse_summary(table, table[label].tolist())
    if not count:
        return table
    if count >= len(table):
        raise ValueError(f"The table has only {len(table)} rows. Give fewer summary_rows.")
    reading.notes.add(f"Dropped the summary on {on_lines(table.index[-count:])}.")
    return table.iloc[:-count]


def _refuse_summary(table: pd.DataFrame, labels: list[str]) -> None:
    cells = table.to_numpy()
    for count in range(min(MOST_ROWS, len(table) - 2), 0, -1):
        if not any(labels[-count:]):
            return  # the rows are dropped under either reading
        row, above = cells[-count], cells[:-count]
        first = np.argmax(row != "")
        named = TOTAL.fullmatch(row[first]) and row[first] not in above[:, first]
        ordinary = labels[-count] in labels[:-count]
        likely = (count == 1 and len(above) > 3) if ordinary else count < len(above)
        if named or (likely and _sums_up(row, above, ordinary)):
            lines = table.index[-count:]
            raise TwoReadings(
                f"Line {lines[0]} looks like the sum or the mean of the rows above it.",
                (f"a summary takes up {on_lines(lines)}", "summary_rows", count),
                ("every row is data", "summary_rows", 0),
            )


def _sums_up(row: np.ndarray, above: np.ndarray, ordinary: bool) -> bool:
    """To the digits shown. A row of an ordinary class must be exact, and beyond chance."""
    varies = False
    for cell, column in zip(row, above.T, strict=True):
        if not (fit := is_number(cell) and as_numbers([cell, *column])):
            continue
        values = pd.Series(fit[max(fit)])
        last = values.pop(0)
        decimals = len(re.sub(r"^[^.,]*.?", "", cell))
        rounding = 0 if ordinary else 0.5 * 0.1**decimals
        if not np.isclose([values.sum(), values.mean()], last, rtol=1e-9, atol=rounding).any():
            return False
        varies |= values.nunique() > 1 and not (ordinary and last in set(values))
    return varies
