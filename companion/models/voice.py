"""Finds the model that speaks for the cast, and says how that is going."""

import asyncio
import importlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from companion.models import embedded
from companion.models.catalogue import SMALL, STANDARD, Model
from companion.models.serve import CONTEXT_TOKENS
from companion.problems import Problem
from companion.settings import Embedded, Settings

if TYPE_CHECKING:
    from companion.models.client import Client

OPENAI_URL = "https://api.openai.com/v1"
OPENAI_MODEL = "gpt-5.4-mini"
RESTARTS = 2


@dataclass(frozen=True)
class Activity:
    doing: str
    percent: int | None = None


class Voice:
    """While `client` is None, the deck speaks."""

    def __init__(
        self,
        settings: Settings,
        on_change: Callable[[], object] = lambda: None,
        on_notice: Callable[[str], object] = lambda notice: None,
    ) -> None:
        self.settings = settings
        self.client: Client | None = None
        self.activity: Activity | None = None
        self.trouble: str | None = None  # the last thing that kept a model from starting
        self._on_change = on_change
        self._on_notice = on_notice
        self._settled = asyncio.Event()
        self._server: embedded.Server | None = None
        self._watch: asyncio.Task[None] | None = None

    @property
    def uses_embedded(self) -> bool:
        return not (self.settings.no_model or self.settings.base_url or self.settings.api_key)

    @property
    def needs_choice(self) -> bool:
        return self.uses_embedded and self.settings.embedded is None and not (STANDARD.installed or SMALL.installed)

    async def settled(self) -> None:
        """Waits for a model that is only starting up, never for a download."""
        await self._settled.wait()

    async def wake(self, choice: Embedded | None, *, download: bool) -> None:
        try:
            if self.uses_embedded:
                await self._wake_embedded(choice, download)
            elif not self.settings.no_model:
                url, key = self.settings.base_url, self.settings.api_key
                model = self.settings.model or (None if url else OPENAI_MODEL)
                await self._connect(url or OPENAI_URL, key.get_secret_value() if key else None, model)
        finally:
            self._settled.set()
            self._report(None)

    async def close(self) -> None:
        if self._watch and self._watch is not asyncio.current_task():
            self._watch.cancel()
        client, server, self.client, self._server = self.client, self._server, None, None
        if server:
            await server.stop()
        if client:
            await client.close()

    async def _wake_embedded(self, choice: Embedded | None, download: bool) -> None:
        await self.close()
        if choice == "none":
            return
        wanted = [SMALL] if choice == "small" else [STANDARD, SMALL]
        tried: Model | None = None
        for tried in wanted:
            if tried.installed and await self._serve(tried):
                break
        if not (download and choice):
            return
        self._settled.set()
        # What is installed keeps playing while a better model downloads.
        for model in wanted:
            if model.installed and self.client and model is tried:
                return
            if not model.installed and await self._download(model) and await self._serve(model):
                return

    async def _download(self, model: Model) -> bool:
        doing = f"downloading {model.download_size}"
        self._report(Activity(doing, 0))
        try:
            await embedded.download(model, lambda percent: self._report(Activity(doing, percent)))
        except Problem as problem:
            self._fell_back(model, problem)
        return model.installed

    async def _serve(self, model: Model, restarts: int = RESTARTS) -> bool:
        self._report(Activity("starting the model"))
        try:
            server = await embedded.Server.start(model)
        except Problem as problem:
            self._fell_back(model, problem)
            return False
        await self.close()
        self._server = server
        await self._connect(server.base_url, server.key, model.name, CONTEXT_TOKENS)
        self._watch = asyncio.create_task(self._revive(server, model, restarts))
        return True

    async def _revive(self, server: embedded.Server, model: Model, restarts: int) -> None:
        await server.child.wait()
        await self.close()
        if restarts:
            await self._serve(model, restarts - 1)
        else:
            self._notice(f"{model.name} keeps stopping, so the written deck takes over.")
        self._report(None)

    async def _connect(self, url: str, key: str | None, model: str | None, context_tokens: int | None = None) -> None:
        def connect() -> "Client":
            from companion.models.client import Client

            importlib.import_module("prompts.chat")
            return Client(url, key, model, context_tokens or self.settings.context_tokens)

        try:
            self.client = await asyncio.to_thread(connect)  # the imports take seconds
        except Exception as error:  # a bad address or proxy setting raises one of many kinds
            self._notice(f"Could not set up the model's client ({type(error).__name__}). Check the URL and any proxy.")

    def _fell_back(self, model: Model, problem: Problem) -> None:
        self._notice(f"{problem} Falling back on {SMALL.name if model is STANDARD else 'the written deck'}.")

    def _notice(self, trouble: str) -> None:
        self.trouble = trouble
        self._on_notice(trouble)

    def _report(self, activity: Activity | None) -> None:
        self.activity = activity
        self._on_change()
