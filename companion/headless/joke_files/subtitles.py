"""Reads SubRip, WebVTT and SubStation subtitles, one cue at a time."""

import html
import re
from collections.abc import Iterable, Iterator

import pysubs2

from companion.headless.joke_files.item import FoundItems, Material, Skipped, item
from companion.problems import Problem

TIMING = re.compile(r"\s*(?:\d+:)?\d+:\d\d[,.]\d+ *--> *\d|Dialogue: ?\w+(?:=\d)?,\d+:\d\d:\d\d")
_WORD_TIME = re.compile(r"<[\d:.]+>")
_SOUND = re.compile(r"\[[^][]*\]|\([^()]*\)|[♪♫ ]+")


def read(text: str) -> Material:
    try:
        cues = pysubs2.SSAFile.from_string(text).get_text_events()
    except (pysubs2.Pysubs2Error, ValueError) as error:
        raise Problem(f"Its subtitles cannot be read ({error}). For plain text, give --input text.") from None
    spoken = (html.unescape(cue.plaintext).split("\n\n")[0] for cue in cues)  # without a note, or the next cue's name
    return Material("from subtitles", _jokes(spoken))


def _jokes(cues: Iterable[str]) -> Iterator[FoundItems]:
    before: list[str] = []
    rolling = False
    for number, cue in enumerate(cues, 1):
        untimed = _WORD_TIME.sub("", cue)
        lines = [line.strip().removeprefix("-").strip() for line in untimed.splitlines() if line.strip()]
        rolling = rolling or untimed != cue  # automatic captions time each word, and repeat the line before
        text = " ".join(lines[rolling and lines[:1] == before[-1:] :])
        if _SOUND.fullmatch(text):
            yield Skipped(f"cue {number}", text)
        elif text:
            yield item(text, place=f"cue {number}")
        before = lines or before
