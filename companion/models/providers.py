"""The servers that the settings screen knows by name."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit


@dataclass(frozen=True)
class Provider:
    name: str
    base_url: str
    start: str  # how to get it running
    model: str | None = None


OPENAI = Provider("OpenAI", "https://api.openai.com/v1", "Check the network.", "gpt-5.4-mini")
PROVIDERS = (
    OPENAI,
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


def is_local(base_url: str) -> bool:
    return urlsplit(base_url).hostname in ("127.0.0.1", "localhost", "::1")


def is_private(base_url: str) -> bool:
    """On this machine or its own network, where nobody sends a bill."""
    host = urlsplit(base_url).hostname or ""
    try:
        return ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".internal"))
