"""The record of what was done to a learner's file, and the wording of notes and refusals."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import islice

MAX_CELLS = 20_000_000  # 160 MB as floats
MAX_FEATURES = 100_000


class Notes(dict[str, bool]):
    """Plain sentences, in order, each with whether it is a warning."""

    def add(self, sentence: str, warn: bool = False) -> None:
        self[sentence] = warn


def listed(items: Collection[object], most: int = 10) -> str:
    """The first few items, and how many more there are."""
    shown = ", ".join(map(quoted, islice(items, most)))
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"


def on_lines(numbers: Collection[int]) -> str:
    return f"line{'s' * (len(numbers) > 1)} {listed(numbers)}"


def quoted(item: object) -> str:
    """A name or a cell as a message shows it, cut short if it is long."""
    return repr(item[:60] + "…" if isinstance(item, str) and len(item) > 60 else item)


@contextmanager
def refusing(what: str, remedy: str) -> Iterator[None]:
    """Around a library's reader, which meets a damaged file with any kind of exception."""
    try:
        yield
    except Exception as error:
        cause = quoted(str(error) or repr(error))
        raise ValueError(f"{what} cannot be read ({cause}). {remedy}") from error


def refuse_too_many_cells(rows: int, features: int) -> None:
    """For the formats in which a small file can hold a large matrix."""
    if rows * features > MAX_CELLS or features > MAX_FEATURES:
        raise ValueError(
            f"The table has {rows:,} rows and {features:,} features, and the limit is "
            f"{MAX_CELLS:,} cells and {MAX_FEATURES:,} features. Save fewer of them. For large "
            "sparse data, see lesson 18 (18_gradient_descent.ipynb)."
        )
