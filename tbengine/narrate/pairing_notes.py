"""What pairing assumes, and why it refuses."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    "guessed-system-dutch": _(
        "The file names no pairing system, so the Dutch system of 2026 is assumed."
    ),
    "guessed-system-dutch-2017": _(
        "The file names no pairing system. It began before February 2026, "
        "so the Dutch system of 2017 is assumed."
    ),
    "older-than-any-edition": _(
        "The file names no pairing system, and dates from {year}. The oldest rules that we have "
        "are the Dutch system of 2017, so a round that was right at the time may differ from ours."
    ),
    "guessed-system-team": _("The file names no pairing system, so FIDE’s team Swiss is assumed."),
    "guessed-system-berger": _(
        "The file names no pairing system. It is a round robin, so the Berger tables are assumed."
    ),
    "file-names-another-system": _(
        "The file names another system, {code}, so its own rounds may well differ from ours."
    ),
    "ranking-from-ratings": _(
        "The file has no start numbers, so the initial ranking is by rating, title and name."
    ),
    "first-colour-assumed": _(
        "The file does not say which colour was drawn for round 1, so White is assumed."
    ),
    "final-round-unknown": _(
        "The file does not say how many rounds there are. "
        "Round {round} is paired as if it were not the last, which has rules of its own."
    ),
    "last-round-in-doubt": _(
        "The file does not say how many rounds there are, and the end of an event has rules of its "
        "own. A round that may be at the end is checked both ways, and is never called wrong."
    ),
    "open-games-as-draws": ngettext_noop(
        "One earlier game has no result yet. For the pairing it counts as a draw.",
        "{count} earlier games have no result yet. For the pairing they count as draws.",
    ),
    "bonus-not-for-pairing": _(
        "Bonus and penalty points that belong to no round are left out of the pairing scores."
    ),
    "began-before-the-rules": _(
        "The event began before these rules came into force on {date}, "
        "so a round that differs from ours may have been right by the rules of its day."
    ),
    "totals-differ-for-pairing": _(
        "Some of the file’s totals do not match its results, "
        "so its rounds may have been paired from other scores than ours."
    ),
    "pairing-records-unknown": _(
        "A crosstable or a PGN shows neither acceleration nor forbidden pairs, "
        "so a round that differs from ours may still be right."
    ),
    "baku-group-in-doubt": _(
        "The file lists no virtual points, so they follow the Baku method’s formula. Whoever has a "
        "zero-point bye in round 1 is counted for the size of group A, but may have entered late."
    ),
    "baku-against-scoring": _(
        "The Baku method needs a win to be worth two draws, and a loss nothing, which this event’s "
        "scoring does not meet. Its formula is applied all the same."
    ),
    "baku-not-by-game-points": _(
        "The Baku method is not for a team event that is paired by game points, "
        "so the rounds are paired without acceleration."
    ),
    "baku-listed-by-game-points": _(
        "The Baku method is not for a team event that is paired by game points. "
        "The virtual game points that the file lists are applied all the same."
    ),
    "lim-is-not-exact": _(
        "The Lim system’s rules leave choices open, so two correct pairings can differ. "
        "We neither pair nor check by it."
    ),
    "system-needs-round-count": _(
        "The {system} system depends on how many rounds the event has, and the file does not say. "
        "Give the number of rounds: in a TRF file it is record 142."
    ),
    "dubov-needs-ratings": ngettext_noop(
        "The Dubov system needs a rating for every player, and {name} has none. Enter an estimate.",
        "The Dubov system needs a rating for every player, and {count} have none, "
        "starting with {name}. Enter an estimate for each.",
    ),
    "double-swiss-game-by-game": _(
        "Rounds 1 and 2 have the same pairs, so the file seems to give each game a round. "
        "For the Double-Swiss, enter each match as one round, with the points of both games."
    ),
    "berger-leaves-nobody-out": _(
        "A round robin’s table has a place for everybody, so nobody can be left out of a round. "
        "Pair it whole, and enter a forfeit."
    ),
    "berger-has-no-such-round": ngettext_noop(
        "This round robin has one round, so there is no round {round}. "
        "For another cycle, raise the event’s number of rounds.",
        "This round robin has {count} rounds, so there is no round {round}. "
        "For another cycle, raise the event’s number of rounds.",
    ),
    "unknown-pairing-system": _("There is no pairing system “{typed}”. Choose from {systems}."),
    "unknown-coded-system": _(
        "The file’s pairing system is {code}, whose rules we do not have. "
        "Its pairings can be neither made nor checked, unless you choose a system."
    ),
    "system-is-for-players": _(
        "This is a team event, and the system “{system}” pairs players. Choose “team” or “berger”."
    ),
    "system-is-for-teams": _("The team Swiss pairs teams, and this event has none."),
    "pairing-needs-rounds": _(
        "The file does not say in which round each game was played, "
        "so its pairings can be neither checked nor continued."
    ),
    "pairing-needs-ranking": _(
        "The file has neither start numbers nor ratings, so the initial ranking is not known. "
        "Every pairing depends on it."
    ),
    "pairing-needs-colours": _(
        "The file does not say which colour {name} had in round {round}. "
        "Every later pairing depends on the colours."
    ),
    "round-cannot-be-paired": _(
        "Round {round} cannot be paired. The next round to pair is round {next}."
    ),
    "all-rounds-are-paired": ngettext_noop(
        "The event has one round, and it is paired already.",
        "The event has {count} rounds, and all are paired already.",
    ),
    "nothing-new-to-save": _("Round {round} is paired already, so nothing was saved."),
    "nothing-to-save": _("Round {round} has no legal pairing, so nothing was saved."),
    "too-few-to-pair": _("Fewer than two participants are left to pair in round {round}."),
    "round-is-not-whole-yet": _(
        "Round {round} is only partly drawn so far. It can be checked once it is whole."
    ),
    "round-is-not-paired": _("Round {round} is not paired in this file, so cannot be checked."),
    "nothing-is-paired": _("No round is paired in this file, so there is nothing to check."),
    "not-in-this-round": _("{name} does not take part in round {round}."),
    "paired-with-oneself": _("Choose two different participants."),
    "no-bye-in-even-field": _("An even number take part in round {round}, so nobody has the bye."),
}
