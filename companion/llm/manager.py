"""Starts the model, reports its progress, and runs each turn's job on it."""

import asyncio
import importlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from pydantic import SecretStr

from companion.config.catalogue import Model
from companion.config.embedded_model import ASK, NONE, to_play
from companion.config.providers import OPENAI
from companion.config.settings import Settings
from companion.llm import embedded
from companion.llm.fault import ModelFault, TurnBudget, Unreachable
from companion.llm.keys import has_unused_key
from companion.llm.meter import Meter
from companion.problems import Problem

if TYPE_CHECKING:
    from companion.llm.client import Client

RESTARTS = 2
_EXIT_SECONDS = 0.5
_START_SECONDS = 15.0

T = TypeVar("T")


@dataclass(frozen=True)
class Activity:
    doing: str
    percent: int | None = None


LOADING = Activity("loading the model")


@dataclass(frozen=True)
class ModelResult(Generic[T]):
    """With no value, the deck plays: because of the fault, or else because there is no model fit for the job."""

    value: T | None = None
    fault: ModelFault | None = None

    @property
    def notice(self) -> str | None:
        return f"{self.fault} That line is from the written deck." if self.fault else None


class ModelManager:
    """While `client` is None, the written deck plays."""

    def __init__(
        self,
        settings: Settings,
        on_change: Callable[[], object] = lambda: None,
        on_notice: Callable[[str], object] = lambda notice: None,
    ) -> None:
        self.settings = settings
        self.meter = Meter(settings.token_cap, settings.cost_cap, on_change)
        self.client: Client | None = None
        self.activity: Activity | None = None
        self.startup_error: str | None = None  # the last thing that kept a model from starting
        self._on_change = on_change
        self._on_notice = on_notice
        self._startup_done = asyncio.Event()
        self._server: embedded.Server | None = None
        self._watchdog: asyncio.Task[None] | None = None

    @property
    def needs_choice(self) -> bool:
        settings = self.settings
        undecided = settings.uses_embedded and settings.embedded in (None, ASK)
        return undecided and to_play(settings.embedded) is None and embedded.has_runtime()

    @property
    def advice(self) -> str | None:
        """For a command with no screen on which to offer a model."""
        unused = f" OPENAI_API_KEY is used only if you choose: --model {OPENAI.model}." * has_unused_key(self.settings)
        missing = "No model is chosen, so the written deck plays. `threes download` installs one."
        return missing + unused if self.needs_choice else None

    def apply_settings(self, settings: Settings) -> None:
        """The caps hold from now, and the rest from the next `connect`."""
        self.settings = settings
        self.meter.token_cap, self.meter.cost_cap = settings.token_cap, settings.cost_cap

    async def wait_for_startup(self) -> None:
        """Waits for a model that is only starting up, never for a download."""
        await self._startup_done.wait()

    async def ask(
        self,
        job: Callable[["Client", TurnBudget], Awaitable[T]],
        budget: TurnBudget | None = None,
        *,
        only_if: Callable[["Client"], bool] | None = None,
        max_wait: float | None = None,
    ) -> ModelResult[T]:
        """Runs a job within the turn's budget, and again if the embedded server had to be restarted under it.

        `only_if` says which models are fit for the job. After `max_wait` seconds a lightweight one is dropped silently.
        """
        budget = budget or TurnBudget(self.settings.timeout)

        async def run(client: "Client") -> T | None:
            if only_if:
                await client.probe(budget)  # the server may say that it is smaller than its name suggests
            return None if only_if and not only_if(client) else await job(client, budget)

        if not (only_if and self.settings.uses_embedded):  # the embedded model is seldom fit, so nobody waits for it
            with suppress(TimeoutError):
                await asyncio.wait_for(self.wait_for_startup(), min(budget.seconds_left / 2, _START_SECONDS))
        if (client := self.client) is None or (only_if and not only_if(client)):
            return ModelResult()
        try:
            async with budget.timed():
                with suppress(TimeoutError):
                    async with asyncio.timeout(max_wait if client.lightweight else None):
                        return ModelResult(await self._with_retry(client, run))
        except ModelFault as fault:
            return ModelResult(fault=fault)
        return ModelResult()

    async def _with_retry(self, client: "Client", job: Callable[["Client"], Awaitable[T]]) -> T:
        try:
            return await job(client)
        except Unreachable:
            if (restarted := await self._replacement(client)) is None:
                raise
            return await job(restarted)

    async def _replacement(self, broken: "Client") -> "Client | None":
        """A new client, if this one lost its connection because the embedded server died or was changed."""
        if self.client is broken and self._watchdog:
            await asyncio.wait([self._watchdog], timeout=_EXIT_SECONDS)
        await self.wait_for_startup()
        return None if self.client is broken else self.client

    async def connect(self, *, download: bool) -> None:
        self._startup_done.clear()
        self.startup_error = None
        try:
            await self.close()
            if self.settings.uses_embedded:
                await self._start_embedded(self.settings.embedded, download)
            elif not self.settings.no_model:
                await self._create_client(self.settings)
        finally:
            self._startup_done.set()
            self._report(None)

    async def start(self, *, download: bool) -> None:
        """Connects, and then has a server such as Ollama load its model, for as long as that takes."""
        await self.connect(download=download)
        if self.client:
            await self.client.load()

    async def close(self) -> None:
        if self._watchdog and self._watchdog is not asyncio.current_task():
            self._watchdog.cancel()
            self._watchdog = None
        client, server, self.client, self._server = self.client, self._server, None, None
        if server:
            await server.stop()
        if client:
            await client.close()

    async def _start_embedded(self, choice: str | None, download: bool) -> None:
        if choice == NONE:
            return
        if not embedded.has_runtime():
            self._notice(embedded.NO_RUNTIME)
        elif model := to_play(choice):
            if download and not (model.installed or model.own_file):
                self._startup_done.set()
                await self._download(model)
            if model.installed or model.own_file:
                await self._serve(model)

    async def _download(self, model: Model) -> None:
        self._report(Activity("finding the model"))
        try:
            await embedded.download(model, lambda doing, percent: self._report(Activity(doing, percent)))
        except Problem as problem:
            self._fell_back(problem)

    async def _serve(self, model: Model, restarts: int = RESTARTS) -> None:
        self._report(Activity("starting the model"))
        try:
            server = await embedded.Server.start(model)
        except Problem as problem:
            self._fell_back(problem)
            return
        self._server = server
        await self._create_client(Settings(base_url=server.base_url, api_key=SecretStr(server.key), model=model.name))
        self._watchdog = asyncio.create_task(self._restart_on_exit(server, model, restarts))

    async def _restart_on_exit(self, server: embedded.Server, model: Model, restarts: int) -> None:
        await server.child.wait()
        self._startup_done.clear()
        try:
            await self.close()
            if restarts:
                await self._serve(model, restarts - 1)
            else:
                self._notice(f"{model.name} keeps stopping, so the written deck takes over. `threes doctor` tests it.")
        finally:
            self._startup_done.set()
            self._report(None)

    async def _create_client(self, endpoint: Settings) -> None:
        def create() -> "Client":
            from companion.llm.client import Client

            importlib.import_module("prompts.chat")
            return Client(endpoint, self.meter, lambda loading: self._report(LOADING if loading else None))

        try:
            self.client = await asyncio.to_thread(create)  # the imports take seconds
        except Problem as problem:
            self._notice(str(problem))
        except Exception as error:  # a bad address raises one of many kinds
            self._notice(f"Could not set up the model's client ({type(error).__name__}). Check the URL.")

    def _fell_back(self, problem: Problem) -> None:
        self._notice(f"{problem} Falling back on the written deck.")

    def _notice(self, startup_error: str) -> None:
        self.startup_error = startup_error
        self._on_notice(startup_error)

    def _report(self, activity: Activity | None) -> None:
        self.activity = activity
        self._on_change()
