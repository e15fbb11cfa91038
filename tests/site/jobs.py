"""Work for the pool, whose processes find it by its name."""

import os
import re
import time
from pathlib import Path

from django.conf import settings
from django.utils import translation

from tbengine.model.limits import check_time
from tbengine.model.notes import refusal


def where():
    return os.getpid(), translation.get_language()


def translate():
    """A site without a catalogue has one language, whichever is activated."""
    settings.USE_I18N = True
    vars(translation._trans).clear()


def refuse():
    raise refusal("too-many-rounds", limit=200)


def mind_the_time():
    while True:
        check_time()


def hold_the_gil():
    re.fullmatch("(a+)+b", "a" * 99)


def wait_at(gate):
    Path(f"{gate}.reached").touch()
    while not Path(gate).exists():
        time.sleep(0.01)


def die():
    os._exit(9)
