"""Usage: graphs.py SEED COUNT

Prints COUNT functions with random control flow: dense and sparse, reducible or
not, with dead blocks, repeated edges, phis, and named and numbered values.
"""

import itertools
import random
import sys


def random_graph(rng):
    size = rng.choice([2, 3, 5, 8, 13, 21, 40])
    # Mostly forward edges give nests; edges to anywhere give irreducible knots.
    wildness = rng.choice([0.05, 0.2, 0.5, 1])

    def target(block):
        if rng.random() < wildness:
            return rng.randrange(1, size)
        return min(max(1, block + rng.choice([1, 1, 1, 2, 3, 0, -1, -2])), size - 1)

    return [
        [target(block) for _ in range(rng.choice([0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 4]))]
        for block in range(size)
    ]


def terminator(labels):
    if not labels:
        return "ret void"
    if len(labels) == 1:
        return f"br {labels[0]}"
    if len(labels) == 2:
        return f"br i1 %c, {labels[0]}, {labels[1]}"
    cases = " ".join(f"i32 {n}, {label}" for n, label in enumerate(labels[1:]))
    return f"switch i32 %n, {labels[0]} [ {cases} ]"


def print_function(rng, name):
    graph = random_graph(rng)
    # Source order must not be search order.
    order = [0] + rng.sample(range(1, len(graph)), len(graph) - 1)
    numbers = itertools.count()

    def fresh(stem):
        return rng.choice([stem, f'"{stem} x"', None]) or str(next(numbers))

    names = {b: [fresh(f"{stem}{b}") for stem in "bpv"] for b in order}
    print(f"define void @{name}(i1 %c, i32 %n) {{")
    for block in order:
        label, phi, value = names[block]
        sources = [b for b in order for to in graph[b] if to == block]
        pairs = ", ".join(f"[ %{names[b][1]}, %{names[b][0]} ]" for b in sources)
        kind = "<2 x i32>" if rng.random() < 0.1 else "i32"
        print(f"{label}:")
        print(f"  %{phi} = " + (f"phi i32 {pairs}" if pairs else "add i32 %n, 1"))
        print(f"  %{value} = freeze {kind} undef")
        print("  " + terminator([f"label %{names[to][0]}" for to in graph[block]]))
    print("}")


if __name__ == "__main__":
    seed, functions = map(int, sys.argv[1:])
    generator = random.Random(seed)
    for number in range(functions):
        print_function(generator, f"f{number}")
