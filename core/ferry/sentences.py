"""A ferry card's rules in plain words. On a timed card the boat is a torch, carried over a bridge."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from core.ferry.card import FAR, IN_THE_BOAT, MUST_STOP, NEAR, ON_LAND, Conflict, Escort, FerryCard, Outnumber, Rule
from core.ferry.groups import called, group_name, named, someone_of
from core.grammar import Noun, forms_of
from core.language import number_text, tr, tr_count
from core.words import listed, listed_or


@dataclass(frozen=True)
class PrintedRule:
    """One sentence on the card, and the rules that it states."""

    sentence: str
    rules: tuple[Rule, ...]


def card_sentences(card: FerryCard) -> list[str]:
    """All that the card prints, but for its story."""
    return [*boat_sentences(card), *rules_by_sentence(card)]


def rules_by_sentence(card: FerryCard) -> dict[str, list[Rule]]:
    """Rules that were given the same wording are printed as one."""
    stated: dict[str, list[Rule]] = {}
    for printed in printed_rules(card):
        stated.setdefault(printed.sentence, []).extend(printed.rules)
    return stated


def printed_rules(card: FerryCard) -> list[PrintedRule]:
    """Pairs that begin with one traveller and have the same guards are told in one sentence."""
    together: dict[Hashable, list[Rule]] = {}
    for number, rule in enumerate(card.rules):
        if isinstance(rule, Conflict) and rule.pair:
            together.setdefault((rule.pair[0], frozenset(rule.unless), rule.where, rule.wording), []).append(rule)
        else:
            together[number] = [rule]
    return [PrintedRule(rule_sentence(card, as_one_rule(rules)), tuple(rules)) for rules in together.values()]


def as_one_rule(rules: list[Rule] | tuple[Rule, ...]) -> Rule:
    """The rules of one printed sentence."""
    first = rules[0]
    if len(rules) == 1 or not isinstance(first, Conflict):
        return first
    foes = dict.fromkeys(name for rule in rules for name in rule.sides[-1])
    return replace(first, pair=(), groups=(first.sides[0], tuple(foes)))


def rule_sentence(card: FerryCard, rule: Rule) -> str:
    if rule.wording:
        return rule.wording
    if isinstance(rule, Conflict):
        text = _conflict_sentence(card, rule)
    elif isinstance(rule, Outnumber):
        text = _outnumber_sentence(card, rule)
    else:
        text = _escort_sentence(card, rule)
    clause = _as_clause(card, text)
    if rule.where == IN_THE_BOAT:
        # Translators: {rule} is a sentence. {rule:inside} begins with a small letter, unless it begins with a name.
        return tr("On the bridge: {rule}", rule=clause) if card.timed else tr("In the boat: {rule}", rule=clause)
    return tr("On land: {rule}", rule=clause) if rule.where == ON_LAND else text


def _as_clause(card: FerryCard, text: str) -> Noun:
    names = (*card.names, *called(card, card.names))
    begins_with_a_name = text.startswith(tuple(f"{name}{end}" for name in names for end in " ,"))
    return Noun(text, {"inside": text if begins_with_a_name else text[:1].lower() + text[1:]})


def _conflict_sentence(card: FerryCard, rule: Conflict) -> str:
    guards = someone_of(card, rule.unless)
    if len(rule.sides) != 2:
        sides = [someone_of(card, side) for side in rule.sides]
        names = listed(
            _bracketed(text) if len(side) > 1 else text for side, text in zip(rule.sides, sides, strict=True)
        )
        if guards:
            return tr("{names} can't all be together unless {guards} is there.", names=names, guards=guards)
        return tr("{names} can never all be together.", names=names)
    first, second = rule.sides
    if len(first) != 1:
        fields = {"group": group_name(card, first), "others": group_name(card, second), "guards": guards}
        if guards:
            # Translators: ask for the form that a name needs, such as {group:the}. A list takes it item by item.
            return tr("Keep {group} away from {others} unless {guards} is there.", **fields)
        return tr("Always keep {group} away from {others}.", **fields)
    fields = {"name": named(first[0]), "others": listed_or(called(card, second)), "guards": guards}
    if guards:
        # Translators: {name} is one traveller. {others} may hold plurals.
        return tr("{name} can't be with {others} unless {guards} is there.", **fields)
    return tr("{name} can never be with {others}.", **fields)


def _bracketed(names: str) -> Noun:
    return Noun(f"({names})", {form: f"({text})" for form, text in forms_of(names).items()})


def _outnumber_sentence(card: FerryCard, rule: Outnumber) -> str:
    fields = {"group": group_name(card, rule.group), "others": group_name(card, rule.may_not_outnumber)}
    if rule.or_equal:
        return tr_count(
            "{group} may never outnumber {others}, or even match them.",
            "{group} may never outnumber {others}, or even match them.",
            len(rule.group),
            **fields,
        )
    # Translators: the count is the number of travellers in {group}, for a verb that agrees with it.
    return tr_count(
        "{group} may never outnumber {others}.", "{group} may never outnumber {others}.", len(rule.group), **fields
    )


def _escort_sentence(card: FerryCard, rule: Escort) -> str:
    fields = {"group": group_name(card, rule.who), "escorts": someone_of(card, rule.by)}
    return tr_count(
        "{group} must always be with {escorts}.", "{group} must always be with {escorts}.", len(rule.who), **fields
    )


def boat_sentences(card: FerryCard) -> list[str]:
    """All that is no conflict, outnumber or escort rule: the boat, the rowers, the island, the starts and times."""
    sentences = [_size_sentence(card), _rowers_sentence(card), island_sentence(card), _starts_sentence(card)]
    if card.timed:
        sentences.append(tr("Those who cross together go at the pace of the slowest."))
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
        return tr("The bridge holds {count} at a time.", count=card.capacity)
    if card.timed:
        return tr(
            "The bridge holds {count} at a time, and a weight of {limit} at most.", count=card.capacity, limit=limit
        )
    if card.load_limit is None:
        return tr_count("The boat has {count} seat.", "The boat has {count} seats.", card.capacity)
    return tr_count(
        "The boat has {count} seat and carries a weight of {limit} at most.",
        "The boat has {count} seats and carries a weight of {limit} at most.",
        card.capacity,
        limit=limit,
    )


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
    if not others:
        return tr("Nobody crosses without the torch.") if card.timed else tr("Everyone can row.")
    names = group_name(card, rowers)
    if card.timed:
        return tr_count(
            "Nobody crosses without the torch, and only {names} can carry it.",
            "Nobody crosses without the torch, and only {names} can carry it.",
            len(rowers),
            names=names,
        )
    if len(others) + 1 < len(rowers):
        return tr("Everyone but {names} can row.", names=group_name(card, others))
    return tr_count("Only {names} can row.", "Only {names} can row.", len(rowers), names=names)


def island_sentence(card: FerryCard) -> str:
    if card.island is None:
        return ""
    if card.island == MUST_STOP:
        return tr("Every trip begins or ends at the island.")
    return tr("A trip may also begin or end at the island.")


def _starts_sentence(card: FerryCard) -> str:
    names = [traveller.name for traveller in card.travellers if traveller.starts != NEAR]
    if not names:
        return ""
    return tr_count(
        "{names} starts on the far bank and must end on the near one.",
        "{names} start on the far bank and must end on the near one.",
        len(names),
        names=group_name(card, names),
    )
