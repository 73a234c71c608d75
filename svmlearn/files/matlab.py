"""MATLAB files that hold a matrix X, with a row for each point, and a vector y."""

import io
import re
from typing import Any

import numpy as np
import pandas as pd
from scipy.io import loadmat, whosmat
from scipy.sparse import issparse

from svmlearn.files.notes import Notes, listed, refuse_too_many_cells, refusing

NUMERIC = re.compile(r"double|single|u?int\d+|logical|sparse")
SAVE_AGAIN = "In MATLAB or Octave, write it with save('data.mat', 'X', 'y', '-v7')."


def is_matlab(data: bytes) -> bool:
    return bool(re.match(rb"MATLAB \d\.\d MAT-file", data))


def read_matlab(data: bytes, notes: Notes) -> pd.DataFrame:
    """The features, then "y"; indexed by row number."""
    with refusing("This MATLAB file", SAVE_AGAIN):
        found = whosmat(io.BytesIO(data))
    shapes: Any = {name: NUMERIC.fullmatch(kind) and shape for name, shape, kind in found}
    names = [name if name in shapes else name.swapcase() for name in "Xy"]
    if not all(map(shapes.get, names)):
        raise ValueError(f"There are no numeric X and y among {listed(shapes)}. {SAVE_AGAIN}")
    X_shape, y_shape = map(shapes.pop, names)
    if len(X_shape) != 2 or sorted(y_shape) != [1, X_shape[0]]:
        raise ValueError(f"X has shape {X_shape} and y {y_shape}. Give both a row for each point.")
    refuse_too_many_cells(*X_shape)

    with refusing("This MATLAB file", SAVE_AGAIN):
        arrays = loadmat(io.BytesIO(data), variable_names=names, spmatrix=False)
        X, y = (a.toarray() if issparse(a) else a for a in map(arrays.get, names))
        values = np.column_stack([X, y.ravel()]).astype(float, casting="same_kind")
    notes.add("Read X and y from a MATLAB file. A line is a row of X.")
    if shapes:
        notes.add(f"Left out the other variables: {listed(shapes)}.", warn=True)
    columns = [*(f"feature {j + 1}" for j in range(X.shape[1])), "y"]
    return pd.DataFrame(values, range(1, len(X) + 1), columns)
