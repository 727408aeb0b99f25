// The map of the cards: a trail of stumps across the water, where each card that is won lays a plank.

import { badge, cardTitle, star, stars, starWords } from "./badges.js";
import { button, icon } from "./controls.js";
import { html, moving, part, picture, svg, unseen } from "./dom.js";
import { MOST_STARS } from "./game.js";
import { face, playerName } from "./players.js";
import { safariWarning } from "./results.js";
import { dice, river } from "./scenery.js";
import { numberText, tr } from "./words.js";

/** @typedef {import("./types.js").Card} Card */

const CARDS_A_MAP = 120;
const NARROWEST_STOP = 92;
const MOST_COLUMNS = 8;
/** Of a name that is too long, so many last letters stay in sight: they often tell it from another. */
const NAME_ENDING = 4;

/** How many cards stand in a row at the window's width. */
export function mapColumns() {
  const fitting = Math.floor(document.documentElement.clientWidth / NARROWEST_STOP);
  return Math.max(3, Math.min(fitting, Math.round(3 + fitting / 3.2), MOST_COLUMNS));
}

export class MapScreen {
  /**
   * @param {import("./app.js").App} app
   * @param {number} [around] The index of a card that must be on this map, where a deck needs several.
   */
  constructor(app, around) {
    const { deck, progress } = app;
    this.app = app;
    this.earned = progress.stars();
    this.unfinished = progress.unfinished();
    this.next = app.nextCard() ?? deck.cards[0];
    this.columns = mapColumns();
    this.first = CARDS_A_MAP * Math.floor((around ?? deck.cards.indexOf(this.next)) / CARDS_A_MAP);
    const cards = deck.cards.slice(this.first, this.first + CARDS_A_MAP);
    const trail = html("ol", { class: "trail" }, ...cards.map((card, index) => this.stop(card, index, cards.length)));
    trail.style.setProperty("--columns", String(Math.min(this.columns, cards.length)));
    this.element = html(
      "main",
      { class: "map" },
      this.header(),
      shore("upper"),
      html("nav", { "aria-label": tr("Cards") }, this.mapChooser(), trail),
      shore("lower"),
      this.footer(),
    );
  }

  /** @param {Card} card */
  starsOn(card) {
    return this.earned.get(card.fingerprint) ?? 0;
  }

  header() {
    const { app } = this;
    const { deck, progress } = app;
    const total = deck.cards.reduce((sum, card) => sum + this.starsOn(card), 0);
    const score = `${numberText(total)} / ${numberText(MOST_STARS * deck.cards.length)}`;
    const forgets = tr("This browser won't remember your stars. Save your results before you leave.");
    return html(
      "header",
      {},
      html(
        "div",
        { class: "corners" },
        this.playerButton(),
        html("span", { class: "score", role: "img", "aria-label": starWords(total) }, star(true), score),
        button(tr("Results"), icon("letter"), () => app.openResults()),
      ),
      !progress.store.lasting && !deck.names && html("p", { class: "warning", role: "alert" }, forgets),
      deck.logo && html("img", { class: "logo", src: deck.logo, alt: "" }),
      html("h1", { dir: "auto", tabindex: -1 }, deck.title),
      deck.author && html("p", { dir: "auto" }, deck.author),
      button(tr("Play"), icon("play"), () => app.open(this.next), { class: "go large" }),
    );
  }

  playerButton() {
    const { progress } = this.app;
    const players = progress.players();
    const { player } = progress;
    const name = players.length > 1 || player.nickname ? playerName(player, players) : tr("Player");
    const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
    const cut = letters.length > 2 * NAME_ENDING ? letters.length - NAME_ENDING : letters.length;
    const parts = [letters.slice(0, cut), letters.slice(cut)].map((some) => html("span", {}, some.join("")));
    const attributes = { type: "button", class: "who", "aria-label": name, click: () => this.app.openPlayers() };
    return html("button", attributes, face(player), html("span", { dir: "auto" }, ...parts));
  }

