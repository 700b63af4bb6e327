"""Chance that comes from a seed and a purpose, so asking twice gives the same result."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def below(limit: int, *key: object) -> int:
    digest = sha256("\x1f".join(map(str, key)).encode()).digest()
    return int.from_bytes(digest, "big") % limit


def d6(*key: object) -> int:
    return 1 + below(6, *key)


def pick(options: Sequence[T], *key: object) -> T:
    return options[below(len(options), *key)]


def shuffled(options: Iterable[T], *key: object) -> list[T]:
    return [option for _, option in sorted(enumerate(options), key=lambda pair: below(2**64, pair[0], *key))]
