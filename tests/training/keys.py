"""What a learner would type for full marks."""

from tbengine.training.blanks import blanks


def as_typed(answer):
    if isinstance(answer, frozenset):
        return " ".join(map(str, sorted(answer)))
    return "-" if answer is None else str(answer)


def answer_key(problem):
    return {blank.key: as_typed(blank.answer) for blank in blanks(problem)}
