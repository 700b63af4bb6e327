"""Keeps what players and models write from acting on a terminal."""

import re

MAX_CHARS = 4000

_ESCAPE_CODE = re.compile(r"[␛\x1b]\[[0-9;?]{0,40}[A-Za-z]")

_CONTROLS: dict[int, str | None] = {
    **{code: chr(0x2400 + code) for code in range(0x20)},  # shown as their pictures, such as ␛
    **dict.fromkeys([*range(0x7F, 0xA0), *range(0xD800, 0xE000)], "\ufffd"),
    **dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF]),  # these reorder the screen
    **dict.fromkeys([0x0A, 0x0B, 0x0C, 0x0D, 0x85, 0x2028, 0x2029], "\n"),
    0x09: " ",
}


def plain(text: str) -> str:
    return text.replace("\r\n", "\n").translate(_CONTROLS)


def one_line(text: str) -> str:
    return " ".join(plain(text).split())


def without_escape_codes(text: str) -> str:
    """They stay on the screen as text, but they are not words."""
    return _ESCAPE_CODE.sub("", text)


def too_long(text: str) -> str | None:
    """Why the text is over the limit, if it is."""
    if len(text) <= MAX_CHARS:
        return None
    return f"That's {len(text):,} characters; the limit is {MAX_CHARS:,}. Cut it down."
