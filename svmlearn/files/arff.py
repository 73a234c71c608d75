"""Weka's ARFF files, which declare each column's name and type above the data."""

import html
import io
import re

import pandas as pd
from scipy.io.arff import loadarff

from svmlearn.files.layout import NO_ROWS
from svmlearn.files.notes import refusing
from svmlearn.files.reading import Reading

VALUE = re.compile(r"""'(?:\\.|[^'])*'|"[^"]*"|[^,\s][^,]*""")
REMEDY = "Check each @attribute. With string attributes, escapes or sparse rows, save it as CSV."


def is_arff(text: str) -> bool:
    return bool(re.match(r"(?:\s*+%.*+)*+\s*@relation\s", text, re.I))


def read_arff(text: str, reading: Reading) -> pd.DataFrame:
    """Numeric attributes as floats and the others as strings, indexed by line number."""
    numbered = enumerate(map(str.strip, text.split("\n")), 1)
    lines = {n: line for n, line in numbered if line and not line.startswith("%")}
    # SciPy keeps only ASCII, so other letters pass through it as character references.
    plain = "\n".join(lines.values()).replace("&", "&amp;").encode("ascii", "xmlcharrefreplace")
    with refusing("This ARFF file", REMEDY):
        table = pd.DataFrame(loadarff(io.StringIO(plain.decode()))[0])
    if table.empty:
        raise ValueError(NO_ROWS)

    table.index = list(lines)[-len(table) :]
    for n in table.index:  # SciPy would drop the extra values without a word
        if len(VALUE.findall(lines[n])) > table.shape[1]:
            raise ValueError(f"Line {n} has more values than there are attributes. Delete some.")
    table.columns = [html.unescape(name).strip("'\"") for name in table]
    for name in table.select_dtypes(exclude=float):
        table[name] = table[name].map(_as_text).astype(object)
        reading.nominal.add(name)
    reading.notes.add("Read an ARFF file. Nominal attributes are text, and ? is a missing value.")
    return table


def _as_text(value: object) -> str:
    text = html.unescape(value.decode()) if isinstance(value, bytes) else str(value)
    return "" if text in ("?", "NaT") else text.strip()
