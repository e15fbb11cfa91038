"""`tbsite` serves the site; `tbsite WORD` runs that Django command."""

import argparse
import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from tbsite.environment import BadSetting


def main() -> None:
    # Not setdefault: the variable may be left over from somebody's other Django project.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tbsite.settings"
    words = sys.argv[1:]
    if words and words[0] != "serve" and not words[0].startswith("-"):
        _load_settings()
        execute_from_command_line(["tbsite", *words])
        return
    options = _parser().parse_args(words[1:] if words[:1] == ["serve"] else words)
    _load_settings()
    from tbsite.server import serve  # its imports need the settings

    serve(options.host, options.port)


def _load_settings() -> None:
    try:
        django.setup()
    except OSError as error:
        sys.exit(f"tbsite: cannot use the data folder ({error}). Set TBSITE_DATA to another.")
    except BadSetting as error:
        sys.exit(f"tbsite: {error}")
    except (ValueError, ImproperlyConfigured) as error:
        sys.exit(
            f"tbsite: the settings cannot be used: {error}\n"
            "Check DATABASE_URL. PostgreSQL needs this package's [postgresql] extra."
        )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tbsite",
        usage="tbsite [serve] [--host HOST] [--port PORT]",
        description="Prepare the database and serve Tie-Breaks Explained.",
        epilog="Any other word is a Django command: `tbsite help` lists them. Settings: "
        "TBSITE_DATA, DATABASE_URL, TBSITE_HOSTS, TBSITE_SECRET_KEY, TBSITE_DEBUG, and for a "
        "public site TBSITE_PROXY, TBSITE_REPORT_URL, TBSITE_LOG_REQUESTS, TBSITE_WORKERS, "
        "TBSITE_PROCESSES, TBSITE_CLIENT_MB, TBSITE_STORED_MB.",
    )
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", default=8000, type=_port, help="default: %(default)s")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)
