"""Reading the settings that a host gives as environment variables."""

import ipaddress
import os
from urllib.parse import urlsplit


class BadSetting(ValueError):
    def __init__(self, name: str, wanted: str) -> None:
        super().__init__(f"{name} is {os.environ[name]!r}, but must be {wanted}.")


def flag(name: str) -> bool:
    return os.environ.get(name, "").lower() in {"1", "true", "yes", "on"}


def whole(name: str, default: int, least: int = 0) -> int:
    text = os.environ.get(name, "").strip()
    if text and not (text.isdecimal() and int(text) >= least):
        raise BadSetting(name, f"a whole number, {least} or more")
    return int(text or default)


def link(name: str) -> str:
    text = os.environ.get(name, "").strip()
    if text and urlsplit(text).scheme not in {"https", "http", "mailto"}:
        raise BadSetting(name, "an address that starts with https:, http: or mailto:")
    return text


def peer(name: str) -> str:
    text = os.environ.get(name, "").strip()
    try:
        return text if text in {"", "*"} else str(ipaddress.ip_address(text))
    except ValueError:
        raise BadSetting(name, "an IP address, or *") from None
