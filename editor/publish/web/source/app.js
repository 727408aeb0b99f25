// Which screen is on show. The address says so, which lets a reload and the browser's Back button work.

import { mapColumns, MapScreen } from "./map.js";
import { PlayScreen } from "./play.js";
import { Progress } from "./progress.js";

/** @typedef {import("./types.js").Card} Card */

export class App {
  /** @type {MapScreen | PlayScreen | null} */
  screen = null;

  /** @param {import("./types.js").Deck} deck */
  constructor(deck) {
    this.deck = deck;
    this.progress = new Progress(deck.key);
    addEventListener("hashchange", () => this.follow());
    addEventListener("resize", () => {
      if (this.screen instanceof MapScreen && this.screen.columns !== mapColumns()) this.refreshMap();
    });
  }

  /** Shows what the address names, unless that is on show already. */
  follow() {
    const card = this.deck.cards.find(({ number }) => location.hash === `#${number}`);
    const shown = this.screen instanceof PlayScreen ? this.screen.card : undefined;
    if (!this.screen || card !== shown) this.show(card);
  }

  /** @param {Card} [card] Without one, the map. */
  open(card) {
    this.show(card);
    try {
      history.pushState(null, "", card ? `#${card.number}` : "#");
    } catch {
      // Previews of mail and of files may have no address to change.
    }
  }

  /** @param {Card} [card] */
  show(card) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    this.screen?.end();
    this.mount(card ? new PlayScreen(this, card) : new MapScreen(this));
  }

  /** @param {number} [first] The index of the first card, where a deck needs several maps. */
  refreshMap(first) {
    if (!(this.screen instanceof MapScreen)) return;
    this.screen.end();
    this.mount(new MapScreen(this, first ?? this.screen.first));
  }

  /** @param {MapScreen | PlayScreen} screen */
  mount(screen) {
    this.screen = screen;
    document.body.prepend(screen.element);
    scrollTo(0, 0);
    screen.begin();
  }

  /**
   * The first card still to be won, looking onward from the one that was played last.
   * @returns {Card | undefined}
   */
  nextCard() {
    const { cards } = this.deck;
    const stars = this.progress.stars();
    const latest = this.progress.ownAttempts().pop()?.fingerprint;
    const from = Math.max(
      0,
      cards.findIndex((card) => card.fingerprint === latest),
    );
    return [...cards.slice(from), ...cards.slice(0, from)].find((card) => !stars.get(card.fingerprint));
  }

  /** @param {Card} card */
  cardAfter(card) {
    return this.deck.cards[this.deck.cards.indexOf(card) + 1] ?? this.nextCard();
  }
}
