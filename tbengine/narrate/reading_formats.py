"""What the readers of Chess-JSON, XML and PGN have to say, by kind of note."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    # Groups
    "first-group": _("The file has {count} groups, and the first was read. They are: {names}."),
    "no-such-group": ngettext_noop(
        "There is no group {group}: the file holds one tournament only.",
        "There is no group {group}. The file has {count}: {names}.",
    ),
    "no-groups": _("The file holds no tournament. Export it again once one has been set up."),
    "too-many-groups": _("The file has more than {limit} groups, which is the limit."),
    "too-few-participants": _("A tournament needs at least two participants, and this has fewer."),
    "everyone-excluded": _(
        "Everybody is excluded from the standings. At least one must be ranked."
    ),
    "nested-too-deep": _(
        "The file is nested more than {limit} levels deep, which is the limit. No tournament is."
    ),
    # Matches
    "player-has-no-team": _(
        "Player {player} has a game in round {round} but belongs to no team. Name their team."
    ),
    "team-has-bye-and-match": _(
        "In round {round}, team {team} has both a bye and a match. Remove the one that is wrong."
    ),
    "boards-in-file-order": ngettext_noop(
        "One match does not number its boards, so they were taken in the order of the file.",
        "{count} matches do not number their boards, which were taken in the file’s order.",
    ),
    "too-many-boards-in-match": _("A match has more than {limit} boards, which is the limit."),
    "matches-without-games": ngettext_noop(
        "One match has a result but no games. Tie-breaks that need them are left out.",
        "{count} matches have a result but no games. Tie-breaks that need them are left out.",
    ),
    "game-points-unknown": _(
        "{code} is left out, because the file does not show the game points of every match."
    ),
    "match-results-unusual": ngettext_noop(
        "One match has a win against a win or a draw. Both results were kept as written.",
        "{count} matches have a win against a win or a draw. All were kept as written.",
    ),
    # Chess-JSON
    "json-unreadable": _(
        "This is not valid JSON from column {column}. Look there for a missing or surplus comma, "
        "quotation mark or bracket."
    ),
    "json-cut-off": _("The JSON ends too soon. The file was cut off: save or export it again."),
    "json-number-too-large": _("The JSON holds a number that is too large to be read."),
    "too-many-values": _("The JSON has more than {limit} values, which is the limit."),
    "not-chess-json": _(
        "This is JSON, but not Chess-JSON: it has no event with a list of tournaments. Export the "
        "tournament as TRF, or see the site’s reference page for Chess-JSON."
    ),
    "json-is-an-answer": _(
        "This is an answer of the Tie Break Server, which has values but no games. Use the file "
        "that it was worked out from."
    ),
    "field-missing": _("This field is required, and is missing."),
    "field-wrong": _("The value does not fit. It must be: {expected}."),
    "value-wrong": _("The value {value} does not fit. It must be: {expected}."),
    "points-too-high": _("These points come to more than {limit}, which is the limit."),
    "draw-not-played": ngettext_noop(
        "One draw is marked as not played. It counts as played, since no forfeit is drawn.",
        "{count} draws are marked as not played. They count as played: no forfeit is drawn.",
    ),
    "bye-without-result": ngettext_noop(
        "One bye has no result. It is the allocated bye if it is marked as played and has no "
        "letter at all, and otherwise a zero-point bye.",
        "{count} byes have no result. Each is the allocated bye if it is marked as played and "
        "has no letter at all, and otherwise a zero-point bye.",
    ),
    "lineup-ignored": ngettext_noop(
        "One line-up does not fit the games of its match, and was ignored.",
        "{count} line-ups do not fit the games of their matches, and were ignored.",
    ),
    "id-unknown": _("Nothing has the id {id}. Correct it, or add what it refers to."),
    "round-not-in-file": _("The tournament has no round {round}. Correct the number."),
    "competitor-unknown": _("No competitor has the cid {number}. Correct it, or add them."),
    "competitor-twice-in-round": _(
        "Competitor {number} already plays in round {round}, in entry {first} of this list. "
        "Correct the round or the cid, or remove one of the two."
    ),
    "letter-does-not-fit": _(
        "“{letter}” is the result of a bye, but there is an opponent. Use W, D, L, Z or A."
    ),
    "one-side-open": _("One side has a result and the other is still open. Give both, or neither."),
    "scoring-has-no-points": _(
        "Some result is not worth a number: its letter leads nowhere, or in a circle."
    ),
    # Tournament Service
    "xml-unreadable": _(
        "This is not valid XML from column {column} ({reason}). If the file was cut off or edited, "
        "export it again."
    ),
    "xml-has-entities": _(
        "The XML defines entities or refers to another file, and neither is read. Remove its "
        "DOCTYPE, or export the tournament again."
    ),
    "attribute-not-a-number": _("{attribute} must be a number here. Correct it."),
    "round-entered-twice": _("Round {round} is entered twice for one participant. Remove one."),
    "ts-result-unknown": _(
        "“{mark}” is not a result here. Use 1, = or 0 for a game, + or - for a forfeit, and A for "
        "a game that is not finished."
    ),
    "ts-worth-unknown": _(
        "{attribute} must be + for a win, d for a draw, - for nothing, or points. Correct it."
    ),
    "entry-not-started": ngettext_noop(
        "One entry has no start number and no games, and was left out.",
        "{count} entries have no start number and no games, and were left out.",
    ),
    # PGN
    "no-games-in-file": _("This looks like PGN, but holds no game with its players and result."),
    "tag-unreadable": _('This tag cannot be read. A tag looks like [White "Family, Given"].'),
    "comment-not-closed": ngettext_noop(
        "A comment is never closed. It was taken to end with its game.",
        "{count} comments are never closed. Each was taken to end with its game.",
    ),
    "game-without-player": _(
        "This game does not name both players. Fill in its White and Black tags, or remove it."
    ),
    "game-against-oneself": _("White and Black are the same. Correct one of the two."),
    "game-result-unreadable": _(
        "This game has no result that can be read. Its Result tag must be 1-0, 0-1, 1/2-1/2 or *."
    ),
    "two-games-in-round": _(
        "{name} has two games in round {round}. The file may include play-offs, or several games "
        "to a round. Say whether only each round’s first games count (read as first-games), or "
        "all of them, one after another (all-games)."
    ),
    "later-games-dropped": ngettext_noop(
        "One game was left out, as a player’s second in a round.",
        "{count} games were left out, as players’ second or later ones in a round.",
    ),
    "games-spread": _("Each of a round’s games was made a round of its own, which gives {rounds}."),
    "round-inferred": ngettext_noop(
        "One game names no round. It was put in the only one in which both players are free.",
        "{count} games name no round. Each was put in the only one that both players have free.",
    ),
    "rounds-unknown": _(
        "The games do not all name their round, so the order of the rounds is ours. Tie-breaks "
        "that need it are not worked out, and in a Swiss the unplayed rounds are uncertain."
    ),
    "names-alike": _(
        "“{name}” and “{other}” are taken for two players. If they are one, spell the name alike "
        "throughout, since their games are now split."
    ),
    "games-missing": ngettext_noop(
        "{name} has no game in some round, and is taken as absent. A PGN shows no byes and "
        "seldom forfeits, so enter any that there were: they change points and tie-breaks.",
        "{name} is one of {count} who have no game in some round, and are taken as absent. A "
        "PGN shows no byes and seldom forfeits, so enter any that there were: they change "
        "points and tie-breaks.",
    ),
    "boards-missing": ngettext_noop(
        "One match lacks a board, which counts for neither team. It may have been forfeited.",
        "{count} matches lack boards, which count for neither team. They may be forfeits.",
    ),
}
