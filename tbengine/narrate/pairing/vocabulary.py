"""Each system's own words, and the shared ones behind them."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from importlib import import_module

from msgspec import Struct

from tbengine.narrate.language import Sentence, gettext, gettext_noop
from tbengine.narrate.pairing import shared_colours, shared_rules
from tbengine.narrate.pairing.voice import ColourWords, RuleWords
from tbengine.pairing.paired import Paired
from tbengine.pairing.system import System

_ = gettext_noop
# Its name, the module that has its VOCABULARY, and the article that explains it.
SYSTEMS = {
    "dutch": (_("Dutch system, 2026"), "dutch", "brackets"),
    "dutch-2017": (_("Dutch system, 2017"), "dutch", "brackets"),
    "team": (_("Team Swiss"), "team", "team-swiss"),
    "berger": (_("Berger tables"), "berger", "berger"),
    "double-swiss": (_("Double-Swiss system"), "double_swiss", "dubov"),
    "burstein": (_("Burstein system"), "burstein", "burstein"),
    "dubov": (_("Dubov system"), "dubov", "dubov"),
    "shanghai": (_("Shanghai Chess League Swiss"), "shanghai", "league-swiss"),
    "kickertool-monrad": (_("Kickertool Swiss, Monrad style"), "kickertool", "monrad"),
    "kickertool-dutch": (_("Kickertool Swiss, Dutch style"), "kickertool", "monrad"),
}


class Vocabulary(Struct, frozen=True):
    """Each function gives the reason, for one participant or one bracket of a paired round."""

    opponent: Callable[[Paired, int], Sentence]
    floating: Callable[[Paired, int], Sentence]  # only asked of two on different scores
    bye: Callable[[Paired], Sentence]
    bracket: Callable[[Paired, int], Sentence]  # who is in it, and how it is meant to be paired
    rules: Mapping[StrEnum, RuleWords] = {}
    colours: Mapping[StrEnum, ColourWords] = {}
    # Choices of ours where the system's text is silent, marked for gettext.
    decisions: tuple[str, ...] = ()


def system_name(key: str) -> str:
    return gettext(SYSTEMS[key][0])


def vocabulary(system: System) -> Vocabulary:
    found: Vocabulary = import_module(f"{__package__}.{SYSTEMS[system.key][1]}").VOCABULARY
    return found


def rule_words(system: System, rule: StrEnum) -> RuleWords:
    return vocabulary(system).rules.get(rule) or shared_rules.WORDS[rule]


def colour_words(system: System, rule: StrEnum) -> ColourWords:
    return vocabulary(system).colours.get(rule) or shared_colours.COLOURS[rule]
