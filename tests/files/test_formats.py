"""Workbooks, ARFF files and MATLAB files."""

import io
import re
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from scipy.io import savemat
from scipy.sparse import csc_matrix

from svmlearn import load_table
from svmlearn.files import matlab, workbook

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

ROWS = [
    ["island", "bill", "species"],
    ["Biscoe", 39.125, "Adélie"],
    ["Dream", None, "NA"],
    ["Dream", -46, "Adélie"],
]
ARFF = """\
% three birds
@RELATION birds

@attribute island {Biscoe, Dream}
@attribute 'bill' numeric
@attribute species {Adélie, NA}
@data
Biscoe,39.125,Adélie
% the next one was not measured
Dream,?,NA
Dream,-46,Adélie
"""


def assert_birds(X, y):
    features = {"island": ["Biscoe", "Dream", "Dream"], "bill": [39.125, np.nan, -46]}
    pd.testing.assert_frame_equal(X, pd.DataFrame(features))
    pd.testing.assert_series_equal(y, pd.Series(["Adélie", "NA", "Adélie"], name="species"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data"


def save_book(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def edit_sheet(path, pattern, replacement):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    name = "xl/worksheets/sheet1.xml"
    parts[name], edits = re.subn(pattern, replacement, parts[name])
    assert edits
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)


@pytest.mark.parametrize("rows", [ROWS, [["Penguins"], [], *([None, *row] for row in ROWS)]])
def test_a_workbook(path, rows):
    assert_birds(*load_table(save_book(path, birds=rows)))


def test_the_first_sheet_with_a_table_is_read_and_the_others_are_named(path):
    with pytest.warns(UserWarning, match="the sheet 'birds', and not 'about', 'more'"):
        assert_birds(*load_table(save_book(path, about=[["Hello"]], birds=ROWS, more=ROWS[:2])))


def test_a_workbooks_numbers_owe_nothing_to_decimal_commas_in_its_text(path):
    X, _ = load_table(save_book(path, s=[["a", "b", "y"], [1.234, "1,5", 0], [2.345, "2,5", 1]]))
    assert X.to_numpy().tolist() == [[1.234, 1.5], [2.345, 2.5]]


def test_an_error_in_a_workbook_is_named_with_its_row(path):
    with pytest.raises(ValueError, match="'#DIV/0!' on line 6"):
        load_table(save_book(path, birds=[*ROWS, [], ["Dream", "#DIV/0!", "NA"]]))


@pytest.mark.parametrize("size", [b"", b'<dimension ref="A1"/>', b'<dimension ref="A1:XFD99999"/>'])
def test_a_sheets_cells_are_counted_whatever_size_it_declares(path, size, monkeypatch):
    edit_sheet(save_book(path, birds=ROWS), rb"<dimension[^>]*>", size)
    monkeypatch.setattr(workbook, "MAX_SHEET_CELLS", 12)
    assert_birds(*load_table(path))
    monkeypatch.setattr(workbook, "MAX_SHEET_CELLS", 11)  # the filled cells, but not the empty one
    with pytest.raises(ValueError, match="too large"):
        load_table(path)


@pytest.mark.parametrize("limit", ["MAX_SHEET_CELLS", "MAX_UNPACKED_BYTES"])
def test_a_workbook_past_a_limit_is_never_opened(path, limit, monkeypatch):
    monkeypatch.setattr(workbook, limit, 10)
    monkeypatch.delattr(openpyxl, "load_workbook")
    with pytest.raises(ValueError, match="too large"):
        load_table(save_book(path, birds=ROWS))


def test_a_merged_cell_has_its_value_on_each_row_and_a_merged_title_is_a_title(path):
    rows = [["Penguins"], *ROWS[:3], [None, *ROWS[3][1:]]]
    book = openpyxl.load_workbook(io.BytesIO(save_book(path, birds=rows).read_bytes()))
    book.active.merge_cells("A1:C1")
    book.active.merge_cells("A4:A5")
    book.save(path)
    assert_birds(*load_table(path))


def test_merged_cells_add_no_rows(path):
    book = openpyxl.Workbook()
    for row in [*ROWS[:2], [], ["On Dream Island"], *ROWS[2:]]:
        book.active.append(row)
    for cells in ["A2:A3", "B2:B3", "C2:C3", "A4:C4"]:  # a row of double height, and a heading
        book.active.merge_cells(cells)
    book.save(path)
    assert_birds(*load_table(path))
    X, y = load_table(path, label="island")
    assert list(y) == ["Biscoe", "Dream", "Dream"]
    assert "Skipped line 4, a heading or a note: 'On Dream Island'." in X.attrs["notes"]


def test_a_formula_needs_its_saved_value(path):
    save_book(path, birds=[*ROWS[:2], ["Dream", '=""', "NA"], ["Dream", "=0-46", "Adélie"]])
    with pytest.raises(ValueError, match=r"cell B3 has no saved value. Open.*save it"):
        load_table(path)
    edit_sheet(path, rb'<c r="B3">', b'<c r="B3" t="str">')
    edit_sheet(path, rb"0-46</f><v ?(/>|></v>)", b"0-46</f><v>-46</v>")
    assert_birds(*load_table(path))


def test_a_damaged_workbook(path):
    edit_sheet(save_book(path, birds=ROWS), rb"</sheetData>", b"<")
    with pytest.raises(ValueError, match=r"workbook cannot be read.*CSV"):
        load_table(path)


@pytest.mark.parametrize("text", [ARFF, ARFF.replace(",", ", "), ARFF.replace("\n", " \r\n ")])
def test_arff(path, text):
    path.write_bytes(text.encode())
    assert_birds(*load_table(path))


def test_arff_keeps_nominal_codes_as_text_and_drops_unknown_labels(path):
    path.write_text("@relation r\n@attribute a {1,2}\n@attribute y {0,1}\n@data\n1,0\n2,?\n?,1\n")
    with pytest.warns(UserWarning, match="no label: line 6"):
        X, y = load_table(path)
    assert (list(X["a"].fillna("gap")), list(y)) == (["1", "gap"], [0, 1])


def test_a_value_that_arff_declares_is_no_gap(path):
    path.write_bytes(ARFF.replace("Dream", "NA").encode())
    assert list(load_table(path)[0]["island"]) == ["Biscoe", "NA", "NA"]


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("-46,Adélie", "-46,Adélie,7", "Line 11 has more values"),
        ("-46,Adélie", "-46", "cannot be read.*@attribute"),
        ("-46,Adélie", "-46,Gentoo", "Gentoo value not in"),
        ("-46", "inf", "infinite value on line 11"),
        ("{Biscoe, Dream}", "string", "string attributes.*CSV"),
        ("Biscoe,39.125,Adélie", "{1 39.125}", "sparse rows.*CSV"),
        ("@data", "", "cannot be read"),
    ],
)
def test_arff_that_is_refused(path, old, new, message):
    path.write_bytes(ARFF.replace(old, new).encode())
    with pytest.raises(ValueError, match=message):
        load_table(path)


