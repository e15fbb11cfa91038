"""What there is to say about a crosstable, its columns and a list of ratings, by kind of note."""

from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.language import ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    # The table as a whole
    "table-without-games": _(
        "No games could be read from this table, and tie-breaks need to know who played whom. "
        "On a results page, open the crosstable, whose cells look like “12w1”, and copy all of it, "
        "or save the page and upload the file. In a pairing program, export it as TRF. A square "
        "of 1, ½ and 0 is read too, and so is a line for each game, like “Ada - Ben 1-0”."
    ),
    "text-is-link": _(
        "This is a link, and links are not followed. Open the link and copy the table, or save the "
        "page and upload the file."
    ),
    "copy-is-stacked": _(
        "Copying has put each result and each opponent on a line of its own, and the games could "
        "not be put back together. In your browser, save the page and upload the file."
    ),
    "copy-was-stacked": _(
        "A copy of this page shows neither colours nor forfeits, so every game counts as played. "
        "If any was forfeited, tie-breaks will differ: save the page and upload the file."
    ),
    "table-cut-off": _(
        "The table has {rows} rows, but {count} of its games name opponents beyond them, so it "
        "was cut off. Copy or export every row: on chess-results, choose “Show complete list”."
    ),
    "table-not-mirrored": _(
        "The games do not show from both sides: a player’s opponent does not name that player. "
        "Rows may be missing, or sorted without the numbers that the opponents refer to. Copy the "
        "whole crosstable, with its first columns."
    ),
    "square-cut-off": _(
        "The square has {rows} rows, but more columns of results, so rows are missing. Copy the "
        "whole table, with its headings."
    ),
    "square-incomplete": _(
        "For {count} of the table’s {rows} rows the total is not the sum of the cells, so games "
        "are missing from it. Use the whole table, or the one that goes round by round."
    ),
    "too-many-rows": _("The file’s tables have more than {limit} rows, which is the limit."),
    "page-unreadable": _("This page cannot be read. Open it, and copy and paste its crosstable."),
    "workbook-damaged": _(
        "This workbook or archive is damaged. Save it again, or copy and paste its crosstable."
    ),
    "unpacked-too-large": _(
        "Unpacked, this file is larger than the limit of {megabytes} MB. Copy the crosstable into "
        "a new workbook, or paste it."
    ),
    "teams-or-two-games": _(
        "The two sides of each pairing add up to 2. Say whether these are teams on two boards "
        "(read as teams), or players who met twice (two-games)."
    ),
    "cells-are-game-points": _(
        "The two sides of each pairing add up to {count}, so these are taken for teams on {count} "
        "boards."
    ),
    "games-summed": _(
        "A cell holds the points of {count} games, and counts as one encounter. Tie-breaks that "
        "count wins or games therefore count encounters."
    ),
    "signs-are-results": _("+ and - were taken as wins and losses, since no cell has a 1 or a 0."),
    "signs-are-forfeits": _(
        "+ and - were taken as forfeits, though no cell has a 1 or a 0. If those games were "
        "played, write 1 and 0."
    ),
    "zeros-lost": _(
        "The cells hold 11, 10, 1 and 0, as when a spreadsheet takes the two results “01” for the "
        "number 1. Format the cells as text and enter them again, or put a blank between the two "
        "results. If these are teams on 11 boards, read them as teams."
    ),
    "swiss-by-title": _(
        "The title calls this a Swiss, so an empty cell means that the two did not meet, and not "
        "that their game is still to come. If it is an unfinished round robin, leave the title "
        "out."
    ),
    "round-robin-by-title": _(
        "The title calls this a round robin, so it is taken for one, though not everyone has met "
        "everyone equally often."
    ),
    "title-says-swiss": _(
        "The title has a word for a Swiss, but everyone meets everyone equally often, so this is "
        "taken for a round robin."
    ),
    "title-says-round-robin": _(
        "The title speaks of a round robin, but the games do not fit one, so this is taken for a "
        "Swiss."
    ),
    "start-date-from-page": _(
        "The start date is taken from above the table, as {date} (year, month, day)."
    ),
    # Cells and rows
    "both-lose": _(
        "{name} and {other} both lose the game between them. It was kept as written: correct it, "
        "unless the arbiter decided so."
    ),
    "loss-against-draw": _(
        "{name} loses a game that {other} draws. It was kept as written: correct it, unless the "
        "arbiter decided so."
    ),
    "more-short-games": ngettext_noop(
        "One more game is scored 0-0 or ½-0. It was kept as written.",
        "{count} more games are scored 0-0 or ½-0. They were kept as written.",
    ),
    "byes-valued-as-wins": _(
        "The table has no totals to show what a bye is worth, so it counts as a win. For half a "
        "point write HPB, and for none ZPB."
    ),
    "cell-unreadable": _(
        "Round {round} has “{cell}”, in column {column}, which cannot be read. This table writes a "
        "game like “{example}”. Correct the cell."
    ),
    "cell-is-formula": _(
        "Round {round} has “{cell}”: a spreadsheet took the result for a formula. Paste the table "
        "here as it was published, or into cells that are formatted as text."
    ),
    "cell-is-date": _(
        "A cell has “{cell}”: a spreadsheet took a result such as 1/2 for a date. Write a draw as "
        "0.5 or ½, or format the cells as text and type the results again."
    ),
    "square-one-sided": _(
        "Only one side of the diagonal is filled in. Each cell was read as the result of its row, "
        "and the opponent was given the opposite. A mistyped result would not show."
    ),
    "dashes-are-gaps": _(
        "Where both rows have a dash, the game was taken as not played yet, and not as forfeited."
    ),
    "dashes-are-forfeits": _(
        "Where both rows have a dash, both sides were taken to have forfeited. If the game is "
        "still to come, leave the cells empty."
    ),
    "square-scores-differ": _(
        "These two rows give different scores for the game between them. A cell begins with the "
        "points of its own row, so 1-0 in one row is 0-1 in the other."
    ),
    "square-cell-unreadable": _(
        "A result in this row cannot be read. Use 1, ½ or 0 for a game, and + or - for a forfeit."
    ),
    "square-disagrees": _(
        "The rows of {name} and of {other} do not agree on the game between them. Correct the "
        "cell that is wrong or empty."
    ),
    "match-total-too-high": ngettext_noop(
        "In one match the game points come to more than the boards give. They were kept.",
        "In {count} matches the game points come to more than the boards give. They were kept.",
    ),
    "row-realigned": ngettext_noop(
        "This row has lost or gained a cell. Its games were placed by the opponents’ rows.",
        "These rows have lost or gained cells. Their games were placed by the opponents’ rows.",
    ),
    "rounds-guessed": _(
        "With the empty cells lost, the round of a bye or a game is not certain. It was put next "
        "to the player’s other games. Check it."
    ),
    # Lists of games
    "read-as-game-list": _(
        "This was read as a list of {count} games, in which the first name has White. Byes are "
        "unknown unless they are listed."
    ),
    "games-not-listed": ngettext_noop(
        "{name} has no game in some round, and is taken as absent. Check the spelling. If that "
        "was a bye, add a line with “bye” as the opponent: it changes points and tie-breaks.",
        "{name} is one of {count} players who have no game in some round, and are taken as "
        "absent. Check the spelling of the names. For a bye, add a line with “bye” as the "
        "opponent: it changes points and tie-breaks.",
    ),
    "list-of-one-round": _(
        "These are the games of one round, and standings need every round. Paste them all, each "
        "under a heading like “Round 1”, or use the crosstable."
    ),
    "list-lacks-round": _(
        "The list has no game of round {round}. Paste every round, or use the crosstable."
    ),
    "listed-result-unreadable": _(
        "“{cell}” is not the result of a game. Write 1-0, 0-1 or ½-½, and +:- or -:+ for a forfeit."
    ),
    "listed-game-unreadable": _(
        "This line seems to be a game, but cannot be read. Write it like “Ada - Ben 1-0”, with "
        "1-0, 0-1 or ½-½. If it is no game, remove it."
    ),
    "listed-bye-unvalued": _(
        "A bye without a result was counted as a win. If it was worth less, write ½ or 0 after it."
    ),
    "listed-line-skipped": ngettext_noop(
        "This line stands among the games, but could not be read as one. It was left out.",
        "These lines stand among the games, but could not be read as any. They were left out.",
    ),
    # Columns
    "edition-from-notes": _("The table’s notes name the {edition} rules, so those are used."),
    "edition-from-values": _(
        "The table’s own tie-break values come out under the {edition} rules, so those are used."
    ),
    "column-recognised": _("Column {heading} is taken for {code}, which gives the same values."),
    "column-nearest": _(
        "Column {heading} is taken for {code}, which comes closest to its values, but not to all."
    ),
    "column-not-reproduced": _(
        "Column {heading} is headed like {code}, but most of its values are not those of {code}. "
        "It is used as published."
    ),
    "column-reversed": _("Column {heading} is read lowest first, because the ranks go that way."),
    "column-unknown": _("“{typed}” names no column. The columns are: {columns}."),
    "no-columns": _("“{typed}” names a column, but this file is not a table."),
    "column-fixed": _(
        "Column {column} cannot be taken for anything else: the games prove it, or it was not kept."
    ),
    "role-unknown": _("A column cannot be taken for “{typed}”. Give a tie-break, or: {choices}."),
    "column-differs": ngettext_noop(
        "In column {heading}, one of the file’s values is not what {code} gives. Ours is used.",
        "In column {heading}, {count} of the file’s values are not what {code} gives. Ours are "
        "used.",
    ),
    # Ratings
    "no-ratings-found": _(
        "No line has both a player of this event and a rating. Give each player a line with the "
        "name, or the start number, and then the rating."
    ),
    "ratings-clash": _("{name} has two different ratings. Remove the line that is wrong."),
    "ratings-several": _(
        "Several numbers could be the rating of {name}. Keep one, or paste the list with its "
        "headings."
    ),
    "rating-name-shared": _("Two players are called {name}. Begin the line with the start number."),
    "rating-or-birth": _(
        "The number beside {name} could be the rating or the year of birth. Give both, or part the "
        "columns with semicolons."
    ),
    "rating-lines-skipped": ngettext_noop(
        "Line {line} of the list names no player of this event, and was skipped.",
        "{count} lines of the list name no player of this event, and were skipped. The first "
        "is line {line}.",
    ),
    "ratings-unread": ngettext_noop(
        "{name} has no number on that list that could be a rating, and counts as unrated.",
        "{name} is one of {count} players who have no number on that list that could be a "
        "rating, and count as unrated.",
    ),
    "ratings-pasted": ngettext_noop(
        "One player’s rating comes from a list that was added.",
        "{count} players’ ratings come from a list that was added.",
    ),
    "ratings-not-listed": ngettext_noop(
        "{name} is not on that list, and counts as unrated.",
        "{name} is one of {count} players who are not on that list, and count as unrated.",
    ),
}
