"""A model for the length of one headless command."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from companion.config.settings import Settings
from companion.llm.manager import LOADING, ModelManager
from tui.cli.pipes import tell


@contextmanager
def running_models(settings: Settings, *, start: bool = True) -> Iterator[tuple[asyncio.Runner, ModelManager]]:
    def changed() -> None:
        if models.activity is LOADING and models.client:
            tell(f"Ollama is loading {models.client.name}…")

    models = ModelManager(settings, changed, tell)
    with asyncio.Runner() as runner:
        try:
            if start:
                runner.run(models.start(download=False))
            yield runner, models
        finally:
            runner.run(models.close())
