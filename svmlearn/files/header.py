"""Which row, if any, names the columns.

A title is narrower or wider than the table, or has plainer names below it. A header is unlike the
columns that it heads. Where a row could be either of two things, the user is asked.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import islice, pairwise, takewhile
from statistics import median_high, multimode

import numpy as np

from svmlearn.files.notes import listed
from svmlearn.files.numbers import MISSING_NUMBER, as_numbers, is_number, is_word
from svmlearn.files.reading import TwoReadings

Row = Sequence[str]
Rows = dict[int, Row]  # those that hold anything, by line number
SAMPLE = 200  # rows, and columns, from which the layout is judged


def reach(row: Row) -> int:
    """The number of fields, less empty ones at the end."""
    n = len(row)
    while n and not row[n - 1]:
        n -= 1
    return n


def usual_rows(rows: Rows) -> list[Row]:
    """Those of the commonest length."""
    lengths = (len(row) for row in rows.values() if len(row) > 1)
    length = max(multimode(lengths), default=1)
    return [row for row in rows.values() if len(row) == length]


def header_line(rows: Rows) -> int:
    """0 if there is none."""
    usual = usual_rows(rows)[:SAMPLE]
    width = median_high(map(reach, usual))
    full = (  # as wide as the table, and not above a narrower title
        line
        for line, below in pairwise(rows)
        if width <= reach(rows[line]) <= len(usual[0]) and width <= len(rows[below])
    )
    lines = [next(full, min(rows)), *takewhile(partial(_stands_out, rows), islice(full, 9))]
    line = max(lines, key=lambda n: _words(rows[n]))
    names = set(rows[line]) - {""}
    if rivals := [n for n in lines if n > line and len(set(rows[n]) - {"", *names}) >= len(names)]:
        raise TwoReadings(
            "More than one line could be the header.",
            *((f"line {n} names the columns", "header_line", n) for n in [line, *rivals]),
        )
    if verdict := is_header(rows, line):
        return line
    # A header may lack a name or two, as R's does over the names of the rows.
    above = max((n for n in rows if n < line), default=0)
    if above and (len(rows[above]) < width - 1 or _words(rows[above]) < 2):
        above = 0
    if verdict is None:
        raise TwoReadings(
            f"Line {line} could be a header or data: {listed(rows[line], 5)}.",
            ("it names the columns", "header_line", line),
            ("it is a row of data", "header_line", above),
        )
    return above


def is_header(rows: Rows, line: int) -> bool | None:
    """None if the line could hold either names or data.

    Known words and usual numbers speak for data, and the other signs for names. Signs of both
    kinds leave a doubt, unless one kind far outweighs the other.
    """
    signs = _signs(rows, line)
    names, known = signs["word over numbers"], signs["known word"]
    odd, usual = signs["odd number"], signs["usual number"]
    unlike = names + signs["new word"]
    if known and odd + usual:
        return False
    if known >= max(names, 1):
        return None if 3 * unlike > known else False
    numbers = list(filter(is_number, rows[line]))
    counts_up = numbers == list(map(str, range(max(2, len(numbers)))))  # as pandas names columns
    if unlike or not odd + usual or counts_up:
        return None if usual else True
    return None if 3 * odd > usual else False


def _stands_out(rows: Rows, line: int) -> bool:
    """Whether a word in the line is unlike its column, and nothing is like it."""
    signs = set(_signs(rows, line)) - {"word", "odd number"}
    return set() < signs <= {"word over numbers", "new word"}


def _signs(rows: Rows, line: int) -> Counter[str]:
    """Of the cells at both ends of the line, against the rows below it."""
    first = rows[line]
    body = [row for n, row in rows.items() if line < n < 25 * SAMPLE and row != first]
    return Counter(
        _sign(cell, [row[i] for row in body if i < len(row) and row[i]])
        for i, cell in enumerate(first)
        if cell not in MISSING_NUMBER and min(i, len(first) - i) < SAMPLE / 2
    )


def _sign(cell: str, below: list[str]) -> str:
    """How a cell compares with its column. A number is odd if it is far from those below, as a
    wavelength would be, or whole where they are fractions or a few codes, as a year would be."""
    numbers = list(filter(is_number, below[:SAMPLE]))
    numeric = len(numbers) > sum(map(is_word, below[:SAMPLE]))
    if cell in below:
        return "usual number" if numeric and is_number(cell) else "known word"
    repeats = 2 <= len(set(below)) <= 2 * len(below) / 3
    if not numeric:
        return "new word" if repeats else "word"
    if is_word(cell):
        return "word over numbers"
    fit = as_numbers([cell, *numbers])
    far = any(np.ptp(values) > 11 * np.ptp(values[1:]) > 0 for values in fit.values())
    whole = cell.isdecimal() and (repeats or not any(map(str.isdecimal, numbers)))
    return "odd number" if far or whole else "usual number"


def _words(row: Row) -> int:
    return len(set(filter(is_word, row)))
