"""What the rule dialog asks for each kind of rule."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.ferry.rules.conflict import Conflict
from core.ferry.rules.escort import Escort
from core.ferry.rules.outnumber import Outnumber
from core.ferry.rules.rule import Rule
from core.ferry.traveller import Names
from core.language import translatable


class Answers(NamedTuple):
    """What was ticked. Each side has someone, and nobody is on two."""

    sides: tuple[Names, ...]
    guards: Names = ()
    option: bool = False


@dataclass(frozen=True)
class RuleForm:
    """Its texts are translatable. A part whose text is empty is left out of the dialog."""

    title: str
    headings: tuple[str, str]
    rule: Callable[[Answers], Rule | None]
    """None for answers that make no rule."""
    answers: Callable[[Any], Answers] = lambda rule: Answers(rule.sides)
    further_heading: str = ""
    guards_heading: str = ""
    option: str = ""


def _conflict(answers: Answers) -> Conflict | None:
    guards_itself = any(set(side) <= set(answers.guards) for side in answers.sides)
    return None if guards_itself else Conflict(groups=answers.sides, unless=answers.guards)


FORMS: dict[type[Rule], RuleForm] = {
    Conflict: RuleForm(
        translatable("Conflict: some can't be left together"),
        (translatable("None of these…"), translatable("…may be with any of these…")),
        rule=_conflict,
        answers=lambda rule: Answers(rule.sides, guards=rule.unless),
        further_heading=translatable("…and any of these at once…"),
        guards_heading=translatable("…unless one of these is there"),
    ),
    Outnumber: RuleForm(
        translatable("Outnumber: one group may not outnumber another"),
        (translatable("This group may never outnumber…"), translatable("…this group, where any of it is")),
        rule=lambda answers: Outnumber(answers.sides[0], answers.sides[1], or_equal=answers.option),
        answers=lambda rule: Answers(rule.sides, option=rule.or_equal),
        option=translatable("A tie breaks the rule too"),
    ),
    Escort: RuleForm(
        translatable("Escort: some may not be left without others"),
        (translatable("Wherever one of these is…"), translatable("…one of these must be too")),
        rule=lambda answers: Escort(answers.sides[0], answers.sides[1]),
    ),
}
