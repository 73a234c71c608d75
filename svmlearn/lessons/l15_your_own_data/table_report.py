"""What was read from a learner's file, as HTML in which their words stay text."""

from collections.abc import Iterable
from html import escape

import pandas as pd
from pandas.api.types import is_numeric_dtype

from svmlearn.files.notes import Notes, listed

MAX_LINES = 100
BOX = (
    "max-height: 190px; max-width: 620px; overflow: auto; line-height: 1.4; padding: 2px 6px; "
    "border: 1px solid var(--jp-border-color2, #ccc)"
)


def report_html(X: pd.DataFrame | None, notes: Notes) -> str:
    """The warnings, a line for each feature, and the remaining notes."""
    others = [sentence for sentence, warn in notes.items() if not warn]
    parts = [f"<div><b>{escape(sentence)}</b></div>" for sentence in notes if notes[sentence]]
    if X is not None:
        rows = [_row("th", ["feature", "read as", "missing", "values"])]
        rows += [_row("td", _describe(column)) for _, column in X.iloc[:, :MAX_LINES].items()]
        parts.append(f"<table>{''.join(rows)}</table>")
        if X.shape[1] > MAX_LINES:
            others.insert(0, f"And {X.shape[1] - MAX_LINES:,} more features.")
    parts += [f"<div>{escape(sentence)}</div>" for sentence in others]
    return f'<div style="{BOX}">{"".join(parts)}</div>' if parts else ""


def _describe(column: pd.Series) -> list[object]:
    if is_numeric_dtype(column):
        kind, values = "numbers", f"{column.min():g} to {column.max():g}"
    else:
        kind, values = "text", listed(sorted(column.dropna().unique()), 4)
    return [column.name, kind, f"{column.isna().sum():,}", values]


def _row(tag: str, cells: Iterable[object]) -> str:
    start = f'<{tag} style="text-align: left; padding-right: 16px">'
    return f"<tr>{''.join(f'{start}{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"
