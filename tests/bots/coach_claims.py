"""Matches the coach's sentences to their kinds, and checks what each kind claims."""

import re
from collections import Counter
from functools import cache
from string import Formatter


class Claims:
    """Each kind is a sentence with `{fields}`, and a check that takes a scene and those fields."""

    def __init__(self, longest, fields, kinds):
        self.longest, self.seen = longest, Counter()
        self._kind_of = cache(self._parse)
        self.kinds = {
            text: (re.compile("".join(_pattern(text, fields))), check)
            for text, check in kinds.items()
        }

    def check(self, sentence, scene):
        text, values = self._kind_of(sentence)
        assert self.kinds[text][1](scene, *values), f"{sentence}\n{scene}"
        self.seen[text] += 1

    def _parse(self, sentence):
        assert len(sentence) <= self.longest, sentence
        matches = [(text, pattern.fullmatch(sentence)) for text, (pattern, _) in self.kinds.items()]
        matches = [(text, found) for text, found in matches if found]
        assert len(matches) == 1, f"{len(matches)} kinds for: {sentence}"
        [(text, found)] = matches
        return text, [int(each) if each.isdigit() else each for each in found.groups()]

    def unseen(self):
        return [text for text in self.kinds if text not in self.seen]


def _pattern(text, fields):
    for words, field, _spec, _conversion in Formatter().parse(text):
        yield re.escape(words).replace(r"\(s\)", "s?")
        if field:
            yield f"({fields.get(field, '[0-9]+')})"
