"""The answers about pairings, as the API documents them."""

from typing import Annotated, Literal

from msgspec import Struct

from tbengine.narrate.answers.shapes import Note, Problem, Words
from tbengine.narrate.answers.step_shapes import about

Pairs = Annotated[
    list[tuple[int, int]], about("Start numbers: White and then Black, with 0 for the bye.")
]
Numbers = Annotated[list[int], about("Start numbers.")]
Score = Annotated[str, about("A decimal.")]
Reasoning = Annotated[str | None, about("For people; null where the question does not arise.")]


class PairingSystem(Struct):
    """What was applied."""

    key: Annotated[str, about("As the parameter `system` takes it.")]
    name: Words
    regulation: Annotated[str | None, about("Such as `C.04.3`; null if the system is not FIDE's.")]
    source: Annotated[str, about("`chosen`, `file` or `guessed`.")]
    caution: Annotated[str | None, about("Null if a second program confirms our pairings.")]


class PairingRule(Struct):
    code: Annotated[str, about("For programs, such as `rematch` or `both-preferences`.")]
    article: Annotated[str | None, about("Or criterion, in the system's regulation.")]


class Seat(Struct):
    number: Annotated[int, about("The start number.")]
    name: str
    score: Annotated[str, about("A decimal: before the round, without virtual points.")]
    virtual: Annotated[str, about("A decimal: what an acceleration adds for this pairing.")]


class PairedBoard(Struct):
    board: int
    white: Annotated[Seat, about("In a system without colours, the first of the two.")]
    black: Seat
    colour_rule: Annotated[PairingRule | None, about("The one that gave the colours.")]


class Blockage(Struct):
    """Each group is odd, and there are too few outlets to give each an opponent."""

    groups: list[Numbers]
    outlets: Annotated[list[int], about("All whom somebody in a group may meet outside it.")]
    bye: Annotated[bool, about("Whether somebody in a group may have it.")]


class RoundCheck(Struct):
    """A round of the file beside the system's, which is made from the file's earlier rounds."""

    round: int
    verdict: Annotated[
        str,
        about(
            "`agrees`; `wrong`; `differs`, where the rules or a guess leave room for doubt; "
            "`adjusted`, by a director who may; or `no-legal-pairing`."
        ),
    ]
    sentence: Words
    rule: Annotated[PairingRule | None, about("The first that the file breaks or does worse on.")]
    illegal: Annotated[bool, about("Whether that rule is an absolute one.")]
    only_in_file: Pairs
    only_ours: Pairs
    blockage: Annotated[Blockage | None, about("If no legal pairing exists.")]


class Story(Struct):
    """One participant's round."""

    number: int
    name: str
    opponent: Reasoning
    colour: Reasoning
    floating: Reasoning
    bye: Reasoning


class WhyNot(Struct):
    a: int
    b: Annotated[int, about("0 for the bye.")]
    outcome: Annotated[
        Literal["paired", "illegal", "blocks", "worse"],
        about("They do meet; may not; would leave the rest unpaired; or make a worse round."),
    ]
    sentence: Words
    rule: Annotated[PairingRule | None, about("The first that stands in the way.")]
    pairs: Annotated[list[tuple[int, int]] | None, about("The best round that has this pair.")]
    blockage: Blockage | None


class BracketStep(Struct):
    """One way to pair a bracket."""

    move: Annotated[str, about("How it is reached, such as `natural` or `transposition`.")]
    pairs: Annotated[list[tuple[int, int]], about("Start numbers, before colours are given.")]
    floaters: Numbers
    accepted: bool
    rule: Annotated[PairingRule | None, about("The first that it breaks or does worse on.")]
    sentence: Words


class PairedBracket(Struct):
    score: Score
    moved: Annotated[list[int], about("Who came in from other score groups, by rank.")]
    residents: Numbers
    sentence: Words
    steps: Annotated[list[BracketStep], about("From the natural pairing to the accepted one.")]


class PairedRound(Struct, tag="round"):
    event: Annotated[str, about("Its name.")]
    system: PairingSystem
    round: int
    pairs: Annotated[
        list[tuple[int, int]],
        about("By board: White, then Black. The bye is last, against 0."),
    ]
    boards: list[PairedBoard]
    bye: Annotated[Seat | None, about("In a round robin, who has the free round.")]
    check: Annotated[RoundCheck | None, about("If the file has this round already.")]
    story: Annotated[Story | None, about("Of `player`.")]
    why_not: Annotated[WhyNot | None, about("Of `a` and `b`.")]
    brackets: Annotated[list[PairedBracket] | None, about("With `steps=true`, in pairing order.")]
    notes: list[Note]


class CheckedRounds(Struct, tag="check"):
    event: Annotated[str, about("Its name.")]
    system: PairingSystem
    agrees: Annotated[bool, about("Whether every round that was checked does.")]
    sentence: Words
    rounds: list[RoundCheck]
    notes: list[Note]


class NoLegalPairing(Problem):
    """The refusal whose error has the code `no-legal-pairing`."""

    blockage: Blockage
