"""Turns a failed request into a notice that says what to do."""

import time
from email.utils import parsedate_to_datetime

import httpx2
import openai

from companion.models.fault import ModelFault, Unreachable
from companion.models.providers import host_of, provider_at
from companion.models.reply import Interrupted
from engine.text.plain import one_line


def explain(error: Exception, base_url: str, model: str, key: str | None) -> ModelFault:
    host = host_of(base_url)

    def quoted(said: object) -> str:
        return one_line(redacted(str(said), key))[:160].rstrip(". ")

    match error:
        case openai.APIConnectionError():
            provider = provider_at(base_url)
            return Unreachable(f"Could not reach {host}. {provider.start if provider else 'Is the server running?'}")
        case httpx2.TransportError():
            return Unreachable(f"{host} broke off its reply. Check the server and the network.")
        case Interrupted():
            return ModelFault(f"{host} failed part-way: {quoted(error)}.", quotes_server=True)
        case openai.AuthenticationError() | openai.PermissionDeniedError():
            return ModelFault(f"{host} refused the API key ({error.status_code}). Check OPENAI_API_KEY or Settings.")
        case openai.NotFoundError():
            return ModelFault(f"{host} has no model {model} there (404). Check --model and the URL's /v1.")
        case openai.RateLimitError(code="insufficient_quota"):
            return ModelFault(f"The account at {host} is out of credit (429). Top it up, or choose another model.")
        case openai.APIStatusError():
            message = error.body.get("message", "") if isinstance(error.body, dict) else error.body or ""
            said = "" if "</" in str(message) else quoted(message)
            advice = "It is busy or rate-limited." if error.status_code == 429 else "Check the server's log."
            return ModelFault(
                f"{host} answered {error.status_code}{f': {said}' if said else ''}. {advice}", quotes_server=True
            )
    return ModelFault(f"{host} did not answer like an OpenAI-compatible server. Check the URL.")


def redacted(text: str, key: str | None) -> str:
    # A placeholder such as "ollama" is no secret, and may be an ordinary word.
    return text.replace(key, "[key]") if key and len(key) >= 8 else text


def retry_after(error: openai.APIStatusError) -> float | None:
    """The seconds that a server asks for, as a number or a date."""
    asked = error.response.headers.get("retry-after", "")
    try:
        seconds = float(asked) if asked[:1].isdigit() else parsedate_to_datetime(asked).timestamp() - time.time()
    except (ValueError, OverflowError):
        return None
    return min(max(0.0, seconds), 86_400)
