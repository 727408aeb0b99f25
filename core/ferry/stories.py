"""Why the characters of `world.py` behave as they do, and where they meet: a generated card's story and titles.

Every sentence and title is true of one or of many, on a boat or on a bridge, and is translated whole.
"""

import functools
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from core.ferry.card import MAY_STOP, MUST_STOP, FerryCard
from core.ferry.guards import GUARD_LINES
from core.ferry.retired import RETIRED
from core.ferry.rules.rule import Rule
from core.ferry.traveller import FAR
from core.ferry.world import cast_of, is_grown_up
from core.language import ENGLISH, retranslated, translatable


class Reason(NamedTuple):
    """It explains a rule that sets one of the `makers` against none but the `others`, or against anyone."""

    makers: str
    others: str
    sentence: str
    titles: tuple[str, ...]


class Setting(NamedTuple):
    """A place where the `characters` might be met together. It is told of only if one of the `leads` is going there."""

    leads: frozenset[str]
    characters: frozenset[str]
    sentence: str
    titles: tuple[str, ...]


def _reason(makers: str, others: str, sentence: str, *titles: str) -> Reason:
    return Reason(makers, others, sentence, titles)


def _setting(leads: str, others: str, sentence: str, *titles: str) -> Setting:
    return Setting(frozenset(leads.split()), frozenset(f"{leads} {others}".split()), sentence, titles)


