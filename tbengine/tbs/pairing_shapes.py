"""The Tie Break Server's pairing results, as JSON and as text."""

from collections.abc import Iterator
from itertools import zip_longest

from tbengine.pairing.check import Check
from tbengine.pairing.steps import Pair
from tbengine.tbs.options import PairingOptions
from tbengine.tbs.pairing import Checked, OneRound, Outcome, both_pairings, explanations
from tbengine.tbs.status import Status

_COLUMNS = f"{'  Checker pairing':26}{'Tournament analysis':22}"


def as_json(outcome: Outcome, options: PairingOptions) -> bytes:
    from tbengine.tbs.envelope import encoded, envelope, sentences  # late: text needs none of it

    said, blocked = [*explanations(outcome)], outcome.status is Status.NO_PAIRING
    status = {
        "code": outcome.status,
        "info": sentences(outcome.notes) + ([] if blocked else said),
        "error": said if blocked else [],
    }
    document = envelope(options) | {"status": status}
    system = outcome.pairer.system
    head = {"rules": str(system.since or ""), "system": system.key}
    if isinstance(outcome, Checked):
        rounds = [_round(check, options) for check in outcome.checks]
        agrees = None if blocked else outcome.status is Status.OK
        document["pairingResult"] = {**head, "roundpairing": rounds, "check": agrees}
    elif not blocked:
        document["pairingResult"] = {**head, "round": outcome.field.round, "pairs": outcome.pairs}
    return encoded(document)


def _round(check: Check, options: PairingOptions) -> dict[str, object]:
    ours, theirs = both_pairings(check)
    found: dict[str, object] = {
        "round": check.round,
        "pairs": ours,
        "current": theirs,
        "check": check.objection is None if check.paired else None,
        "verdict": check.verdict,
    }
    if check.paired and check.objection:
        from tbengine.narrate.pairing.checks import check_sentence
        from tbengine.narrate.pairing.objections import deciding_rule

        rule = deciding_rule(check.paired, check.objection)
        article = check.paired.system.articles.get(rule)
        found |= {"rule": rule, "article": article, "explanation": str(check_sentence(check))}
    if check.paired and (options.analysis or options.pairing):
        found["brackets"] = [
            {"score": b.score, "competitors": b.members, "pairs": b.pairs, "floaters": b.floaters}
            for b in check.paired.pairing.brackets
        ]
    return found


def as_text(outcome: Outcome, options: PairingOptions) -> str:
    if options.delimiter == "@":
        return f"{outcome.status.value}\n"
    lines: list[str] = []
    if isinstance(outcome, Checked):
        lines += [line for check in outcome.checks for line in _round_lines(check, options)]
    if outcome.status is Status.NO_PAIRING:
        lines += [f"### Error {outcome.status.value}", *explanations(outcome)]
    elif isinstance(outcome, OneRound):
        lines += [str(len(outcome.pairs)), *(f"{w} {b}" for w, b in outcome.pairs), ""]
    else:
        lines.append(f"Check: {outcome.status is Status.OK}")
    return "".join(f"{line}\n" for line in lines)


def _round_lines(check: Check, options: PairingOptions) -> Iterator[str]:
    yield f"================= Round #{check.round} ================="
    if check.paired and (options.analysis or options.pairing):
        for bracket in check.paired.pairing.brackets:
            yield f"== Bracket: {bracket.score:.1f}"
            yield " ".join(["Competitors:", *map(str, bracket.members)])
            yield " ".join(["Pairs:", *(f"{one}-{other}" for one, other in bracket.pairs)])
            yield " ".join(["Floaters:", *map(str, bracket.floaters)])
    if check.objection:
        only_theirs, only_ours = check.differences
        differing = {*only_theirs}
        theirs = [pair for pair in both_pairings(check)[1] if pair in differing]
        yield _COLUMNS
        yield from (_cell(our) + _cell(their) for our, their in zip_longest(only_ours, theirs))
    yield ""


def _cell(pair: Pair | None) -> str:
    return f"{pair[0]:>7}  - {pair[1]:<13}" if pair else " " * 24
