import pytest

from tests.rounds.samples import DUTCH, trf
from tests.workbench.samples import upload


@pytest.fixture
def stored(client, db):
    """Gives the address of an event that the client owns."""
    return lambda table, records=DUTCH: upload(client, trf(table, records))
