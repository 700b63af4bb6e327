"""Runs `threes judge`."""

import asyncio
import os
import stat
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

from companion.config.settings import load_settings
from companion.files.atomic import atomic_output
from companion.files.jsonl import Fields
from companion.headless.joke_files.columns import Named
from companion.headless.joke_files.item import Item
from companion.headless.joke_files.ranking import ranked
from companion.headless.joke_files.reading import InputKind
from companion.headless.judge import Judging
from companion.judge.taste import load_taste
from companion.llm.manager import ModelManager
from companion.problems import Problem
from tui.cli.judge import evidence, output
from tui.cli.judge.sources import Inputs
from tui.cli.models import running_models
from tui.cli.pipes import tell

_FORMATS = {".csv": "csv", ".jsonl": "jsonl", ".txt": "table"}
_NOT_WRITTEN = (".tsv", ".xls", ".xlsx", ".ods")


@dataclass(frozen=True)
class JudgeOptions:
    given: Sequence[str]
    context: Sequence[str]
    kind: InputKind | None
    named: Named
    format: str | None
    to: Path | None
    rank: bool | None
    top: int | None
    taste: bool

    @property
    def asked_format(self) -> str | None:
        return self.format or (_FORMATS.get(self.to.suffix.lower()) if self.to else None)


def judge(options: JudgeOptions, flags: dict[str, Any]) -> bool:
    """False if a file had no jokes, or lines were left out of a table or a ranking."""
    taste, comparing = load_taste() if options.taste else None, bool(options.named.rating)
    with _destination(options) as out:
        form = options.asked_format or ("table" if out.isatty() else "jsonl")
        rank = bool(options.top) or (form != "jsonl" if options.rank is None else options.rank)
        one_for_one = form == "jsonl" and not rank and not comparing
        sources = Inputs(
            options.given, options.context, options.kind, options.named, keep_unusable=one_for_one, output=options.to
        )
        with _judge_models(flags, comparing=comparing) as (runner, models):
            judging = Judging(models, taste, tell)
            runner.run(judging.choose_judge())

            def replies() -> Iterator[Fields]:
                for item in sources.items(show_progress=rank or comparing or not out.isatty()):
                    reply = runner.run(judging.reply(item))
                    if isinstance(item, Item) and item.columns and not one_for_one:
                        reply["columns"] = item.columns
                    yield reply
                if not sources.jokes and (options.to or not one_for_one):
                    unwritten = f", so {options.to} was not written" if options.to else ""
                    raise Problem(f"There were no jokes to judge{unwritten}.")

            if comparing:
                deque(replies(), 0)
            else:
                rows = ranked(replies(), options.top) if rank else replies()
                if form == "csv":
                    output.write_csv(rows, out, sources.columns)
                else:
                    (output.write_table if form == "table" else output.write_jsonl)(rows, out)
            _report(judging, options.named.rating, form, out)
            if comparing:
                judging.learn_from_ratings()
            if models.meter.tokens:
                tell(f"Used {models.meter}.")
    return sources.all_used


def _report(judging: Judging, wanted: str | None, form: str, out: TextIO) -> None:
    """Agreement is the result when it was asked for, and a footnote when the ratings just happened to be there."""
    ratings, agreements = judging.ratings, judging.ratings.agreements()
    if judging.unmarked:
        tell(f"The model gave no marks for {judging.unmarked:,} of the lines.")
    if ratings.unread and (wanted or agreements):
        tell(f"Left out {ratings.unread:,} of the ratings. The first is at {ratings.first_unread}.")
    if not wanted:
        if agreements:
            tell(evidence.in_words(ratings, agreements))
    elif not agreements:
        raise Problem(evidence.why_none(ratings, wanted))
    elif form == "table":
        print(evidence.in_words(ratings, agreements), file=out)
    elif form == "csv":
        output.write_csv(evidence.rows(agreements), out, own=evidence.COLUMNS)
    else:
        output.write_jsonl(evidence.rows(agreements), out)


@contextmanager
def _judge_models(flags: dict[str, Any], *, comparing: bool) -> Iterator[tuple[asyncio.Runner, ModelManager]]:
    """A model is started only if it is going to be asked. A comparison asks any, unless told not to."""
    settings = load_settings(**flags)
    insists = settings.judge in ("model", "blend")
    if comparing and "judge" not in flags and settings.judge != "local":
        settings = settings.changed(judge="blend")
    with running_models(settings, start=False) as (runner, models):
        if settings.judge != "local" and not (settings.judge == "auto" and settings.uses_embedded):
            runner.run(models.connect(download=False))
        if insists and not models.client and not settings.no_model:
            tell("No model is set up, so the local scorer judges. `threes doctor` says what to do.")
        yield runner, models


@contextmanager
def _destination(options: JudgeOptions) -> Iterator[TextIO]:
    """A file appears only when it is whole."""
    if options.to is None:
        with suppress(OSError):  # it may have no descriptor
            _check_not_judged(os.fstat(sys.stdout.fileno()), "The file behind standard output", options)
        yield sys.stdout
        return
    if options.to.exists():
        _check_not_judged(options.to.stat(), str(options.to), options)
    if options.to.suffix.lower() in _NOT_WRITTEN:
        raise Problem(f"Threes does not write {options.to.suffix} files. Name it .csv, .jsonl or .txt.")
    encoding = "utf-8-sig" if options.asked_format == "csv" else "utf-8"  # Excel needs the mark to read UTF-8
    with atomic_output(options.to) as draft, draft.open("w", encoding=encoding) as out:
        yield out


def _check_not_judged(written: os.stat_result, name: str, options: JudgeOptions) -> None:
    for each in options.given or ["-"]:
        with suppress(OSError, ValueError):  # a line, and not a file
            if stat.S_ISREG(written.st_mode) and os.path.samestat(written, os.stat(0 if each == "-" else each)):
                raise Problem(f"{name} is being judged. Write to another file.")
