"""Prints the dot text on standard input in brief, and then what it adds up to."""

import html
import re
import sys

names, depth, blocks, edges = {}, 0, 0, 0
for line in sys.stdin:
    cells = re.findall(r"<td[^>]*><[^>]*>(.*?)</", line)
    label = " | ".join(html.unescape(cell) for cell in cells)
    if box := re.match(r"\s*(n\d+) \[", line):
        names[box[1]] = cells[0]
        folded = re.search(r"folded: (\d+) block", label)
        blocks += int(folded[1]) if folded else 1
        print("  " * depth + label + (" (grey)" if "#eeeeee" in line else ""))
    elif edge := re.match(r"\s*(n\d+) -> (n\d+)", line):
        edges += 1
        style = re.search(r"style=(\w+)", line)
        print(names[edge[1]], "->", names[edge[2]], *(style.groups() if style else ()))
    elif label:
        print("  " * depth + label)
        depth += line.lstrip().startswith("graph")
    elif line.strip() == "}":
        depth -= 1
print(f"{len(names)} boxes hold {blocks} blocks; {edges} edges")
