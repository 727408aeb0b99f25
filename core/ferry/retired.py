"""Words that we no longer put on cards. Decks that were saved with them are still translated."""

from core.language import translatable

RETIRED = (
    translatable("Wolves turn bold when they outnumber the dogs."),
    translatable("A shepherd can manage only one goat at a time."),
    translatable("A dog can herd only one sheep at a time."),
    translatable("It takes more guards than thieves to stop an escape."),
    translatable("Pirates mutiny as soon as they outnumber the sailors."),
    translatable("It takes more scouts than monkeys to keep order."),
    translatable("Each guide can look after only one scout."),
    translatable("Babies can't be left alone."),
    translatable("Little ones must stay with a grown-up."),
    translatable("Mice nibble any food that is left alone."),
    translatable("Boys want to cuddle every animal, like it or not."),
    translatable("The pirates behave as long as they aren't in the majority."),
    translatable("The boat holds one grown-up, or both children."),
    translatable("A squire can't be with other knights unless the knight with the same number is there."),
    translatable("Family, Officer and Thief"),
    translatable("The thief picks pockets. The girls play tricks on Father, and the boys on Mother."),
    translatable("No Escape"),
    translatable("The wolf has an eye on the goat, and the goat has an eye on the cabbage."),
    translatable("The thief robs everyone. The shepherd worries about his lambs, and the farmer about his crates."),
    translatable("Thieves have light fingers."),
    translatable("More pirates and more sailors, but one more seat."),
)
