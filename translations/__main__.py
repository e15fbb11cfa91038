import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import PoFileError
from django.utils.translation import to_locale

from translations import catalogues
from translations.extraction import ROOT, Unextractable, extracted


def main(words: Sequence[str], folder: Path = ROOT / "locale") -> None:
    parser = argparse.ArgumentParser(
        prog="python -m translations",
        description="Bring every catalogue up to date with the source, check it and compile it.",
    )
    parser.add_argument("new", nargs="*", type=_locale, help="a language to add, such as pt-br")
    present = (path.parents[1].name for path in folder.glob("*/LC_MESSAGES/django.po"))
    locales = sorted({*parser.parse_args(words).new, *present})
    if not locales:
        parser.error("there is no catalogue yet. Name a language, as in: make messages ADD=nl")
    try:
        messages = extracted()
    except Unextractable as error:
        sys.exit(str(error))
    faults = []
    for locale in locales:
        source = catalogues.source_of(folder, locale)
        try:
            catalogue = catalogues.updated(source, locale, messages)
            found = [*catalogues.faults(catalogue)]
        except (PoFileError, UnicodeDecodeError) as error:
            found = [str(error)]
        faults += [f"{source}: {fault}" for fault in found]
        if not found:
            source.with_suffix(".mo").write_bytes(catalogues.compiled(catalogue))
            done = sum(map(catalogues.is_translated, catalogue))
            print(f"{source}: {done} of {len(catalogue)} messages are translated.")
    if faults:
        sys.exit("\n".join([*faults, "A catalogue with a fault is not compiled."]))


def _locale(code: str) -> str:
    try:
        Locale.parse(locale := to_locale(code.replace("_", "-")))
    except (ValueError, UnknownLocaleError):
        raise argparse.ArgumentTypeError(f"{code!r} is not the code of a language") from None
    return locale


if __name__ == "__main__":
    main(sys.argv[1:])
