"""What the user has said about a file, and how to ask for more."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from svmlearn.files.notes import Notes


@dataclass
class Reading:
    """The arguments of `load_table`, and what is found out on the way."""

    encoding: str | None = None
    separator: str | None = None
    header_line: int | None = None
    row_names: bool | None = None
    summary_rows: int | None = None
    decimal: str | None = None
    missing: Sequence[str] = ()
    text: Sequence[str] = ()
    merge_spellings: bool | None = None

    def __post_init__(self) -> None:
        self.notes = Notes()
        self.nominal: set[str] = set()  # the columns that stay text
        self.missing, self.text = as_list(self.missing), as_list(self.text)
        if self.decimal not in (None, ".", ","):
            raise ValueError(f"decimal must be '.' or ','; got {self.decimal!r}.")
        if self.separator is not None and len(str(self.separator)) != 1:
            raise ValueError(f"separator must be one character; got {self.separator!r}.")
        if not all(str(n or 0).isdecimal() for n in (self.header_line, self.summary_rows)):
            raise ValueError("header_line and summary_rows must be whole numbers, from 0 up.")


class TwoReadings(ValueError):
    """Each reading is a clause, and the keyword argument and value that choose it."""

    def __init__(self, cause: str, *readings: tuple[str, str, Any]) -> None:
        ways = (f"If {clause}, pass {name}={value!r}." for clause, name, value in readings)
        super().__init__(" ".join([cause, *ways]))
        self.cause, self.readings = cause, readings


def as_list(words: Any) -> list[str]:
    return [str(word) for word in ([words] if np.isscalar(words) else words)]
