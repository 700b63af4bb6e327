"""Opens whatever was named on the command line, says how it was read, and shows how far the judging has got."""

import os
import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from companion.files.decoding import is_file
from companion.headless.joke_files.columns import Named
from companion.headless.joke_files.item import Item, Material, Skipped, Unusable, item, tidy_context
from companion.headless.joke_files.reading import SUFFIXES, InputKind, read
from companion.problems import Problem
from companion.story.prose import counted
from engine.text.plain import one_line
from tui.cli.pipes import opened, tell

_LONG = 20  # lines
_FILE_NAME = re.compile(
    r"(?i).*\S\.(?:[ct]sv|txt|md|markdown|jsonl?|ndjson|xls[xmb]?|ods|numbers|srt|vtt|ass|docx?|rtf|pdf|html?|ya?ml|xml)"
    r"|\S+\.(?:csv|txt|xlsx)\."
    r"|\S*[\w*]\.[a-z]\w{1,4}|(?:[.~]{0,2}[/\\]|[a-z]:[/\\])\S.*|\S*[a-z][/\\]\S*"
)


class Inputs:
    """Each file is read through at the start, so that its faults are known before anything is scored or paid for."""

    def __init__(
        self,
        given: Sequence[str],
        context: Sequence[str],
        kind: InputKind | None,
        named: Named,
        *,
        keep_unusable: bool,
        output: Path | None = None,
    ) -> None:
        self.jokes = self.left_out = 0
        self.columns: dict[str, None] = {}  # the input's others, in order
        self._given, self._context, self._kind, self._named = given or ["-"], tidy_context(context), kind, named
        self._keep_unusable, self._output = keep_unusable, output
        self._paths = {each for each in self._given if each == "-" or os.path.exists(each)}
        for each in self._given:
            if each not in self._paths:
                _check_not_a_file_name(each)
        self._surveyed = {each for each in self._given if each in self._paths and self._survey(each)}

    def items(self, *, show_progress: bool) -> Iterator[Item | Unusable]:
        console, piped = Console(stderr=True), self._paths - self._surveyed
        progress = Progress(
            *(TextColumn("Judged {task.completed:,} lines"), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()),
            console=console,
            transient=True,
            redirect_stdout=False,
            disable=not (show_progress and console.is_terminal and not ("-" in piped and os.isatty(0))),
        )
        task = progress.add_task("", total=None if piped else self.jokes)
        try:
            for done, found in enumerate((found for each in self._given for found in self._found_in(each)), 1):
                if isinstance(found, Item):
                    yield replace(found, line=replace(found.line, context=found.line.context or self._context))
                elif self._keep_unusable:
                    yield found
                progress.update(task, completed=done)
                if done == _LONG:
                    progress.start()
        finally:
            if progress.live.is_started:
                progress.stop()

    @property
    def all_used(self) -> bool:
        """False if a line was left out, or files were given and held no jokes."""
        return not self.left_out and bool(self.jokes or not self._surveyed)

    def _survey(self, path: str) -> bool:
        """False for a pipe, which can be read only once."""
        if path != "-" and not os.path.isfile(path):
            return False
        with opened(path) as (stream, name):
            if not is_file(stream):
                return False
            start, before = stream.tell(), self.jokes
            deque(self._reported(read(stream, name, self._kind_of(path), self._named), name), 0)
            os.lseek(stream.fileno(), start, os.SEEK_SET)
        if self.jokes == before and len(self._given) == 1 and not self._keep_unusable:
            raise Problem(f"There are no jokes in {name}, so nothing was written.")
        return True

    def _found_in(self, given: str) -> Iterator[Item | Unusable]:
        if given not in self._paths:
            yield self._tallied(item(given), "a line")
            return
        with opened(given) as (stream, name):
            if stream.isatty():
                tell("Type lines to judge. Ctrl+D ends.")
            if self._output and self._output.is_file() and given not in self._surveyed:
                _check_not_piped_from(self._output, stream.peek())
            material = read(stream, name, self._kind_of(given), self._named)
            for found in material.found if given in self._surveyed else self._reported(material, name):
                if not isinstance(found, Skipped):
                    yield replace(found, place=self._place(found, name))

    def _reported(self, material: Material, name: str) -> Iterator[Item | Unusable]:
        before, skipped, example = self.jokes, 0, ""
        for found in material.found:
            if isinstance(found, Skipped):
                skipped, example = skipped + 1, example or f"“{one_line(found.text[:200])[:40]}” ({found.place})"
            else:
                yield self._tallied(found, self._place(found, name))
        passed = f" Not a joke: {example}{f', and {skipped - 1:,} more' * (skipped > 1)}." * bool(skipped)
        tell(one_line(f"{name}: {counted(self.jokes - before, 'joke')} {material.how}.{passed}"))

    def _tallied(self, found: Item | Unusable, place: str) -> Item | Unusable:
        if isinstance(found, Item):
            self.jokes += 1
            self.columns.update(dict.fromkeys(found.columns))
        elif not self._keep_unusable:
            self.left_out += 1
            tell(one_line(f"Left out {place}: {found.reason}"))
        return found

    def _kind_of(self, path: str) -> InputKind | None:
        return self._kind or SUFFIXES.get(Path(path).suffix.lower())

    def _place(self, found: Item | Unusable, name: str) -> str:
        return f"{name}, {found.place}" if len(self._given) > 1 else found.place


def _check_not_piped_from(output: Path, arrived: bytes) -> None:
    """A pipe has no name, so the file is known by its contents."""
    with output.open("rb") as file:
        if arrived and file.read(len(arrived)) == arrived:
            raise Problem(f"{output} is being judged. Write to another file.")


def _check_not_a_file_name(given: str) -> None:
    if len(given) > 1000:
        return
    path, near = Path(given), []
    if re.fullmatch(r"\S{1,200}", given) or _FILE_NAME.fullmatch(given):
        names = [each.name for each in path.parent.glob("*.*")]
        near = [name for name in names if Path(name).stem == path.name]
        near += get_close_matches(path.name, names, 1, 0.75) if path.suffix.strip(".") else []
    if near or _FILE_NAME.fullmatch(given):
        way_out = f"Did you mean {path.parent / near[0]}?" if near else "To judge those words as a line, pipe them in."
        raise Problem(f"There is no file called {one_line(given)}. {way_out}")
