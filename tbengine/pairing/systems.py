"""Every pairing system, and which of them an event uses."""

from importlib import import_module

from tbengine.model.event import Event, Regime
from tbengine.model.notes import Note, refusal
from tbengine.pairing.system import RULES_OF_2026, System
from tbengine.tiebreaks.sources import Source

# Each module has `system(key, event)`, and is imported only when it is used.
MODULES = {
    "dutch": "dutch.system",
    "dutch-2017": "dutch.system",
    "team": "team.system",
    "berger": "berger",
    "double-swiss": "double_swiss",
    "burstein": "burstein.system",
    "dubov": "dubov.system",
    "shanghai": "shanghai.system",
    "kickertool-monrad": "kickertool.system",
    "kickertool-dutch": "kickertool.system",
}
# The first whose parts are all in the code of TRF record 192.
_BY_CODE = (
    ({"FIDE", "DUTCH", "2017"}, "dutch-2017"),
    ({"FIDE", "DUTCH"}, "dutch"),
    ({"FIDE", "BURSTEIN"}, "burstein"),
    ({"FIDE", "DUBOV"}, "dubov"),
    ({"FIDE", "DOUBLESWISS"}, "double-swiss"),
    ({"FIDE", "LIM"}, "lim"),
    ({"SHANGHAI"}, "shanghai"),
    ({"KICKERTOOL", "MONRAD"}, "kickertool-monrad"),
    ({"KICKERTOOL", "DUTCH"}, "kickertool-dutch"),
)
_FOR_TEAMS = frozenset({"team", "berger"})


def system_for(key: str, event: Event) -> System:
    """The event supplies the system's options, such as a team Swiss's type of preferences."""
    if key == "lim":
        raise refusal("lim-is-not-exact")
    if key not in MODULES:
        raise refusal("unknown-pairing-system", typed=key[:40], systems=", ".join(MODULES))
    if event.teams and key not in _FOR_TEAMS:
        raise refusal("system-is-for-players", system=key)
    if key == "team" and not event.teams:
        raise refusal("system-is-for-teams")
    found: System = import_module(f"tbengine.pairing.{MODULES[key]}").system(key, event)
    return found


def choose(event: Event, key: str | None) -> tuple[System, Source, list[Note]]:
    """The system asked for, else the file's, else a guess.

    A note says why the file's rounds may have been paired by another.
    """
    code = event.pairing_system
    if key:
        system = system_for(key.strip().lower(), event)
        if code and _coded(code) != system.key:
            return system, Source.CHOSEN, [Note("file-names-another-system", {"code": code[:40]})]
        return system, Source.CHOSEN, []
    if code:
        if not (key := _coded(code)):
            raise refusal("unknown-coded-system", code=code[:40])
        return system_for(key, event), Source.FILE, []
    from tbengine.tiebreaks.settings import everyone_meets  # late: it brings every tie-break

    if event.regime is Regime.ROUND_ROBIN or (event.regime is None and everyone_meets(event)):
        key = "berger"
    elif event.teams:
        key = "team"
    else:
        older = event.start_dates and event.start_dates[0] < RULES_OF_2026
        key = "dutch-2017" if older else "dutch"
        if older and (year := event.start_dates[0].year) < 2017:
            note = Note("older-than-any-edition", {"year": str(year)})
            return system_for(key, event), Source.GUESSED, [note]
    return system_for(key, event), Source.GUESSED, [Note(f"guessed-system-{key}")]


def code_for(event: Event, system: System) -> str:
    """The event's own code if it names that system, since it may hold options such as Baku."""
    return event.pairing_system if _coded(event.pairing_system) == system.key else system.code


def _coded(code: str) -> str:
    parts = set(code.split("_"))
    if "ROUNDROBIN" in code and parts & {"FIDE", "BERGER"}:
        return "berger"
    if {"FIDE", "TEAM"} <= parts and not parts & {"SCHILLER", "SCHEVENINGEN", "KNOCKOUT"}:
        return "team"
    return next((key for needed, key in _BY_CODE if needed <= parts), "")
