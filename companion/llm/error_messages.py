"""Turns a failed request into a notice that says what to do."""

import re
import time
from email.utils import parsedate_to_datetime

import httpx2
import openai

from companion.config.providers import host_of, provider_at
from companion.llm.fault import BadReply, ModelFault, Unreachable
from companion.llm.keys import Key
from companion.llm.proxies import through_proxy
from engine.text.plain import one_line

# OpenAI's type or code, Groq's code, and the words of Anthropic and Gemini. OpenRouter answers 402.
_NO_CREDIT = re.compile(
    r"insufficient_quota|billing_not_active|blocked_api_access|credit balance|credits are depleted|API usage limits"
)
_FILTERED = re.compile(r"content_filter|ResponsibleAIPolicyViolation")
_BAD_KEY = re.compile(r"API key not valid|pass a valid API key|API_KEY_INVALID")  # Gemini says so with a 400


def explain(error: Exception, base_url: str, model: str, key: Key | None) -> ModelFault:
    host = host_of(base_url)

    def quoted(said: object) -> str:
        return one_line(redacted(str(said), key))[:160].rstrip(". ")

    if fault := final_fault(error, base_url, key):
        return fault
    match error:
        case _ if was_dropped(error):
            return Unreachable(f"{host} broke off its reply. Check the server and the network.")
        case openai.APIConnectionError() | httpx2.TransportError():
            provider = provider_at(base_url)
            advice = provider.start if provider else "Is the server running?"
            return Unreachable(f"Could not reach {host}{through_proxy(base_url)}. {advice}")
        case openai.NotFoundError():
            return ModelFault(f"{host} has no model {model} there (404). Check --model and the URL's /v1.")
        case openai.APIStatusError():
            said = "" if "</" in (message := _message(error.body)) else quoted(message)
            advice = "It is busy or rate-limited." if error.status_code == 429 else "Check the server's log."
            return ModelFault(
                f"{host} answered {error.status_code}{f': {said}' if said else ''}. {advice}", quotes_server=True
            )
        case openai.APIError():
            return ModelFault(f"{host} failed part-way: {quoted(_message(error.body) or error)}.", quotes_server=True)
    return ModelFault(f"{host} did not answer like an OpenAI-compatible server. Check the URL.")


def final_fault(error: Exception, base_url: str, key: Key | None) -> ModelFault | None:
    """One that neither another try nor other options would fix."""
    if not isinstance(error, openai.APIError):
        return None
    host, status, said = host_of(base_url), getattr(error, "status_code", None), str(error.body)
    if status == 402 or _NO_CREDIT.search(said):
        return ModelFault(f"The account at {host} is out of credit. Top it up, or choose another model.")
    if status in (400, None) and _FILTERED.search(said):
        return filtered(base_url)
    if status in (401, 403) or _BAD_KEY.search(said):
        if key:
            return ModelFault(f"{host} refused the API key from {key.source} ({status}). Check it, or use Settings.")
        return ModelFault(f"{host} wants an API key ({status}). Give it in Settings, or in THREES_API_KEY.")
    return None


def filtered(base_url: str) -> ModelFault:
    return BadReply(
        f"The content filter at {host_of(base_url)} blocked this turn, as it may a made-up crime. "
        "Strike the line, choose a milder rating, or relax the deployment's filter."
    )


def was_dropped(error: Exception) -> bool:
    return any(isinstance(each, httpx2.RemoteProtocolError | httpx2.ReadError) for each in (error, error.__cause__))


def _message(body: object) -> str:
    if isinstance(body, list) and body:  # Gemini's
        return _message(body[0])
    return _message(body.get("message") or body.get("error")) if isinstance(body, dict) else str(body or "")


def redacted(text: str, key: Key | None) -> str:
    # A placeholder such as "ollama" is no secret, and may be an ordinary word.
    return text.replace(key.secret, "[key]") if key and len(key.secret) >= 8 else text


def retry_after(error: openai.APIStatusError) -> float | None:
    """The seconds that a server asks for, as a number or a date."""
    asked = error.response.headers.get("retry-after", "")
    try:
        seconds = float(asked) if asked[:1].isdigit() else parsedate_to_datetime(asked).timestamp() - time.time()
    except (ValueError, OverflowError):
        return None
    return min(max(0.0, seconds), 86_400)
