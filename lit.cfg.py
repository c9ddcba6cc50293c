"""Configures lit. Run it as `lit test -Dbuild=DIR`, or with scripts/test.sh."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, Optional

import lit.formats

# lit runs this file with these two defined.
config: Any = globals()["config"]
lit_config: Any = globals()["lit_config"]

root = Path(__file__).resolve().parent
build = Path(lit_config.params.get("build", root / "build")).resolve()
if not (build / "ir-summary").exists():
    lit_config.fatal(f"nothing is built in {build}; run scripts/test.sh")
cache = dict(
    re.findall(r"^(\w+):\w+=(.*)$", (build / "CMakeCache.txt").read_text(), re.M)
)
llvm_bin = Path(cache["IR_SUMMARY_LLVM_BIN"])
major = int(cache["IR_SUMMARY_LLVM_MAJOR"])

config.name = "ir-summary"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".ll", ".c", ".cpp", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(root)
config.test_exec_root = str(build / "lit")

# conda-forge keeps FileCheck in libexec.
folders = [build, llvm_bin, llvm_bin.parent / "libexec/llvm", os.environ["PATH"]]
config.environment["PATH"] = os.pathsep.join(map(str, folders))
config.environment["PYTHONPATH"] = str(root / "test/Inputs")
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
for name in ("HOME", "RUSTUP_HOME", "CARGO_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]

plugin = build / "libIRSummary.so"
config.substitutions += [
    ("%opt", f'opt "-load-pass-plugin={plugin}"'),
    ("%plugin", f'"{plugin}"'),
    ("%python", sys.executable),
    ("%root", f'"{root}"'),
    ("%build", f'"{build}"'),
    ("%major", str(major)),
    ("%exits", f'sh "{root}/test/Inputs/exits.sh"'),
    ("%in-terminal", f"{sys.executable} -m in_terminal"),
    ("%make-ir", f"{sys.executable} -S -m make_ir"),
]

features = config.available_features
features.add(f"llvm-{major}")
features.update(f"llvm-{n}+" for n in range(14, major + 1))
for program in "chromium cmake dot duckdb firefox-esr gcc git jq make ninja".split():
    if shutil.which(program):
        features.add(program)
if major >= 15 and (llvm_bin / "ld.lld").exists():
    features.add("lld-plugins")
if importlib.util.find_spec("selenium") and shutil.which("chromedriver"):
    features.add("selenium")
older_clangs = (shutil.which(f"clang-{n}") for n in range(major - 1, 13, -1))
if older_clang := next(filter(None, older_clangs), None):
    features.add("older-clang")
    config.substitutions.append(("%older-clang", older_clang))
# The tool finds the plugins in the build folders beside its own.
protocol = re.findall(rb"protocol \d+, for LLVM ", plugin.read_bytes())[0]
other_majors = sorted(
    int(match[1])
    for path in build.parent.glob("*/libIRSummary.so")
    if (match := re.search(protocol + rb"(\d+)", path.read_bytes()))
    if int(match[1]) != major and shutil.which(f"clang-{int(match[1])}")
)
features.update(f"plugin-{n}" for n in (major, *other_majors))
if other_majors:
    features.add("other-plugin")
    config.substitutions.append(("%other-major", str(other_majors[-1])))
other_opts = [
    str(opt)
    for n in range(14, 23)
    if n != major and (opt := Path(f"/usr/lib/llvm-{n}/bin/opt")).exists()
]
if other_opts:
    features.add("other-llvm")
    config.substitutions.append(("%other-opts", " ".join(other_opts)))
if preload := lit_config.params.get("preload"):
    features.add("sanitizer")
    config.environment["LD_PRELOAD"] = preload


def llvm_of_rustc(*toolchain: str) -> Optional[int]:
    # rustc has an allocator of its own, which a preloaded sanitizer breaks.
    if preload or not shutil.which("rustc"):
        return None
    result = subprocess.run(
        ["rustc", *toolchain, "-vV"],
        env={**os.environ, "RUSTUP_AUTO_INSTALL": "0"},
        capture_output=True,
        text=True,
    )
    match = re.search(r"LLVM version: (\d+)", result.stdout)
    return int(match[1]) if match else None


if llvm_of_rustc() == major:
    features.add("rustc")
    if shutil.which("cargo"):
        features.add("cargo")
if llvm_of_rustc("+nightly") == major:
    features.add("rustc-nightly")

# The manual shows what LLVM 22 makes of its examples on x86-64.
docs_mode = "compare" if (major, os.uname().machine) == (22, "x86_64") else "run"
config.substitutions += [
    ("%docs-mode", lit_config.params.get("docs", docs_mode)),
    ("%features", ",".join(sorted(features))),
]
