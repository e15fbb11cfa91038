"""An event with its next round added, as a TRF."""

from collections.abc import Sequence

from msgspec.structs import replace

from tbengine.formats.report import Report
from tbengine.formats.trf.writer import write_trf
from tbengine.model.event import Regime
from tbengine.model.notes import Note
from tbengine.pairing.pairer import Pairer
from tbengine.pairing.recording import with_pairing
from tbengine.pairing.steps import Pairing
from tbengine.pairing.systems import code_for


def with_next_round(pairer: Pairer, pairing: Pairing) -> tuple[bytes, Sequence[Note]]:
    """The notes say what the format could not hold."""
    system, report = pairer.system, Report()
    event = with_pairing(pairer.event, pairer.next_round, pairing, system.has_colours)
    if pairer.next_round == 1:
        # That round settles the system, and who counts for Baku's group A.
        listed = replace(event.restrictions, accelerations=pairer.history.accelerations)
        event = replace(event, pairing_system=code_for(event, system), restrictions=listed)
    regime = Regime.SWISS if system.is_swiss else Regime.ROUND_ROBIN
    return write_trf(event, regime, report, ongoing=True), report.notes()
