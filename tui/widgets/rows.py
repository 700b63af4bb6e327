"""The labelled rows of a form."""

from collections.abc import Iterator, Mapping

from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Label, Select

from companion.config.style import Style
from prompts.load import ratings

TOO_MANY_TOPICS = "Rule out up to 30 short topics, with commas between them."


def row(
    label: str, field: Widget, name: str | None = None, classes: str = "", beside: Widget | None = None
) -> Horizontal:
    return Horizontal(Label(Content(label)), field, *([beside] if beside else []), classes=f"row {classes}", id=name)


def text_field(name: str, value: str | None = None, hint: str = "") -> Input:
    return Input(value, hint, id=name, compact=True)


def select(name: str, options: Mapping[str, str], value: str, classes: str = "") -> Select[str]:
    pairs = [(Content(text), key) for key, text in options.items()]
    return Select(pairs, value=value, allow_blank=False, id=name, classes=classes, compact=True)


def select_row(label: str, name: str, options: Mapping[str, str], value: str) -> Horizontal:
    return row(label, select(name, options, value), f"{name}-row")


def limit_rows(style: Style) -> Iterator[Horizontal]:
    rated = {key: f"{key.title()}: {each.blurb}" for key, each in ratings().ratings.items()}
    yield select_row("Rating", "rating", rated, style.rating)
    yield row("Rule out", text_field("avoid", ", ".join(style.avoid), "optional topics, such as: divorce, spiders"))
