"""Which options a server takes. It learns from refusals, and remembers for as long as the client lives."""

import re
from dataclasses import dataclass, field
from typing import Any

_REASONING_TOKENS = 2000
# How a server may name an option in its complaint, beside the option's own name.
_ALSO_CALLED = {
    "response_format": "json_schema|json schema|structured output",
    "reasoning_effort": "reasoning|think",
    "stream_options": "include_usage",
    "stream": "streaming",
}


@dataclass(frozen=True)
class Wish:
    """How a caller would like its reply."""

    max_tokens: int
    temperature: float = 0.9
    schema: dict[str, Any] | None = None
    llama_cpp: dict[str, Any] = field(default_factory=dict)  # options that only llama.cpp is sent


@dataclass
class Dialect:
    llama_cpp: bool = False
    reasons: bool = False  # it thinks first, out of the reply's own budget
    ceiling: int = _REASONING_TOKENS  # on a reply's length
    refused: set[str] = field(default_factory=set)

    def limit(self, wish: Wish) -> int:
        # A server that wants the newer name for the limit is serving a model that may reason.
        roomy = (self.reasons or "max_tokens" in self.refused) and wish.max_tokens > 1
        return self.ceiling if roomy else min(wish.max_tokens, self.ceiling)

    def options(self, wish: Wish) -> dict[str, Any]:
        options: dict[str, Any] = {
            "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens": self.limit(wish),
            "temperature": wish.temperature,
        }
        if "stream" not in self.refused:
            options |= {"stream": True, "stream_options": {"include_usage": True}}
        if wish.schema:
            schema = {"name": "reply", "strict": True, "schema": wish.schema}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        if self.reasons:
            options |= {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
        if self.llama_cpp:
            options |= wish.llama_cpp
        return {name: value for name, value in options.items() if name not in self.refused}

    def learn(self, options: dict[str, Any], complaint: str) -> bool:
        """Drops the options that a 400 names. False if it names none."""
        complaint = re.split(r"""['"]input['"]: ?\{""", complaint)[0]  # some servers echo the whole request
        bound = re.search(r"max_\w*tokens\b.{0,60}?(?:less than or equal to|at most|<=|maximum of) `?(\d+)", complaint)
        if bound and 0 < int(bound[1]) < self.ceiling:
            self.ceiling = int(bound[1])
            return True
        named = {
            name for name in options if re.search(rf"(?i)\b(?:{name}|{_ALSO_CALLED.get(name, name)})\b", complaint)
        }
        if "stream_options" in named:
            named.discard("stream")
        self.refused |= named
        return bool(named)
