"""Cuts text into rows of cells, at whichever separator it uses."""

import csv
import io
import re
from collections import Counter
from itertools import filterfalse

from svmlearn.files.header import SAMPLE, Rows
from svmlearn.files.numbers import is_number
from svmlearn.files.reading import Reading, TwoReadings

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "vertical bars", " ": "spaces"}
SEP_LINE = re.compile(r'(?i)"?sep=([^\w"\n])"?[,;\t ]*(?=\n)')  # as Excel reads it
QUOTED = r'"(?:[^"]++|"")*+"'
QUOTED_TAB = re.compile(r'(^|\t)"[^"\t]*\t[^"]*"(\t|$)')
STRAY_QUOTE = re.compile(r'(?<![^\t\n])"(?!([^"\t\n]|"")*+"(?![^\t\n]))')  # it encloses no cell


def read_rows(text: str, reading: Reading) -> Rows:
    if declared := SEP_LINE.match(text):
        reading.separator = reading.separator or declared[1]
        text = text[declared.end() :]
    sample = re.sub(r'"[^"]*"', "text", text[:1_000_000])
    lines = list(filter(str.strip, sample.split("\n")))[:SAMPLE] or [""]
    separator = reading.separator = reading.separator or _find_separator(lines)
    reading.notes.add(f"Read a table separated by {SEPARATORS.get(separator, repr(separator))}.")
    if separator == " ":
        text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    if separator == "\t" and _even(lines, "\t+") > _even(lines, "\t"):  # lined up by eye
        text = re.sub("\t+", "\t", text)
    if '"' in text:
        text = _with_plain_quotes(text, separator)
    return _split(text, separator)


def _even(lines: list[str], separator: str) -> int:
    """How many of the lines this pattern cuts into equally many fields."""
    cuts = Counter(len(re.findall(separator, line)) for line in lines)
    del cuts[0]
    return max(cuts.values(), default=0)


def _find_separator(lines: list[str]) -> str:
    """The one that cuts the lines most evenly. Spaces come last, as values hold them too."""
    bare = list(map(_bare, lines))

    def votes(separator: str) -> tuple[int, int]:
        cells = map(str.strip, bare[-1].split(separator))
        return _even(bare, re.escape(separator)), sum(map(is_number, cells))

    best, second, *_ = sorted("\t;,|", key=votes, reverse=True)
    cut = [line for line in lines if best in line]
    if best not in lines[-1] and 2 * len(cut) <= len(lines):
        return " "
    if votes(best) == votes(second):
        raise TwoReadings(
            "The lines can be cut into columns in two ways.",
            *((f"{SEPARATORS[s]} separate the columns", "separator", s) for s in (best, second)),
        )
    if best == "\t":  # unless tabs and spaces together line up the columns
        lined_up = bool(re.search(r"\d\.?  +-?\.?\d[\d.,eE+-]*(?!\S)", bare[-1]))
        by_tabs = max(_even(cut, "\t"), _even(cut, "\t+"))
        return " " if _even(cut, r"\S+") + lined_up > by_tabs else best
    return _commas_or_spaces(bare) if best == "," and _has_decimal_commas(cut[-1]) else best


def _bare(line: str) -> str:
    """Without padding, or a comma that may be a decimal mark: neither gets a vote."""
    line = re.sub(r"(?<=[,;])\t+", "", line).strip()
    return re.sub(r"(?<=\d),(?=\d)", ".", line) if re.search("[;\t|]", line) else line


def _has_decimal_commas(line: str) -> bool:
    """Whether it has commas, and each could be a decimal mark."""
    words = (word for word in line.split() if "," in word)
    return "," in line and all(is_number(word) and not word.endswith(",") for word in words)


def _commas_or_spaces(lines: list[str]) -> str:
    """The nearest line that is not in doubt may tell."""
    above = next(filterfalse(_has_decimal_commas, reversed(lines)), "")
    *firsts, last = lines[-1].split()
    if "," in above or not (firsts or above):
        return ","
    if firsts and ("," in "".join(firsts) or len(above.split()) == len(firsts) + 1):
        return " "
    columns = "spaces separate the columns" if firsts else "the file has only one column"
    raise TwoReadings(
        f"The comma in {last!r} could be a decimal mark or a separator.",
        (f"it is a decimal mark, and {columns}", "separator", " "),
        ("it separates two columns", "separator", ","),
    )


def _with_plain_quotes(text: str, separator: str) -> str:
    """A space before a quote hides it from the csv module, so only stray quotes may have one."""
    edge = re.escape(separator) + r"\n"
    space = rf"[^\S{edge}]*+"
    text = re.sub(rf"(?<![^{edge}]){space}({QUOTED}){space}(?![^{edge}])", r"\1", text)
    if separator == "\t":  # often written with no quoting, and then every line has as many tabs
        lines = re.findall(r'(?m)^.*["\t].*', text)
        if _even(lines, "\t") == len(lines) and not all(map(QUOTED_TAB.search, lines)):
            return STRAY_QUOTE.sub(' "', text)
    return text


def _split(text: str, separator: str) -> Rows:
    """The csv module, unlike pandas, tells each row's line and length."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
    rows: Rows = {}
    line = 1
    try:
        for fields in reader:
            if any(cells := tuple(map(str.strip, fields))):  # lists would slow garbage collection
                rows[line] = cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f"The row that starts on line {line} has an unmatched quotation mark or an overlong "
            f'cell ({error}). Close the quote, and write a quote inside a cell as "".'
        ) from None
    return rows
