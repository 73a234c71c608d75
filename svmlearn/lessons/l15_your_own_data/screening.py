"""Judges whether a table suits a classifier, and leaves out what would make its score dishonest."""

from collections.abc import Sequence

import pandas as pd
from pandas.api.types import is_float_dtype

from svmlearn.files.notes import Notes, listed
from svmlearn.files.reading import as_list
from svmlearn.lessons.l15_your_own_data.classes import (
    in_large_classes,
    refuse_what_is_no_class,
    report_rare_classes,
)
from svmlearn.lessons.l15_your_own_data.copies import copies
from svmlearn.lessons.l15_your_own_data.features import faults, rising_columns


def screen_table(
    X: pd.DataFrame,
    y: pd.Series,
    leave_out: str | Sequence[str] = (),
    keep: str | Sequence[str] = (),
    repeats: str | None = None,
) -> tuple[pd.DataFrame, pd.Series]:
    """The rows and columns that can give an honest score. `X.attrs["notes"]` says what was done.

    The columns in `leave_out` go, and so do useless ones and identifiers, but for those in `keep`.
    If many rows repeat, `repeats` must say whether they are "copies" or "separate" cases.
    """
    if not isinstance(X, pd.DataFrame) or len(X) != len(y) or pd.isna(y).any():
        raise ValueError("Give a DataFrame X, and in y a label for each of its rows.")
    y = pd.Series(list(y), X.index, name=getattr(y, "name", None) or "y")
    notes = Notes()
    X, y = screen(X.rename(columns=str), y, notes, as_list(leave_out), as_list(keep), repeats)
    X.attrs["notes"] = list(notes)
    return X, y


def screen(
    X: pd.DataFrame,
    y: pd.Series,
    notes: Notes,
    leave_out: Sequence[str] = (),
    keep: Sequence[str] = (),
    repeats: str | None = None,
) -> tuple[pd.DataFrame, pd.Series]:
    """`screen_table`, with its notes kept apart, so that they outlast a refusal."""
    if unknown := [name for name in [*leave_out, *keep] if name not in [*X, y.name]]:
        raise ValueError(
            f"There is no column {listed(unknown)} to leave out or keep. The features are "
            f"{listed(list(X), 30)}."
        )
    refuse_what_is_no_class(y)
    if leave_out:
        notes.add(f"Left out {listed(leave_out)}, as you asked.")
    X = _useful(X.drop(columns=list(leave_out), errors="ignore"), y, keep, notes)
    rows = ~copies(X, y, repeats, notes)
    rows[rows] = in_large_classes(y[rows], notes).to_numpy()
    if not rows.all():  # a column may show what it is only now
        X, y = _useful(X[rows], y[rows], keep, notes), y[rows]
    classes = y.factorize()[0]
    if rising := [name for name in rising_columns(X, classes) if name not in keep]:
        notes.add(
            f"Kept {listed(rising)}, rising or falling from row to row. Leave out a column that "
            "only numbers the rows.",
            warn=True,
        )
    report_rare_classes(y, notes)
    # scikit-learn takes fractions for measurements, however few of them there are.
    return X, y.astype(str) if is_float_dtype(y) else y


def _useful(X: pd.DataFrame, y: pd.Series, keep: Sequence[str], notes: Notes) -> pd.DataFrame:
    useless = faults(X.drop(columns=list(keep), errors="ignore"), y)
    reasons = [
        f"Left out {listed([name for name in useless if useless[name] == fault])}: {fault}"
        for fault in dict.fromkeys(useless.values())
    ]
    if len(useless) == X.shape[1]:
        why = " ".join(reasons) or "Leave out fewer columns."
        raise ValueError(f"No feature is left to learn from. {why}")
    for reason in reasons:
        notes.add(reason, warn=True)
    return X.drop(columns=list(useless))
