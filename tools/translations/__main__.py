import argparse
import sys
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError

from game.core.language import LOCALE
from tools import translations
from tools.translations import catalogues, english

HEADING = "# Sandbar in {language}. docs/languages.md says how to correct it."


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.translations", description=translations.__doc__
    )
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as “nl”; a new one is begun")
    codes = parser.parse_args().codes or sorted(path.stem for path in LOCALE.glob("*.po"))
    template, status = english.template(), 0
    for path in (LOCALE / f"{code}.po" for code in codes):
        try:
            faults = _update(path, template)
        except (PoFileError, UnknownLocaleError, ValueError) as error:
            faults = [str(error)]
        print(*(f"{path.name}: {each}" for each in faults[:30]), sep="\n", end="\n" * bool(faults))
        print(f"{path.name}: {len(template)} messages; faults: {len(faults)}")
        status |= bool(faults)
    return status


def _update(path: Path, template: Catalog) -> list[str]:
    catalogue = catalogues.read(path) if path.exists() else _new(path.stem)
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags -= {"python-format"}
    path.write_bytes(catalogues.as_text(catalogue))
    path.with_suffix(".mo").write_bytes(catalogues.compiled(catalogue))
    return [*catalogues.faults(catalogue, template)]


def _new(code: str) -> Catalog:
    catalogue = Catalog(code, project="Sandbar", version="", fuzzy=False)
    if catalogue.locale is None:
        raise UnknownLocaleError(code)
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = "none"
    catalogue.header_comment = HEADING.format(language=catalogue.locale.english_name)
    return catalogue


if __name__ == "__main__":
    sys.exit(main())
