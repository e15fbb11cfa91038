"""What sets a round apart from one that its system paired by itself."""

from django.utils.translation import gettext as _

from explainers.lab.boards import sitting_out
from tbengine.model.event import Event
from tbengine.narrate.language import Sentence, Verbatim, say
from tbengine.narrate.pairing.directing import log, override_sentence
from tbengine.pairing.directing import direction_of


def record(event: Event, round_: int) -> list[Sentence]:
    if not event.teams and "ROUNDROBIN" not in event.pairing_system:
        return log(event, round_)
    overrides = [each for each in direction_of(event).overrides if each.round == round_]
    away = sitting_out(event, round_, paired=round_ <= event.last_paired_round)
    return [
        *(override_sentence(event, each) for each in overrides),
        *(say(_("{name}: {kind}."), name=Verbatim(who), kind=kind) for who, kind in away),
        *([] if event.teams else log(event, round_)),
    ]
