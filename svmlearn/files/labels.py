"""Which spellings in the label are one class."""

import re
from collections import Counter, defaultdict

import pandas as pd

from svmlearn.files.columns import refuse_stray_words
from svmlearn.files.notes import listed
from svmlearn.files.numbers import MISSING_TEXT, as_numbers, folded, is_number
from svmlearn.files.reading import Reading, TwoReadings


def as_classes(label: pd.Series, reading: Reading) -> pd.Series:
    """Each class under its commonest spelling. No word, not even NA, means "missing" here."""
    spellings = list(dict(Counter(label).most_common()))
    is_text = label.name in reading.nominal
    fit = {} if is_text or not all(map(is_number, spellings)) else as_numbers(spellings)
    if not (is_text or fit):
        refuse_stray_words(label, reading)
    if unknown := sorted(MISSING_TEXT.intersection(spellings)):
        reading.notes.add(f"The label {label.name!r} has {listed(unknown)}, kept as a class.")

    groups = defaultdict(list)
    meanings = zip(*fit.values(), strict=True) if fit else map(folded, spellings)
    for meaning, cell in zip(meanings, spellings, strict=True):
        groups[meaning].append(cell)
    answer = reading.merge_spellings
    may_merge = fit or len(groups) > 1  # AA, Aa and aa, on their own, cannot be meant as one class
    for alike in groups.values():
        if len(alike) > 1 and (may_merge if answer is None else answer):
            if not answer and len(set(map(_plain, alike))) > 1:
                raise TwoReadings(
                    f"The label has {listed(alike)}, which are nearly alike.",
                    ("they are one class", "merge_spellings", True),
                    ("they are different classes", "merge_spellings", False),
                )
            reading.notes.add(f"Read {listed(alike)} in the label as one class.", warn=True)
            label = label.replace(alike, alike[0])
    if not fit or label.nunique() > len(groups):
        reading.nominal.add(label.name)
    return label


def _plain(cell: str) -> str:
    """Without what surely makes no new class, as in Yes and yes, or in +1 and 1.0.

    The capital in M or AaBb may mean something, and so may the zero in 01 or 1.10.
    """
    plain = folded(cell)
    if is_number(cell):
        return re.sub(r"^\+|[.,]0*$", "", plain)
    usual = cell.lower(), cell.upper(), cell.capitalize(), cell.title()
    return plain if cell in usual and len(set(plain)) > 1 else cell
