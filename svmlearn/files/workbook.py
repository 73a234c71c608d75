"""Excel workbooks: one sheet, as rows of cells."""

import io
import re
import unicodedata
import zipfile
from typing import Any

from svmlearn.files.header import Row, Rows
from svmlearn.files.notes import Notes, listed, refusing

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
        if any(map(_has_two_values, rows.values())):
            if others := [other.title for other in sheets if other is not sheet]:
                notes.add(
                    f"Read the sheet {sheet.title!r}, and not {listed(others)}. To read another, "
                    "move it to the front.",
                    warn=True,
                )
            return rows
    raise ValueError("No sheet of this workbook has two columns. Add a label and a feature.")


@refusing("This workbook", SAVE_AGAIN)
def _is_too_large(data: bytes) -> bool:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        return True
    return any(archive.read(part).count(b"<c ") > MAX_SHEET_CELLS for part in archive.namelist())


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
    rows: Any = {line: cells for line, cells in enumerate(texts, 1) if any(cells)}
    for merged in sheet.merged_cells.ranges:  # but a title, or a row with no cell of its own
        for line, column in merged.cells:
            if line in rows and (line > merged.min_row or _has_two_values(rows[line])):
                rows[line][column - 1] = _as_text(merged.start_cell.value)
    return rows


def _has_two_values(row: Row) -> bool:
    return sum(map(bool, row)) > 1


def _as_text(value: object) -> str:
    if isinstance(value, float):  # as 1.2340, the number 1.234 cannot pass for a thousand
        return re.sub(r"\.\d{3}$", r"\g<0>0", repr(value))
    return "" if value is None else unicodedata.normalize("NFC", str(value)).strip()
