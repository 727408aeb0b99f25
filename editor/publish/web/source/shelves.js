// Which shelves of the storage hold this deck's progress. Its title and its cards may have changed since it was shared.

/** @typedef {import("./types.js").Deck} Deck */
/** @typedef {import("./storage.js").Store} Store */

/** What a page notes of itself on its shelf. `earlier` are the shelves that it took for its deck's. */
const LABEL = {
  address: "",
  titled: false,
  cards: [{ shape: "", title: "" }],
  earlier: [""],
};
const CARDS_ON_A_LABEL = 200;

/**
 * The deck's own shelf, and then those of its earlier pages. A shelf that has once been taken stays taken.
 * @param {Store} store
 * @param {Deck} deck
 */
export function claimShelves(store, deck) {
  const [address] = location.href.split("#");
  const shelves = new Set([deck.key, ...deck.formerKeys]);
  for (const shelf of new Set(store.list().map((entry) => entry.shelf))) {
    const label = store.read(shelf, "label", LABEL);
    const isOurs = label ? label.address === address || hasOurCards(label, deck) : hasOurAttempts(store, shelf, deck);
    if (isOurs) shelves.add(shelf);
  }
  // A set's loop also reaches what is added on the way.
  for (const shelf of shelves) {
    for (const earlier of store.read(shelf, "label", LABEL)?.earlier ?? []) shelves.add(earlier);
  }
  const inUse = new Set(store.list().map((entry) => entry.shelf));
  const earlier = [...shelves].filter((shelf) => shelf !== deck.key && inUse.has(shelf));
  const cards = deck.cards.slice(0, CARDS_ON_A_LABEL).map(({ shape, deckTitle }) => ({ shape, title: deckTitle }));
  store.write(deck.key, "label", { address, titled: deck.titled, cards, earlier });
  return [...shelves];
}

/**
 * Half of its cards must be in this deck. With no title to go by, the cards' titles count, and cards may be gone.
 * @param {typeof LABEL} label
 * @param {Deck} deck
 */
function hasOurCards({ titled, cards }, deck) {
  const ours = new Set(deck.cards.flatMap(({ shape, deckTitle }) => (deckTitle ? [shape, deckTitle] : [shape])));
  const shared = cards.filter((card) => ours.has(card?.shape) || (!titled && ours.has(card?.title)));
  const count = titled ? cards.length : Math.min(cards.length, deck.cards.length);
  return shared.length > 0 && 2 * shared.length >= count;
}

/**
 * The first pages left no label, so we go by the puzzles that were played.
 * @param {Store} store
 * @param {string} shelf
 * @param {Deck} deck
 */
function hasOurAttempts(store, shelf, deck) {
  const played = new Set(store.readAll([shelf], "attempt", { fingerprint: "" }).map((one) => one.fingerprint));
  const shared = deck.cards.filter((card) => played.has(card.fingerprint));
  return shared.length > 0 && 2 * shared.length >= played.size;
}
