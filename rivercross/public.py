"""The names that `import rivercross` gives."""

from core.analysis.deck_report import Finding, Report
from core.analysis.shortcuts import Fix, KeptSolution
from core.card import Attempt, Card, Problem
from core.comparison import CardPair, Comparison, compare
from core.deck import Deck
from core.errors import BadInput, Cancelled, FileChanged, IllegalMove, MalformedMove, RivercrossError, SaveError
from core.ferry.card import FerryCard
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.traditional import traditional_cards
from core.ferry.traveller import Traveller
from core.kit import Band, Kit
from core.planks.card import Pins, PlankCard
from core.planks.changes import Proposal
from core.playtests.merging import Merged
from core.playtests.names import without_names
from core.playtests.observed import Observed, Showing, in_observed_order, observe
from core.profile import Profile
from core.solving import Result
from core.theme import DeckTheme
from generator.request import ImpossibleRequest
from rivercross.api import Shortfall, bundled_deck, check, generate, load, load_kit, replay, save, solve, upright
from rivercross.composing import compose
from rivercross.own_solution import build_way_in, keep_solution
from rivercross.playtests import add_results, share
from rivercross.printing import Printed, print_deck

__all__ = [
    "Attempt",
    "BadInput",
    "Band",
    "Cancelled",
    "Card",
    "CardPair",
    "Comparison",
    "Conflict",
    "Deck",
    "DeckTheme",
    "Escort",
    "FerryCard",
    "FileChanged",
    "Finding",
    "Fix",
    "IllegalMove",
    "ImpossibleRequest",
    "KeptSolution",
    "Kit",
    "MalformedMove",
    "Merged",
    "Observed",
    "Outnumber",
    "Pins",
    "PlankCard",
    "Printed",
    "Problem",
    "Profile",
    "Proposal",
    "Report",
    "Result",
    "RivercrossError",
    "SaveError",
    "Shortfall",
    "Showing",
    "Traveller",
    "add_results",
    "build_way_in",
    "bundled_deck",
    "check",
    "compare",
    "compose",
    "generate",
    "in_observed_order",
    "keep_solution",
    "load",
    "load_kit",
    "observe",
    "print_deck",
    "replay",
    "save",
    "share",
    "solve",
    "traditional_cards",
    "upright",
    "without_names",
]
