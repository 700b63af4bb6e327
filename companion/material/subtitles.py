"""Reads SubRip, WebVTT and SubStation subtitles, one cue at a time."""

import html
import re

import pysubs2

from companion.material.item import Material, item
from companion.problems import Problem

TIMING = re.compile(r"\s*(?:\d+:)?\d+:\d\d[,.]\d+ *--> *\d|Dialogue: ?\w+(?:=\d)?,\d+:\d\d:\d\d")


def read(text: str) -> Material:
    try:
        cues = pysubs2.SSAFile.from_string(text).get_text_events()
    except (pysubs2.Pysubs2Error, ValueError) as error:
        raise Problem(f"Its subtitles cannot be read ({error}). For plain text, give --input text.") from None
    spoken = (html.unescape(cue.plaintext).split("\n\n")[0] for cue in cues)  # without a note, or the next cue's name
    # A dash marks a change of speaker, and a cue's line breaks are only there to fit the screen.
    texts = (" ".join(re.sub(r"(?m)^- ?", "", each).split()) for each in spoken)
    return Material("from subtitles", (item(text, place=f"cue {at}") for at, text in enumerate(texts, 1) if text))