# Translators: in this file each sentence is a line of a story, and what follows it are titles that suit the line.
REASONS = (
    _reason("Wolf", "Granny Child Scout", translatable("Wolves love to give people a fright."),
            translatable("What Big Teeth!"), translatable("Who's Afraid?")),
    _reason("Wolf", "Dog", translatable("Wolves bully any dogs that they outnumber."),
            translatable("Howls and Growls"), translatable("The Bigger Pack")),
    _reason("Wolf", "Goat Sheep Goose Hen Duck Rabbit", translatable("Wolves are always hungry."),
            translatable("Hungry as a Wolf"), translatable("Not on the Menu"), translatable("A Rumbling Tummy")),
    _reason("Wolf", "", translatable("Wolves frighten people and gobble up animals."),
            translatable("What Big Teeth!"), translatable("Hungry as a Wolf")),
    _reason("Fox", "", translatable("Foxes never say no to a snack."),
            translatable("Sly as a Fox"), translatable("Outfoxed"), translatable("No Snacking")),
    _reason("Dog", "Cheese", translatable("Dogs gobble up any cheese they find."),
            translatable("Paws Off!"), translatable("One Gulp")),
    _reason("Dog", "Pirate", translatable("Dogs bite any pirate they can sniff out."),
            translatable("Sea Dogs"), translatable("Sniffed Out")),
    _reason("Dog", "Cat Rabbit Duck Pirate", translatable("Dogs will chase anything."),
            translatable("The Great Chase"), translatable("Sit! Stay!"), translatable("Wagging Tails")),
    _reason("Dog", "", translatable("Dogs chase whatever runs, and eat whatever doesn't."),
            translatable("Sit! Stay!"), translatable("Paws Off!")),
    _reason("Cat", "Cheese", translatable("Cats help themselves to cheese."),
            translatable("Cheese on the Whiskers")),
    _reason("Cat", "", translatable("Cats love to pounce."),
            translatable("Ready to Pounce"), translatable("Whiskers and Claws"), translatable("Soft Paws")),
    _reason("Goat", "Shepherd", translatable("No shepherd wants more than one goat to look after."),
            translatable("One Goat Each"), translatable("A Handful of Goats")),
    _reason("Goat", "Officer Cook", translatable("Goats butt people they don't like the look of."),
            translatable("Mind the Horns"), translatable("Hold On to Your Hat")),
    _reason("Goat", "Cabbage Carrot Corn", translatable("Goats eat everything in sight."),
            translatable("Munch, Munch"), translatable("The Walking Salad"), translatable("Greedy as a Goat")),
    _reason("Goat", "", translatable("What goats can't eat, they butt."),
            translatable("Mind the Horns"), translatable("Greedy as a Goat")),
    _reason("Sheep", "Dog", translatable("No dog wants more than one sheep to herd."),
            translatable("Counting Sheep"), translatable("The Round-Up")),
    _reason("Sheep", "", translatable("Sheep nibble all day long."),
            translatable("Just a Nibble"), translatable("Woolly Appetites")),
    _reason("Goose", "Boy Knight Scout", translatable("Geese nip at passing ankles."),
            translatable("A Wild Goose Chase"), translatable("Mind Your Ankles"), translatable("Honk, Honk!")),
    _reason("Goose", "", translatable("Geese peck at everything."),
            translatable("Pecking Order"), translatable("Ruffled Feathers")),
    _reason("Hen", "", translatable("Hens can't resist corn."),
            translatable("Chicken Feed"), translatable("Every Last Grain")),
    _reason("Rabbit", "", translatable("Rabbits make short work of vegetables."),
            translatable("Crunch Time"), translatable("Save the Vegetables"), translatable("Long Ears, Sharp Teeth")),
    _reason("Mouse", "Cook", translatable("Cooks scream at the sight of a mouse."),
            translatable("Eek!"), translatable("Small but Scary")),
    _reason("Mouse", "Knight", translatable("The knight fears nothing, except mice."),
            translatable("Eek!"), translatable("Small but Scary")),
    _reason("Mouse", "Cheese Corn Carrot", translatable("Mice love to nibble."),
            translatable("Quiet as a Mouse"), translatable("Only Crumbs Left"), translatable("Tiny Teeth")),
    _reason("Mouse", "", translatable("Mice nibble food, and make some people scream."),
            translatable("Eek!"), translatable("Tiny Teeth")),
    _reason("Thief", "Guard",
            translatable("Guards only dare to go near thieves when there are more guards than thieves."),
            translatable("Safety in Numbers"), translatable("Under Guard")),
    _reason("Thief", "", translatable("Thieves steal whatever they can."),
            translatable("Stop, Thief!"), translatable("Light Fingers"), translatable("Watch Your Pockets")),
    _reason("Pirate", "Sailor", translatable("Pirates attack any sailors that they outnumber."),
            translatable("Mutiny!"), translatable("An Uneasy Crew")),
    _reason("Pirate", "Treasure Cheese", translatable("Pirates grab whatever they can."),
            translatable("Yo Ho Ho"), translatable("Hands Off the Cargo")),
    _reason("Pirate", "", translatable("Pirates are always looking for trouble."),
            translatable("Shiver My Timbers"), translatable("Trouble in Big Boots")),
    _reason("Boy Girl", "Cheese", translatable("Hungry children can't be trusted with the cheese."),
            translatable("Who Ate the Cheese?"), translatable("Not Before Lunch")),
    _reason("Boy", "Duck Cat", translatable("Boys cuddle small animals far too tightly."),
            translatable("Too Many Cuddles"), translatable("Can We Keep It?")),
    _reason("Boy", "", translatable("Boys can't keep their hands off pets, or off cheese."),
            translatable("Can We Keep It?"), translatable("Not Before Lunch")),
    _reason("Girl", "Monkey", translatable("Monkeys love to pull a girl's hair."),
            translatable("A Hairy Journey"), translatable("Ouch, My Hair!")),
    _reason("Monkey", "Scout", translatable("Monkeys tease scouts, unless the scouts outnumber them."),
            translatable("Monkey See, Monkey Do"), translatable("Head Count")),
    _reason("Monkey", "", translatable("Monkeys play tricks on land, but over the water they just hold on tight."),
            translatable("Monkey Business"), translatable("A Bag of Tricks")),
    _reason("Cook", "", translatable("Cooks want meat for the pot, but can only light a fire on land."),
            translatable("What's for Dinner?"), translatable("Out of the Frying Pan")),
    _reason("Captain", "", translatable("The captain is too proud to be seen crossing with farm animals."),
            translatable("Captain's Orders"), translatable("Not With Me!")),
    _reason("Sailor", "", translatable("Sailors say that some animals bring bad luck on the water."),
            translatable("Bad Luck Afloat"), translatable("An Old Sailor's Tale")),
    _reason("Scout", "Guide", translatable("No guide wants more than one scout to look after."),
            translatable("Two by Two"), translatable("Follow the Leader")),
    _reason("Scout", "", translatable("Scouts know better than to cross the water with a villain."),
            translatable("Be Prepared"), translatable("Choose Your Company")),
    _reason("Father", "", translatable("Fur makes Father sneeze, and a sneeze over the water is risky."),
            translatable("Achoo!"), translatable("Bless You!")),
    _reason("Mother", "", translatable("Some animals make Mother jump, and that is risky over the water."),
            translatable("Too Close for Comfort"), translatable("Elbow Room")),
    _reason("Baby", "", translatable("Babies cry unless the right person is near."),
            translatable("Mind the Baby"), translatable("Precious Cargo")),
    _reason("Child", "", translatable("Little ones stay close to whoever looks after them."),
            translatable("Hold My Hand"), translatable("Are We There Yet?")),
    _reason("Treasure", "", translatable("Treasure must never be left unguarded."),
            translatable("Worth Its Weight in Gold"), translatable("The Treasure Chest")),
)  # fmt: skip
"""Where several fit, the first is meant. So one that is for anyone must suit any mixture of its makers' victims."""
SETTINGS = (
    _setting(
        "Goat Sheep",
        "Farmer Shepherd Granny Boy Girl Wolf Dog",
        translatable("The grass is greener on the other side."),
        translatable("Pastures New"),
        translatable("Greener Grass"),
    ),
    _setting(
        "Cabbage Carrot Corn",
        "Farmer Shepherd Granny Boy Girl Rabbit Mouse",
        translatable("The harvest is in, and the barn is across the river."),
        translatable("Harvest Home"),
        translatable("To the Barn"),
    ),
    _setting(
        "Farmer Shepherd Goat Sheep Goose Hen Duck Cabbage Carrot Corn Cheese",
        "Granny Boy Girl Thief Wolf Fox Dog Cat Rabbit Mouse",
        translatable("It is market day, and the market is over the river."),
        translatable("Market Day"),
        translatable("Off to the Fair"),
    ),
    _setting(
        "Father Mother Granny",
        "Boy Girl Child Baby Dog Cat Rabbit Mouse Duck Goose Carrot Cheese",
        translatable("The best picnic spot is always on the other side."),
        translatable("The Picnic"),
        translatable("A Day Out"),
    ),
    _setting(
        "Captain Sailor Pirate",
        "Cook Boy Girl Monkey Cat Mouse Goat Hen Cheese Corn Treasure",
        translatable("Across the water, the ship is ready to sail."),
        translatable("Back to the Ship"),
        translatable("Time and Tide"),
    ),
    _setting(
        "Knight Guard Cook",
        "Officer Thief Girl Boy Dog Goose Hen Mouse Cheese Treasure",
        translatable("There is a feast at the castle, across the water."),
        translatable("The Castle Feast"),
        translatable("Over the Moat"),
    ),
    _setting(
        "Guide Scout",
        "Cook Boy Girl Child Monkey Wolf Fox Dog Goat Rabbit Duck Goose",
        translatable("The trail goes on beyond the river."),
        translatable("The Expedition"),
        translatable("On the Trail"),
    ),
)
_MOST_LINES_AFTER_A_SETTING = 2


