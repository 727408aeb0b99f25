"""What each kind of ferry rule provides beside its sentence: faults, its keys in a file, and edits."""

import pytest

import rivercross
from core.errors import BadInput
from core.ferry.card import FerryCard
from core.ferry.edits import with_rules
from core.ferry.likeness import same_cast
from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.traveller import Traveller

A, B, C = ("A",), ("B",), ("C",)
CAST = FerryCard(travellers=(Traveller("A", rows=True), Traveller("B", weight=1), Traveller("C", time=2)))


@pytest.mark.parametrize(
    ("rule", "faults"),
    [
        (Conflict(groups=(A + B,)), ["A conflict needs two or more groups, with someone in each."]),
        (Conflict(groups=(A, ())), ["A conflict needs two or more groups, with someone in each."]),
        (Conflict(A + A), ["A conflict needs two different travellers, not A twice."]),
        (Conflict(groups=(A + B, B + C)), ["A conflict has B in more than one of its groups."]),
        (Conflict(groups=(A + A, B)), []),
        (Outnumber(A, ()), ["An outnumber rule needs someone in each of its groups."]),
        (Outnumber(A + B, B + C), ["An outnumber rule has B in both of its groups."]),
        (Escort((), A), ["An escort rule names nobody who needs an escort."]),
        (Escort(A, ()), ["An escort rule names nobody as the escort."]),
    ],
)
def test_faults(rule, faults):
    assert list(rule.faults()) == faults


def test_names_may_come_in_lists_and_a_wrong_place_is_refused():
    typed = {Conflict(["A", "B"], ["C"]), Outnumber(["A"], ["B"]), Escort(["A"], ["B"])}
    assert typed == {Conflict(A + B, C), Outnumber(A, B), Escort(A, B)}
    with pytest.raises(BadInput, match='did you mean "boat"'):
        Escort(A, B, where="baot")
    with pytest.raises(BadInput, match="a pair or groups, not both"):
        Conflict(A + B, groups=(A, C))


@pytest.mark.parametrize(
    ("rule", "format"),
    [
        (Conflict(A + B, C), 1),
        (Conflict(), 2),
        (Conflict(groups=(A, B + C)), 2),
        (Conflict(A + B, where="boat"), 2),
        (Conflict(A + B, wording="No."), 2),
        (Outnumber(A, B), 1),
        (Outnumber(A, B, or_equal=True), 2),
        (Escort(A, B), 2),
    ],
)
def test_a_rule_is_saved_whole_in_the_oldest_format_that_holds_it(tmp_path, rule, format):
    card = with_rules(FerryCard(travellers=tuple(map(Traveller, "ABC"))), [rule])
    rivercross.save(rivercross.Deck((card,)), tmp_path / "deck.toml")
    assert f"format = {format}\n" in (tmp_path / "deck.toml").read_text("utf-8")
    assert rivercross.load(tmp_path / "deck.toml").cards == (card,)


@pytest.mark.parametrize(
    ("kind", "typed", "missing"),
    [
        (Conflict, {"unless": "A"}, '"pair" or "groups"'),
        (Outnumber, {"group": "A"}, "may_not_outnumber"),
        (Outnumber, {"may_not_outnumber": "A"}, "group"),
        (Escort, {"who": "A"}, "by"),
        (Escort, {"by": "A"}, "who"),
    ],
)
def test_a_rule_that_lacks_a_key_is_refused(kind, typed, missing):
    with pytest.raises(BadInput, match=f"{missing}.* is missing"):
        kind.record().read(typed)


def test_one_name_needs_no_list_and_spaces_round_it_are_dropped():
    assert Escort.record().read({"who": " A ", "by": ["B"]}) == Escort(A, B)


def test_rules_that_differ_in_any_way_make_different_puzzles():
    rules = [Conflict(A + B, C), Conflict(A + B), Outnumber(A, B), Outnumber(A, B, or_equal=True), Escort(A, B)]
    cards = [with_rules(CAST, [rule]) for rule in (*rules, Escort(B, A), Escort(A, B, where="boat"))]
    assert [sum(same_cast(card, other) for other in cards) for card in cards] == [1] * 7


def test_what_harder_may_add_or_change():
    assert {rule.unless for rule in Conflict.proposals([A, B, C]) if rule.pair == A + B} == {C, ()}
    assert list(Conflict.proposals([A, B])) == [Conflict(A + B, where="boat")]
    assert list(Outnumber.proposals([A, B + C])) == [Outnumber(B + C, A)]
    assert list(Escort.proposals([A, B])) == [Escort(A, B), Escort(B, A)]
    assert list(Outnumber(A, B).variations()) == [Outnumber(A, B, or_equal=True)]
