"""A ferry card's rules in plain words. On a timed card the boat is a torch, carried over a bridge."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from core.ferry.card import MUST_STOP, FerryCard
from core.ferry.groups import group_name, plural_of
from core.ferry.rules.rule import EVERYWHERE, IN_THE_BOAT, ON_LAND, Rule
from core.ferry.traveller import FAR, NEAR
from core.ferry.world import NATURES, cast_of
from core.grammar import Noun
from core.language import number_text, tr, tr_count


@dataclass(frozen=True)
class PrintedRule:
    """One sentence on the card, and the rules that it states."""

    sentence: str
    rules: tuple[Rule, ...]


def card_sentences(card: FerryCard) -> list[str]:
    """All that the card prints, but for its story."""
    return [*boat_sentences(card), *rules_by_sentence(card), *_scope_sentences(card)]


def rules_by_sentence(card: FerryCard) -> dict[str, list[Rule]]:
    """Rules that were given the same wording are printed as one."""
    stated: dict[str, list[Rule]] = {}
    for printed in printed_rules(card):
        stated.setdefault(printed.sentence, []).extend(printed.rules)
    return stated


def printed_rules(card: FerryCard) -> list[PrintedRule]:
    """The rules, with those that can share a sentence gathered into it."""
    together: dict[Hashable, list[Rule]] = {}
    for number, rule in enumerate(card.rules):
        shared = rule.sentence_key()
        key = number if shared is None else (type(rule), shared, rule.where, rule.wording)
        together.setdefault(key, []).append(rule)
    return [PrintedRule(rule_sentence(card, as_one_rule(rules)), tuple(rules)) for rules in together.values()]


def as_one_rule(rules: Sequence[Rule]) -> Rule:
    """The rules of one printed sentence."""
    first, *others = rules
    return first.joined(others) if others else first


def rule_sentence(card: FerryCard, rule: Rule) -> str:
    if rule.wording:
        return rule.wording
    text = rule.sentence(card)
    if rule.where == EVERYWHERE:
        return text
    clause = _as_clause(card, text)
    if rule.where == ON_LAND:
        # Translators: {rule} is a sentence. {rule:inside} begins with a small letter, unless it begins with a name.
        return tr("On land, {rule:inside}", rule=clause)
    if card.timed:
        return tr("On the bridge, {rule:inside}", rule=clause)
    return tr("In the boat, {rule:inside}", rule=clause)


def _as_clause(card: FerryCard, text: str) -> Noun:
    names = (*card.names, *filter(None, (plural_of(card, name) for name in card.names)))
    begins_with_a_name = text.startswith(tuple(name + end for name in names for end in " ,:"))
    return Noun(text, {"inside": text if begins_with_a_name else text[:1].lower() + text[1:]})


def _scope_sentences(card: FerryCard) -> list[str]:
    """Where the rules hold that don't say so themselves, and where those count who have just crossed."""
    scopes = {rule.where for rule in card.rules}
    sentences = []
    if scopes == {EVERYWHERE} and card.timed:
        sentences.append(tr("The rules hold on each bank and on the bridge."))
    elif scopes == {EVERYWHERE}:
        sentences.append(tr("The rules hold on each bank and in the boat."))
    elif EVERYWHERE in scopes and card.timed:
        sentences.append(tr("A rule that names no place holds on each bank and on the bridge."))
    elif EVERYWHERE in scopes:
        sentences.append(tr("A rule that names no place holds on each bank and in the boat."))
    if scopes - {IN_THE_BOAT}:
        sentences.append(tr("After each trip, everyone steps onto the bank."))
    return [" ".join(sentences)] if sentences else []


def boat_sentences(card: FerryCard) -> list[str]:
    """What the card says before its rules: the boat, the rowers, the island, the starts and times."""
    size = f"{_size_sentence(card)} {_cargo_sentence(card)}".rstrip()
    sentences = [size, _rowers_sentence(card), island_sentence(card), _starts_sentence(card)]
    if card.timed:
        sentences.append(
            tr("The clocks show the minutes that each needs for a trip. A group is as slow as its slowest member.")
        )
    return list(filter(None, sentences))


