"""Prints large IR: generate.py SHAPE SIZE."""

import sys


def function(blocks, name="f"):
    print(f"define void @{name}(i1 %c, i32 %n) {{")
    for label, terminator in blocks:
        print(f"{label}:\n  {terminator}")
    print("}")


def jump(target):
    return f"br label %{target}"


def branch(one, other):
    return f"br i1 %c, label %{one}, label %{other}"


def switch(default, targets):
    cases = " ".join(f"i32 {i}, label %{t}" for i, t in enumerate(targets))
    return f"switch i32 %n, label %{default} [{cases}]"


def loops(size):
    """Loops of ten blocks, one after another."""
    yield "entry", jump("b0")
    for i in range(10 * size):
        if i % 10 == 9:
            yield f"b{i}", branch(f"b{i - 9}", f"b{i + 1}")
        else:
            yield f"b{i}", jump(f"b{i + 1}")
    yield f"b{10 * size}", "ret void"


def chain(size):
    for i in range(size - 1):
        yield f"b{i}", jump(f"b{i + 1}")
    yield f"b{size - 1}", "ret void"


def nest(size):
    yield "entry", jump("h0")
    for i in range(size):
        yield f"h{i}", jump(f"h{i + 1}" if i + 1 < size else f"l{i}")
        yield f"l{i}", branch(f"h{i}", f"l{i - 1}" if i else "exit")
    yield "exit", "ret void"


def interpreter(size):
    cases = [f"case{i}" for i in range(size)]
    yield "entry", jump("dispatch")
    yield "dispatch", switch("exit", cases)
    yield from ((case, jump("dispatch")) for case in cases)
    yield "exit", "ret void"


def reentrant(size):
    """An interpreter in two outer loops, as one with calls and returns is."""
    cases = [f"case{i}" for i in range(size)]
    yield "entry", jump("call")
    yield "call", jump("resume")
    yield "resume", jump("dispatch")
    yield "dispatch", switch("return", cases)
    yield from ((case, jump("dispatch")) for case in cases)
    yield "return", branch("resume", "again")
    yield "again", branch("call", "exit")
    yield "exit", "ret void"


def dense(size):
    """Each block leads to all the later ones."""
    for i in range(size):
        yield f"b{i}", switch("exit", [f"b{j}" for j in range(i + 1, size)])
    yield "exit", "ret void"


shape, size = sys.argv[1], int(sys.argv[2])
if shape == "functions":
    # fN has N blocks. One more has a 300-character C++ name.
    for n in range(1, size + 1):
        function(chain(n), f"f{n}")
    function(chain(1), "_ZN" + ("28" + "a_namespace_with_a_long_name") * 10 + "3endEv")
else:
    function(globals()[shape](size))