POINTS, CLASSES = np.array([[1.5, 0], [0, -2], [3, 4]]), np.array([1, 0, 1], dtype=np.uint8)


@pytest.mark.parametrize(
    "arrays",
    [
        {"X": POINTS, "y": CLASSES[:, None]},
        {"x": POINTS, "Y": CLASSES > 0},
        {"X": csc_matrix(POINTS), "y": CLASSES},
    ],
)
def test_matlab(path, arrays):
    savemat(path, arrays, appendmat=False, do_compression=True)
    X, y = load_table(path)
    assert X.to_dict("list") == {"feature 1": [1.5, 0, 3], "feature 2": [0, -2, 4]}
    pd.testing.assert_series_equal(y, pd.Series([1, 0, 1], name="y"))


def test_numbers_that_a_format_declares_can_be_kept_as_text(path):
    savemat(path, {"X": [[1.5], [np.nan], [3]], "y": CLASSES}, appendmat=False)
    X, _ = load_table(path, text="feature 1")
    assert list(X["feature 1"].fillna("gap")) == ["1.5", "gap", "3"]


def test_other_matlab_variables_are_named(path):
    savemat(path, {"X": POINTS, "y": CLASSES, "Xval": POINTS}, appendmat=False)
    with pytest.warns(UserWarning, match="other variables: 'Xval'"):
        assert len(load_table(path)[1]) == 3


@pytest.mark.parametrize(
    "arrays, message",
    [
        ({"data": POINTS}, "no numeric X and y among 'data'"),
        ({"X": POINTS, "y": ["a", "b", "a"]}, "no numeric X and y"),
        ({"X": POINTS.T, "y": CLASSES}, r"shape \(2, 3\).*a row for each point"),
        ({"X": POINTS, "y": POINTS}, r"and y \(3, 2\)"),
        ({"X": POINTS * 1j, "y": CLASSES}, "complex"),
    ],
)
def test_matlab_that_is_refused(path, arrays, message):
    savemat(path, arrays, appendmat=False)
    with pytest.raises(ValueError, match=message):
        load_table(path)


def test_a_matlab_matrix_past_the_limit_is_never_loaded(path, monkeypatch):
    savemat(path, {"X": csc_matrix((5000, 5000)), "y": np.ones(5000)}, appendmat=False)
    monkeypatch.delattr(matlab, "loadmat")
    with pytest.raises(ValueError, match=r"5,000 features.*limit is 20,000,000 cells"):
        load_table(path)


def test_a_matlab_file_that_is_cut_short(path):
    savemat(path, {"y": CLASSES, "X": POINTS}, appendmat=False)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(ValueError, match=r"cannot be read.*-v7"):
        load_table(path)
