"""A diagnosis in words. It says what gives the numbers, never that this is what happened."""

from collections.abc import Sequence

from msgspec import Struct

from tbengine.analysis.diagnosis.columns import ColumnDiagnosis, Fit
from tbengine.analysis.diagnosis.lists import BEYOND_CHANCE, Proposal
from tbengine.analysis.diagnosis.ranks import RankDiagnosis
from tbengine.analysis.diagnosis.small import SmallCase
from tbengine.analysis.diagnosis.variants import Cause, Kind
from tbengine.analysis.diagnosis.whole import Finding
from tbengine.narrate.assumptions import assumptions
from tbengine.narrate.causes import cause_phrase
from tbengine.narrate.contrasts import Contrast, contrast
from tbengine.narrate.exports import Kind as Format
from tbengine.narrate.exports import export
from tbengine.narrate.labels import level_name, list_text, name, setting_name, tiebreak_name
from tbengine.narrate.language import Sentence, Verbatim, joined, listed, ngettext, say
from tbengine.narrate.language import gettext as _
from tbengine.narrate.notes import note_sentence
from tbengine.narrate.numbers import column_format, places
from tbengine.tiebreaks.ranking import Ranking


class Difference(Struct, frozen=True):
    name: Verbatim
    ours: str
    theirs: str


class Told(Struct, frozen=True):
    """One part of a diagnosis."""

    title: Sentence
    verdict: Sentence
    remarks: Sequence[Sentence] = ()
    others: Sequence[Sentence] = ()  # every further explanation that fits
    differences: Sequence[Difference] = ()
    contrast: Contrast | None = None
    lists: Sequence[tuple[Proposal, Sentence]] = ()


def told(finding: Finding) -> Told:
    return _of_ranks(finding) if isinstance(finding, RankDiagnosis) else _of_column(finding)


def _of_column(found: ColumnDiagnosis) -> Told:
    column, ours = found.column, found.ranking
    heading = Sentence([Verbatim(column.heading)])
    if ours is None:
        unknown = _(
            "None of the usual tie-breaks gives this column, or most of it, under any edition."
        )
        return Told(heading, note_sentence(found.dropped) if found.dropped else say(unknown))
    level, total = len(ours.tiebreaks) - 1, len(column.values.keys() - ours.excluded.keys())
    title = say(_("{heading}: {name}"), heading=heading, name=level_name(ours, level))
    by_order = bool(ours.entries[level].group_rule)
    remarks = [note_sentence(found.dropped)] if found.dropped else []
    if by_order and total > 1:
        remarks.append(
            say(_("Programs number it in their own ways, so only its order is compared."))
        )
    if column.descriptor is None and not any(column.values.values()):
        remarks.append(
            say(_("It holds only zeros, as this tie-break does where it decides nothing."))
        )
    # Two causes together give so many columns that it takes more values to trust them.
    if found.fits and total < (10 if len(found.fits[0].cause) > 1 else 3):
        remarks.append(say(_("So few values can fit by chance. A whole column says more.")))
    shown = column_format(ours, level)
    example = found.fits or found.near
    return Told(
        title,
        joined(
            [
                _identity(found, ours),
                _agreement(total, len(found.differing)),
                _explained(found, ours),
            ]
        ),
        [*remarks, *_innocence(found.fits)],
        [_also(fit, ours) for fit in example[1:]],
        [
            Difference(
                name(ours.event, n), shown(ours.values[level][n]), f"{column.values[n] + 0:f}"
            )
            for n in found.differing
        ],
        contrast(found, example[0] if example else None) if found.differing else None,
    )


def _identity(found: ColumnDiagnosis, ours: Ranking) -> Sentence:
    named, own = found.column.descriptor, ours.tiebreaks[-1]
    facts = {"code": Verbatim(str(own)), "rules": setting_name(ours.settings.edition)}
    if named is not None:
        text = _("It is compared with plain {code}, under the event’s own rules.")
        return say(text, **facts) if named != own else Sentence()
    if not found.differing:
        text = _("This column is {code}, under the {rules}.")
    else:
        text = _("This column is {code}.") if found.fits else _("This column is nearest to {code}.")
    codes = listed([Verbatim(str(each)) for each in found.alike])
    count = len(found.alike)
    alike = ngettext("{codes} gives the same here.", "{codes} give the same here.", count)
    return joined([say(text, **facts), say(alike, codes=codes) if count else ""])


def _agreement(total: int, differing: int, *, ranks: bool = False) -> Sentence:
    same = total - differing
    if total == 1:
        return say(_("It differs from ours.") if differing else _("It agrees with ours."))
    if total == 2 and not differing:
        text = _("Both ranks agree.") if ranks else _("Both values agree.")
    elif total == 2 and not same:
        text = _("Neither rank agrees.") if ranks else _("Neither value agrees.")
    elif not differing:
        text = _("All {total} ranks agree.") if ranks else _("All {total} values agree.")
    elif not same:
        text = (
            _("None of the {total} ranks agrees.")
            if ranks
            else _("None of the {total} values agrees.")
        )
    elif ranks:
        text = ngettext("{same} of {total} ranks agrees.", "{same} of {total} ranks agree.", same)
    else:
        text = ngettext("{same} of {total} values agrees.", "{same} of {total} values agree.", same)
    return say(text, same=same, total=total)


