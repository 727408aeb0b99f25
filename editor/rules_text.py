"""The rules as a player reads them, for Help and for the printed rules page."""

RULES = {
    "crossing": (
        "Crossings",
        (
            "Put stumps, planks and the hiker where the card shows them. Help the hiker across to the friend.",
            "The hiker walks along planks, from stump to stump. No jumping or paddling, not even along the shore.",
            "The hiker may lift a plank that ends on their stump, carry it over the other planks, and lay it down "
            "with one end on the stump where they stand. One plank at a time!",
            "A plank must fit exactly between two stumps in one row or column. It can't pass over a stump, and it "
            "can't cross another plank.",
            "Lifting and laying one plank is one move. Walking is free.",
        ),
    ),
    "rescue": (
        "Cat rescues",
        (
            "The cat is stuck on the island. Lay planks so that it can walk home to the little house.",
            "The cat walks by itself and is never carried. It stops only on hollow stumps, the ones with a thick "
            "brown border. Each walk is one move.",
            "The card says whether the cat may rest on the way while you move planks, or must go home in one walk.",
        ),
    ),
    "ferry": (
        "Ferry puzzles",
        (
            "Everyone starts on the near bank with the boat. Bring them all to the far bank.",
            "The boat needs someone aboard who can row: look for the oar. Each crossing is one move.",
            "The card's rules hold on both banks and in the boat. When the boat lands, everyone in it counts as "
            "being on that bank.",
        ),
    ),
}
CODE = (
    "Reading a solution",
    (
        "2F-FH means: move the plank that lies between 2 and F so that it lies between F and H.",
        "(cat) L-3 means: the cat walks from L to 3.",
        "Farmer+Goat> means that they cross to the far bank, and Farmer< that the farmer comes back.",
    ),
)
CREDIT = (
    "Plank puzzles were invented by Andrea Gilbert. Ferry puzzles are traditional. "
    "rivercross is not affiliated with ThinkFun."
)
