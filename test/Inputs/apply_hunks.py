"""Applies the hunks of `diff --ir` to a listing of `show --ir`.

This shares no code with the tool, so that a test can check that hunks are
complete: applied to the old listing, they give the new one up to renaming.
"""

import re
from collections import namedtuple

# `line` is where the hunk starts in the old listing. Only a move has `last` and
# `after`.
Hunk = namedtuple("Hunk", "line last after lines")

NAME = r'(?:"[^"]*"|[-\w.$]+)'
TOKEN = re.compile(rf'[%@!$]{NAME}|"[^"]*"(?:="[^"]*")?|[-\w.]+|\S')


def without_comment(line):
    starts = (m.start() for m in TOKEN.finditer(line) if m[0] == ";")
    return line[: next(starts, None)].rstrip() if ";" in line else line


def split_strings(signature):
    """The tokens of a `define` line, with its bare strings set apart."""
    tokens = TOKEN.findall(signature)
    strings = [token for token in tokens if token.startswith('"')]
    return [token for token in tokens if token not in strings], strings


def apply_to_signature(signature, removed, added):
    """A hunk leaves out the string attributes that have not changed."""
    tokens, kept = split_strings(signature)
    shown_tokens, shown_strings = split_strings(removed)
    assert tokens == shown_tokens, f"expected {removed}, found {signature}"
    for string in shown_strings:
        kept.remove(string)
    return " ".join([added, *kept])


def apply_hunks(old, hunks):
    """The lines that result from making the moves, and then the edits."""
    order = list(range(1, len(old) + 1))
    for hunk in (hunk for hunk in hunks if hunk.after):
        assert hunk.lines == [" " + old[hunk.line - 1]], hunk
        begin, end = order.index(hunk.line), order.index(hunk.last) + 1
        moved, order[begin:end] = order[begin:end], []
        place = order.index(hunk.after) + 1
        order[place:place] = moved

    places = {0: 0, **{number: place for place, number in enumerate(order)}}
    lines = [old[number - 1] for number in order]
    result, done = [], 0
    for hunk in (hunk for hunk in hunks if not hunk.after):
        assert done <= places[hunk.line], f"overlaps the hunk before: {hunk}"
        result += lines[done : places[hunk.line]]
        done = places[hunk.line]
        edits = [(line[0], without_comment(line[1:])) for line in hunk.lines]
        if hunk.line == 1 and [sign for sign, _ in edits] == ["-", "+"]:
            result.append(apply_to_signature(lines[0], edits[0][1], edits[1][1]))
            done += 1
            continue
        for sign, text in edits:
            if sign != "+":
                assert lines[done] == text, f"expected {text}, found {lines[done]}"
                done += 1
            if sign != "-":
                result.append(text)
    return result + lines[done:]


def canonical(lines):
    """The tokens of each line, with locals numbered as they first appear.

    Names of structs and numeric suffixes of globals are dropped, since a diff
    ignores them too.
    """
    if not lines:
        return []
    signature, strings = split_strings(lines[0])
    rows = [signature + sorted(strings)] + [TOKEN.findall(x) for x in lines[1:]]
    rows = [["%" + row[0], ":"] if row[1:] == [":"] else row for row in rows]

    defined = [row[0] for row in rows if row[1:2] in (["="], [":"])]
    depth = 0
    for token, following in zip(signature, signature[1:]):
        depth += (token in "([{<") - (token in ")]}>")
        if depth == 1 and token[0] == "%" and following in ",)":
            defined.append(token)
    names = set(defined)
    assert len(names) == len(defined), "a name is defined twice"

    numbers = {}

    def rename(token):
        if token in names or re.fullmatch(r"![sdg](new)?\d+", token):
            return f"{token[0]}{numbers.setdefault(token, len(numbers))}"
        if token[0] in "@$":
            return re.sub(r"(\.llvm|\.__uniq)?\.\d+|(?<=@)\d+$", "", token)
        return "%struct" if token[0] == "%" else token

    return [[rename(token) for token in row] for row in rows]


def same_up_to_renaming(a, b):
    return canonical(a) == canonical(b)
