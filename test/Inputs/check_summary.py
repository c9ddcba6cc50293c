"""Usage: python -m check_summary PLUGIN FILE...

Works out each function's summary from the text that `opt -S` prints, by
applying the definitions naively, and requires the pass to say the same.
Demangled names, source locations and vector loops are left to other tests.
"""

import difflib
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, field

NAME = r'(?:"[^"]*"|[-\w.$]+)'
OPCODE = re.compile(rf"(%{NAME} = )?(?:(?:must|no)?tail )?(\w+)")


@dataclass
class Block:
    label: str  # As an operand, without the "%"; empty if the text has none.
    instructions: list = field(default_factory=list)


def functions_in(listing):
    """Yields the name, attributes and blocks of each function with a body."""
    pattern = r"^(; Function Attrs:[^\n]*\n)?(define [^\n]*)\n(.*?)^}$"
    for attributes, head, body in re.findall(pattern, listing, re.M | re.S):
        blocks = []
        for line in body.split("\n"):
            if label := re.match(rf"({NAME}):", line):
                blocks.append(Block(label[1]))
            elif re.match(r"  [^ \]]", line):
                blocks = blocks or [Block("")]
                if not re.search(r"@llvm\.(dbg\.|pseudoprobe)", line):
                    blocks[-1].instructions.append(line.strip())
            elif line and "#dbg_" not in line:
                blocks[-1].instructions[-1] += " " + line.strip()
        name = re.search(rf"@({NAME})\(", head)[1]
        yield name, (attributes + head).split(), blocks


def opcode_of(instruction):
    return OPCODE.match(instruction)[2]


def targets_of(terminator):
    labels = re.findall(rf"label %({NAME})", terminator)
    if opcode_of(terminator) == "catchswitch" and "unwind label" in terminator:
        labels.insert(0, labels.pop())
    return labels


def pairs_of(phi):
    return re.findall(rf"\[ (.*?), %({NAME}) \](?=, \[ |, !|$)", phi)


def search(successors):
    """The back edges in the order found, and each reached block's subtree."""
    back_edges, subtree, stack = [], {}, []

    def visit(block):
        subtree[block] = {block}
        stack.append(block)
        for target in successors[block]:
            if target in stack:
                back_edges.append((block, target))
            elif target not in subtree:
                subtree[block] |= visit(target)
        return subtree[stack.pop()]

    visit(0)
    return back_edges, subtree


def loop_of(header, subtree, successors):
    """The blocks of the subtree that reach the header without leaving it."""
    body = {header}
    while more := {b for b in subtree - body if body & set(successors[b])}:
        body |= more
    return body


def count(number, noun):
    return f"{number} {noun}{'' if number == 1 else 's'}"


def loop_lines(blocks, names, successors, back_edges, subtree):
    loops = {h: loop_of(h, subtree[h], successors) for _, h in back_edges}
    for header, body in sorted(loops.items()):
        code = [i for b in body for i in blocks[b].instructions]
        ways_in = {s for b in set(subtree) - body for s in successors[b]} & body
        yield (
            f"  loop {names[header]}: "
            f"depth {sum(header in other for other in loops.values())}, "
            f"{count(len(body), 'block')}, {count(len(code), 'inst')}"
            + ", irreducible" * (ways_in != {header})
        )


def summary_lines(name, attributes, blocks):
    labels = [block.label for block in blocks]
    names = [f"%{label}" if label.isdigit() else label for label in labels]
    if not labels[0] or labels[0].isdigit():
        assert "entry" not in labels, "the first block's number is not known"
        names[0] = "entry"
    # Only the first block can be without a label.
    index = Counter({label: place for place, label in enumerate(labels)})
    successors = [
        list(dict.fromkeys(index[t] for t in targets_of(block.instructions[-1])))
        for block in blocks
    ]
    back_edges, subtree = search(successors)
    code = [i for block in blocks for i in block.instructions]

    yield (
        f"function {'@' * name.isdigit()}{name}: {count(len(blocks), 'block')}, "
        f"{count(len(code), 'instruction')}, "
        f"{count(sum(i.startswith('%') for i in code), 'value')}"
        + "".join(
            f" [{word}]"
            for word in ("optnone", "available_externally")
            if word in attributes
        )
    )
    for place, block in enumerate(blocks):
        size = count(len(block.instructions), "inst")
        mark = "" if place in subtree else ", unreachable"
        targets = ", ".join(names[s] for s in successors[place])
        yield f"  block {names[place]} ({size}{mark}){targets and ' -> '}{targets}"
    for place, block in enumerate(blocks):
        for phi in (i for i in block.instructions if opcode_of(i) == "phi"):
            pairs = ",".join(f" {v} from {names[index[b]]}" for v, b in pairs_of(phi))
            yield f"  phi {OPCODE.match(phi)[1][:-3]} in {names[place]}:{pairs}"
    opcodes = sorted(Counter(map(opcode_of, code)).items())
    yield "  opcodes: " + " ".join(f"{opcode}={n}" for opcode, n in opcodes)
    edges = ", ".join(f"{names[a]} -> {names[b]}" for a, b in back_edges)
    yield "  back edges: " + (edges or "none")
    yield from loop_lines(blocks, names, successors, back_edges, subtree)


def check(plugin, path):
    command = ["opt", f"-load-pass-plugin={plugin}", "-passes=ir-summary", "-S", path]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    expected = [
        line
        for function in functions_in(result.stdout)
        for line in summary_lines(*function)
    ]
    actual = [
        re.sub(r"(, vector)?(, at \S+:\d+)?$", "", line)
        for line in result.stderr.splitlines()
        if not line.startswith("  demangled: ")
    ]
    assert expected, f"{path} holds no function"
    if actual != expected:
        difference = difflib.unified_diff(expected, actual, path, "ir-summary")
        sys.exit("\n".join(list(difference)[:60]))


if __name__ == "__main__":
    for file in sys.argv[2:]:
        check(sys.argv[1], file)
