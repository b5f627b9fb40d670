"""Writing YAML."""

from collections.abc import Mapping
from typing import Any

import yaml

from game.core.document.text import escape_odd_spaces


def write(data: Mapping[str, object]) -> str:
    """YAML that `parse` reads back as the same text, lists and mappings."""
    text = yaml.dump(
        dict(data),
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        default_flow_style=None,
        width=96,
    )
    return escape_odd_spaces(text)


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if not value.isprintable():
            is_map = value.endswith("\n") and value.replace("\n", "").isprintable()
            style = "|" if is_map else '"'
        return super().represent_scalar(tag, value, style)

    def write_plain(self, text: str, split: bool = True) -> None:
        """A name that is broken over two lines is hard to read, and easy to spoil by editing."""
        super().write_plain(text, split=False)

    def ignore_aliases(self, data: object) -> bool:
        return True
