"""Runs the command in this process, since a new one spends a second or two on imports. COMMAND starts a real one."""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import CompletedProcess
from tempfile import TemporaryFile
from unittest.mock import patch

from tui.__main__ import main

COMMAND = [sys.executable, "-m", "tui"]


def run(*arguments, data=b""):
    """As `subprocess.run`, with `data` on a pipe. The command starts its own event loop: use a thread in async tests."""
    argv = ["threes", *map(str, arguments)]
    source, sink = os.pipe()
    with (
        ThreadPoolExecutor(1) as writer,
        open(source, encoding="utf-8") as stdin,
        TemporaryFile("w+", encoding="utf-8") as stdout,
        TemporaryFile("w+", encoding="utf-8", errors="backslashreplace") as stderr,
        patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr),
    ):
        writer.submit(_write, sink, data)
        return CompletedProcess(argv, _exit_code(), _written(stdout), _written(stderr))


def replies(*arguments, lines):
    data = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines).encode()
    done = run(*arguments, data=data)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def _write(pipe, data):
    with suppress(BrokenPipeError), open(pipe, "wb") as stream:
        stream.write(data)


def _exit_code():
    try:
        main()
    except SystemExit as ended:
        if not isinstance(ended.code, str):
            return ended.code or 0
        print(ended.code, file=sys.stderr)
        return 1
    return 0


def _written(file):
    file.seek(0)
    return file.buffer.read()
