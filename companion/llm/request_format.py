"""Which options a server takes. It learns from refusals, and remembers for as long as the client lives."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

_REASONING_TOKENS = 2000
_EFFORTS = ("none", "minimal", "low")
_LEAST_EFFORT = {
    "minimal": r"gpt-5(?:-mini|-nano)?(?:-\d{4}|$)|gemini-3(?:\.[0-6])?-flash",
    "low": r"gpt-oss|(?:^|/)o[134](?:-|$)|gemini-.*pro|gemini-3\.[7-9]",
}
_SYSTEM = "the system role"
_NO_SYSTEM = re.compile(
    r"(?i)system (?:role|message|prompt|instruction)s? (?:is |are )?not (?:supported|allowed|enabled)"
    r"|not support (?:the )?\W{0,2}system|roles must alternate|only user and assistant roles|got system"
    r"|developer instruction"
)
# How a server may name an option in its error, beside the option's own name.
_ALSO_CALLED = {
    "response_format": "json_schema|json schema|structured output",
    "reasoning_effort": "reasoning|think(?:ing)?",
    "stream_options": "include_usage",
    "stream": "streaming",
}


@dataclass(frozen=True)
class RequestOptions:
    """How a caller would like its reply."""

    max_tokens: int
    temperature: float = 0.9
    schema: dict[str, Any] | None = None
    scored: bool = False  # with its tokens' log-probabilities
    llama_cpp: dict[str, Any] = field(default_factory=dict)  # options that only llama.cpp is sent


@dataclass
class RequestFormat:
    llama_cpp: bool = False
    templated: bool = False  # thinking is switched off in its chat template
    reasons: bool = False  # it thinks first, out of the reply's own budget
    effort: str = _EFFORTS[0]
    ceiling: int = _REASONING_TOKENS  # on a reply's length
    system_prefix: str = ""
    refused: set[str] = field(default_factory=set)
    _guessed: set[str] = field(default_factory=set)  # dropped for a refusal that named nothing

    def expect(self, model: str) -> None:
        """Starts from what is known of a model that cannot stop reasoning, which saves a request that is billed."""
        if self.llama_cpp and "smollm3" in model.lower():
            self.system_prefix = "/system_override "  # or its template opens every prompt with the date
        for effort, names in _LEAST_EFFORT.items():
            if re.search(names, model):
                self.effort, self.reasons = effort, True

    def limit(self, request_options: RequestOptions) -> int:
        # A server that wants the newer name for the limit is serving a model that may reason.
        roomy = (self.reasons or "max_tokens" in self.refused) and request_options.max_tokens > 1
        return self.ceiling if roomy else min(request_options.max_tokens, self.ceiling)

    def options(self, request_options: RequestOptions) -> dict[str, Any]:
        options: dict[str, Any] = {
            "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens": self.limit(request_options),
            "temperature": request_options.temperature,
            "reasoning_effort": self.effort,
        }
        if "stream" not in self.refused:
            options |= {"stream": True, "stream_options": {"include_usage": True}}
        if request_options.schema:
            schema = {"name": "reply", "strict": True, "schema": request_options.schema}
            options["response_format"] = {"type": "json_schema", "json_schema": schema}
        if request_options.scored:
            options |= {"logprobs": True, "top_logprobs": 1}
        if self.templated:
            options["chat_template_kwargs"] = {"enable_thinking": False}
        if self.llama_cpp:
            options |= request_options.llama_cpp
        return {name: value for name, value in options.items() if name not in self.refused}

    def messages(self, messages: list[dict[str, str]]) -> list[dict[str, str]]:
        """Where there is no system role, its words open the user's turn, and no role may speak twice running."""
        if _SYSTEM not in self.refused:
            first, *rest = messages
            return [first | {"content": self.system_prefix * (first["role"] == "system") + first["content"]}, *rest]
        turns = groupby(messages, lambda message: message["role"].replace("system", "user"))
        return [{"role": role, "content": "\n\n".join(each["content"] for each in said)} for role, said in turns]

    def learn_roles(self, error_text: str) -> bool:
        """A chat template's error may come with any status. False if this is not one, or is nothing new."""
        new = _SYSTEM not in self.refused and bool(_NO_SYSTEM.search(error_text))
        self.refused |= {_SYSTEM} if new else set()
        return new

    def learn(self, options: dict[str, Any], error_text: str) -> bool:
        """Changes or drops the options that a 400 names. False if there is nothing more to try."""
        error_text = re.split(r"""['"]input['"]: ?\{""", error_text)[0]  # some servers echo the whole request
        bound = re.search(r"max_\w*tokens\b.{0,60}?(?:less than or equal to|at most|<=|maximum of) `?(\d+)", error_text)
        if bound and 0 < int(bound[1]) < self.ceiling:
            self.ceiling = int(bound[1])
            return True
        named = {
            name for name in options if re.search(rf"(?i)\b(?:{name}|{_ALSO_CALLED.get(name, name)})\b", error_text)
        }
        if not named:
            return self._guess(options)
        if "stream_options" in named:
            named.discard("stream")
        if "reasoning_effort" in named and self._raise_effort(error_text):
            named.discard("reasoning_effort")
        self.refused |= named
        return True

    def _raise_effort(self, error_text: str) -> bool:
        """False if it is the option that was refused, and not its value."""
        higher = _EFFORTS[_EFFORTS.index(self.effort) + 1 :]
        offered = [each for each in higher if re.search(rf"\b{each}\b", error_text)]
        if not higher or not (offered or re.search(rf"(?i)\b{self.effort}\b|mandatory|thinking mode", error_text)):
            return False
        self.effort, self.reasons = (offered or higher)[0], True
        return True

    def _guess(self, options: dict[str, Any]) -> bool:
        """A strict server may refuse the reasoning options without naming them. If that was not it, they return."""
        self.refused -= self._guessed
        self._guessed = options.keys() & {"reasoning_effort", "chat_template_kwargs"}
        self.refused |= self._guessed
        return bool(self._guessed)
