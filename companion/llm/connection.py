"""Sets up the openai SDK for one server, so that it sends nothing that was meant for another."""

import httpx2
import openai

from companion.config.providers import is_local, provider_at
from companion.llm.keys import Key, shares_openais_variables
from companion.llm.proxies import unusable_proxy
from companion.problems import Problem

_NEEDED = "accept accept-encoding authorization connection content-length content-type host transfer-encoding".split()


def connect(url: str, key: Key | None) -> openai.AsyncOpenAI:
    """Raises Problem. The caller sets the deadline, and does any retrying."""
    provider, secret, trusted = provider_at(url), key.secret if key else "none", shares_openais_variables(url)
    own = {"User-Agent": "Threes", **(provider.headers if provider else {})}

    async def strip_headers(request: httpx2.Request) -> None:
        """The SDK adds whatever OPENAI_ORG_ID, OPENAI_PROJECT_ID and OPENAI_CUSTOM_HEADERS hold."""
        if not shares_openais_variables(str(request.url)):
            for name in set(request.headers) - {*_NEEDED, *map(str.lower, own)}:
                del request.headers[name]

    try:
        http = openai.DefaultAsyncHttpxClient(
            trust_env=not is_local(url),  # a proxy cannot reach loopback
            event_hooks={"request": [strip_headers]},
        )
    except (ValueError, httpx2.InvalidURL):
        raise Problem(unusable_proxy()) from None
    headers = own if trusted else {**own, "Authorization": f"Bearer {secret}"}
    return openai.AsyncOpenAI(
        base_url=url, api_key=secret, max_retries=0, timeout=None, default_headers=headers, http_client=http
    )
