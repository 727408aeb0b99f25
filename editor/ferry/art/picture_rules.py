"""A ferry card's rules as pictures. One unit is a traveller's height."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice

from PySide6.QtCore import QRectF

from core.ferry.card import FerryCard
from core.ferry.groups import stem_of
from core.ferry.rules.rule import IN_THE_BOAT, Rule
from core.ferry.sentences import boat_sentences, load_sentence, rules_by_sentence
from core.ferry.traveller import Traveller
from core.language import tr, tr_count
from editor.art.pen import INK, Pen
from editor.art.picture_rules import PictureRule, Sample
from editor.ferry.art.cast import draw_boat
from editor.ferry.art.lineup import draw_tagged

Company = tuple[Traveller, ...]
_LARGEST_COMPANY = 5
_MOST_FORBIDDEN = 2
_STEP = 0.95


def picture_rules(card: FerryCard) -> list[PictureRule]:
    """Those of the boat, and then the card's own under their sentences, since no picture says all of one."""
    rules = [_seats(card), _rowers(card)]
    if card.load_limit is not None:
        rules.append(_load(card, card.load_limit))
    return rules + [_own_rule(card, sentence, stated) for sentence, stated in rules_by_sentence(card).items()]


def _companies(travellers: Sequence[Traveller], largest: int = _LARGEST_COMPANY) -> Iterator[Company]:
    """The smallest first."""
    for size in range(1, largest + 1):
        yield from combinations(travellers, size)


def _breaks(company: Company, rules: Iterable[Rule]) -> bool:
    names = {traveller.name for traveller in company}
    return any(rule.is_broken(*rule.counts_in(names)) for rule in rules)


def _seats(card: FerryCard) -> PictureRule:
    """Blank pawns, so that no crew is suggested."""
    seats = min(card.capacity, len(card.travellers))
    samples = [_pawns(card, seats, allowed=True)]
    if seats < len(card.travellers):
        samples.append(_pawns(card, seats + 1, allowed=False))
    if card.timed:
        return PictureRule(tr_count("At most {count} on the bridge.", "At most {count} on the bridge.", seats), samples)
    return PictureRule(tr_count("At most {count} in the boat.", "At most {count} in the boat.", seats), samples)


def _pawns(card: FerryCard, count: int, allowed: bool) -> Sample:
    def draw(pen: Pen) -> None:
        for index in range(count):
            with pen.at(0.6 * (index - (count - 1) / 2), 0):
                pen.shape("M -0.24 0.5 Q -0.24 0 0 0 Q 0.24 0 0.24 0.5 Z", "plate", INK, 0.024)
                pen.disc(0, -0.14, 0.19, "plate", INK, 0.024)
        _draw_vessel(pen, card, 0.6 * count)

    return Sample(allowed, _bounds(0.6 * count + 0.5), draw)


def _rowers(card: FerryCard) -> PictureRule:
    rowers = [one for one in card.travellers if one.rows]
    others = [one for one in card.travellers if not one.rows]
    samples = [_sample(card, tuple(others[:1]), allowed=False, aboard=True)]
    if alone := next((one for one in rowers if not _breaks((one,), card.rules)), None):
        samples.insert(0, _sample(card, (alone,), allowed=True, aboard=True))
    return PictureRule(boat_sentences(card)[1] if card.timed else tr("Someone with an oar must row."), samples)


def _load(card: FerryCard, limit: float) -> PictureRule:
    crews = _companies(card.travellers, min(card.capacity, _LARGEST_COMPANY))
    heavy = (crew for crew in crews if sum(one.weight for one in crew) > limit)
    samples = [_sample(card, crew, allowed=False, aboard=True) for crew in islice(heavy, 1)]
    return PictureRule(load_sentence(card), samples)


def _own_rule(card: FerryCard, sentence: str, rules: Sequence[Rule]) -> PictureRule:
    """The smallest companies that break it, and the first of them with whoever puts it right."""
    concerned = [one for one in card.travellers if any(one.name in rule.names for rule in rules)]
    aboard = rules[0].where == IN_THE_BOAT
    forbidden: dict[tuple[str, ...], Company] = {}
    for company in _companies(concerned):
        if forbidden and len(company) > len(next(iter(forbidden.values()))):
            break
        if _breaks(company, rules):
            forbidden.setdefault(tuple(stem_of(one.name) for one in company), company)
    shown = list(forbidden.values())[:_MOST_FORBIDDEN]
    samples = [_sample(card, company, False, aboard) for company in shown]
    if shown and not aboard:
        helped = (shown[0] + helpers for helpers in _companies([one for one in concerned if one not in shown[0]], 2))
        safe = (company for company in helped if not _breaks(company, card.rules))
        samples += [_sample(card, company, True, aboard) for company in islice(safe, 1)]
    return PictureRule(sentence, samples)


def _sample(card: FerryCard, company: Company, allowed: bool, aboard: bool) -> Sample:
    width = _STEP * max(1, len(company))
    return Sample(allowed, _bounds(width + 0.5), partial(_draw_company, card, company, aboard))


def _bounds(width: float) -> QRectF:
    return QRectF(-width / 2, -0.55, width, 1.35)


def _draw_company(card: FerryCard, company: Company, aboard: bool, pen: Pen) -> None:
    width = _STEP * max(1, len(company))
    if aboard:
        _draw_vessel(pen, card, width)
    for index, traveller in enumerate(company):
        with pen.at(_STEP * (index - (len(company) - 1) / 2), 0 if aboard else 0.1):
            draw_tagged(pen, card, traveller)


def _draw_vessel(pen: Pen, card: FerryCard, width: float) -> None:
    """The boat, or a piece of the bridge."""
    if card.timed:
        pen.box(QRectF(-width / 2 - 0.2, 0.5, width + 0.4, 0.16), 0.04, "light-wood", INK, 0.025)
    else:
        with pen.at(0, 0.44, 0.75):
            draw_boat(pen, 0, 0, (width + 0.4) / 0.75, 0)
