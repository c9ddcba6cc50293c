"""Normalises the text that `opt -S` prints, so that equal functions are equal text.

It applies the manual's definition of "unchanged" to the text, and shares no code
with the fingerprint: whatever a line refers to by a number or a name of no
consequence is spelt out, and locals are numbered as they first appear.
"""

import re
import subprocess

NAME = r'(?:"[^"]*"|[-\w.$]+)'
TOKEN = re.compile(rf'[%@]{NAME}|[!#]\d+|c?"[^"]*"|;.*')
FUNCTION = re.compile(rf"^define [^@\n]*@({NAME})\(.*?^}}$", re.M | re.S)
LABEL = re.compile(rf"^({NAME}):", re.M)


class Module:
    def __init__(self, text):
        def table(pattern):
            return dict(re.findall(pattern, text, re.M))

        self.spelt_out = {
            **table(rf"^(%{NAME}) = type (.*)$"),
            **table(r"^attributes (#\d+) = (.*)$"),
            **table(rf"^(@{NAME}) = private [\w ]*constant (.*?)(?:, align \d+)?$"),
        }
        self.metadata = table(r"^(!\d+) = (.*)$")
        self.statics = {
            *re.findall(rf"^(@{NAME}) = (?:internal|private) ", text, re.M),
            *re.findall(rf"^define (?:internal|private) [^@\n]*(@{NAME})", text, re.M),
        }
        self.functions = {m[1].strip('"'): m[0] for m in FUNCTION.finditer(text)}

    def normal(self, name):
        numbers = {}

        def number(token):
            return f"{token[0]}{numbers.setdefault(token, len(numbers))}"

        def spell(text, within=()):
            return TOKEN.sub(lambda match: replace(match[0], within), text)

        def replace(token, within):
            if token in within or token[0] == ";":
                return ""
            if token in self.spelt_out:
                return spell(self.spelt_out[token], (*within, token))
            if token in self.statics:
                return re.sub(r"\.\d+$", "", token)
            if token[0] == "%":
                return number(token)
            if token not in self.metadata:
                return token
            node = self.metadata[token]
            if not node.startswith("distinct") or token in loops:
                return spell(node, (*within, token))
            # The string in an alias scope is the name of a value.
            node = re.sub(r', !"[^"]*"', "", node)
            return number(token) + spell(node, (*within, token))

        head, body = self.functions[name].split("\n", 1)
        loops = set(re.findall(r"!llvm\.loop (!\d+)", body))
        if not LABEL.match(body):
            unnamed = len(re.findall(r" %\d+[,)]", head))
            body = f"{unnamed}:\n{body}"
        body = LABEL.sub(r"%\1:", re.sub(r", !srcloc !\d+", "", body))
        text = spell(re.sub(r"comdat\(\S+\)", "comdat", head) + "\n" + body)
        return [line.rstrip() for line in text.split("\n")]


def read(path):
    command = ["opt", "-S", "-strip-debug", str(path)]
    return Module(subprocess.check_output(command, encoding="latin-1"))


def changed(old, new):
    """The functions that both modules define, and that differ."""
    both = old.functions.keys() & new.functions.keys()
    return {name for name in both if old.normal(name) != new.normal(name)}
