"""What an export had to drop or invent, by kind of note."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    # Refusals
    "export-needs-players": _(
        "A TRF lists the players’ games, and this event has only the teams’ scores. Chess-JSON can "
        "hold it."
    ),
    "export-numbers-too-high": _(
        "A TRF has room for start numbers up to {players}, and teams up to {teams}. Chess-JSON can "
        "hold this event."
    ),
    "export-is-binary": _("A workbook cannot be shown in a terminal. Name a file with -o."),
    "path-unwritable": _("The file “{path}” cannot be written: {reason}."),
    "path-is-the-input": _("“{path}” is the file that is being read. Name another for the output."),
    # Invented
    "export-colours-invented": ngettext_noop(
        "Invented: the colours of one game, which were not known.",
        "Invented: the colours of {count} games, which were not known.",
    ),
    "export-pairing-numbers": _(
        "Left out: the pairing numbers. They differ from the start numbers, so a tie-break "
        "that goes by them cannot be computed from this file."
    ),
    "export-round-order-unknown": _("Invented: the order of the rounds, which was not known."),
    "export-start-numbers-unknown": _(
        "Invented: the start numbers, which follow the order of the file."
    ),
    "export-rounds-assumed": _(
        "Invented: the number of rounds. Round {round}, the last that is paired, is written as the "
        "final one."
    ),
    "export-swiss-assumed": _("Invented: the kind of event. It is written as a Swiss."),
    "export-round-robin-assumed": _("Invented: the kind of event. It is written as a round robin."),
    "export-date-assumed": _("Invented: the reading of the start date, as {date}."),
    "export-list-assumed": _(
        "Invented: the list of tie-breaks, {list}, and the ranks that it gives."
    ),
    "export-ranks-assumed": _("Invented: the ranks, which follow {list}."),
    "export-game-points-unknown": _(
        "Invented: the game points of the matches that have no games, as if every board had the "
        "match’s result."
    ),
    "export-ratings-unknown": _(
        "The ratings are not known, and other programs will read them as unrated."
    ),
    "export-board-order-unknown": _(
        "The order of the boards is not known, and will be read from the teams’ lists."
    ),
    "export-second-bye": ngettext_noop(
        "A round has a second allocated bye, which is written as a full-point bye.",
        "{count} allocated byes are not their round’s first, and are written as full ones.",
    ),
    # Dropped
    "export-text-shortened": ngettext_noop(
        "Shortened: one name, title or federation that is too long for its columns.",
        "Shortened: {count} names, titles or federations that are too long for their columns.",
    ),
    "export-adjustments-dropped": ngettext_noop(
        "Dropped: one bonus, penalty or awarded score of a player.",
        "Dropped: {count} bonuses, penalties or awarded scores of players.",
    ),
    "export-exclusion-dropped": ngettext_noop(
        "Dropped: that one participant is excluded from the standings.",
        "Dropped: that {count} participants are excluded from the standings.",
    ),
    "export-withdrawals-dropped": ngettext_noop(
        "Dropped: that one player has withdrawn from the rounds to come.",
        "Dropped: that {count} players have withdrawn from the rounds to come.",
    ),
    "export-direction-dropped": _(
        "Dropped: the director’s settings and records, such as overrides, agreed dates, make-up "
        "games and declined half points. Without them a check of the pairings may differ. "
        "Chess-JSON keeps them."
    ),
    "export-system-dropped": _("Dropped: the pairing system, {code}."),
    "export-places-dropped": _("Dropped: the places in play-offs and in drawings of lots."),
    "export-goals-dropped": _("Dropped: the goals and the sets."),
    "export-forfeits-ahead": _(
        "Dropped: a withdrawn player’s forfeits in rounds still to come. Those games are written "
        "with no result, so that the standings stay at the same round."
    ),
    "export-births-shortened": _("Dropped: the day and month of each birth, which we never keep."),
    "export-officials-dropped": _(
        "Dropped: any arbiters and dates of rounds, which we never keep."
    ),
    "export-ids-dropped": _(
        "The file has no FIDE IDs, arbiters or dates of rounds, so it is no rating report."
    ),
    "export-list-dropped": _("Dropped: the list of tie-breaks, {list}."),
    "export-column-dropped": _("Dropped: the published values of {code}, on which the ranks rest."),
    "export-edition-dropped": _(
        "Dropped: that the {edition} rules apply. A reader will choose them by the start date."
    ),
    "export-readings-dropped": _("Dropped: that disputed points are read by the letter."),
    "export-board-scoring-dropped": _("Dropped: what forfeits and byes are worth on a board."),
    "export-pairing-records-dropped": _("Dropped: some of what the file tells the pairing."),
    "export-matches-dropped": _(
        "Dropped: the line-ups, the match points, and any byes, forfeits and penalties of whole "
        "teams. TRF-16 has only the teams’ players."
    ),
    "export-changes-scores": ngettext_noop(
        "Read back, this file gives one score that differs. Chess-JSON keeps them all.",
        "Read back, this file gives {count} scores that differ. Chess-JSON keeps them all.",
    ),
    "export-past-limits": _(
        "This file is past a limit on size or on points, so it cannot be read here again."
    ),
    "export-not-readable": _("This format cannot hold the event soundly. Use Chess-JSON."),
}
