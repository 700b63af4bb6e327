"""Changes a setting now, and keeps it for next time."""

import os
from typing import TYPE_CHECKING

from companion.config.settings import Settings, remember
from companion.judge.taste import forget_taste
from companion.problems import Problem
from tui.screens.settings import ChangedSettings, SettingsScreen
from tui.themes import DARK, LIGHT

if TYPE_CHECKING:
    from tui.app import ThreesApp
    from tui.controller import AppController


class Preferences:
    def __init__(self, app: "ThreesApp", controller: "AppController") -> None:
        self._app, self._controller, self._models, self._speaker = (
            app,
            controller,
            controller.models,
            controller.speaker,
        )

    def open_settings(self) -> None:
        def saved(chosen: tuple[Settings, ChangedSettings] | None) -> None:
            if chosen:
                settings, changes = chosen
                self.remember(**changes)
                self._models.apply_settings(settings)
                if "base_url" in changes or (self._models.client is None and self._models.activity is None):
                    self._controller.wake()
                if changes.get("base_url") and os.getenv("OPENAI_BASE_URL"):
                    self._controller.warn(
                        "OPENAI_BASE_URL is set, and will outrank this choice when Threes next starts."
                    )

        self._app.push_screen(SettingsScreen(self._models), saved)

    def switch_voices(self) -> None:
        self._speaker.skip()
        self._speaker.on = not self._speaker.on
        self.remember(voice=self._speaker.on)
        self._app.notify(f"Voices are {'on, from the next line. Esc skips one' if self._speaker.on else 'off'}.")

    def forget_taste(self) -> None:
        try:
            forget_taste()
        except Problem as problem:
            self._controller.warn(str(problem))
        else:
            self._app.notify("The judge has forgotten your table's taste.")

    def switch_theme(self) -> None:
        self._app.theme = LIGHT.name if self._app.theme == DARK.name else DARK.name
        self.remember(theme=self._app.theme)

    def remember(self, **changes: object) -> None:
        try:
            remember(**changes)
        except Problem as problem:
            self._controller.warn(str(problem))
