"""The one place where cells become numbers."""

import re
from collections.abc import Container, Iterable

import numpy as np

Fit = dict[str, np.ndarray]  # a column's values, by decimal mark

# Among text, only these exact spellings: "None", "Na" and "-" may well be values there.
MISSING_TEXT = {"", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "?"}
MISSING_NUMBER = {
    spell(word)
    for word in [*MISSING_TEXT, "none", "-", "--", "."]
    for spell in (str, str.lower, str.upper, str.title)
}

# With a decimal point. A number with a decimal comma is one of these with its marks swapped.
SPELLING = r"""
    [+-]?+ (?:
        (?: (?: [0-9]++ | [1-9][0-9]{0,2} (?:[,\ '][0-9]{3})+ )  # whole, perhaps in thousands
            (?: \.[0-9]*+ )?
          | \.[0-9]+
        ) (?: e[+-]?[0-9]+ )?
      | inf | infinity
    )
"""
NUMBER = re.compile(rf"(?aix) {SPELLING}")
NO_NUMBER = re.compile(rf"(?aix) \0 (?! (?: {SPELLING} | (?-i:nan) ) (?:\0|\Z) )")  # in a column
SWAP_MARKS = str.maketrans(".,", ",.")
FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
AS_ASCII = FULL_WIDTH | str.maketrans("−’\xa0\u2009\u202f\u3000", "-'    ") | {ord("∞"): "inf"}
NO_THOUSANDS = str.maketrans("", "", ", '")


def is_number(cell: str) -> bool:
    cell = cell.translate(AS_ASCII)
    return bool(NUMBER.fullmatch(cell) or NUMBER.fullmatch(cell.translate(SWAP_MARKS)))


def is_word(cell: str) -> bool:
    """Neither a number nor a way to write a missing one."""
    return cell not in MISSING_NUMBER and not is_number(cell)


def as_numbers(cells: Iterable[str], gaps: Container[str] = MISSING_NUMBER) -> Fit:
    """Under each mark that fits, or under "" if the cells show none. A gap is NaN."""
    column = "\0".join(["nan" if cell in gaps else cell for cell in cells]).translate(AS_ASCII)
    swapped = column.translate(SWAP_MARKS)
    spellings = {"": column} if swapped == column else {",": swapped, ".": column}
    return {
        mark: np.array(text.translate(NO_THOUSANDS).split("\0"), float)
        for mark, text in spellings.items()
        if not NO_NUMBER.search("\0" + text)
    }


def folded(text: str) -> str:
    """Without letter case, width, spaces and a final full stop."""
    return "".join(text.translate(AS_ASCII).casefold().split()).removesuffix(".")
