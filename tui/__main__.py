"""The `threes` command's entry point, which turns errors into messages and exit codes."""

import errno
import gc
import io
import os
import sys


def main() -> None:
    gc.set_threshold(50_000)  # starting up makes objects by the hundred thousand, and no garbage
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows would otherwise get the ANSI code page
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        _run()
    except OSError as error:  # such as a closed pipe, or a full disk behind standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        closed = error.errno == errno.EPIPE or (os.name == "nt" and error.errno == errno.EINVAL)
        sys.exit(1 if closed else f"threes: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        from companion.problems import Problem

        if not isinstance(error, Problem):
            raise
        sys.exit(f"threes: {error}")


def _run() -> None:
    if sys.argv[1:] or "_THREES_COMPLETE" in os.environ:
        from tui.cli.commands import app

        app(prog_name="threes")
    else:  # with nothing to parse, the first frame need not wait for Typer
        from tui.launch import launch

        sys.exit(launch({}))


if __name__ == "__main__":
    main()
