"""Prints the records of 40 modules of 100 functions: many chunks for a reader.

Function N of module M has N + 200 instructions, so that the counts cross every
size at which they are packed differently. All have an opcode of no known LLVM.
"""

import json
import sys

import records

(model,) = records.read("-", "function")
for module in range(40):
    start = {"schema": 2, "kind": "module", "module": f"m{module}.c"}
    print(json.dumps({**start, "holds": "functions"}))
    for n in range(100):
        size = n + 200 + (n == 99 and module == 39 and len(sys.argv) > 1)
        function = {**model, "module": start["module"], "name": f"f{module}_{n}"}
        function["metrics"] = {**model["metrics"], "instructions": size}
        function["opcodes"] = {"add": size - 2, "ret": 1, "teleport": 1}
        function["callees"] = sorted({"g", f"g{n}", "long" * 100 * (n == 7) + "h"})
        print(json.dumps(function))
    print(json.dumps({**start, "kind": "end", "holds": "functions"}))
