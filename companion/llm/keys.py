"""Which API key may go to which server."""

import os
from typing import NamedTuple

from companion.config.providers import is_openai, same_server
from companion.config.settings import Settings, read_config, sendable_key
from companion.problems import Problem


class Key(NamedTuple):
    secret: str
    source: str  # to name in a message


def key_for(url: str, settings: Settings) -> Key | None:
    """Raises Problem for one that cannot be sent."""
    chosen = same_server(url, settings.address)
    if settings.api_key and chosen:
        return Key(settings.api_key.get_secret_value(), "config.toml")
    for name, allowed in (
        ("OPENAI_API_KEY", shares_openais_variables(url)),
        ("THREES_API_KEY", chosen and bool(settings.base_url) and not _displaces_the_stored_server(url)),
    ):
        if allowed and (secret := os.getenv(name, "").strip()):
            try:
                return Key(sendable_key(secret), name)
            except ValueError as error:
                raise Problem(f"{name}: {error}.") from None
    return None


def shares_openais_variables(url: str) -> bool:
    """Whether the OPENAI_ variables were meant for this server."""
    exported = os.getenv("OPENAI_BASE_URL", "").strip()
    return is_openai(url) or bool(exported and same_server(url, exported))


def _displaces_the_stored_server(url: str) -> bool:
    """OPENAI_BASE_URL outranks config.toml, but may be another program's, and THREES_API_KEY the stored server's."""
    exported, file = os.getenv("OPENAI_BASE_URL", "").strip(), read_config()
    stored = file and file.fields.get("base_url")
    return bool(exported and stored and same_server(url, exported) and not same_server(url, stored))


def has_unused_key(settings: Settings) -> bool:
    """Whether OpenAI could be offered. A key in the environment is not a choice to use it."""
    return settings.uses_embedded and bool(os.getenv("OPENAI_API_KEY", "").strip()) and not os.getenv("OPENAI_BASE_URL")
