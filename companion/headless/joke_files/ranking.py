"""Puts any number of judged lines in order, in a temporary file rather than in memory."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing

from companion.files.jsonl import Fields
from companion.problems import Problem


def ranked(replies: Iterable[Fields], top: int | None = None) -> Iterator[Fields]:
    """The best first; equal scores keep their order."""
    try:
        with closing(sqlite3.connect("")) as store:  # with no name, it spills to disk and is removed on closing
            store.execute("create table lines (score real, reply text)")
            scored = ((each["score"], json.dumps(each)) for each in replies)
            store.executemany("insert into lines values (?, ?)", scored)
            rows = store.execute("select reply from lines order by score desc, rowid limit ?", (top or -1,))
            for rank, (reply,) in enumerate(rows, 1):
                yield {"rank": rank, **json.loads(reply)}
    except sqlite3.Error as error:
        raise Problem(f"Could not rank the lines in a temporary file: {error}.") from error
