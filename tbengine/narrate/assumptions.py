"""The settings behind a table, on one line, marked where they were guessed."""

from tbengine.model.scoring import Scoring
from tbengine.model.teams import MATCH_SCORING
from tbengine.narrate.labels import list_text, scoring_name, setting_name
from tbengine.narrate.language import Sentence, joined, say
from tbengine.narrate.language import gettext as _
from tbengine.tiebreaks.settings import Settings, Source


def assumptions(settings: Settings) -> Sentence:
    """The reading, the scoring and a stand-in rating appear only where they are not the usual."""
    sources = settings.sources
    after = _("after round {round}") if settings.round else _("before round 1")
    parts: list[tuple[object, Source]] = [
        (setting_name(settings.regime), sources.regime),
        (setting_name(settings.edition), sources.edition),
    ]
    if sources.readings is Source.CHOSEN:
        parts.append((setting_name(settings.readings), sources.readings))
    scoring = scoring_name(settings.scoring)
    if scoring != scoring_name(Scoring()) or sources.scoring is not Source.FILE:
        parts.append((say(_("scoring {scoring}"), scoring=scoring), sources.scoring))
    if settings.primary:
        first = say(_("{score} first"), score=setting_name(settings.primary))
        parts.append((first, sources.primary))
        if (matches := scoring_name(settings.match_scoring)) != scoring_name(MATCH_SCORING):
            parts.append((say(_("matches {scoring}"), scoring=matches), Source.CHOSEN))
    if settings.unrated is not None:
        parts.append((say(_("unrated as {rating}"), rating=settings.unrated), Source.CHOSEN))
    parts.append((say(after, round=settings.round), sources.round))
    parts.append((list_text(settings.tiebreaks), sources.tiebreaks))
    return joined(
        (
            say(_("{setting} (guessed)"), setting=part) if source is Source.GUESSED else part
            for part, source in parts
        ),
        ", ",
    )
