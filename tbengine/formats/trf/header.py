"""The records that describe the event as a whole."""

import re
from datetime import date

from tbengine.formats import dates
from tbengine.formats.decoding import printable
from tbengine.formats.report import Report
from tbengine.formats.trf.records import Records, whole_number
from tbengine.model import limits
from tbengine.model.event import Event, Regime
from tbengine.model.rounds import Colour

LONGEST_NAME = 200

_FIXED_CODES = ("ROUNDROBIN", "SCHILLER", "SCHEVENINGEN")
_SWISS_CODES = ("SWISS", "DUTCH", "DUBOV", "BURSTEIN", "FIDE_TEAM")
_FIXED_WORDS = {*_FIXED_CODES, "ROBIN", "RR", "DRR", "BERGER", "RUNDENTURNIER"}
_SWISS_WORDS = {"SWISS", "SCHWEIZER", "SUISSE", "SUIZO", "SVIZZERO"}
_COLOURS = {"W": Colour.WHITE, "WHITE1": Colour.WHITE, "B": Colour.BLACK, "BLACK1": Colour.BLACK}


def read_header(records: Records, report: Report) -> Event:
    """The event, so far without participants or scoring."""
    return Event(
        name=_name(records, report),
        players=(),
        scheduled_rounds=_scheduled_rounds(records, report),
        start_dates=_start_dates(records, report),
        regime=_regime(records),
        pairing_system=pairing_system(records),
        first_colour=_first_colour(records),
        tiebreaks=_tiebreaks(records, report),
    )


def pairing_system(records: Records) -> str:
    return printable(records.first("192").value[:LONGEST_NAME]).upper()


def type_words(records: Records) -> set[str]:
    """The words of the free text that names the type of event."""
    return set(re.findall(r"\w+", records.first("092").value.upper().replace("_", " ")))


def _name(records: Records, report: Report) -> str:
    record = records.first("012")
    name = printable(record.value)
    if len(name) > LONGEST_NAME:
        report.note("event-name-shortened", record.line, limit=LONGEST_NAME)
    return name[:LONGEST_NAME]


def _scheduled_rounds(records: Records, report: Report) -> int | None:
    for record in records.all("142") + records.all("XXR"):
        rounds = whole_number(record.value.split()[0])
        if rounds is None:
            report.repair("scheduled-rounds-unreadable", record.line)
        elif rounds > limits.ROUNDS:
            report.fault("too-many-rounds", record.line, limit=limits.ROUNDS)
        elif rounds:
            return rounds
    return None


def _start_dates(records: Records, report: Report) -> tuple[date, ...]:
    start = records.first("042")
    if not start.value:
        return ()
    rounds = records.first("132").value.split()[: limits.ROUNDS]
    found = dates.start_dates(start.value, records.first("052").value, rounds)
    written = printable(start.value[:40])
    if not found:
        report.note("start-date-unreadable", start.line, written=written)
    elif len(found) > 1 or "ydm" in dates.readings(start.value):
        report.note("start-date-guessed", start.line, written=written, date=found[0].isoformat())
    return found


def _regime(records: Records) -> Regime | None:
    code = pairing_system(records)
    if any(part in code for part in _FIXED_CODES):
        return Regime.ROUND_ROBIN
    if any(part in code for part in _SWISS_CODES):
        return Regime.SWISS
    words = type_words(records)
    if words & _SWISS_WORDS:
        return Regime.SWISS
    return Regime.ROUND_ROBIN if words & _FIXED_WORDS or {"ALL", "PLAY"} <= words else None


def _first_colour(records: Records) -> Colour:
    for record in records.all("152") + records.all("XXC"):
        for word in record.value.upper().split():
            if word in _COLOURS:
                return _COLOURS[word]
    return Colour.UNKNOWN


def _tiebreaks(records: Records, report: Report) -> tuple[str, ...]:
    descriptors: list[str] = []
    for record in records.all("212") or records.all("202"):
        descriptors += re.findall(r"[^\s,;]+", printable(record.value))
        if record.code == "202" and descriptors and descriptors[0].upper() != "PTS":
            descriptors.insert(0, "PTS")
        if len(descriptors) > limits.DESCRIPTORS:
            report.fault("too-many-announced-tiebreaks", record.line, limit=limits.DESCRIPTORS)
            break
    return tuple(descriptors)
