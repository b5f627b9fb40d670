"""Matching the coach's sentences to their kinds."""

import ast
import re
from pathlib import Path

PLACE = r"\b[a-z]\d+\b"
_GAPS = {"#": r"(\d+)", "@": r"([a-z]\d+)", "$": r"(\w+) pyramid", "%": r"([A-Z]\w+)", "~": "s?"}


class Kinds:
    """Patterns, each with its check.

    In a pattern # is a figure, @ a place, $ a pyramid, % a treasure, ~ a plural and * any words.
    """

    def __init__(self, checks):
        gaps = {**_GAPS, "*": ".*"}
        self._checks = [
            (re.compile("".join(gaps.get(each) or re.escape(each) for each in pattern)), check)
            for pattern, check in checks.items()
        ]

    def holds(self, sentence, *facts):
        matches = [(m, check) for kind, check in self._checks if (m := kind.fullmatch(sentence))]
        assert len(matches) == 1, f"not of one known kind: {sentence}"
        [(match, check)] = matches
        return check(*facts, *(int(g) if g.isdigit() else g.lower() for g in match.groups()))


def never_said(said, *modules):
    """The sentences in these modules' source of which no form is among those said."""
    text, missing = "\n".join(said), []
    for module in modules:
        for node in ast.walk(ast.parse(Path(module.__file__).read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "ngettext", "Phrase"):
                forms = [each.value for each in node.args if isinstance(each, ast.Constant)]
                patterns = (".+".join(map(re.escape, re.split(r"\{\w+\}", f))) for f in forms)
                if not any(re.search(pattern, text) for pattern in patterns):
                    missing.append(forms[-1])
    return missing


def check_manners(notice, reason, drawback):
    assert 0 < len(notice) <= 85 and 0 < len(reason) <= 90 and len(drawback) <= 85
    assert all(each.count(".") == 1 for each in (notice, drawback or "."))
    assert not re.search(PLACE, notice)
    places = re.findall(PLACE, f"{reason} {drawback}")
    assert len(places) == len(set(places)), (reason, drawback)
