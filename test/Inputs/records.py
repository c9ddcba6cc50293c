"""Reads the JSON Lines that format=json writes."""

import json
import sys
from pathlib import Path


def parse(text, kind=None):
    """The records of one kind, or all but those that open and end a module.

    Every line must be whole.
    """
    assert not text or text.endswith("\n"), "the last record is cut short"
    found = [json.loads(line) for line in text.split("\n")[:-1]]
    assert all(record["schema"] == 2 for record in found)
    if kind:
        return [record for record in found if record["kind"] == kind]
    return [record for record in found if record["kind"] not in ("module", "end")]


def read(path, kind=None):
    """The records in a file, in the files of a folder, or for "-" on stdin."""
    if path == "-":
        return parse(sys.stdin.read(), kind)
    path = Path(path)
    files = sorted(path.rglob("*.jsonl")) if path.is_dir() else [path]
    return [r for file in files for r in parse(file.read_text("utf-8"), kind)]


def by_name(found):
    """The records by function name, which must not repeat."""
    named = {record["name"]: record for record in found}
    assert len(named) == len(found), "a function has several records"
    return named
