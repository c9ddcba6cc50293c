"""Generated functions of the shapes that make LLVM's own printers quadratic."""

import random
import subprocess
from pathlib import Path
from typing import Callable, Iterable, Iterator

from .harness import Bench, Command, added, heading, ms, row, run, times

Lines = Iterator[str]


def function(body: Iterable[str], name: str = "f") -> Lines:
    yield f"define void @{name}(i1 %c, i32 %k) {{\nentry:"
    yield from body
    yield "ret void\n}"


def chain(n: int) -> Lines:
    return function(f"br label %{i}\n{i}:" for i in range(n))


def cases(n: int, phi: bool = False) -> Lines:
    body = ["switch i32 %k, label %end ["]
    body += [f"i32 {i}, label %{2 * i}" for i in range(n)] + ["]"]
    body += [f"{2 * i}:\n%{2 * i + 1} = add i32 %k, 1\nbr label %end" for i in range(n)]
    body += ["end:"]
    if phi:
        pairs = "".join(f", [%{2 * i + 1}, %{2 * i}]" for i in range(n))
        body += [f"%p = phi i32 [0, %entry]{pairs}"]
    return function(body)


def functions(n: int, prefix: str = "f") -> Lines:
    for i in range(n):
        yield from function([], f"{prefix}{i}")


def constants(n: int, definition: str, kind: str, value: str) -> Lines:
    yield from (definition.format(i) for i in range(n))
    for i in range(n):
        phi = f"%p = phi {kind.format(i)} [{value.format(i)}, %entry]"
        yield from function([f"br label %end\nend:\n{phi}"], f"f{i}")


def nests(n: int, depth: int) -> Lines:
    body = []
    for first in range(0, n, depth):
        loops = range(first, first + depth)
        body += [f"br label %h{i}\nh{i}:" for i in loops]
        body += [f"br i1 %c, label %h{i}, label %x{i}\nx{i}:" for i in reversed(loops)]
    return function(body)


SHAPES: list[tuple[str, int, Callable[[int], Lines]]] = [
    ("blocks in a chain", 1_000_000, chain),
    ("switch cases", 100_000, cases),
    ("φ pairs", 100_000, lambda n: cases(n, phi=True)),
    ("functions", 20_000, functions),
    ("unnamed functions", 20_000, lambda n: functions(n, "")),
    (
        "unnamed globals in φs",
        20_000,
        lambda n: constants(n, "@{0} = global i8 0", "i8*", "@{0}"),
    ),
    (
        "numbered structs in φs",
        20_000,
        lambda n: constants(n, "%{0} = type {{i8}}", "[1 x %{0}]", "[%{0} {{i8 1}}]"),
    ),
    ("loops in a row", 20_000, lambda n: nests(n, 1)),
    ("loops in two-deep nests", 20_000, lambda n: nests(n, 2)),
    ("loops in one nest", 20_000, lambda n: nests(n, n)),
]


def assemble(bench: Bench, lines: Lines) -> Path:
    """As bitcode, which loads faster than text and so hides less."""
    text, bitcode = bench.scratch / "shape.ll", bench.scratch / "shape.bc"
    text.write_text("\n".join(lines))
    run(["llvm-as", text, "-o", bitcode])
    return bitcode


def summary_shapes(bench: Bench) -> None:
    heading(
        "`opt` with the pass, against `opt` with a no-op pass (CPU)",
        *("shape", "at that size", "at a tenth"),
    )
    for name, size, generate in SHAPES:
        ratios = []
        for n in (size, size // 10):
            module = assemble(bench, generate(n))
            idle, ours = bench.race(
                bench.ours("no-op-function", module), bench.ours("ir-summary", module)
            )
            ratios.append(ours.cpu / idle.cpu)
        row(f"{size:,} {name}", *map(times, ratios))


def small_functions(n: int) -> str:
    return "".join(
        f"int f{i}(int x) {{ int y = x * {i}; return y > 9 ? y : x; }}\n"
        for i in range(n)
    )


def polling_loops(n: int) -> str:
    return "volatile int flag;\nvoid f(void) {\n" + "while (flag) {}\n" * n + "}\n"


def trace_shapes(bench: Bench) -> None:
    heading(
        "Tracing `default<O2>` on generated code",
        *("shape", "untraced (CPU ms)", "at that size", "at a tenth"),
    )
    source, module = bench.scratch / "shape.c", bench.scratch / "shape.bc"
    for name, size, generate in [
        ("small functions", 20_000, small_functions),
        ("loops in one function", 2_000, polling_loops),
    ]:
        results = []
        for n in (size, size // 10):
            source.write_text(generate(n))
            flags = "-O2 -Xclang -disable-llvm-passes -c -emit-llvm".split()
            run(["clang", *flags, source, "-o", module])
            results.append(
                bench.race(
                    bench.opt("default<O2>", module),
                    bench.ours("ir-summary-trace(default<O2>)", module),
                )
            )
        row(
            f"{size:,} {name}",
            ms(results[0][0].cpu),
            *(added(traced.cpu / plain.cpu) for plain, traced in results),
        )


def arithmetic(size: int, seed: int, extra: int = -1) -> str:
    """One block of unnamed values, with one more instruction at place extra."""
    rng = random.Random(seed)
    lines, values = ["define i32 @f(i32) {"], [0]
    for place in range(size):
        if place == extra:
            lines.append(f"  %{len(lines) + 1} = freeze i32 %0")
        opcode = rng.choice(["add", "sub", "mul", "xor", "and"])
        operand = rng.choice(values[-8:])
        values.append(len(lines) + 1)
        lines.append(f"  %{values[-1]} = {opcode} i32 %{operand}, {rng.randrange(9)}")
    return "\n".join([*lines, f"  ret i32 %{values[-1]}", "}"])


def diff_shapes(bench: Bench) -> None:
    sizes = (10_000, 100_000)
    heading("Growth of the tool's cost (wall ms)", "work", *(f"{n:,}" for n in sizes))

    def module(name: str, text: str) -> Path:
        path = bench.scratch / name
        subprocess.run(["llvm-as", "-o", path], input=text, text=True, check=True)
        return path

    def diff(size: int, new: str) -> Command:
        sides = module("old.bc", arithmetic(size, 1)), module("new.bc", new)
        return bench.tool("diff", *sides, "--ir", "--function=f")

    def namesakes(size: int) -> Command:
        record = subprocess.check_output(
            bench.tool(module("one.bc", arithmetic(1, 1)), "--format=json"), text=True
        )
        path = bench.scratch / "namesakes.jsonl"
        path.write_text(
            "".join(record.replace("<stdin>", f"{n}/main.c") for n in range(size))
        )
        return bench.tool("top", path)

    work: dict[str, Callable[[int], Command]] = {
        "`diff --ir`, instructions, one added": lambda n: diff(
            n, arithmetic(n, 1, n // 2)
        ),
        "`diff --ir`, instructions, all different": lambda n: diff(n, arithmetic(n, 2)),
        "`top`, equal modules named main.c": namesakes,
    }
    for name, make in work.items():
        row(name, *(ms(bench.race(make(size))[0].wall) for size in sizes))
