"""The labelled rows of a form."""

from collections.abc import Mapping

from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Label, Select


def row(label: str, field: Widget, name: str | None = None, classes: str = "") -> Horizontal:
    return Horizontal(Label(label), field, classes=f"row {classes}", id=name)


def select_row(label: str, name: str, options: Mapping[str, str], value: str) -> Horizontal:
    pairs = [(text, key) for key, text in options.items()]
    return row(label, Select(pairs, value=value, allow_blank=False, id=name, compact=True), f"{name}-row")
