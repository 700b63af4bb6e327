"""Brings an older config.toml up to date. The nth step turns version n into version n + 1."""

from collections.abc import Callable, MutableMapping
from typing import Any, TypeVar

from companion.config.embedded_model import ASK, standard
from companion.files.jsonl import Fields

Fields = MutableMapping[str, Any]
Config = TypeVar("Config", bound=Fields)


def _only_new_keys(fields: Fields) -> None:
    pass


def _drop_the_placeholder_key(fields: Fields) -> None:
    """It kept OPENAI_API_KEY from another server, and would now stand in the way of THREES_API_KEY."""
    if fields.get("api_key") == "none" and fields.get("base_url"):
        del fields["api_key"]


def _ask_about_the_model_again(fields: Fields) -> None:
    """`small` is gone, and `standard` is another download than the one that was agreed to."""
    chosen = fields.get("embedded")
    if chosen == "small" or (chosen == "standard" and not standard().installed):
        fields["embedded"] = ASK


def _to_version_5(fields: Fields) -> None:
    _drop_the_placeholder_key(fields)
    _ask_about_the_model_again(fields)


STEPS: tuple[Callable[[Fields], None], ...] = (
    _only_new_keys,
    _only_new_keys,
    _only_new_keys,
    _to_version_5,
)
VERSION = len(STEPS) + 1


def upgrade(fields: Config, version: int) -> Config:
    """In place, so that a document keeps its comments."""
    for step in STEPS[version - 1 :]:
        step(fields)
    return fields
