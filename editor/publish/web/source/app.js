// Which screen is on show. The address says so, which lets a reload and the browser's Back button work.

import { mapColumns, MapScreen } from "./map.js";
import { PlayScreen } from "./play.js";
import { openPlayers } from "./players.js";
import { Progress } from "./progress.js";
import { openResults } from "./results.js";
import { tr } from "./words.js";

/** @typedef {import("./types.js").Card} Card */

export class App {
  /** @type {MapScreen | PlayScreen | null} */
  screen = null;
  /** The browser goes back in its own time, and until it has, the address must be left alone. */
  goingBack = false;

  /** @param {import("./types.js").Deck} deck */
  constructor(deck) {
    this.deck = deck;
    this.progress = new Progress(deck);
    history.scrollRestoration = "manual";
    addEventListener("hashchange", () => {
      const wasAskedFor = this.goingBack;
      this.goingBack = false;
      if (wasAskedFor) this.writeAddress();
      else this.follow();
    });
    addEventListener("storage", () => {
      if (!document.querySelector("dialog[open]")) this.refreshMap();
    });
    addEventListener("resize", () => {
      if (this.screen instanceof MapScreen && this.screen.columns !== mapColumns()) this.refreshMap();
    });
  }

  get cardOnShow() {
    return this.screen instanceof PlayScreen ? this.screen.card : undefined;
  }

  // A room's page does these three in its own way.

  get footnote() {
    return tr("Made with rivercross. This page sends nothing to anyone.");
  }

  openPlayers() {
    openPlayers(this);
  }

  openResults() {
    openResults(this);
  }

  /** Shows what the address names, unless that is on show already. */
  follow() {
    const card = this.deck.cards.find(({ number }) => location.hash === `#${number}`);
    if (!this.screen || card !== this.cardOnShow) this.show(card);
  }

  /** @param {Card} [card] Without one, the map. */
  open(card) {
    this.show(card);
    this.writeAddress();
  }

  /** The history holds the map and at most one card, so that Back leads to the map, and from there off the page. */
  writeAddress() {
    if (this.goingBack) return;
    const card = this.cardOnShow;
    try {
      if (card && !location.hash) history.pushState({ overMap: true }, "", `#${card.number}`);
      else if (card) history.replaceState(history.state, "", `#${card.number}`);
      else if (history.state?.overMap) {
        this.goingBack = true;
        history.back();
      } else if (location.hash) history.replaceState(null, "", "#");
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
    const latest = this.progress.attemptsOf().pop()?.fingerprint;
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
