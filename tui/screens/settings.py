"""Chooses the model, tests the connection, and sets caps."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button, Input, Select, Static

from companion.config.catalogue import BOTH_SIZES, STANDARD
from companion.config.embedded_model import NONE, as_typed, check_gguf, model_for, standard, to_play
from companion.config.providers import OPENAI, PROVIDERS, provider_at
from companion.config.settings import Settings
from companion.doctor import model_names, trial
from companion.llm.manager import ModelManager
from companion.problems import Problem, first_fault
from engine.text.plain import plain
from tui.screens.page import FormPage, scrolling_page
from tui.widgets.menu import Menu
from tui.widgets.rows import row, select_row, text_field

ChangedSettings = dict[str, Any]

_OTHER, _GGUF, _DECK = "other", "gguf", NONE
_PRESETS = {provider.name: provider for provider in PROVIDERS}
_NUMBERS = {"timeout": "Seconds a turn", "token_cap": "Token cap", "cost_cap": "Cost cap, $"}
_JUDGES = {
    "auto": "The local scorer, joined by a model known to help",
    "local": "The local scorer alone",
    "model": "The model alone",
    "blend": "Both, whatever the model",
}
_LABELS = {**_NUMBERS, "base_url": "Address", "api_key": "API key"}
_MARKS = {"ok": ("✓ ", "$success"), "note": ("· ", "$faint"), "fail": ("✗ ", "$error")}


class SettingsScreen(FormPage[tuple[Settings, ChangedSettings]]):
    """Dismissed with the settings to play on, and the keys of config.toml to change."""

    AUTO_FOCUS = "Select"

    def __init__(self, models: ModelManager) -> None:
        super().__init__()
        self._models = models
        self._source = self._at_first = _source_in(models.settings)
        self._gguf_at_first = models.settings.embedded if self._source == _GGUF else ""

    def compose(self) -> ComposeResult:
        settings = self._models.settings
        sources = {
            STANDARD.key: f"On this computer: {standard().name}",
            _GGUF: "On this computer: another GGUF model",
            **{name: name for name in _PRESETS},
            _OTHER: "Another OpenAI-compatible server",
            _DECK: "No model: the written deck",
        }
        with scrolling_page("Settings", "Tab moves · Esc leaves unsaved"):
            yield select_row("Questions from", "speaker", sources, self._source)
            yield Static(Content.styled(_about_the_standard_model(), "$faint"), id="standard")
            hint = "a file's path, or owner/repo:Q4_K_M to download"
            yield row("GGUF", text_field("gguf", self._gguf_at_first, hint), "gguf-row")
            yield row("Address", text_field("base_url", settings.address, "http://host:port/v1"), classes="server")
            yield row("API key", Input(password=True, id="api_key", compact=True), classes="server")
            yield row("Model", text_field("model", settings.model), classes="server")
            yield select_row("Laughs from", "judge", _JUDGES, settings.judge)
            for name, label in _NUMBERS.items():
                hint = "30" if name == "timeout" else "none; it counts from when Threes starts"
                yield row(label, text_field(name, _shown(getattr(settings, name)), hint))
            with Horizontal(id="buttons"):
                yield Button("Save", "primary", id="save", compact=True)
                yield Button("Test connection", id="test", compact=True)
                yield Button("List models", id="list", compact=True, classes="server")
            yield Static(Content.styled(f"Used so far: {self._models.meter}", "$faint"), id="findings")
            yield Menu()

    def on_mount(self) -> None:
        self._show_what_applies()

    @on(Select.Changed, "#speaker")
    def _source_changed(self, event: Select.Changed) -> None:
        if event.value != self._source:
            self._source = str(event.value)
            preset = _PRESETS.get(self._source)
            self.field("base_url").value = preset.base_url if preset else ""
            self.field("model").value = self.field("api_key").value = ""
            self.workers.cancel_node(self)
            self._report()
            self._show_what_applies()

    def _show_what_applies(self) -> None:
        for widget in self.query(".server"):
            widget.display = self._on_a_server
        self.query_one("#standard").display = self._source == STANDARD.key
        self.query_one("#gguf-row").display = self._source == _GGUF
        self.query_one(Menu).display = False
        preset = _PRESETS.get(self._source)
        self.field("model").placeholder = (preset and preset.model) or "the first that the server lists"
        exported = ["OPENAI_API_KEY"] * (preset is OPENAI) + ["THREES_API_KEY"]
        stored = "unchanged" if self._source == self._at_first and self._models.settings.api_key else None
        wanted = "needed" if preset and preset.model else "if any"
        self.field("api_key").placeholder = stored or next(filter(os.getenv, exported), wanted)

    @on(Button.Pressed, "#save")
    @on(Input.Submitted)
    def _save(self) -> None:
        if settings := self._proposed():
            changes = self._changes()
            parsed = {name: getattr(settings, name) for name in _NUMBERS if changes.get(name)}
            self.dismiss((settings, changes | parsed))

    @on(Button.Pressed, "#test")
    @work(exclusive=True)
    async def _test(self) -> None:
        async with self._connected("Asking it a question…") as models:
            if models:
                if models.client:
                    await models.client.load()
                found = [(finding.verdict, f"{finding.topic}: {finding.text}") async for finding in trial(models)]
                self._report(*found)

    @on(Button.Pressed, "#list")
    @work(exclusive=True)
    async def _list(self) -> None:
        async with self._connected("Asking for its models…") as models:
            if models:
                names = await model_names(models)
                self._report(("note", "Choose one:") if names else ("fail", "It lists no chat models. Load one first."))
                menu = self.query_one(Menu)
                menu.offer(names)
                menu.display = bool(names)
                menu.focus()

    @on(Menu.OptionSelected)
    def _model_chosen(self, event: Menu.OptionSelected) -> None:
        menu = self.query_one(Menu)
        self.field("model").value = menu.labels[event.option_index]
        menu.display = False
        self._report()
        self.query_one("#test").focus()

    @asynccontextmanager
    async def _connected(self, doing: str) -> AsyncIterator[ModelManager | None]:
        """A model manager for what is typed now. The game's own carries on meanwhile."""
        settings = self._proposed()
        models = ModelManager(settings) if settings else None
        before = replace(self._models.meter)
        self.query_one(Menu).display = False
        try:
            if models:
                self._report(("note", doing))
                models.meter.absorb(before)  # a test counts toward the caps
                await models.connect(download=False)
            yield models
        except Problem as problem:
            self._report(("fail", str(problem)))
        finally:
            if models:
                self._models.meter.absorb(models.meter.since(before))
                await models.close()

    def _proposed(self) -> Settings | None:
        try:
            return self._models.settings.changed(**self._changes())
        except ValidationError as error:
            name, _, cause = first_fault(error).partition(": ")
            self._report(("fail", f"{_LABELS.get(name, name)}: {cause.removeprefix('Value error, ')}"))
        except Problem as problem:
            self._report(("fail", str(problem)))
        return None

    def _changes(self) -> ChangedSettings:
        """Only what was edited: a flag that was given for one run must not be stored by the way."""
        before = self._models.settings
        typed = {name: self.field(name).value.strip(" $") for name in _NUMBERS}
        edited = [name for name in _NUMBERS if typed[name] != _shown(getattr(before, name))]
        changes: ChangedSettings = {name: typed[name] or None for name in edited}
        if (judge := self.chosen("judge")) != before.judge:
            changes["judge"] = judge
        if changes.get("token_cap"):
            changes["token_cap"] = changes["token_cap"].replace(",", "")
        address, key, model = (self.field(name).value.strip() for name in ("base_url", "api_key", "model"))
        moved = self._source != self._at_first or address != before.address
        moved |= self._source == _GGUF and self.field("gguf").value != self._gguf_at_first
        if not (moved or key or model != (before.model or "")):
            return changes
        changes |= {"no_model": None, "prefer_embedded": None}
        if moved or model != (before.model or ""):
            changes |= {"price_in": None, "price_out": None}
        if not self._on_a_server:
            return changes | {"embedded": self._embedded(), "base_url": None, "model": None, "api_key": None}
        changes |= {"base_url": address, "model": model or None}
        if key or moved:  # a stored key is never carried over to another address
            changes["api_key"] = key or None
        return changes

    def _embedded(self) -> str:
        """Raises Problem."""
        if self._source != _GGUF:
            return self._source
        if not (typed := self.field("gguf").value.strip()):
            raise Problem("Give the path of a GGUF file, or its name on the hub.")
        model = model_for(as_typed(typed))
        if model.own_file:
            check_gguf(model.own_file)
        return model.key

    @property
    def _on_a_server(self) -> bool:
        return self._source == _OTHER or self._source in _PRESETS

    def _report(self, *findings: tuple[str, str]) -> None:
        lines = (Content.assemble(_MARKS[verdict], plain(text)) for verdict, text in findings)
        self.query_one("#findings", Static).update(Content("\n").join(lines))


def _shown(number: float | None) -> str:
    return "" if number is None else f"{number:.10g}"


def _about_the_standard_model() -> str:
    if standard() is not STANDARD:
        return f"It is installed. `threes download standard` puts {STANDARD.name} in its place."
    return "It is installed." if STANDARD.installed else f"Saving starts the download. {BOTH_SIZES}"


def _source_in(settings: Settings) -> str:
    if settings.no_model:
        return _DECK
    if settings.uses_embedded:
        if to_play(settings.embedded) is None:
            return _DECK
        return STANDARD.key if settings.embedded in (None, STANDARD.key) else _GGUF
    provider = provider_at(settings.address)
    return provider.name if provider else _OTHER
