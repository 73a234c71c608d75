"""A learner's own file, as features and labels. No value is ever a guess."""

import os
import re
import unicodedata
import warnings
from pathlib import Path
from typing import Any

import charset_normalizer
import numpy as np
import pandas as pd

from svmlearn.files.arff import is_arff, read_arff
from svmlearn.files.columns import typed
from svmlearn.files.delimited import read_rows
from svmlearn.files.labels import as_classes
from svmlearn.files.layout import ONE_COLUMN, table_in
from svmlearn.files.libsvm import is_libsvm, read_libsvm
from svmlearn.files.matlab import is_matlab, read_matlab
from svmlearn.files.notes import listed, on_lines, quoted, refusing
from svmlearn.files.numbers import as_numbers, folded, is_number
from svmlearn.files.reading import Reading
from svmlearn.files.summary import without_summary
from svmlearn.files.workbook import is_workbook, read_sheet

MAX_BYTES = 50_000_000
# Left to choose among all encodings, the detector garbles tables that are mostly numbers.
ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp932"]
JSON_OR_MARKUP = re.compile(r'\s*(\{\s*"|\[\s*[\[{]|<(\?xml|!doctype|html|table))', re.I)


def load_table(
    path: str | os.PathLike[str],
    label: str | None = None,
    encoding: str | None = None,
    **answers: Any,
) -> tuple[pd.DataFrame, pd.Series]:
    """Read a table of text, or an xlsx, ARFF, MATLAB or LIBSVM file, as `X` and labels `y`.

    `label` names the column to predict; by default it is the last. `X.attrs["notes"]` lists what
    was done. A file with two readings raises a ValueError that names the answer to pass.
    """
    reading = Reading(encoding, **answers)
    X, y = features_and_labels(read_cells(path, reading), label, reading)
    for sentence in filter(reading.notes.get, reading.notes):
        warnings.warn(sentence, stacklevel=2)
    X.attrs["notes"] = list(reading.notes)
    return X, y


def read_cells(path: str | os.PathLike[str], reading: Reading) -> pd.DataFrame:
    """The table by line number, before its label is chosen and its strings are judged."""
    file = Path(os.path.expanduser(str(path)))
    if not os.path.isfile(file):
        raise ValueError(f"There is no file {quoted(str(path))}. A path starts in {Path.cwd()}.")
    if file.stat().st_size > MAX_BYTES:
        raise ValueError(f"The limit is {MAX_BYTES / 1e6:g} MB a file. Save a sample of its rows.")
    with refusing("This file", "Check its permissions, and close it in other programs."):
        data = file.read_bytes()
    if is_workbook(data):
        return table_in(read_sheet(data, reading.notes), reading)
    if is_matlab(data):
        return read_matlab(data, reading.notes)
    text = decode(data, reading)
    if re.search(r"[\0-\x08\x0e-\x1f]", text) or JSON_OR_MARKUP.match(text):
        raise ValueError(
            "The file is binary, damaged, JSON or a web page. Save it as CSV in UTF-8."
        )
    if is_arff(text):
        return read_arff(text, reading)
    if is_libsvm(text):
        return read_libsvm(text, reading.notes)
    return table_in(read_rows(text, reading), reading)


def decode(data: bytes, reading: Reading) -> str:
    # The scores are made for prose: by them a table is noise, and valid UTF-8 can come second.
    matches = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=10)
    best = min(matches, key=lambda m: "utf_8" not in m.could_be_from_charset, default=None)
    encoding = reading.encoding or (best.encoding if best else "utf_8")
    with refusing("This text", "If it is not binary, name its encoding, such as cp1251."):
        text = unicodedata.normalize("NFC", data.decode(encoding).lstrip("\ufeff"))
    if not re.match("(?i)utf", encoding) and (word := re.search(r"\w{,20}[^\0-\x7f]\w*", text)):
        reading.notes.add(
            f"Read the text as {encoding}, which gives {quoted(word[0])}. If that looks garbled, "
            "name the right encoding, such as cp1251 for Russian.",
            warn=not reading.encoding,
        )
    return re.sub("\r\n?", "\n", text)


def features_and_labels(
    table: pd.DataFrame, label: str | None, reading: Reading
) -> tuple[pd.DataFrame, pd.Series]:
    if table.shape[1] < 2:
        raise ValueError(ONE_COLUMN)
    name = last_column(table) if label is None else find_column(table, label)
    reading.nominal.discard(name)  # classes may be numbers all the same
    reading.nominal.update(find_column(table, column) for column in reading.text)
    table = without_summary(table, name, reading)
    rows = _labelled(table, name, reading)
    if label is None:
        reading.notes.add(f"Took the last column, {name!r}, as the label.")
        if 2 * len(rows) < len(table):
            raise ValueError(f"The last column, {name!r}, is mostly empty. Pass label= a name.")
    if rows[name].dtype == object:
        rows[name] = as_classes(rows[name], reading)
    rows = typed(rows, reading)
    # A missing value such as −999 may be spelt in many ways.
    if codes := [as_numbers([n]).popitem()[1][0] for n in filter(is_number, reading.missing)]:
        rows = _labelled(rows.mask(rows.isin(codes)), name, reading)
    X = rows.reset_index(drop=True)
    y = X.pop(name)
    if y.dtype == float and all(y == y.astype("int64")):
        y = y.astype("int64")
    return X, y


def _labelled(table: pd.DataFrame, label: str, reading: Reading) -> pd.DataFrame:
    """Without the rows that have no label."""
    lines = table.index[table[label].isin([np.nan, "", *reading.missing])]
    if len(lines) == len(table):
        raise ValueError(f"The label column {label!r} is empty. Choose another label.")
    if len(lines):
        reading.notes.add(
            f"Dropped {len(lines):,} of {len(table):,} rows with no label: {on_lines(lines)}.",
            warn=True,
        )
    return table.drop(lines)


def last_column(table: pd.DataFrame) -> str:
    """Not counting remarks: a column with no name, in which most cells are empty."""
    for name in reversed(table.columns):
        if not re.fullmatch(r"column \d+", name) or (table[name] != "").mean() > 0.5:
            break
    return name


def find_column(table: pd.DataFrame, name: str) -> str:
    if name in table:
        return name
    matches = [column for column in table if folded(column) == folded(str(name))]
    if len(matches) != 1:
        names = listed(matches or table.columns, 30)
        raise ValueError(f"No column is named {name!r}. Choose one of {names}.")
    return matches[0]
