"""The one client for every OpenAI-compatible server. Slow to import, so it is loaded with the model."""

import asyncio
import math
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import httpx2
import openai

from companion.config.providers import host_of, is_local, is_openai, is_private, provider_at
from companion.config.settings import Settings
from companion.llm import listing, prices
from companion.llm.cleanup import without_dangling
from companion.llm.connection import connect
from companion.llm.error_messages import explain, filtered, final_fault, redacted, retry_after, was_dropped
from companion.llm.fault import BadReply, ModelFault, TooLong, TurnBudget, Unreachable
from companion.llm.keys import key_for
from companion.llm.meter import Meter, Usage
from companion.llm.preloading import Preloader
from companion.llm.reply import Reply, ReplyText
from companion.llm.request_format import RequestFormat, RequestOptions
from companion.llm.tokens import TokenCounter
from engine.text.plain import one_line

_SIZE = re.compile(r"(?<![\d.a-z])(\d+(?:\.\d+)?)(b|(?<=\d\d)m)(?![a-z])")
_PROBE_SECONDS = 3.0
_PROBES = 4
_LOAD_SECONDS = 15.0  # of a turn
# A server may send anything with a 200, so reading a reply can fail in any of these ways.
_MALFORMED = (ValueError, TypeError, AttributeError, LookupError, RecursionError, OverflowError)
_FAILED = (openai.OpenAIError, httpx2.HTTPError, *_MALFORMED)

TextCallback = Callable[[str], bool]  # gets the reply so far, and stops it by returning True


