"""Takes the Interrogator's own questions out of whatever a model has wrapped them in."""

import json
import re
from contextlib import suppress
from typing import Any

from companion.llm.cleanup import without_dangling
from companion.threes.interrogator.vetting import out_of_character
from engine.text.lexicon.grammar import SPEECH_VERBS
from engine.text.plain import one_line
from engine.text.questions import read_turn
from engine.text.sentences import split_sentences
from prompts.personas import PERSONA_FILES

_MAX_REPLY = 4000
_FIELDS = ("question", "text", "line", "reaction")
_SPEAKS = (*sorted(SPEECH_VERBS), "answers", "responds", "mutters", "stammers", "shrugs")
_PREAMBLE = re.compile(r"\A[^:?]{0,40}\bhere(?:['’]s| is) [^:?\n]{0,50}:", re.IGNORECASE)
_LABEL = re.compile(
    r"\A[\W_]*(?:the )?(?:interrogator|inspector|detective|agent|miss|mr|assistant|question|"
    rf"{'|'.join(map(re.escape, PERSONA_FILES))})\b"
    r"[^:\n?]{0,30}:\**",
    re.IGNORECASE,
)


def as_json(reply: str) -> dict[str, Any]:
    """The object in a reply, whatever stands around it. Empty if there is none."""
    with suppress(ValueError, RecursionError):
        found: dict[str, Any] = json.loads(reply[reply.index("{") : reply.rindex("}", 0, _MAX_REPLY) + 1])
        return found
    return {}


def tidy(reply: str, cast: tuple[str, ...]) -> str:
    fields = as_json(reply)
    named = (fields[key] for key in _FIELDS if key in fields)
    text = next((value for value in (*named, *fields.values()) if isinstance(value, str) and "?" in value), reply)
    if out_of_character(text := text[:_MAX_REPLY]):
        return one_line(text)
    text = _LABEL.sub("", _PREAMBLE.sub("", text).strip()).strip()
    text = re.split(r"\s2[.)] ", text[2:])[0] if re.match(r"1[.)] ", text) else text
    text = without_dangling(one_line(_own_words(text, cast)).replace("**", ""))
    if len(text) > 1 and text[0] in '"“' and text[-1] in '"”' and not re.search('["“”]', text[1:-1]):
        text = text[1:-1]
    sentences = split_sentences(text, cast)
    if read_turn(text, cast).legal:
        return text if len(set(sentences)) == len(sentences) else " ".join(dict.fromkeys(sentences))
    kept: list[str] = []
    for sentence in sentences:
        if sentence.endswith("?") or (not kept and sentence.lower().startswith("it says here that you")):
            kept.append(sentence)
        elif kept:
            break  # a question after a statement leans on it, or is somebody's reply
    line = " ".join(kept)
    return line if len(line.split()) > 2 else ""  # a bare "Why?" is nothing without what came before


def _own_words(text: str, cast: tuple[str, ...]) -> str:
    """Up to where the model starts to answer for a Suspect."""
    name = rf"(?<!\w)[*_\[]*({'|'.join(map(re.escape, (*cast, 'Suspect')))})(?: \d)?[*_\]]*"
    # A name and a colon may instead say whom the question is for.
    if not re.search(r"\b(?:I|me|my)\b", text.partition("\n")[0]):
        text = re.sub(rf"(?i)\A{name}:\**\s*(?=[^.\n]*\byour?\b[^.\n]*\?)", r"\1, ", text)
    label = rf"{name}(?: ?\([^()\n]{{0,40}}\))?[*_]*:"
    narrated = rf"(?:(?<=[?.*] )|(?<=\n)){name}(?: [-–—] | (?:\w+ly )?(?:{'|'.join(_SPEAKS)})\b[,:] )"
    return re.split(rf"(?i){label}|{narrated}", text)[0]