  footer() {
    const { deck, progress } = this.app;
    const friend = picture("-0.6 -0.6 1.2 1.2", "greeter", moving("figure waiting", part(progress.friend)));
    return html(
      "footer",
      {},
      friend,
      this.earned.size > 0 && !deck.names && safariWarning(),
      deck.copyright && html("p", { dir: "auto" }, deck.copyright),
      html("p", {}, this.app.footnote),
    );
  }

  mapChooser() {
    const { cards } = this.app.deck;
    if (cards.length <= CARDS_A_MAP) return null;
    const options = [];
    for (let index = 0; index < cards.length; index += CARDS_A_MAP) {
      const [first, last] = [cards[index].number, cards[Math.min(index + CARDS_A_MAP, cards.length) - 1].number];
      const words = tr("Cards {first} to {last}", { first, last });
      options.push(html("option", { value: index, selected: index === this.first }, words));
    }
    const change = (/** @type {{ target: HTMLSelectElement }} */ event) =>
      this.app.refreshMap(Number(event.target.value));
    return html("select", { "aria-label": tr("Cards"), change }, ...options);
  }

  /**
   * The trail winds: every other row runs from right to left.
   * @param {Card} card
   * @param {number} index
   * @param {number} count
   */
  stop(card, index, count) {
    const { columns, app } = this;
    const [row, along] = [Math.floor(index / columns), index % columns];
    const leftwards = row % 2 === 1;
    const earned = this.starsOn(card);
    let angle = leftwards ? 180 : 0;
    if (along === columns - 1) angle = 90;
    const way = earned ? part("plank-2", 1, 0) : svg("path", { class: "unbuilt", d: "M 0.8 0 H 1.25" });
    const roll = dice(card.number)();
    const ornament = ["lily-flower", "lily", "fish", "ripple", "ripple"][Math.floor(roll * 1e4) % 9];
    const ground = picture(
      "-1 -1 2 2",
      "ground",
      ornament && part(ornament, 0.95, 0.95, 1.7),
      index < count - 1 && svg("g", { transform: `rotate(${angle}) scale(1 1.25)` }, way),
      part("stump", 0, 0, 2.2),
    );
    const here = card === this.next;
    const hiker =
      here && picture("-0.6 -0.6 1.2 1.2", "walker", moving("figure waiting", part(app.progress.player.hiker)));
    const begun = !earned && this.unfinished.get(card.fingerprint)?.log.some((action) => action.move);
    const words = [String(card.number), cardTitle(card), card.band, begun && tr("begun")].filter(Boolean).join(", ");
    const attributes = {
      type: "button",
      title: cardTitle(card),
      "aria-current": here && "step",
      click: () => app.open(card),
    };
    const mark = earned ? stars(earned) : begun && dots();
    const link = html("button", attributes, badge(card), unseen(words), mark, hiker);
    const newBand = card.band !== app.deck.cards[this.first + index - 1]?.band;
    const signpost =
      newBand && !here && card.band && html("span", { class: "signpost", "aria-hidden": "true" }, card.band);
    const item = html("li", {}, ground, link, signpost);
    item.style.gridArea = `${row + 1} / ${leftwards ? columns - along : along + 1}`;
    return item;
  }

  begin() {
    this.element.querySelector("h1")?.focus({ preventScroll: true });
    const here = this.element.querySelector("[aria-current]");
    if (here && here.getBoundingClientRect().bottom > innerHeight) here.scrollIntoView({ block: "center" });
  }

  end() {
    this.element.remove();
  }
}

/** Marks a card that is half played. */
function dots() {
  const plate = svg("rect", { x: -15, y: -7, width: 30, height: 14, rx: 7 });
  return picture("-16 -8 32 16", "begun", plate, ...[-7, 0, 7].map((cx) => svg("circle", { cx, r: 2.2 })));
}

/** @param {"upper" | "lower"} which */
function shore(which) {
  const made = picture(which === "upper" ? "-20 -0.3 40 0.7" : "-20 4.6 40 0.7", "shore", river("sand", 0, 5));
  made.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return made;
}