def _rowers(card: FerryCard, rows: bool = True) -> set[str]:
    """The characters who can row, or those who can't. On a bridge there are neither."""
    cast = cast_of(card)
    return {cast[one.name] for one in card.travellers if one.name in cast and one.rows == rows and not card.timed}


def _young_row_for_grown_ups(card: FerryCard) -> bool:
    return any(map(is_grown_up, _rowers(card, rows=False))) and not all(map(is_grown_up, _rowers(card)))


_SCENES: Mapping[str, Callable[[FerryCard], bool]] = {
    translatable("It is night, the bridge is narrow, and there is only one torch."): lambda card: card.timed,
    translatable("The planks creak under a heavy load."): lambda card: bool(card.load_limit) and card.timed,
    translatable("The boat is old, and sinks easily."): lambda card: bool(card.load_limit) and not card.timed,
    translatable("The river is too wide to cross in one go."): lambda card: card.island == MUST_STOP,
    translatable("A little island lies halfway across."): lambda card: card.island == MAY_STOP,
    translatable("Not everyone is going the same way."): lambda card: bool(card.starting_on(FAR)),
    translatable("Not every grown-up has learnt to row."): _young_row_for_grown_ups,
    translatable("Monkeys soon learn to row."): lambda card: "Monkey" in _rowers(card),
}
"""The reasons for what a card says of its boat or bridge, and when each is told."""


