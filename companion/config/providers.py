"""The servers that Threes knows by name, and what can be told from an address."""

from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Provider:
    name: str
    base_url: str
    start: str = "Check the network."  # how to get it running
    model: str | None = None  # for one that sends a bill, whose list may open with its dearest
    headers: dict[str, str] = field(default_factory=dict)


OPENAI = Provider("OpenAI", "https://api.openai.com/v1", model="gpt-5.4-mini")
PROVIDERS = (
    OPENAI,
    Provider("OpenRouter", "https://openrouter.ai/api/v1", model="openai/gpt-6-luna"),
    Provider("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", model="gemini-3.5-flash-lite"),
    Provider(
        "Anthropic",
        "https://api.anthropic.com/v1",
        model="claude-haiku-4-5",
        headers={"anthropic-version": "2023-06-01"},  # its list of models asks for it
    ),
    Provider("Groq", "https://api.groq.com/openai/v1", model="openai/gpt-oss-20b"),
    Provider("Ollama", "http://localhost:11434/v1", "Start it with `ollama serve`."),
    Provider("LM Studio", "http://localhost:1234/v1", "Start it with `lms server start`."),
    Provider("llama.cpp", "http://localhost:8080/v1", "Start it with `llama-server -m MODEL.gguf`."),
    Provider("vLLM", "http://localhost:8000/v1", "Start it with `vllm serve MODEL`."),
)


def provider_at(base_url: str) -> Provider | None:
    address = base_url.rstrip("/").replace("//127.0.0.1:", "//localhost:")
    return next((provider for provider in PROVIDERS if provider.base_url == address), None)


def host_of(base_url: str) -> str:
    """Fit to show: an address may carry a password."""
    return urlsplit(base_url).netloc.rpartition("@")[2]


def same_server(url: str, other: str) -> bool:
    """By scheme, host and port, so that a key for https is never sent in the clear."""

    def origin(address: str) -> tuple[str, str | None, int]:
        parts = urlsplit(address.strip())
        return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)

    return origin(url) == origin(other)


def is_openai(url: str) -> bool:
    """Its regional addresses too, such as eu.api.openai.com."""
    parts = urlsplit(url)
    return parts.scheme == "https" and f".{parts.hostname}".endswith(".api.openai.com")


def is_local(base_url: str) -> bool:
    return urlsplit(base_url).hostname in ("127.0.0.1", "localhost", "::1")


def is_private(base_url: str) -> bool:
    """On this machine or its own network. It may still pass requests on to a paid service."""
    host = urlsplit(base_url).hostname or ""
    try:
        return ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".internal"))
