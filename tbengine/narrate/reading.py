"""What the readers have to say about a file, by kind of note."""

from tbengine.narrate.language import gettext_noop, ngettext_noop

MESSAGES: dict[str, str | tuple[str, str]] = {
    # The file as a whole
    "file-empty": gettext_noop("The file is empty. Choose a tournament’s file, or paste a table."),
    "file-too-large": gettext_noop(
        "The file is larger than the limit of {megabytes} MB. Check that it holds one event only."
    ),
    "file-is-archive": gettext_noop(
        "This looks like an archive or an office document. Unpack it, or copy and paste its "
        "crosstable. If it is a pairing program’s own file, export it as TRF (the FIDE rating "
        "report) and use that."
    ),
    "file-is-other-spreadsheet": gettext_noop(
        "This looks like a spreadsheet or a document of a kind that is not read. Save it as XLSX "
        "or CSV, or copy and paste its crosstable. If it is a pairing program’s own file, export "
        "it as TRF."
    ),
    "file-is-picture": gettext_noop(
        "This is a picture, whose text cannot be read. Copy and paste the crosstable itself."
    ),
    "file-is-other-format": gettext_noop(
        "This {format} file cannot be read here. Copy and paste its crosstable or, in "
        "your pairing program, export it as TRF (the FIDE rating report)."
    ),
    "file-is-binary": gettext_noop(
        "This is not a text file. It may be a pairing program’s own file: in that program, export "
        "it as TRF (the FIDE rating report) and use that."
    ),
    "file-is-vega-report": gettext_noop(
        "This looks like Vega’s older report, with bars between the fields. It resembles TRF but "
        "its records mean other things. Export the tournament from your pairing program as a TRF "
        "file (the FIDE rating report) and use that."
    ),
    "file-unrecognised": gettext_noop(
        "No tournament was found here. Use a TRF file, a PGN, Chess-JSON, a Tournament Service "
        "file, or a crosstable with a line for each player."
    ),
    "no-players": gettext_noop(
        "The file has no players: there is no player’s line beginning with 001. Export it again "
        "once the players are entered."
    ),
    "one-player": gettext_noop(
        "The file has only one player, and a tournament needs at least two. It may have been cut "
        "off or have lost its line breaks: export it again."
    ),
    "encoding-unknown": gettext_noop(
        "“{encoding}” is not a known text encoding. Try utf-8 or windows-1252, or leave the "
        "encoding out."
    ),
    "encoding-wrong": gettext_noop(
        "The text is not valid {encoding}. Name another encoding, or save the file again as UTF-8."
    ),
    "encoding-guessed": gettext_noop(
        "The text is not UTF-8, so it was read as Western European (Windows-1252). If names look "
        "wrong, choose another encoding. Results are not affected."
    ),
    "more-faults": ngettext_noop(
        "There is {count} more problem. Correct these first and try again.",
        "There are {count} more problems. Correct these first and try again.",
    ),
    # Limits
    "too-many-lines": gettext_noop(
        "The file has more than {limit} lines, which is the limit. Check that it holds one event "
        "only."
    ),
    "line-too-long": gettext_noop(
        "The line is longer than the limit of {limit} characters. The file may have lost its line "
        "breaks: export it again."
    ),
    "too-many-participants": gettext_noop(
        "The file has more than {limit} players, which is the limit."
    ),
    "too-many-rounds": gettext_noop(
        "The event would be longer than the limit of {limit} rounds. Look for a typing mistake or "
        "lost line breaks."
    ),
    "too-many-results": gettext_noop(
        "The file has more than {limit} results (players times rounds), which is the limit."
    ),
    "too-many-announced-tiebreaks": gettext_noop(
        "The file lists more than {limit} tie-breaks, which is the limit. Shorten the list."
    ),
    # The header
    "event-name-shortened": gettext_noop("The event’s name was shortened to {limit} characters."),
    "scheduled-rounds-unreadable": gettext_noop(
        "The number of rounds could not be read here and was ignored."
    ),
    "start-date-unreadable": gettext_noop(
        "The start date “{written}” could not be read, so it does not choose the edition of the "
        "rules. Write it as year/month/day."
    ),
    "start-date-guessed": gettext_noop(
        "The order of day, month and year in the start date “{written}” is uncertain. It was taken "
        "as {date} (year, month, day)."
    ),
    "rating-method-unknown": gettext_noop(
        "The file does not say in a known way whether FIDE or national ratings count, so FIDE "
        "ratings are used."
    ),
    "pairing-record-unreadable": gettext_noop(
        "This instruction for the pairing cannot be read and was ignored. No rank depends on it."
    ),
    "colours-were-invented": gettext_noop(
        "The file says that some colours are invented. Do not trust tie-breaks that use them."
    ),
    "rosters-taken-as-clubs": gettext_noop(
        "The file lists teams, but they do not play matches against each other. They were taken as "
        "clubs, and the event as an individual one."
    ),
    # Players' lines
    "player-unreadable": gettext_noop(
        "This player’s line cannot be read. The start number belongs in columns 5 to 8, the name "
        "in 15 to 47, the points in 81 to 84 and the rounds from 92. Line it up with the others, "
        "using spaces, or export the file again."
    ),
    "start-number-missing": gettext_noop(
        "The player has no start number. Put a number from 1 to 9999 in columns 5 to 8."
    ),
    "start-number-twice": gettext_noop(
        "Start number {number} is used twice. Give each player a number of their own, and keep one "
        "tournament to a file."
    ),
    "round-unreadable": gettext_noop(
        "Round {round}, from column {column}, cannot be read. It should hold an opponent, a colour "
        "and a result, such as “12 w 1”, lined up with the other players’ rounds."
    ),
    "colour-unknown": gettext_noop(
        "Round {round} has the unknown colour “{mark}” in column {column}. Use w, b or -."
    ),
    "result-unknown": gettext_noop(
        "Round {round} has the unknown result “{mark}” in column {column}. Use 1, = or 0 for a "
        "game, + or - for a forfeit, and U, F, H or Z for a bye."
    ),
    "bye-with-opponent": gettext_noop(
        "Round {round} has the bye “{mark}” in column {column}, but also an opponent. Change the "
        "opponent to 0000, or enter the game’s result."
    ),
    "tabs-expanded": gettext_noop("Tabs were read as spaces up to every eighth column."),
    "columns-counted-in-bytes": gettext_noop(
        "Accented letters were counted as more than one column when the file was written. This was "
        "allowed for."
    ),
    "columns-realigned": ngettext_noop(
        "This player’s details are out of their columns and were recognised by their form. "
        "Check the name and the rating.",
        "These players’ details are out of their columns and were recognised by their form. "
        "Check the names and the ratings.",
    ),
    "lines-out-of-order": gettext_noop(
        "The players’ lines are not in the order of their start numbers. Opponents were read as "
        "start numbers, not as positions in the file."
    ),
    "rating-unreadable": ngettext_noop(
        "The rating in columns 49 to 52 is not a number, so the player is treated as having none.",
        "The ratings in columns 49 to 52 are not numbers, so these players are treated as "
        "having none.",
    ),
    "total-unreadable": ngettext_noop(
        "The points in columns 81 to 84 are not a number and were ignored. The results count.",
        "The points in columns 81 to 84 are not numbers and were ignored. The results count.",
    ),
    "rank-unreadable": ngettext_noop(
        "The rank in columns 86 to 89 is not a number and was ignored.",
        "The ranks in columns 86 to 89 are not numbers and were ignored.",
    ),
    # Games
    "opponent-unknown": gettext_noop(
        "Opponent {opponent} has no line of their own. Correct the number or, if the file has been "
        "cut off, export it again."
    ),
    "own-opponent": gettext_noop(
        "In round {round}, player {player} is listed as their own opponent. Correct the opponent’s "
        "number."
    ),
    "opponents-disagree": gettext_noop(
        "In round {round}, player {player} meets player {opponent}, but player {opponent} meets "
        "player {other}. Correct the opponent that is wrong."
    ),
    "game-one-sided": gettext_noop(
        "In round {round}, player {player} meets player {opponent}, but player {opponent} has no "
        "game. Enter the game on both lines or, if the file has been cut off, export it again."
    ),
    "result-one-sided": gettext_noop(
        "In round {round}, player {player} has a result against player {opponent}, who has none. "
        "Enter the result on both lines or, if the file has been cut off, export it again."
    ),
    "both-win": gettext_noop(
        "In round {round}, players {player} and {opponent} both win the same game. Correct the "
        "result that is wrong."
    ),
    "results-unusual": ngettext_noop(
        "In one game the two results do not go together, such as a win against a draw or "
        "against a forfeit. Each player’s result was kept as written.",
        "In {count} games the two results do not go together, such as a win against a draw or "
        "against a forfeit. Each player’s result was kept as written.",
    ),
    "colours-clash": ngettext_noop(
        "In one game both players have the same colour, so it counts as neither White nor "
        "Black for them.",
        "In {count} games both players have the same colour, so these count as neither White "
        "nor Black for them.",
    ),
    "colour-one-sided": ngettext_noop(
        "In one game only one player has a colour. The other was given the opposite one.",
        "In {count} games only one player has a colour. The other was given the opposite one.",
    ),
    "round-without-results": gettext_noop(
        "Round {round} is paired, but the file has no results for it."
    ),
    "more-rounds-than-scheduled": gettext_noop(
        "The file has games up to round {paired}, although it announces round {scheduled} as the "
        "last. All the games were kept."
    ),
    "surplus-rounds-dropped": gettext_noop(
        "Entries after the last round, with no game and no points, were left out."
    ),
    # Byes
    "byes-unreadable": gettext_noop(
        "This list of byes cannot be read. Write it like “240 H 003 0012” (F, H or Z, the round, "
        "then start numbers) or “XXZ 12”."
    ),
    "bye-player-unknown": ngettext_noop(
        "A bye for a start number that no player has was ignored.",
        "{count} byes for start numbers that no player has were ignored.",
    ),
    "bye-contradicted": ngettext_noop(
        "A bye is announced for a round in which the player’s own line has something else. The "
        "player’s line was followed.",
        "{count} byes are announced for rounds in which the players’ own lines have something "
        "else. The players’ lines were followed.",
    ),
    "bye-taken-as-allocated": ngettext_noop(
        "A win with no opponent was taken as a pairing-allocated bye.",
        "{count} wins with no opponent were taken as pairing-allocated byes.",
    ),
    "byes-valued-from-total": ngettext_noop(
        "A player has byes with no result. Their worth was worked out from the player’s total, "
        "earliest round first. Check that they are right.",
        "{count} players have byes with no result. Their worth was worked out from each "
        "player’s total, earliest round first. Check that they are right.",
    ),
    "byes-valued-at-nothing": gettext_noop(
        "Byes with no result, and no total to show their worth, were taken as zero-point byes."
    ),
    # Scoring, totals and ranks
    "scoring-unreadable": gettext_noop(
        "The scoring cannot be read. Write it like “162  W 3.0    D 1.0”, “XXS W=3 D=1” or “BBW  "
        "3.0”. Points must be from 0 to 999.99, with at most two decimals."
    ),
    "scoring-out-of-order": gettext_noop(
        "The scoring cannot be used. A win must earn points and be worth more than a loss, and a "
        "draw must lie between the two. Correct the values."
    ),
    "scoring-guessed": gettext_noop(
        "The file does not state its scoring. Its totals point to {win} for a win, {draw} for a "
        "draw, {loss} for a loss and {bye} for a pairing-allocated bye, so that is used."
    ),
    "scoring-overruled": gettext_noop(
        "The players’ totals do not fit the scoring that is stated. They point to {win} for a "
        "win, {draw} for a draw, {loss} for a loss and {bye} for a pairing-allocated bye, so that "
        "is used."
    ),
    "adjustment-unreadable": gettext_noop(
        "This adjustment of points cannot be read. The kind of result belongs in column 5, the "
        "points in 14 to 17, the round in 20 to 22 and the start numbers from 24. A bonus or "
        "penalty has no kind and needs a start number."
    ),
    "adjustment-round-unknown": gettext_noop(
        "Points are adjusted in round {round}, which the file does not have. Correct the round in "
        "columns 20 to 22."
    ),
    "adjustment-player-unknown": gettext_noop(
        "Points are adjusted for start number {player}, which no player has. Correct the number."
    ),
    "adjustment-contradicted": gettext_noop(
        "Points are set for a kind of result that player {player} does not have in round {round}. "
        "Correct the kind in column 5, or the round."
    ),
    "adjustment-too-large": gettext_noop(
        "The adjustments for player {player} come to {limit} points or more. Correct them."
    ),
    "adjustment-added-once": ngettext_noop(
        "A bonus or penalty that names no round was counted once, in the player’s points only.",
        "Bonuses or penalties that name no round were each counted once, in the players’ "
        "points only.",
    ),
    "totals-not-filled-in": gettext_noop(
        "Every total in the file is zero, so the points were added up from the results."
    ),
    "total-counts-later-round": ngettext_noop(
        "The file’s total includes points for a round that has not been played. They are left "
        "out of the standings.",
        "The file’s totals include points for a round that has not been played. They are left "
        "out of the standings.",
    ),
    "totals-differ": ngettext_noop(
        "The file gives player {player} a total of {written}, but the results add up to "
        "{counted}. The results count.",
        "For {count} players the file’s total is not the sum of the results: player {player}, "
        "for one, has {written} but the results add up to {counted}. The results count.",
    ),
    "ranks-copy-start-numbers": gettext_noop(
        "The file’s ranks only repeat the start numbers, so they were ignored."
    ),
}
