"""The one client for every OpenAI-compatible server. Slow to import, so it is loaded with the model."""

import asyncio
import re
from typing import Any
from urllib.parse import urlsplit

import openai

from companion.models.fault import Allowance, ModelFault
from companion.models.tokens import TokenCounter
from engine.text.plain import one_line

_SMALL_NAME = re.compile(r"smol|tiny|(?<![\d.])(?:\d{2,3}m|[01](?:\.\d+)?b)(?![a-z])", re.IGNORECASE)
_REASONING_TOKENS = 2000
# The library hands on whatever a server sent with a 200, so reading a reply can fail in any of these ways.
_UNUSABLE = (openai.OpenAIError, ValueError, TypeError, AttributeError, LookupError, RecursionError)


class Client:
    def __init__(self, base_url: str, api_key: str | None, model: str | None, context_tokens: int) -> None:
        self.model = model
        self.context_tokens = context_tokens
        self.count_tokens = TokenCounter()
        self._key = api_key
        self._host = urlsplit(base_url).netloc.rpartition("@")[2]
        self._refused: set[str] = set()  # options that this server has turned down
        self._reasons = False
        local = urlsplit(base_url).hostname in ("127.0.0.1", "localhost", "::1")
        self._openai = openai.AsyncOpenAI(
            base_url=base_url,
            api_key=api_key or "none",
            max_retries=0,
            timeout=None,  # the turn has one deadline
            http_client=openai.DefaultAsyncHttpxClient(trust_env=not local),  # a proxy cannot reach loopback
        )
        self._completions: Any = self._openai.chat.completions  # touching this imports much of the library

    @property
    def name(self) -> str:
        return one_line(self.model or self._host)

    @property
    def small(self) -> bool:
        """Whether its name says that it has under 2B parameters."""
        return bool(_SMALL_NAME.search(self.model or ""))

    async def identify(self, allowance: Allowance) -> None:
        """Asks the server which model it has, when none is named."""
        if self.model:
            return
        allowance.spend()
        try:
            names = [model.id for model in (await self._openai.models.list()).data]
            self.model = next((name for name in names if "embed" not in name.lower()), "default")
        except openai.APIConnectionError as error:
            raise self._fault(error) from None
        except _UNUSABLE:
            self.model = "default"  # a server with no list usually ignores the name

    async def say(
        self, messages: list[dict[str, str]], allowance: Allowance, *, max_tokens: int, grammar: str | None = None
    ) -> str:
        """The model's reply, which may be empty. The caller sets the deadline."""
        retried = False
        while True:
            allowance.spend()
            options = self._options(max_tokens, grammar)
            try:
                reply = await self._completions.create(model=self.model, messages=messages, **options)
                choice = reply.choices[0]
                text = choice.message.content or ""
                if choice.finish_reason == "length" and (not text.strip() or "<think>" in text):
                    self._reasons = True
                return text if isinstance(text, str) else ""
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                named = {name for name in (*options, *options.get("extra_body", ())) if name in error.message}
                if not named:
                    raise self._fault(error) from None
                self._refused |= named
            except (openai.RateLimitError, openai.InternalServerError) as error:
                pause = _retry_after(error)
                if retried or pause > allowance.seconds_left:
                    raise self._fault(error) from None
                retried = True
                await asyncio.sleep(pause)
            except _UNUSABLE as error:
                raise self._fault(error) from None

    async def close(self) -> None:
        await self._openai.close()

    def _options(self, max_tokens: int, grammar: str | None) -> dict[str, Any]:
        # A server that wants the newer name for the limit is serving a model that reasons first.
        newer = "max_tokens" in self._refused
        limit = _REASONING_TOKENS if newer or self._reasons else max_tokens
        options: dict[str, Any] = {"max_completion_tokens" if newer else "max_tokens": limit, "temperature": 0.9}
        if grammar and "grammar" not in self._refused:
            options["extra_body"] = {"grammar": grammar}
        return {name: value for name, value in options.items() if name not in self._refused}

    def _fault(self, error: Exception) -> ModelFault:
        if isinstance(error, openai.APIConnectionError):
            return ModelFault(f"Could not reach {self._host}. Is the server running?")
        if isinstance(error, openai.AuthenticationError | openai.PermissionDeniedError):
            return ModelFault(f"{self._host} refused the API key ({error.status_code}). Check OPENAI_API_KEY.")
        if isinstance(error, openai.NotFoundError):
            return ModelFault(f"{self._host} has no model {self.name} there (404). Check --model and the URL's /v1.")
        if isinstance(error, openai.APIStatusError):
            said = str(error.body.get("message", "")) if isinstance(error.body, dict) else ""
            said = one_line(said.replace(self._key, "[key]") if self._key else said)[:160]
            return ModelFault(f"{self._host} answered {error.status_code}{f': {said}' if said else '.'}")
        return ModelFault(f"{self._host} did not answer like an OpenAI-compatible server. Check the URL.")


def _retry_after(error: openai.APIStatusError) -> float:
    try:
        return max(0.0, float(error.response.headers.get("retry-after", "")))
    except ValueError:
        return 0.5
