"""Runs the command, in this process where it can: a new one spends a second or two on imports."""

import asyncio
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from tempfile import TemporaryFile
from unittest.mock import patch

from tui.__main__ import main

COMMAND = [sys.executable, "-m", "tui"]


def run_process(*arguments, data=b""):
    return subprocess.run([*COMMAND, *map(str, arguments)], input=data, capture_output=True)


def run(*arguments, data=b""):
    if asyncio._get_running_loop() or threading.current_thread() is not threading.main_thread():
        return run_process(*arguments, data=data)  # a command needs an event loop and signals of its own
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
        return subprocess.CompletedProcess(argv, _exit_code(), _written(stdout), _written(stderr))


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
