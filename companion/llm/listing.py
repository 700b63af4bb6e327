"""Reads what servers say of their models, each in its own way."""

import re
from dataclasses import dataclass
from typing import Any

_NOT_CHAT = re.compile(
    r"embed|rerank|whisper|\btts|dall-e|moderation|image|audio|realtime|transcribe|davinci|babbage|sora", re.IGNORECASE
)
_CONTEXT_IN_ERROR = re.compile(
    r"(?:maximum context length is|context (?:size|length) (?:of only |of |is |\()|n_ctx\W{1,4})\s*(\d+)", re.IGNORECASE
)
_OVERFLOW = re.compile(r"context[ _](?:length|size|window)|prompt is too long", re.IGNORECASE)
# By `owned_by`: the paths at which Ollama and LM Studio give the context that a model was really loaded with.
_LOADED_AT = {"library": "/api/ps", "organization_owner": "/api/v1/models"}


@dataclass(frozen=True)
class ListedModel:
    name: str
    owner: str = ""
    context: int | None = None
    parameters: int | None = None
    remote: bool = False  # the server passes it on to a service

    @property
    def on_ollama(self) -> bool:
        return self.owner == "library"

    @property
    def loaded_at(self) -> str | None:
        return _LOADED_AT.get(self.owner)


def chat_models(body: Any) -> list[ListedModel]:
    """From /v1/models. llama.cpp gives `meta.n_ctx`, vLLM `max_model_len`, and routers `context_length`."""
    found = []
    for row in body["data"] or ():
        meta = row.get("meta") or {}
        context = _count(meta.get("n_ctx") or row.get("max_model_len") or row.get("context_length"))
        if not _NOT_CHAT.search(row["id"]):
            name, owner = row["id"], str(row.get("owned_by"))
            if f"{owner}/" in name and ":" in name:  # Ollama gives a model's namespace as its owner
                owner = "library"
            remote = is_cloud(name) or owner == "openai"  # LiteLLM says so of whatever it passes on
            found.append(ListedModel(name, owner, context, _count(meta.get("n_params")), remote))
    return found


def is_cloud(model: str) -> bool:
    return bool(re.search(r"(?i):(?:.*-)?cloud$", model))


def cloud_models(body: Any) -> list[str]:
    """From Ollama's /api/tags, which alone shows one that has been copied to another name."""
    return [row["name"] for row in body["models"] if row.get("remote_host") or row.get("remote_model")]


def loaded_context(body: Any, model: str) -> int | None:
    for row in body["models"]:
        if row.get("name") in (model, f"{model}:latest"):
            return _count(row.get("context_length"))
        for instance in row.get("loaded_instances") or ():
            if model in (row.get("key"), instance.get("id")):
                return _count(instance["config"]["context_length"])
    return None


def overflow(error_text: str, assumed: int) -> int | None:
    """A smaller context to work to, if an error says that the prompt did not fit."""
    if not _OVERFLOW.search(error_text):
        return None
    stated = _CONTEXT_IN_ERROR.search(error_text)
    return int(stated[1]) if stated and 0 < int(stated[1]) < assumed else max(1, assumed // 2)


def _count(value: object) -> int | None:
    return value if isinstance(value, int) and value > 0 else None
