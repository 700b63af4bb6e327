"""Runs the real command."""

import json
import subprocess
import sys

COMMAND = [sys.executable, "-m", "tui"]


def run(*arguments, data=b""):
    return subprocess.run([*COMMAND, *map(str, arguments)], input=data, capture_output=True)


def replies(*arguments, lines):
    data = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines).encode()
    done = run(*arguments, data=data)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
