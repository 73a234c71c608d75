"""Excel workbooks: one sheet, as rows of cells."""

import io
import re
import unicodedata
import zipfile
from typing import Any

from svmlearn.files.header import Rows
from svmlearn.files.notes import Notes, listed, quoted, refusing

MAX_SHEET_CELLS = 1_000_000  # a workbook takes far longer a cell than any other format
MAX_UNPACKED_BYTES = 100_000_000
SAVE_AGAIN = "Save the sheet as xlsx, with no password, or as CSV. If it is an archive, unpack it."
TOO_LARGE = "The workbook is too large: over a million cells a sheet, or 100 MB. Save it as CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheet(data: bytes, notes: Notes) -> Rows:
    """The first visible sheet that has more than one column. Formulas give their saved values."""
    import openpyxl  # slow to import, and seldom needed

    if _is_too_large(data):
        raise ValueError(TOO_LARGE)
    with refusing("This workbook", SAVE_AGAIN):
        book = openpyxl.load_workbook(io.BytesIO(data), data_only=True)
        formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sheets:
        rows = _rows(sheet, formulas[sheet.title])
        if any(sum(map(bool, cells)) > 1 for cells in rows.values()):
            if others := [other.title for other in sheets if other is not sheet]:
                notes.add(
                    f"Read the sheet {sheet.title!r}, and not {listed(others)}. To read another, "
                    "move it to the front.",
                    warn=True,
                )
            return _unmerged(rows, sheet, notes)
    raise ValueError("No sheet of this workbook has two columns. Add a label and a feature.")


@refusing("This workbook", SAVE_AGAIN)
def _is_too_large(data: bytes) -> bool:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        return True
    sheets = (name for name in archive.namelist() if "worksheets/" in name)
    return any(archive.read(name).count(b"<c ") > MAX_SHEET_CELLS for name in sheets)


def _rows(sheet: Any, formulas: Any) -> Rows:
    height, width = sheet.max_row, sheet.max_column
    if height * width > MAX_SHEET_CELLS:
        raise ValueError(TOO_LARGE)
    for row in formulas.iter_rows(max_row=height, max_col=width):
        for saved in (sheet[cell.coordinate] for cell in row if cell.data_type == "f"):
            if saved.value is None and saved.data_type == "n":
                raise ValueError(
                    f"The formula in cell {saved.coordinate} has no saved value. Open the workbook "
                    "in a spreadsheet program, and save it."
                )
    texts = (list(map(_as_text, values)) for values in sheet.values)
    return {line: cells for line, cells in enumerate(texts, 1) if any(cells)}


def _unmerged(rows: Any, sheet: Any, notes: Notes) -> Rows:
    """A merged cell has its value on each row that it spans, but makes no row of its own."""
    for merged in sheet.merged_cells.ranges:
        top, text = merged.min_row, _as_text(merged.start_cell.value)
        if merged.size["columns"] > 1 and list(filter(None, rows.get(top, []))) == [text]:
            notes.add(f"Skipped line {top}, a heading or a note: {quoted(text)}.")
            del rows[top]
        for line, column in merged.cells:
            if line in rows:
                rows[line][column - 1] = text
    return rows


def _as_text(value: object) -> str:
    if isinstance(value, float):  # as 1.2340, the number 1.234 cannot pass for a thousand
        return re.sub(r"\.\d{3}$", r"\g<0>0", repr(value))
    return "" if value is None else unicodedata.normalize("NFC", str(value)).strip()
