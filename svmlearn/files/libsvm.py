"""LIBSVM files: a label, then index:value pairs, on each line."""

import io
import re

import pandas as pd
from sklearn.datasets import load_svmlight_file

from svmlearn.files.notes import Notes, quoted, refuse_too_many_cells

LINE = re.compile(r"(?m)^[^\s:,;|]+(?:,\d+)*(?: (?:\d+|qid):[^\s:,;|]+)*$")
HEADER = re.compile(r"\S+ [^:\n]*\n")
FIRST_PAIRS = re.compile(r" [01]:\S+ [12]:.*$")


def _data_lines(text: str) -> dict[int, str]:
    """The lines that hold data, by number, without comments or odd spaces."""
    lines = (" ".join(line.partition("#")[0].split()) for line in text.split("\n"))
    return {number: line for number, line in enumerate(lines, 1) if line}


def is_libsvm(text: str) -> bool:
    """Whether most of the first lines fit, so that one bad line is still reported as LIBSVM."""
    sample = "\n".join(_data_lines(text[:100_000]).values())
    if HEADER.match(sample) and not FIRST_PAIRS.search(sample):
        return False  # a table that holds times of day
    fitting = LINE.findall(sample)
    return 2 * len(fitting) > sample.count("\n") and ":" in "".join(fitting)


def read_libsvm(text: str, notes: Notes) -> pd.DataFrame:
    """The features, zeros written out, then "label"; indexed by line number."""
    lines = _data_lines(text)
    stream = io.BytesIO("\n".join(lines.values()).encode())
    try:
        matrix, labels = load_svmlight_file(stream, zero_based=True)
    except (ValueError, OverflowError) as error:
        number = list(lines)[-1 - len(stream.readlines())]  # scikit-learn stops at the bad line
        raise ValueError(
            f"Line {number} of this LIBSVM file cannot be read ({quoted(str(error))}). Write one "
            "numeric label, then index:value pairs in rising order: '1 1:0.5 3:2'."
        ) from error
    first = int(matrix.indices.min(initial=1))  # the features count from 0 or from 1
    refuse_too_many_cells(len(labels), matrix.shape[1] - first)
    notes.add("Read a LIBSVM file. An absent feature is 0, and a qid is no feature.")
    features = pd.DataFrame(matrix.toarray(), list(lines)).loc[:, first:]
    return features.add_prefix("feature ").assign(label=labels)
