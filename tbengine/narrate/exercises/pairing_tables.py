"""The tables of a pairing problem, the choices in their cells, and the mistakes that are named."""

from tbengine.narrate.exercises.grids import Cell, Grid
from tbengine.narrate.language import Verbatim, gettext
from tbengine.narrate.language import gettext_noop as _
from tbengine.narrate.numbers import score
from tbengine.narrate.pairing.voice import meeting, who
from tbengine.pairing.entrants import Drift, Entrant
from tbengine.training.blank import Blank, Role, key_of
from tbengine.training.pairing.cells import asked_pairs, asked_players, cells
from tbengine.training.problems import Problem
from tbengine.training.recipes import Kind

# Each ends "That is what you get …".
SLIPS = {
    "last-colour-only": _("if the last game sets the colour, though the difference comes first"),
    "two-in-a-row-missed": _("if the same colour in the last two games is overlooked"),
    "forfeit-has-colour": _("if a forfeit is counted as a game with a colour"),
    "strength-ignored": _("if the higher-ranked player always gets their preference"),
    "history-ignored": _("if rank decides before the two histories are compared"),
    "first-difference": _("if the histories are compared from the start, and not from the end"),
    "not-closed-up": _("if the histories are compared round by round, with their gaps left in"),
    "rank-by-number": _("if the lower number ranks higher, whatever the scores"),
    "second-bye": _("if the last in rank always gets the bye, even after a free point"),
    "forfeit-win-no-bar": _("if a win by forfeit does not bar the bye"),
    "full-bye-no-bar": _("if a full-point bye does not bar the bye, as under the 2017 rules"),
    "any-bye-bars": _("if a half-point or zero-point bye bars the bye too"),
    "unplayed-ignored": _("if the last in rank gets the bye, whatever their unplayed rounds"),
    "most-unplayed": _("if the most unplayed rounds get the bye, and not the fewest"),
    "forfeit-loss-played": _("if a loss by forfeit is counted as a round played"),
    "first-candidate": _("if the natural pairing is taken without being tested"),
    "colours-ignored": _("if the first legal pairing is taken, whatever preferences it denies"),
    "floats-first": _("if a repeated float is avoided at the cost of a colour preference"),
    "strong-ignored": _("if a strong preference is denied as readily as a mild one"),
    "floats-ignored": _("if the floats of the last two rounds are overlooked"),
    "no-exchange": _("if only the lower half is reordered, and no exchange is tried"),
    "neighbours": _("if first meets second and third meets fourth"),
    "top-against-bottom": _("if the first meets the last, as in a knockout"),
}
ROLES = {
    Role.COLOUR_DIFFERENCE: _("{name}, colour difference"),
    Role.PREFERENCE: _("{name}, preference"),
    Role.COLOUR_RULE: _("{name}’s game, the rule"),
    Role.WHITE: _("{name}’s game, White"),
    Role.MAY_HAVE_BYE: _("{name}, may have the bye"),
    Role.UNPLAYED: _("{name}, unplayed rounds"),
    Role.BYE: _("The bye"),
    Role.OPPONENT: _("{name}, opponent"),
}
_CHOICES = {
    Role.PREFERENCE: (
        _("None"),
        _("White, mild"),
        _("White, strong"),
        _("White, absolute"),
        _("Black, mild"),
        _("Black, strong"),
        _("Black, absolute"),
    ),
    Role.COLOUR_RULE: (
        "",
        _("1: no clash"),
        _("2: stronger"),
        _("3: history"),
        _("4: rank"),
        _("5: initial colour"),
    ),
    Role.MAY_HAVE_BYE: (_("No"), _("Yes")),
}
_HEADINGS = {
    Role.COLOUR_DIFFERENCE: _("Difference"),
    Role.PREFERENCE: _("Preference"),
    Role.MAY_HAVE_BYE: _("May have it"),
    Role.UNPLAYED: _("Unplayed rounds"),
    Role.OPPONENT: _("Opponent"),
}
_ARROWS: dict[str, str] = {Drift.DOWN: "↓", Drift.GIVEN: "↓", Drift.UP: "↑"}


def option(problem: Problem, blank: Blank, value: int) -> Verbatim | str:
    if blank.role in _CHOICES:
        return gettext(_CHOICES[blank.role][value])
    return who(problem.round.field, value) if value else gettext("Floats down")


def answer_tables(problem: Problem) -> list[Grid]:
    blanks = {blank.key: blank for blank in cells(problem)}
    tables = [_players(problem, blanks)]
    if problem.kind is Kind.COLOUR:
        tables.append(_boards(problem, blanks))
    return tables


def _floats(entrant: Entrant) -> str:
    return " ".join(_ARROWS.get(drift, "·") for drift in entrant.past.drifts[-2:])


def _players(problem: Problem, blanks: dict[str, Blank]) -> Grid:
    field, kind = problem.round.field, problem.kind
    roles = [role for role in _HEADINGS if key_of(role, problem.subjects[0]) in blanks]
    above = [Cell(gettext("No."), "rd"), Cell(gettext("Player"), "who")]
    above += [Cell(gettext("Pts"))] * (kind is Kind.BYE)
    above += [Cell(gettext("Floats"))] * (kind is Kind.BRACKET)
    rows = [
        (
            Cell(str(each.number), "rd"),
            Cell(who(field, each.number), "head"),
            *[Cell(score(each.score))] * (kind is Kind.BYE),
            *[Cell(_floats(each))] * (kind is Kind.BRACKET),
            *(Cell(blank=blanks[key_of(role, each.number)]) for role in roles),
        )
        for each in asked_players(problem)
    ]
    above += [Cell(gettext(_HEADINGS[role])) for role in roles]
    foot = []
    if kind is Kind.BYE:
        label = Cell(gettext("The bye goes to"), "head", span=3)
        foot.append((label, Cell(blank=blanks[Role.BYE]), Cell()))
    return Grid(gettext("The players"), tuple(above), tuple(rows), tuple(foot), kind="pairing")


def _boards(problem: Problem, blanks: dict[str, Blank]) -> Grid:
    rows = [
        (
            Cell(meeting(problem.round.field, higher.number, lower.number), "head"),
            *(
                Cell(blank=blanks[key_of(role, higher.number, lower.number)])
                for role in (Role.COLOUR_RULE, Role.WHITE)
            ),
        )
        for higher, lower in asked_pairs(problem)
    ]
    above = Cell(gettext("Game"), "who"), Cell(gettext("Rule that decides")), Cell(gettext("White"))
    return Grid(gettext("The colours"), above, tuple(rows), kind="pairing")
