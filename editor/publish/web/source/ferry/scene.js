// Playing a ferry card.

import { button, icon, keepingFocus, piece, setUsable } from "../controls.js";
import { fill, html, part, picture, put, svg } from "../dom.js";
import { addFrame } from "../film.js";
import { hearts } from "../scenery.js";
import { tr } from "../words.js";
import { figure, landscape, travellerWords, vessel } from "./drawing.js";
import { rulesPanel } from "./panel.js";
import { FerryLayout } from "./layout.js";
import { headcount } from "./rules.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Move} Move */
/** @typedef {import("./rules.js").Marks} Marks */
/** @typedef {import("./rules.js").Shore} Shore */

const MOST_BUTTONS = 4;
const SHORES = /** @type {const} */ (["near", "far", "island"]);

export class FerryScene {
  /**
   * The travellers who are ready to go, in the order of their seats.
   * @type {number[]}
   */
  seated = [];
  scenery = svg("g");
  boat = svg("g", { class: "vessel", "aria-hidden": "true", click: () => this.pressBoat() });
  cheers = svg("g");
  buttons = html("div", { class: "trips" });

  /**
   * @param {import("./rules.js").FerryRules} rules
   * @param {import("./drawing.js").Look} look
   * @param {import("../types.js").Host<Position, Move, Marks>} host
   * @param {number} seed
   */
  constructor(rules, look, host, seed) {
    this.rules = rules;
    this.look = look;
    this.host = host;
    this.seed = seed;
    const { capacity, island, travellers } = rules.puzzle;
    /** On a card like the classic one, each crossing is the one rower and at most one other: a button apiece. */
    this.simple = headcount(rules.rowers) === 1 && capacity === 2 && !island && travellers.length <= MOST_BUTTONS;
    this.layout = new FerryLayout(rules.puzzle, 1);
    this.figures = travellers.map((_, index) => {
      const target = svg("rect", { class: "target", x: -0.55, y: -0.55, width: 1.1, height: 1.35, rx: 0.2 });
      const halo = svg("circle", { class: "halo", r: 0.6 });
      return piece(`traveller-${index}`, "", () => this.choose(index), halo, ...figure(rules, look, index), target);
    });
    const layers = rules.timed ? [this.boat, ...this.figures] : [...this.figures, this.boat];
    this.picture = svg("svg", { role: "group", "aria-label": tr("The river") }, this.scenery, ...layers, this.cheers);
    this.buttons.classList.toggle("faces", this.simple);
    this.extras = [rulesPanel(look), this.buttons];
    this.instructions = this.simple ? tr("Who comes along?") : tr("Pick who goes, then send them off.");
  }

  get position() {
    return this.host.game.position;
  }

  get crew() {
    return this.seated.reduce((company, index) => company | (1 << index), 0);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.host.film.finish();
    this.layout = new FerryLayout(this.rules.puzzle, width / height);
    this.picture.setAttribute("viewBox", `0 0 ${this.layout.width} ${this.layout.height}`);
    this.picture.classList.toggle("upright", this.layout.upright);
    this.picture.style.setProperty("--name-size", String(this.layout.nameAboard));
    fill(this.scenery, landscape(this.layout, this.rules, this.seed));
    fill(this.boat, vessel(this.layout, this.rules.timed));
    this.draw(this.values(this.position, this.seated));
    this.describe();
    if (this.cheers.firstChild) this.celebrate();
  }

  show() {
    this.seated = [];
    this.draw(this.values(this.position, []));
    this.describe();
  }

  /**
   * @param {Position} position
   * @param {number} index
   */
  shoreOf(position, index) {
    return SHORES.find((shore) => position[shore] & (1 << index)) ?? "near";
  }

  /**
   * Where the boat and each traveller are drawn.
   * @param {Position} position
   * @param {number[]} seated
   */
  values(position, seated) {
    const [boatX, boatY] = this.layout.mooring(position.boat);
    /** @type {Record<string, number>} */
    const values = { boatX, boatY };
    this.figures.forEach((_, index) => {
      const { at, size } = seated.includes(index)
        ? this.layout.aboard(position.boat, seated.indexOf(index))
        : this.layout.ashore(this.shoreOf(position, index), index);
      Object.assign(values, { [`x${index}`]: at[0], [`y${index}`]: at[1], [`size${index}`]: size });
      values[`seat${index}`] = seated.indexOf(index);
    });
    return values;
  }

  /** @param {Record<string, number>} values */
  draw(values) {
    put(this.boat, values.boatX, values.boatY);
    this.figures.forEach((drawn, index) => {
      put(drawn, values[`x${index}`], values[`y${index}`], values[`size${index}`]);
      const seat = Math.round(values[`seat${index}`]);
      drawn.classList.toggle("aboard", seat >= 0);
      drawn.classList.toggle("odd-seat", seat % 2 === 1);
    });
  }

