"""Reading, checking and writing the catalogues."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools.translations.english import DATA


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def as_text(catalogue: Catalog) -> bytes:
    text = BytesIO()
    write_po(text, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    return text.getvalue()


def compiled(catalogue: Catalog) -> bytes:
    """A message with a fault is left out, so the app shows its English."""
    sound = Catalog(catalogue.locale, fuzzy=False)
    sound.mime_headers = catalogue.mime_headers
    for message in catalogue:
        if message.id and not any(_faults_of(message)):
            sound[message.id] = message
    data = BytesIO()
    write_mo(data, sound)
    return data.getvalue()


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    have, want = ({(m.context, m.id): m for m in each if m.id} for each in (catalogue, template))
    for key in want | have:
        if key not in want:
            found = ["is no longer used"]
        else:
            found = [*_faults_of(have[key])] if key in have else ["is missing"]
        yield from (f"{key[1]!r} {fault}" for fault in found)


def _faults_of(message: Message) -> Iterator[str]:
    english, forms = _forms(message.id), _forms(message.string or "")
    if not all(forms):
        yield "is not translated"
        return
    if message.fuzzy:
        yield "is marked as fuzzy"
    for index, form in enumerate(forms):
        if form.count("**") != english[-1].count("**"):
            yield "has other bold marks than the English"
        if message.context in DATA:
            continue
        try:
            used = _placeholders(form)
        except ValueError:
            yield "has an unmatched brace"
            continue
        # A singular may leave out what the English one does, or have it as the plural does.
        least = _placeholders(english[min(index, len(english) - 1)])
        most = least | _placeholders(english[-1])
        yield from (f"lacks {{{name}}}" for name in sorted(least - used))
        yield from (f"has the unknown placeholder {{{name}}}" for name in sorted(used - most))


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _placeholders(text: str) -> set[str]:
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _literal, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }
