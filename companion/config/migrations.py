"""Brings an older config.toml up to date."""

from collections.abc import MutableMapping
from typing import Any

from companion.config.embedded_model import ASK, standard

VERSION = 5  # versions 2 to 4 only added keys


def upgrade(fields: MutableMapping[str, Any], version: int) -> None:
    """In place, so that a document keeps its comments."""
    if version < 5:
        # This placeholder kept OPENAI_API_KEY from another server, and would now stand in the way of THREES_API_KEY.
        if fields.get("api_key") == "none" and fields.get("base_url"):
            del fields["api_key"]
        # `small` is gone, and `standard` is another download than the one that was agreed to.
        chosen = fields.get("embedded")
        if chosen == "small" or (chosen == "standard" and not standard().installed):
            fields["embedded"] = ASK
