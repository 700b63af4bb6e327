"""Gathers a chat completion from the SDK: streamed, or whole from a server that ignores the request to stream."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx2
import openai

from companion.models import cleanup
from companion.models.meter import Usage

MAX_BYTES = 2_000_000

_REFUSAL = "I must decline. "  # stands for OpenAI's `refusal` field
# Where the chat template opens the block, only its manner shows that a cut reply was still thinking.
_MUSING = re.compile(r"\W*(?:okay|alright|hmm|first|let me|let's|the user|(?:we|i) (?:need|should))\b[^?]*\.", re.I)


@dataclass
class Reply:
    text: str = ""
    reasoning: str = ""
    finish: str | None = None
    usage: Usage | None = None
    hidden: int = 0  # tokens of reasoning that were billed and not shown

    @property
    def thought(self) -> bool:
        return bool(self.reasoning or self.hidden or cleanup.has_thought(self.text))

    @property
    def spoken(self) -> str:
        return cleanup.spoken(self.text)

    def starved(self, limit: int) -> bool:
        """Whether thinking, shown or hidden, left too little of `limit` tokens for the reply."""
        few_words = len(self.spoken.encode()) < min(limit, 200)  # a token is about four bytes
        return self.finish == "length" and (few_words or bool(self.hidden or _MUSING.match(self.text)))

    async def read(self, stream: openai.AsyncStream[Any], enough: Callable[[], bool]) -> None:
        """Fills in as the reply arrives, so that one which is abandoned can still be counted."""
        response = stream.response
        streamed = "event-stream" in response.headers.get("content-type", "")
        if not streamed and not (await response.aread()).lstrip().startswith((b"data:", b"event:", b":")):
            self._take(json.loads(response.content), "message", response.request)
            return
        async for chunk in stream:
            self._take(chunk.to_dict(warnings=False), "delta", response.request)
            if response.num_bytes_downloaded > MAX_BYTES:
                raise openai.APIError("its reply had no end", response.request, body=None)
            if enough():
                return
        # A few servers give no reason for finishing.
        if not (self.finish or self.usage or self.spoken.endswith((*'.?!}*"”',))):
            raise httpx2.ReadError("the stream stopped short")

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