def _explained(found: Finding, ours: Ranking) -> Sentence:
    count = len(found.differing)
    total = len(found.ranks if isinstance(found, RankDiagnosis) else found.column.values)
    if not count:
        return Sentence()
    if found.fits:
        text = ngettext(
            "The other is what you get {cause}.",
            "The other {count} are what you get {cause}.",
            count,
        )
        if count == total:
            text = ngettext("It is what you get {cause}.", "They are what you get {cause}.", count)
        return say(text, count=count, cause=cause_phrase(found.fits[0].cause, ours))
    nothing = say(
        _("No edition, setting, modifier or known mistake gives them all, alone or with another.")
    )
    if total == 1:
        nothing = say(
            _("No edition, setting, modifier or known mistake gives it, alone or with another.")
        )
    return joined([nothing, *(_also(fit, ours) for fit in found.near[:1])])


def _also(fit: Fit, ours: Ranking) -> Sentence:
    cause = cause_phrase(fit.cause, ours)
    if not fit.misses:
        return say(_("You also get that {cause}."), cause=cause)
    text = ngettext("Only {count} differs {cause}.", "Only {count} differ {cause}.", fit.misses)
    return say(text, count=fit.misses, cause=cause)


def _innocence(fits: Sequence[Fit]) -> list[Sentence]:
    if fits and any(variant.kind is Kind.READING for variant in fits[0].cause):
        return [say(_("That is another reading of the rules, not a mistake."))]
    return []


def _of_ranks(found: RankDiagnosis) -> Told:
    ours, count = found.ranking, len(found.differing)
    title = say(_("Their ranks, against ours by {list}"), list=list_text(ours.tiebreaks))
    explained = _explained(found, ours)
    if count and not found.fits and found.lists:
        explained = say(_("No usual list gives them all, but we can tell how theirs begins."))
        if found.lists[0].close:
            exact = found.lists[0].exact
            explained = say(
                _("Another list fits them.") if exact else _("Another list comes close.")
            )
    elif count and not found.fits:
        explained = joined([explained, say(_("Nor does any list of the usual tie-breaks."))])
    return Told(
        title,
        joined([_agreement(len(found.ranks), count, ranks=True), explained]),
        [*_innocence(found.fits), *_chance(found.lists)],
        [_also(fit, ours) for fit in found.fits[1:]],
        [
            Difference(name(ours.event, n), places(ours.tie(n)), str(found.ranks[n]))
            for n in found.differing
        ],
        lists=[(each, proposal_sentence(each, ours)) for each in found.lists],
    )


def _chance(lists: Sequence[Proposal]) -> list[Sentence]:
    text = _("With so few ties, many lists fit. Only the event’s regulations can say which it was.")
    return [say(text)] if lists and lists[0].tested < BEYOND_CHANCE else []


def proposal_sentence(proposal: Proposal, ours: Ranking) -> Sentence:
    teams = bool(ours.event.teams)
    names = joined(
        [tiebreak_name(each, teams=teams) for each in proposal.tiebreaks[1:]], _(", then ")
    )
    parts = [say(_("{names}."), names=names or _("Points alone"))]
    if proposal.edition is not ours.settings.edition:
        parts.append(say(_("It needs the {rules}."), rules=setting_name(proposal.edition)))
    if proposal.exact:
        text = ngettext(
            "It fits the one pair of neighbours who are level on points.",
            "It fits all {count} pairs of neighbours who are level on points.",
            proposal.tested,
        )
        parts.append(say(text, count=proposal.tested))
    if proposal.wrong:
        text = ngettext(
            "It puts {count} of {tested} pairs of neighbours the other way round.",
            "It puts {count} of {tested} pairs of neighbours the other way round.",
            proposal.wrong,
        )
        parts.append(say(text, count=proposal.wrong, tested=proposal.tested))
    if not proposal.close:
        count = proposal.tested - proposal.tied
        text = ngettext(
            "That explains the order of one pair of neighbours who are level on points. "
            "What parted the other {tied} is not known.",
            "That explains the order of {count} pairs of neighbours who are level on points. "
            "What parted the other {tied} is not known.",
            count,
        )
        parts.append(say(text, count=count, tied=proposal.tied))
    elif proposal.tied:
        text = ngettext(
            "It leaves {count} pair tied, which lots or a play-off may have parted.",
            "It leaves {count} pairs tied, which lots or a play-off may have parted.",
            proposal.tied,
        )
        parts.append(say(text, count=proposal.tied))
    return joined(parts)


def small_file(case: SmallCase, cause: Cause) -> bytes:
    """A TRF whose comments hold the right values and the others. Raises InputError."""
    level = len(case.right.tiebreaks) - 1

    def values(ranking: Ranking) -> str:
        shown = column_format(ranking, level)
        return " ".join(shown(ranking.values[level][n]) for n in ranking.event.by_number)

    code = case.right.tiebreaks[level]
    comments = [
        str(assumptions(case.right.settings)),
        _("{code} by start number: {values}").format(code=code, values=values(case.right)),
        _("But {cause}: {values}").format(
            cause=cause_phrase(cause, case.right), values=values(case.wrong)
        ),
    ]
    plain = str.maketrans({"½": ".5", "’": "'", "–": "-", "−": "-"})
    first, rest = export(case.right, Format.TRF).data.split(b"\r\n", 1)
    return b"\r\n".join(
        [first, *(f"### {each}".translate(plain).encode() for each in comments), rest]
    )