def reasons_for(card: FerryCard) -> list[Reason]:
    """For the rules of a valid card, in their order. A rule about strangers has none."""
    cast = cast_of(card)
    return list(dict.fromkeys(reason for rule in card.rules for reason in _reasons_for_rule(rule, cast)))


def _reasons_for_rule(rule: Rule, cast: Mapping[str, str]) -> list[Reason]:
    """One for all the victims, or the story would read as a list. Failing that, one for each."""
    maker, others = cast.get(rule.sides[0][0], ""), [cast.get(other, "") for other in rule.sides[-1]]
    for_all = _reason_for(maker, *others)
    return [for_all] if for_all else list(filter(None, (_reason_for(maker, other) for other in others)))


@functools.cache
def _reason_for(maker: str, *others: str) -> Reason | None:
    own = (one for one in REASONS if maker in one.makers.split())
    return next((one for one in own if not one.others or set(others) <= set(one.others.split())), None)


def _lines_for(card: FerryCard) -> list[str]:
    cast = cast_of(card)
    lines = [sentence for sentence, is_told in _SCENES.items() if is_told(card)]
    guards: dict[Rule, tuple[str, ...]] = {conflict: conflict.unless for conflict in card.conflicts}
    guards.update((escort, escort.by) for escort in card.escorts)
    for rule in card.rules:
        lines += [reason.sentence for reason in _reasons_for_rule(rule, cast)]
        pairs = [(cast.get(rule.sides[0][0], ""), cast.get(guard, "")) for guard in guards.get(rule, ())]
        lines += [GUARD_LINES[pair] for pair in pairs if pair in GUARD_LINES]
    return list(dict.fromkeys(lines))


def setting_of(card: FerryCard) -> Setting | None:
    """The first in which the whole cast is at home, if the story has room to tell of it. A bridge is a scene itself."""
    cast = set(cast_of(card).values())
    homes = (setting for setting in SETTINGS if cast <= setting.characters and cast & setting.leads)
    has_room = 0 < len(_lines_for(card)) <= _MOST_LINES_AFTER_A_SETTING
    return next(homes, None) if has_room and not (card.timed or card.starting_on(FAR)) else None


def story_for(card: FerryCard) -> str:
    """In English: why each rule holds, why its guards help and, if that is soon told, where everyone is going."""
    setting = setting_of(card)
    return " ".join([setting.sentence, *_lines_for(card)] if setting else _lines_for(card))


def translated_story(story: str, source: str = ENGLISH) -> str | None:
    """The story in the reader's language, if it is made of these lines in the language `source`."""
    ours = [told.sentence for told in REASONS] + [told.sentence for told in SETTINGS]
    ours += [*GUARD_LINES.values(), *_SCENES, *RETIRED]
    lines = [retranslated(line, ours, source) or "" for line in re.split(r"(?<=\.) ", story)]
    return " ".join(lines) if all(lines) else None
