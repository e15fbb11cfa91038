"""What every printout says of its guesses and edits: a what-if must not pass as the result."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tbengine.analysis.asking import EDITED, as_published, is_typed
from tbengine.analysis.published import check_ranks, column_differences
from tbengine.analysis.revisions import edits_between
from tbengine.model.edits import Edit
from tbengine.model.event import Event
from tbengine.narrate.assumptions import assumptions
from tbengine.narrate.edits import edit_sentence
from tbengine.narrate.labels import list_text, scoring_name, setting_name
from tbengine.narrate.language import Sentence, joined, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.placings import rank_check
from tbengine.tiebreaks.cautions import cautions
from tbengine.tiebreaks.ranking import Ranking
from tbengine.tiebreaks.settings import Choices, Settings, Source, settle

_UNFINISHED = {"nothing-played", "provisional", "games-pending", "matches-pending"}
# Repairs to a file's layout, which cannot move anybody's place.
_HARMLESS = {
    "encoding-guessed",
    "event-name-shortened",
    "tabs-expanded",
    "columns-counted-in-bytes",
    "lines-out-of-order",
    "copy-was-stacked",
    "totals-not-filled-in",
    "team-totals-not-filled-in",
    "ranks-copy-start-numbers",
    "ranks-copy-team-numbers",
}


class Provenance(Struct, frozen=True):
    stamp: str  # empty for a finished event as its file has it
    final: bool  # a guessed list does not stop that: the stamp says so
    settings: Sentence
    changes: tuple[Sentence, ...]  # made here, to results or to settings
    guesses: tuple[Sentence, ...]  # and repairs, and cautions


def provenance(
    ranking: Ranking, edits: Sequence[Edit], saved: Event, first: Event, own: Choices
) -> Provenance:
    """`saved` is the event before the unsaved `edits`, and `first` is its earliest revision.

    `own` are the choices that belong to the event as much as a file's would.
    """
    event, settings = ranking.event, ranking.settings
    warned = cautions(ranking)
    kept, chosen = [*_saved(saved, first)], [*_overruled(settings, settle(saved, own))]
    unsaved = joined(edit_sentence(event, edit) for edit in edits)
    tried = ngettext(
        "This change was only tried. {edits}", "These changes were only tried. {edits}", len(edits)
    )
    changes = [say(tried, edits=unsaved)] if edits else []
    notes = [*event.notes, *settings.notes, *warned]
    guesses = [note_sentence(n) for n in notes if n.kind not in _HARMLESS and n.kind != EDITED]
    if as_published(ranking) and not edits:
        guesses += map(note_sentence, column_differences(ranking))
        if (check := check_ranks(ranking)).differing:
            guesses.append(rank_check(check))
    unfinished = any(note.kind in _UNFINISHED for note in warned)
    stamps = [
        (edits, _("What-if: not the result")),
        (kept, _("Changed from the file")),
        (chosen, _("Settings changed here")),
        (unfinished, _("Provisional")),
        (settings.sources.tiebreaks is Source.GUESSED, _("Tie-break list guessed")),
    ]
    return Provenance(
        " · ".join(text for applies, text in stamps if applies),
        not (edits or chosen or unfinished),
        assumptions(settings),
        (*changes, *kept, *chosen),
        tuple(dict.fromkeys(guesses)),
    )


def _saved(event: Event, first: Event) -> Iterator[Sentence]:
    if is_typed(event):  # it has no file to differ from
        return
    if event is not first and (edits := [*edits_between(first, event)]):
        said = joined(edit_sentence(event, edit) for edit in edits)
        text = ngettext(
            "This change to the file was saved. {edits}",
            "These changes to the file were saved. {edits}",
            len(edits),
        )
        yield say(text, edits=said)
        event = first
    # A copy keeps the count of earlier changes, but nothing that leads back to what they were.
    for note in event.notes:
        if note.kind == EDITED and isinstance(count := note.facts.get("count"), int):
            text = ngettext(
                "One change to the file was saved earlier, and cannot be named here.",
                "{count} changes to the file were saved earlier, and cannot be named here.",
                count,
            )
            yield say(text, count=count)


def _overruled(used: Settings, own: Settings) -> Iterator[Sentence]:
    """Putting a guess right overrules nothing, so only what the event itself says is compared."""
    sources = own.sources
    pairs: list[tuple[Source, object, object]] = [
        (sources.tiebreaks, list_text(used.tiebreaks), list_text(own.tiebreaks)),
        (sources.regime, setting_name(used.regime), setting_name(own.regime)),
        (sources.edition, setting_name(used.edition), setting_name(own.edition)),
        (sources.scoring, scoring_name(used.scoring), scoring_name(own.scoring)),
        (Source.FILE, scoring_name(used.match_scoring), scoring_name(own.match_scoring)),
    ]
    if used.primary and own.primary:
        pairs.append((sources.primary, setting_name(used.primary), setting_name(own.primary)))
    for source, chosen, stated in pairs:
        if source in (Source.FILE, Source.CHOSEN) and chosen != stated:
            text = _("Chosen here: {chosen}, in place of the event’s {stated}.")
            yield say(text, chosen=chosen, stated=stated)
    same_games = scoring_name(used.scoring) == scoring_name(own.scoring)
    if same_games and used.scoring.by_result() != own.scoring.by_result():
        yield say(_("The points for byes or forfeits were chosen here, and are not the event’s."))
