"""Short ways to set up and play a club event."""

import pytest

from tbengine.model.direction import Options
from tbengine.model.notes import InputError, causes
from tbengine.model.restrictions import Prohibition, Restrictions
from tbengine.model.rounds import Result
from tbengine.narrate.notes import error_sentences
from tbengine.pairing import directing
from tbengine.pairing.pairer import Pairer
from tests.crosstables import crosstable


def names(count):
    return [f"P{number}" for number in range(1, count + 1)]


def league(count, **given):
    return directing.start("League", names(count), "shanghai", **{"rounds": 7, **given})


def kicker(count, style="monrad", rounds=None, **options):
    options = Options(**{"shuffle": False, **options})
    return directing.start(
        "Cup", names(count), f"kickertool-{style}", rounds=rounds, options=options
    )


def recorded(rows, system, **facts):
    return Pairer(crosstable(rows, names=names(32), **facts), system)


def scored(*scores, rounds, system="shanghai", barred=""):
    """With these scores after that many rounds, and nobody has met anybody else of them.

    Each has played opponents of their own, who are left out. The `barred` pairs may not meet.
    """
    count, rows, others = len(scores), [], []
    for number, score in enumerate(scores, 1):
        results = ("1" * int(score) + "=" * (score % 1 > 0)).ljust(rounds, "0")
        own = []
        for index, result in enumerate(results):
            own.append(f"{count + len(others) + 1}{'wb'[index % 2]}{result}")
            theirs = f"{number}{'bw'[index % 2]}{ {'1': '0', '=': '=', '0': '1'}[result] }"
            others.append(" ".join(theirs if n == index else "A" for n in range(rounds)))
        rows.append(" ".join(own))
    apart = [Prohibition(1, 99, tuple(map(int, pair.split("-")))) for pair in barred.split()]
    restrictions = Restrictions(prohibitions=tuple(apart))
    event = crosstable(";".join(rows + others), names=names(999), restrictions=restrictions)
    pairer = Pairer(event, system)
    return pairer.pair(left_out=range(count + 1, count + len(others) + 1))


def pairs(paired):
    """As "1-5 2-6 7-0", whatever the colours and the boards."""
    both = sorted(sorted(pair) if pair[1] else [*pair] for pair in paired.pairing.pairs)
    return " ".join(f"{a}-{b}" for a, b in both)


def played(event, choose=lambda game: min(game.white, game.black)):
    """With the next round paired and played. `choose` gives the winner, or 0 for a draw."""
    round_ = directing.next_round(event)
    event = directing.accept(event)
    for game in directing.games(event, round_):
        if game.black:
            winner = choose(game)
            result = Result.WIN if winner else Result.DRAW
            event = directing.with_result(event, round_, winner or game.white, result)
    return event


def refused(kind, action, *arguments, **named):
    """The refusal's sentence."""
    with pytest.raises(InputError) as caught:
        action(*arguments, **named)
    assert causes(caught.value)[0].kind == kind
    sentence = error_sentences(caught.value)[0]
    assert "later version" not in sentence
    return sentence