class Client:
    def __init__(self, settings: Settings, meter: Meter, on_loading: Callable[[bool], object] = bool) -> None:
        """Raises Problem."""
        self.base_url = settings.address
        provider = provider_at(self.base_url)
        self.model = self._named = settings.model or (provider and provider.model)
        self.context_tokens = settings.context_tokens
        self.context_known = False  # the server itself has said
        self.count_tokens = TokenCounter()
        self.request_format = RequestFormat(refused={"max_tokens"} if is_openai(self.base_url) else set())
        self._settings = settings
        self._meter = meter
        self._key = key_for(self.base_url, settings)
        self._listed: listing.ListedModel | None = None
        self._answered = False
        self._gave_logprobs: bool | None = None
        self._asked_context: set[bool] = set()
        self._probes = 0
        self._probing = asyncio.Lock()
        self._not_before = 0.0
        self._preloader = Preloader(self._preload, on_loading)
        self._openai = connect(self.base_url, self._key)
        # Both of these import a great deal, which is better done before a turn than during one.
        self._completions: Any = self._openai.chat.completions
        self.cost(Usage())

    @property
    def name(self) -> str:
        return one_line((self.model or host_of(self.base_url)).removesuffix(".gguf"))

    @property
    def served(self) -> listing.ListedModel:
        """The model that answers, as far as the server has said."""
        return self._listed or listing.ListedModel(self.model or "", remote=listing.is_cloud(self.model or ""))

    @property
    def local(self) -> bool:
        return is_local(self.base_url) and prices.is_free(self.base_url, self.served)

    @property
    def tiny(self) -> bool:
        """Too small to judge a laugh."""
        return self._billions < 2

    @property
    def lightweight(self) -> bool:
        """It is better at reading a line than at writing one."""
        return self._billions < 7

    @property
    def gives_logprobs(self) -> bool:
        """Whether it gives the log-probabilities with which its lines are checked, as far as is known."""
        return self.request_format.llama_cpp if self._gave_logprobs is None else self._gave_logprobs

    @property
    def _billions(self) -> float:
        """Of parameters, going by the server or else by its name. One that says nothing is taken to be large."""
        if self._listed and self._listed.parameters:
            return self._listed.parameters / 1e9
        if size := _SIZE.search(name := (self.model or "").lower()):
            return float(size[1]) / (1000 if size[2] == "m" else 1)
        return 3 if "smollm3" in name else 1 if re.search("smollm|tiny", name) else math.inf

    @property
    def free(self) -> bool:
        return self.cost(Usage(1000, 1000)) == 0

    def prompt_limit(self, request_options: RequestOptions) -> int:
        """In tokens. Other tokenizers count higher than tiktoken does."""
        return int(0.8 * self.context_tokens) - min(
            self.request_format.limit(request_options), self.context_tokens // 3
        )

    def cost(self, usage: Usage) -> float | None:
        return prices.cost(
            usage, self.base_url, self.served, self._settings.rates, capped=self._meter.cost_cap is not None
        )

    async def models(self) -> list[listing.ListedModel]:
        try:
            return listing.chat_models(await self._get("/models"))
        except _FAILED as error:
            raise self._fault(error) from None

    async def probe(self, budget: TurnBudget) -> None:
        """Asks the server about its model and its real context size. One that will not say is used all the same."""
        await self.identify(budget)
        if self._listed is None:
            return  # it may still be loading, so the next turn asks again
        if self._needs_loading and not await self._preloader.loaded(min(budget.seconds_left / 2, _LOAD_SECONDS)):
            raise ModelFault(f"Ollama is still loading {self.name}.")
        # A model that is loaded on demand has no size until its first reply, so that is worth a second look.
        worth_asking = not self.context_known and self._answered not in self._asked_context and budget.requests > 2
        if self._listed.loaded_at and worth_asking:
            self._asked_context.add(self._answered)
            url, name = self._root + self._listed.loaded_at, self._listed.name
            self._learn_context(await self._get_metadata(url, lambda body: listing.loaded_context(body, name), budget))

    async def identify(self, budget: TurnBudget) -> None:
        """Finds which model will answer, without loading it."""
        async with self._probing:
            if self._listed is None:
                await self._find_model(budget)

    def affords(self, usage: Usage) -> bool:
        try:
            self._meter.admit(usage, self.cost(usage))
        except ModelFault:
            return False
        return True

    async def load(self) -> None:
        """Waits for a server that loads its model on demand. A turn will report any fault."""
        if is_private(self.base_url):
            with suppress(ModelFault):
                await self.identify(TurnBudget(self._settings.timeout))
                if self._needs_loading:
                    await self._preloader.loaded()

    async def reply(
        self,
        messages: list[dict[str, str]],
        budget: TurnBudget,
        request_options: RequestOptions,
        listener: TextCallback | None = None,
    ) -> ReplyText:
        """It may be empty. The caller sets the deadline."""
        retried = False
        while True:
            await self._wait_for_rate_limit(budget)
            options, limit = self.request_format.options(request_options), self.request_format.limit(request_options)
            try:
                reply = await self._request(self.request_format.messages(messages), options, limit, budget, listener)
            except _FAILED as error:
                if self._adapted(error, options):
                    continue
                last = retried or not budget.requests
                if not self._worth_retrying(error) or last or self._pause > budget.seconds_left:
                    raise self._fault(error) from None
                retried = True
                continue
            if reply.finish == "content_filter":
                raise filtered(self.base_url)
            cut_off_by_reasoning = reply.cut_off_by_reasoning(limit) and request_options.max_tokens > 1
            if reply.thought or cut_off_by_reasoning:
                self.request_format.reasons = True
                self.request_format.templated |= self.local
            if not cut_off_by_reasoning:
                if request_options.scored and reply.spoken:
                    self._gave_logprobs = reply.confidence is not None
                return ReplyText(redacted(without_dangling(reply.spoken), self._key), reply.confidence)
            if limit == self.request_format.limit(request_options):
                raise BadReply("The model used its whole reply on thinking. Choose one that does not reason first.")

    async def close(self) -> None:
        self._preloader.cancel()
        await self._openai.close()

    async def _find_model(self, budget: TurnBudget) -> None:
        found = await self._get_metadata("/models", listing.chat_models, budget)
        if any(row.on_ollama for row in found or ()):
            cloud = await self._get_metadata(f"{self._root}/api/tags", listing.cloud_models, budget)
            if cloud is None and not self._named:
                raise ModelFault(f"{host_of(self.base_url)} did not say which models are in the cloud. Give --model.")
            found = [replace(row, remote=row.remote or row.name in (cloud or ())) for row in found]
        # A cloud model would send the game off this machine, so it has to be named.
        own = [row for row in found or () if not (listing.is_cloud(row.name) or (row.on_ollama and row.remote))]
        if found and not own and not self._named:
            raise ModelFault(f"{host_of(self.base_url)} lists only cloud models. Pull one, or name one with --model.")
        self.model = self._named or (own[0].name if own else "default")
        if found is None:
            return
        named = (row for row in found if row.name in (self.model, f"{self.model}:latest"))
        # llama.cpp serves its one model under any name.
        self._listed = next(named, found[0] if len(found) == 1 and found[0].owner == "llamacpp" else self.served)
        self.request_format.llama_cpp = self._listed.owner == "llamacpp"
        self.request_format.templated = self._listed.owner in ("llamacpp", "vllm")
        self.request_format.expect(self._listed.name)
        self._learn_context(self._listed.context)

    @property
    def _root(self) -> str:
        return self.base_url.rstrip("/").removesuffix("/v1")

    @property
    def _needs_loading(self) -> bool:
        return self.served.on_ollama and not self.served.remote

    async def _preload(self) -> None:
        body = {"model": self.model, "stream": False}  # with no prompt, it only loads
        await self._openai.post(f"{self._root}/api/generate", body=body, cast_to=httpx2.Response)

    async def _request(
        self,
        messages: list[dict[str, str]],
        options: dict[str, Any],
        limit: int,
        budget: TurnBudget,
        listener: TextCallback | None,
    ) -> Reply:
        def enough() -> bool:
            # Hidden reasoning is counted only at the end of a stream, so a paid one is read to its end.
            stopped = bool(listener and listener(redacted(reply.spoken, self._key)))
            return stopped and (self.free or not self.request_format.reasons)

        prompt = sum(self.count_tokens(message["content"]) + 4 for message in messages)
        self._meter.admit(most := Usage(prompt, limit), self.cost(most))
        budget.spend()
        reply, body = Reply(), {"stream": False} | options
        billed = False
        try:
            opened = await self._completions.create(model=self.model, messages=messages, stream=True, extra_body=body)
            billed = True
            async with opened:
                await reply.read(opened.response, self._openai, enough)
        except asyncio.CancelledError:
            billed = True
            if self.request_format.reasons and not self.free:  # it may go on thinking, and charge for all of it
                reply.usage = reply.usage or replace(most, estimated=True)
            raise
        finally:
            usage = reply.usage or Usage(prompt, self.count_tokens(reply.reasoning + reply.text), estimated=True)
            if billed:
                self._meter.add(usage, usage.charged or self.cost(usage))
        if usage.charged:
            self._listed = replace(self.served, remote=True)
        self._answered = True
        self._preloader.answered()
        return reply

    def _adapted(self, error: Exception, options: dict[str, Any]) -> bool:
        """Whether the request is worth sending in another form."""
        if fault := final_fault(error, self.base_url, self._key):
            raise fault from None
        if smaller := listing.overflow(str(error), self.context_tokens):
            self.context_tokens = smaller
            raise TooLong from None
        refused = isinstance(error, openai.BadRequestError | openai.UnprocessableEntityError)
        return self.request_format.learn_roles(str(error)) or (
            refused and self.request_format.learn(options, str(error))
        )

    def _worth_retrying(self, error: Exception) -> bool:
        asked = retry_after(error) if isinstance(error, openai.APIStatusError) else None
        part_way = type(error) is openai.APIError
        transient = (
            part_way or was_dropped(error) or isinstance(error, openai.RateLimitError | openai.InternalServerError)
        )
        if transient:
            self._not_before = time.monotonic() + (0.3 if asked is None else asked)
        return transient

    @property
    def _pause(self) -> float:
        return max(0.0, self._not_before - time.monotonic())

    async def _wait_for_rate_limit(self, budget: TurnBudget) -> None:
        if self._pause > max(0.0, budget.seconds_left):
            host = host_of(self.base_url)
            raise ModelFault(f"{host} is busy or rate-limited, and asks for {self._pause:.0f} s without requests.")
        await asyncio.sleep(self._pause)
        if self._openai.is_closed():  # the embedded server died, or the model was changed
            raise Unreachable("The model stopped part-way.")

    async def _get_metadata(self, path: str, read: Callable[[Any], Any], budget: TurnBudget) -> Any:
        """What `read` makes of the page. Empty if there is no such page, and None if it is worth asking again."""
        await self._wait_for_rate_limit(budget)
        budget.spend()
        try:
            async with asyncio.timeout(min(_PROBE_SECONDS, budget.seconds_left / 3)):
                return read(await self._get(path))
        except openai.APIConnectionError as error:
            raise self._fault(error) from None
        except (TimeoutError, *_FAILED) as error:
            busy = getattr(error, "status_code", None) in (429, 503) and self._worth_retrying(error)
            needed = not self._named and isinstance(error, TimeoutError | openai.InternalServerError)
            self._probes += 1
            return None if (busy or needed) and self._probes < _PROBES else ()

    async def _get(self, path: str) -> Any:
        return (await self._openai.get(path, cast_to=httpx2.Response)).json()

    def _learn_context(self, tokens: int | None) -> None:
        if tokens:
            capped = "context_tokens" in self._settings.model_fields_set
            self.context_tokens = min(tokens, self.context_tokens) if capped else tokens
            self.context_known = True

    def _fault(self, error: Exception) -> ModelFault:
        return explain(error, self.base_url, self.name, self._key)