  /** Brings the buttons, and the words for a screen reader, up to date. */
  describe() {
    const arrived = this.rules.arrived(this.position);
    this.figures.forEach((drawn, index) => {
      const seated = this.seated.includes(index);
      const spot = seated ? "aboard" : this.shoreOf(this.position, index);
      drawn.setAttribute("aria-label", travellerWords(this.rules, index, spot));
      if (!this.simple) drawn.setAttribute("aria-pressed", String(seated));
      drawn.classList.toggle("arrived", Boolean(arrived & (1 << index)));
    });
    keepingFocus(this.buttons, () => fill(this.buttons, ...(this.simple ? this.crewButtons() : this.tripButtons())));
  }

  crewButtons() {
    const made = this.rules.travellers.map(({ rows }, index) => {
      const words = rows ? tr("Cross alone") : tr("Take {name:the}", { name: this.rules.names(1 << index) });
      const face = picture("-0.55 -0.55 1.1 1.1", "face", part(this.look.figures[index]));
      const control = button(words, face, () => this.choose(index), { class: "go", "data-piece": index });
      setUsable(control, this.shoreOf(this.position, index) === this.position.boat);
      return { control, rows };
    });
    return made.sort((first, second) => Number(!first.rows) - Number(!second.rows)).map(({ control }) => control);
  }

  tripButtons() {
    const { boat } = this.position;
    const words = { near: tr("To the near bank"), far: tr("To the far bank"), island: tr("To the island") };
    return this.rules.destinations(boat).map((to) => {
      const outward = to === "far" || boat === "near";
      const [forth, back] = this.layout.upright ? ["up", "down"] : ["right", "left"];
      const control = button(words[to], icon(outward ? forth : back), () => this.sail(this.crew, to), {
        class: "go",
        "data-piece": to,
      });
      control.classList.toggle("idle", !this.crew);
      return control;
    });
  }

  /** @param {number} index */
  choose(index) {
    const { rules, position, host, seated } = this;
    host.film.finish();
    if (host.game.won) return;
    const chosen = 1 << index;
    const refusal = rules.absent(position, chosen) ?? rules.crowded(this.crew | chosen);
    if (refusal) {
      host.refuse(refusal);
    } else if (this.simple) {
      this.sail(rules.rowers | chosen, rules.destinations(position.boat)[0]);
    } else {
      this.seat(seated.includes(index) ? seated.filter((other) => other !== index) : [...seated, index]);
      host.say(this.instructions);
    }
  }

  /** @param {number[]} seated */
  seat(seated) {
    const frames = [{ seconds: 0, values: this.values(this.position, this.seated) }];
    addFrame(frames, 0.22, this.values(this.position, seated));
    this.seated = seated;
    this.host.film.play(frames, (values) => this.draw(values));
    this.describe();
  }

  /** @param {Marks} marks */
  holds({ company }) {
    return (this.crew & company) !== 0;
  }

  /** @param {Marks} marks */
  putBackAllBut({ company }) {
    if (this.crew & ~company) this.seat(this.seated.filter((index) => company & (1 << index)));
  }

  pressBoat() {
    const [to, ...others] = this.rules.destinations(this.position.boat);
    if (!others.length && this.crew) this.sail(this.crew, to);
  }

  /**
   * @param {import("./rules.js").Company} aboard
   * @param {Shore} to
   */
  sail(aboard, to) {
    if (aboard) this.host.play({ aboard, to });
    else this.host.refuse({ words: tr("Pick who goes first."), marks: { company: 0 } });
  }

  /**
   * @param {Position} before
   * @param {Move} move
   * @param {() => void} done
   */
  act(before, move, done) {
    const waiting = this.seated;
    const everyone = this.figures.map((_, index) => index);
    const crew = waiting.length ? waiting : everyone.filter((index) => move.aboard & (1 << index));
    const frames = [{ seconds: 0, values: this.values(before, waiting) }];
    addFrame(frames, waiting.length ? 0 : 0.3, this.values(before, crew));
    addFrame(frames, 0.75, this.values(this.position, crew));
    addFrame(frames, 0.3, this.values(this.position, []));
    this.seated = [];
    this.describe();
    this.host.film.play(frames, (values) => this.draw(values), done);
  }

  /**
   * @param {Marks | null} marks
   * @param {string} tone
   */
  mark(marks, tone) {
    this.figures.forEach((drawn, index) => {
      drawn.classList.remove("hint", "refusal");
      if (marks && marks.company & (1 << index)) drawn.classList.add(tone);
    });
    return "";
  }

  /** @param {Move} move */
  narrate({ aboard, to }) {
    const moved = this.figures.map((_, index) => (aboard & (1 << index) ? travellerWords(this.rules, index, to) : ""));
    return moved.filter(Boolean).join(" ");
  }

  celebrate() {
    this.picture.classList.add("rejoicing");
    const { at, size } = this.layout.ashore(this.shoreOf(this.position, 0), Math.floor(this.figures.length / 2));
    fill(this.cheers, hearts([at[0] - size / 2, at[1] - size / 2], 1.4));
  }
}
