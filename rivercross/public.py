"""The names that `import rivercross` gives."""

from core.analysis.deck_report import Finding, Report
from core.analysis.shortcuts import Fix, KeptSolution
from core.card import Attempt, Card, Problem
from core.deck import Deck
from core.errors import BadInput, Cancelled, IllegalMove, MalformedMove, RivercrossError, SaveError
from core.ferry.card import Conflict, Escort, FerryCard, Outnumber, Traveller
from core.ferry.traditional import traditional_cards
from core.kit import Band, Kit
from core.planks.card import Pins, PlankCard
from core.profile import Profile
from core.solving import Result
from core.theme import DeckTheme
from generator.request import ImpossibleRequest
from rivercross.api import Shortfall, bundled_deck, check, generate, load, load_kit, replay, save, solve
from rivercross.own_solution import keep_solution

__all__ = [
    "Attempt",
    "BadInput",
    "Band",
    "Cancelled",
    "Card",
    "Conflict",
    "Deck",
    "DeckTheme",
    "Escort",
    "FerryCard",
    "Finding",
    "Fix",
    "IllegalMove",
    "ImpossibleRequest",
    "KeptSolution",
    "Kit",
    "MalformedMove",
    "Outnumber",
    "Pins",
    "PlankCard",
    "Problem",
    "Profile",
    "Report",
    "Result",
    "RivercrossError",
    "SaveError",
    "Shortfall",
    "Traveller",
    "bundled_deck",
    "check",
    "generate",
    "keep_solution",
    "load",
    "load_kit",
    "replay",
    "save",
    "solve",
    "traditional_cards",
]
