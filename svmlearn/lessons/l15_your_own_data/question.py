"""A file's readings, as buttons."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from svmlearn.files.reading import TwoReadings


class Question(widgets.VBox):
    def __init__(self, answer: Callable[[str, Any], object]) -> None:
        super().__init__(layout={"max_width": "638px"})
        self._answer = answer
        self.ask(None)

    def ask(self, refusal: Exception | None) -> None:
        """Show a button for each reading of this refusal, if it has any."""
        self._readings = refusal.readings if isinstance(refusal, TwoReadings) else ()
        self.layout.display = None if self._readings else "none"
        while len(self.children) < len(self._readings):
            button = widgets.Button(button_style="primary", layout={"width": "auto"})
            button.on_click(self._choose)
            self.children += (button,)
        for i, button in enumerate(self.children):
            button.layout.display = None if i < len(self._readings) else "none"
        for button, (clause, *_) in zip(self.children, self._readings, strict=False):
            button.description = clause[0].upper() + clause[1:]

    def _choose(self, button: widgets.Button) -> None:
        if (i := self.children.index(button)) < len(self._readings):
            self._answer(*self._readings[i][1:])
