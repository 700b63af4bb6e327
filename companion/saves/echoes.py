"""Finds the AI's lines that would keep a struck line alive. It reads entries as they are saved."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from companion.story.details import details, keywords
from companion.story.vocabulary import FUNCTION_WORDS
from engine.text.tokens import tokenize

Saved = dict[str, Any]


def echoes(entries: Sequence[Saved], head: int, struck: int) -> list[int]:
    """Among the entries that stood at `head`: those built from the struck line, and any closing report.

    A model may also borrow from anything that it was shown, and an older save has no record. There the words decide.
    """
    start, *standing = reversed(list(_backwards(entries, head)))
    if struck not in (entry["id"] for entry in standing):
        return []
    gone = {event["entry"] for entry in standing for event in entry["events"] if event["event"] == "struck"}
    started, line = start["events"][0], entries[struck]["events"][0].get("text", "")
    given = _words(json.dumps([started.get(part) for part in ("suspects", "frame", "characters")], ensure_ascii=False))
    earlier = (
        entry["events"][0].get("text", "") for entry in standing if entry["id"] < struck and entry["id"] not in gone
    )
    words, things = _words(line) - given, {each.head for each in details(line) if each.colour > 0} - given
    # In a chase everyone runs and jumps, so only a thing is an echo.
    new = (things if "frame" in started else words | things) - set().union(*map(_words, earlier))
    found: list[int] = []
    carried = words | things  # and whatever a model made of them
    turns = 0  # that the Interrogator or the Adversary has begun since
    for entry in (entry for entry in standing if entry["id"] > struck):
        event, sources = entry["events"][0], entry.get("built_from")
        turns += event["event"] in ("asked", "narrated")
        if "text" not in event or (event.get("source", "human") == "human" and event["event"] != "judged"):
            continue
        quoted = re.findall("“(.*?)”", (event.get("mark") or {}).get("reason", ""))
        said = _words(" ".join([event["text"], *quoted]))
        built = struck in (sources or ()) or (set(sources or ()) & set(found) and said & carried)
        borrowed = said & new or (turns <= 1 and (said & things or _words(" ".join(quoted)) & words))
        repeated = bool(words) and words <= said
        unrecorded = sources is None or event.get("source") == "model"
        if built or event["event"] == "reported" or (unrecorded and (borrowed or repeated)):
            found.append(entry["id"])
            if struck in (sources or ()) and event.get("source") == "model":
                carried |= said - given
    return [each for each in found if each not in gone]


def _backwards(entries: Sequence[Saved], at: int | None) -> Iterator[Saved]:
    while at is not None:
        yield entries[at]
        if (parent := entries[at]["parent"]) is not None and not 0 <= parent < at:
            raise ValueError("an entry is out of order")
        at = parent


def _words(text: str) -> set[str]:
    short = (word.stem for word in tokenize(text) if len(word.text) <= 2 and word.text not in FUNCTION_WORDS)
    return {*keywords(text), *short}
