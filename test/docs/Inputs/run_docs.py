"""Runs the `console` blocks of Markdown files and compares what they show.

Usage: run_docs.py ROOT FEATURES compare|run|update FILE...

A block after `<!-- needs: FEATURE -->` is skipped without that lit feature.
"run" checks exit statuses alone, for an LLVM that optimises differently.
"""

import difflib
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

BLOCK = re.compile(r"(?:<!-- needs: (.*) -->\n)?```console\n((?:.*\n)*?)```\n")
# A command goes on after a backslash, through a here-document, or to a closing quote.
COMMAND = re.compile(
    r"""^\$ (.*<<'END'\n(?:.*\n)*?END|.* "\n[^"]*"|(?:.*\\\n)*.*)\n""", re.M
)


def transcript(block, folder):
    text = ""
    for command in COMMAND.findall(block):
        result = subprocess.run(
            ["bash", "-c", command],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        text += f"$ {command}\n{result.stdout}"
        text += f"[exit status {result.returncode}]\n" if result.returncode else ""
    return text


def outcomes(text):
    return "".join(re.findall(r"^(?:\$ |\[exit status).*\n", text, re.M))


def rerun(page, root, features):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "examples").symlink_to(root / "examples")
        Path(folder, "build").symlink_to(Path(shutil.which("ir-summary")).parent)

        def replace(match):
            if not set((match[1] or "").split()) <= features:
                return match[0]
            return match[0].replace(match[2], transcript(match[2], folder))

        return BLOCK.sub(replace, page)


root, features, mode, *files = sys.argv[1:]
blocks, faults = 0, []
for path in map(Path, files):
    shown = path.read_text()
    blocks += len(BLOCK.findall(shown))
    real = rerun(shown, Path(root).resolve(), set(features.split(",")))
    if mode == "update":
        path.write_text(real)
    elif mode == "run":
        shown, real = outcomes(shown), outcomes(real)
    faults += difflib.unified_diff(
        shown.splitlines(True), real.splitlines(True), str(path), "what ran"
    )
    for link in re.findall(r"\]\((?!#|http)([^)#]+)", path.read_text()):
        if not (path.parent / link).exists():
            faults.append(f"{path}: broken link {link}\n")
sys.stdout.writelines(faults)
sys.exit(not blocks or bool(faults))