def goal_sentence(card: FerryCard) -> str:
    if card.starting_on(FAR) and card.timed:
        return tr("Bring everyone to the other bank in the least time.")
    if card.starting_on(FAR):
        return tr("Bring everyone to the other bank.")
    if card.timed:
        return tr("Bring everyone to the far bank in the least time.")
    return tr("Bring everyone to the far bank.")


def _size_sentence(card: FerryCard) -> str:
    limit = number_text(card.load_limit or 0)
    if card.timed and card.load_limit is None:
        return tr_count("Only {count} can cross at a time.", "At most {count} can cross at a time.", card.capacity)
    if card.timed:
        return tr_count(
            "Only {count} can cross at a time, with a weight of {limit} at most.",
            "At most {count} can cross at a time, and together they may weigh {limit} at most.",
            card.capacity,
            limit=limit,
        )
    if card.load_limit is None:
        return tr_count("The boat has {count} seat.", "The boat has {count} seats.", card.capacity)
    return tr_count(
        "The boat has {count} seat and carries a weight of {limit} at most.",
        "The boat has {count} seats and carries a weight of {limit} at most.",
        card.capacity,
        limit=limit,
    )


def _cargo_sentence(card: FerryCard) -> str:
    """A reader may not expect a carrot to need a seat. Of those who row there is no doubt."""
    if all(traveller.rows for traveller in card.travellers):
        return ""
    if card.timed:
        return tr("Each person, animal or thing counts as one.")
    return tr("Each person, animal or thing takes one seat.")


def load_sentence(card: FerryCard) -> str:
    limit = number_text(card.load_limit or 0)
    if card.timed:
        return tr("The bridge carries a weight of {limit} at most.", limit=limit)
    return tr("The boat carries a weight of {limit} at most.", limit=limit)


def _rowers_sentence(card: FerryCard) -> str:
    rowers = [traveller.name for traveller in card.travellers if traveller.rows]
    others = [traveller.name for traveller in card.travellers if not traveller.rows]
    if not rowers:
        return tr("Nobody can carry the torch.") if card.timed else tr("Nobody can row.")
    if not others and card.timed:
        return tr("Someone must carry the torch on every trip, there or back.")
    if not others:
        return tr("Every trip needs a rower. Everyone can row.")
    names = group_name(card, rowers)
    if card.timed:
        return tr_count(
            "Every trip needs the torch. Only {names:the} can carry it.",
            "Every trip needs the torch. Only {names:the} can carry it.",
            len(rowers),
            names=names,
        )
    cargo = {name for name, character in cast_of(card).items() if NATURES[character].pace is None}
    if len(others) + 1 < len(rowers) and cargo.isdisjoint(others):  # "everyone but the cheese" would be a joke
        return tr("Every trip needs a rower. Everyone but {names:the} can row.", names=group_name(card, others))
    return tr_count(
        "Every trip needs a rower. Only {names:the} can row.",
        "Every trip needs a rower. Only {names:the} can row.",
        len(rowers),
        names=names,
    )


def island_sentence(card: FerryCard) -> str:
    if card.island is None:
        return ""
    if card.island == MUST_STOP:
        return tr("Every trip begins or ends at the island. It counts as a bank, and each trip as a crossing.")
    return tr("A trip may also begin or end at the island. It counts as a bank, and each trip as a crossing.")


def _starts_sentence(card: FerryCard) -> str:
    names = [traveller.name for traveller in card.travellers if traveller.starts != NEAR]
    if not names:
        return ""
    return tr_count(
        "{names:The} starts on the far bank and must end on the near one.",
        "{names:The} start on the far bank and must end on the near one.",
        len(names),
        names=group_name(card, names),
    )
