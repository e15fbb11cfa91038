"""The command line that asks a program about a case."""

import re
import shlex
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

from tbengine.conform.cases import Case
from tbengine.model.event import Regime
from tbengine.model.notes import refusal
from tbengine.narrate.conform.files import regime_of

PLACEHOLDERS = (
    *("input", "json", "output", "tiebreaks", "round", "rounds"),
    *("regime", "regime-flag", "edition", "system", "method"),
)
# ${HOME} and {print $1} may be meant for the program, but {inptu} is a slip.
_PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z][a-z-]*)\}")


class Interface(StrEnum):
    TIEBREAKCHECKER = "tiebreakchecker"
    PAIRINGCHECKER = "pairingchecker"
    JAVAFO = "javafo"


_ARGUMENTS = {
    Interface.TIEBREAKCHECKER: "-i {input} -n {round} {regime-flag} -t {tiebreaks}",
    Interface.PAIRINGCHECKER: "-i {input} -p -n {round} -m {method}",
    Interface.JAVAFO: "{input} -p {output}",
}
_NAMES = {
    "pairingchecker": Interface.PAIRINGCHECKER,
    "javafo": Interface.JAVAFO,
    "bbppairings": Interface.JAVAFO,
}


def interface_of(command: Sequence[str], system: str) -> Interface:
    """By a well-known name in the command, and else by what is to be tested."""
    names = " ".join(Path(word).name.lower() for word in command)
    known = (interface for name, interface in _NAMES.items() if name in names)
    return next(known, Interface.PAIRINGCHECKER if system else Interface.TIEBREAKCHECKER)


class Call:
    def __init__(self, command: Sequence[str], interface: Interface) -> None:
        named = {name for word in command for name in _PLACEHOLDER.findall(word)}
        if unknown := sorted(named.difference(PLACEHOLDERS)):
            known = " ".join(f"{{{name}}}" for name in PLACEHOLDERS)
            raise refusal("unknown-placeholder", typed=f"{{{unknown[0][:40]}}}", known=known)
        self.words = [*command, *(() if named else _ARGUMENTS[interface].split())]
        self._named = {name for word in self.words for name in _PLACEHOLDER.findall(word)}

    def __str__(self) -> str:
        return " ".join(w if _PLACEHOLDER.fullmatch(w) else shlex.quote(w) for w in self.words)

    def has(self, placeholder: str) -> bool:
        return placeholder in self._named

    def arguments(self, case: Case, files: dict[str, Path]) -> list[str]:
        """{tiebreaks} is a word for each if it stands alone, and has commas within a word."""
        listed, regime = [*map(str, case.tiebreaks)], regime_of(case)
        values = {
            **{name: str(path) for name, path in files.items()},
            "tiebreaks": ",".join(listed),
            "round": str(case.round),
            "rounds": str(case.event.final_round),
            "regime": regime.value,
            "regime-flag": "-s" if regime is Regime.SWISS else "-p",
            "edition": "" if case.system else case.ranking.settings.edition.value,
            "system": case.system,
            "method": _method(case),
        }
        arguments: list[str] = []
        for word in self.words:
            filled = _PLACEHOLDER.sub(lambda found: values[found[1]], word)
            arguments += listed if word == "{tiebreaks}" else [filled]
        return arguments


def _method(case: Case) -> str:
    """The system as `pairingchecker -m` names it."""
    if case.system != "team":
        return case.system
    parts = case.event.pairing_system.lower().split("_")  # FIDE_TEAM_TYPEA_GP_MP
    return "-".join(["fideteam", *parts[2:]])
