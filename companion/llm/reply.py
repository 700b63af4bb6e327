"""Gathers a chat completion from the SDK: streamed, or whole from a server that ignores the request to stream."""

import json
import re
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

import httpx2
import openai

from companion.llm import cleanup
from companion.llm.meter import Usage

MAX_BYTES = 2_000_000

_REFUSAL = "I must decline. "  # stands for OpenAI's `refusal` field
# Where the chat template opens the block, only its manner shows that a cut reply was still thinking.
_THINKING_ALOUD = re.compile(
    r"\W*(?:okay|alright|hmm|first|let me|let's|the user|(?:we|i) (?:need|should))\b[^?]*\.", re.I
)


class ReplyText(NamedTuple):
    text: str  # without its thinking
    confidence: float | None = None  # the mean log-probability of its tokens, if they were asked for and given


@dataclass
class Reply:
    text: str = ""
    reasoning: str = ""
    finish: str | None = None
    usage: Usage | None = None
    hidden: int = 0  # tokens of reasoning that were billed and not shown
    logprobs: list[float] = field(default_factory=list)

    @property
    def confidence(self) -> float | None:
        return fmean(self.logprobs) if self.logprobs and not self.thought else None

    @property
    def thought(self) -> bool:
        return bool(self.reasoning or self.hidden or cleanup.has_thought(self.text))

    @property
    def spoken(self) -> str:
        return cleanup.spoken(self.text)

    def cut_off_by_reasoning(self, limit: int) -> bool:
        """Whether thinking, shown or hidden, left too little of `limit` tokens for the reply."""
        few_words = len(self.spoken.encode()) < min(limit, 200)  # a token is about four bytes
        return self.finish == "length" and (few_words or bool(self.hidden or _THINKING_ALOUD.match(self.text)))

    async def read(self, response: httpx2.Response, sdk: openai.AsyncOpenAI, enough: Callable[[], bool]) -> None:
        """Fills in as the reply arrives, so that one which is abandoned can still be counted."""
        body, request, streamed = bytearray(), response.request, False

        async def kept() -> AsyncIterator[bytes]:
            """The SDK sets no limit on a reply, and does not say how a stream ended."""
            async for received in response.aiter_bytes():
                body.extend(received)
                if len(body) > MAX_BYTES:
                    raise openai.APIError("its reply had no end", request, body=None)
                yield received
                if body[-20:].rstrip().endswith(b"[DONE]"):
                    break
            if body[-20:].rstrip().endswith((b"}", b"[DONE]")):
                yield b"\n\n"

        events = httpx2.Response(200, content=kept(), request=request)
        async with openai.AsyncStream(cast_to=object, response=events, client=sdk) as stream:
            async for chunk in stream:
                self._take(chunk, "delta", request)
                streamed = True
                if enough():
                    return
        if failed := re.search(rb"(?m)^error: ?(\{.*)", body):  # an older llama.cpp's way
            self._take({"error": json.loads(failed[1])}, "delta", request)
        if self.finish or body.rstrip().endswith(b"[DONE]"):
            return
        if streamed or body.lstrip().startswith((b"data:", b":")):
            raise httpx2.ReadError("the stream stopped short")
        self._take(json.loads(body), "message", request)

    def _take(self, body: Any, part: str, request: httpx2.Request) -> None:
        if error := body.get("error"):
            raise openai.APIError(str(error.get("message") if isinstance(error, dict) else error), request, body=error)
        if usage := body.get("usage"):
            self._count(usage)
        if part == "delta" and not body.get("choices"):
            return
        choice = body["choices"][0]
        message = choice.get(part) or {}
        self.text += _text(message.get("content")) or _REFUSAL * bool(message.get("refusal"))
        # llama.cpp uses the first name; Ollama, LM Studio and vLLM have used both.
        self.reasoning += _text(message.get("reasoning_content")) or _text(message.get("reasoning"))
        self.logprobs += [float(token["logprob"]) for token in (choice.get("logprobs") or {}).get("content") or ()]
        self.finish = choice.get("finish_reason") or self.finish

    def _count(self, usage: Any) -> None:
        """OpenAI counts reasoning within the completion, and Gemini only in the total."""
        prompt, completion, total, cached, reasoning = (
            max(0, int(count or 0))
            for count in (
                *(usage.get(f"{name}_tokens") for name in ("prompt", "completion", "total")),
                (usage.get("prompt_tokens_details") or {}).get("cached_tokens"),
                (usage.get("completion_tokens_details") or {}).get("reasoning_tokens"),
            )
        )
        written = max(completion + reasoning * (reasoning > completion), total - prompt)
        charged = usage.get("cost") if isinstance(usage.get("cost"), int | float) else None
        if prompt:
            self.hidden = max(reasoning, written - completion)
            self.usage = Usage(prompt, written, min(cached, prompt), charged=max(0, charged or 0))


def _text(content: object) -> str:
    if isinstance(content, list):
        return "".join(_text(part.get("text")) for part in content)
    return content if isinstance(content, str) else ""
