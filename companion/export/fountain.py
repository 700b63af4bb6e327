"""The dossier as a Fountain screenplay. Every element is forced, so no words can pass for another."""

import re
from collections.abc import Iterator

from companion.export.dossier import Dossier
from engine.text.asides import pieces
from engine.text.plain import one_line

_WORD_JOINER = "\u2060"  # Fountain can escape only emphasis, so this breaks its other marks up


def write(case: Dossier) -> str:
    page = (
        f"Title: {_text(case.title)}\nCredit: Improvised\nSource: {case.credit}\nDraft date: {_text(case.created[:10])}"
    )
    return "\n\n".join([page, *_elements(case), "> THE END <" if case.ending else "> TO BE CONTINUED <"]) + "\n"


def _elements(case: Dossier) -> Iterator[str]:
    yield ".INT. INTERROGATION ROOM - MORNING" if case.game == "threes" else ".EXT. ON THE RUN - NIGHT"
    yield from (f"!{_text(text)}" for text in (case.scene, case.legend) if text)
    for chapter in case.transcript:
        yield (
            f"# {_text(chapter.heading)}"
            if case.game == "threes"
            else f".{_text(chapter.heading).upper()}{_WORD_JOINER}"
        )
        for line in chapter.lines:
            yield _dialogue(line.by, line.aside, line.text) if line.by else f"!{_text(line.text)}"
    yield f"!{_text(case.outcome)}"
    yield from (_dialogue(each.who, f"guessing; {each.note}", each.text) for each in case.guesses)
    if case.crime:
        yield from (".FLASHBACK - THE NIGHT BEFORE", f"!{_text(case.crime)}")
    if case.report:
        yield _dialogue("The report", "voice-over", case.report)


def _dialogue(by: str, aside: str, text: str) -> str:
    name = _text(by.upper()).replace("^", f"^{_WORD_JOINER}")
    spoken = [_speech(line) for line in text.splitlines() if line.strip()]
    guarded = [_WORD_JOINER + line if re.match(r"[(~#=>.!@]", line) else line for line in spoken]
    return "\n".join([f"@{name}", *[f"({_text(aside)})"] * bool(aside), *(guarded or ["..."])])


def _speech(line: str) -> str:
    """With its stage directions in italics."""
    return "".join(
        f"*{_escaped(piece)}*" if unspoken else _escaped(piece) for piece, unspoken in pieces(one_line(line))
    )


def _text(text: str) -> str:
    return _escaped(one_line(text))


def _escaped(text: str) -> str:
    escaped = re.sub(r"[\\*_]", r"\\\g<0>", text)
    return re.sub(r"\[(?=\[)|\](?=\])|\*(?=/)", rf"\g<0>{_WORD_JOINER}", escaped)
