// Playing a plank card.

import { keepingFocus, piece } from "../controls.js";
import { fill, part, put, svg } from "../dom.js";
import { tr } from "../words.js";
import { Cast, HOUSE_BESIDE_HOME } from "./cast.js";
import { Choreography, walk } from "./choreography.js";
import { allowDragging } from "./dragging.js";
import { drawnMarks, lagoon, laid, nearestPlace, nearestStump, outline, poseOf, ring, target } from "./drawing.js";
import { moverOf, MOVERS } from "./rules.js";
import { boardWords, holeWords, markWords, placeWords } from "./spoken.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Move} Move */
/** @typedef {import("./rules.js").Marks} Marks */
/** @typedef {import("./rules.js").Place} Place */
/** @typedef {import("./rules.js").Hole} Hole */
/** @typedef {import("../types.js").XY} XY */

export class PlankScene {
  /** @type {HTMLElement[]} */
  extras = [];
  /** @type {Place | "cat" | null} */
  held = null;
  pieces = svg("g");
  marks = svg("g", { class: "decoration" });
  flying = svg("g", { class: "decoration" });
  ghost = svg("g", { class: "decoration ghost" });

  /**
   * @param {import("./rules.js").PlankRules} rules
   * @param {import("../types.js").Host<Position, Move, Marks>} host
   * @param {number} seed
   */
  constructor(rules, host, seed) {
    this.rules = rules;
    this.board = rules.board;
    this.host = host;
    this.standing = { hiker: rules.start, friend: rules.goal };
    this.cast = new Cast(rules, host.hiker, host.friend);
    const [right, bottom] = this.board.extent;
    const viewBox = `-0.6 -0.85 ${right + 1.3} ${bottom + 1.5}`;
    /** @param {KeyboardEvent} event */
    const keydown = (event) => event.key === "Escape" && this.hold(null);
    const scenery = lagoon(rules, seed);
    scenery.addEventListener("click", () => this.held && this.hold(null));
    const layers = [scenery, this.pieces, this.marks, this.cast.element, this.flying, this.ghost];
    this.picture = svg("svg", { viewBox, role: "group", keydown }, ...layers);
    allowDragging(this.picture, (name) => this.beginDrag(name));
  }

  get instructions() {
    const { catRests, hollow, island, goal } = this.rules;
    if (this.rules.friendMoves) return tr("You both move planks, until you meet. Pick a plank, then where it goes.");
    if (island === null) return tr("Pick a plank, then pick where it goes.");
    if (this.catStops().includes(goal)) return tr("The way is ready! Pick the cat's home.");
    if (hollow.size <= 2) return tr("Lay planks so that the cat can walk home.");
    if (catRests) return tr("Lay planks so that the cat can walk home. It may rest on hollow stumps.");
    return tr("Lay planks so that the cat can go home in one walk. No resting!");
  }

  get position() {
    return this.host.game.position;
  }

  show() {
    const { moves, positions } = this.host.game;
    this.held = null;
    this.standing = moves.reduce(
      (standing, move, index) => new Choreography(this.rules, standing, null).act(positions[index], move).standing,
      { hiker: this.rules.start, friend: this.rules.goal },
    );
    this.cast.draw(new Choreography(this.rules, this.standing, this.position.cat).frames[0].values);
    this.drawPieces();
  }

  /**
   * @param {Position} before
   * @param {Move} move
   * @param {() => void} done
   */
  act(before, move, done) {
    this.held = null;
    const choreography = new Choreography(this.rules, this.standing, before.cat).act(before, move);
    this.perform(choreography, "cat" in move ? "cat" : move.place, done);
  }

  /**
   * @param {Choreography} choreography
   * @param {Place | "cat" | null} moved
   * @param {() => void} [done]
   */
  perform(choreography, moved, done) {
    const carried = moved === "cat" ? null : moved;
    this.standing = choreography.standing;
    this.drawPieces(moved ? [nameOf(moved)] : []);
    const waiting = carried && this.pieces.querySelector(`[data-piece="${nameOf(carried)}"]`);
    waiting?.classList.add("awaited");
    this.pieces.classList.add("busy");
    this.cast.setWalking(choreography.walker);
    fill(this.flying, carried && part(`plank-${carried.length}`));
    const draw = (/** @type {Record<string, number>} */ values) => {
      this.cast.draw(values);
      put(this.flying, values.plankX, values.plankY, 1, values.plankAngle);
    };
    this.host.film.play(choreography.frames, draw, () => {
      waiting?.classList.remove("awaited");
      this.pieces.classList.remove("busy");
      this.cast.setWalking(null);
      fill(this.flying);
      done?.();
    });
  }

  /** @param {string[]} [focus] */
  drawPieces(focus) {
    const { rules, board, position, held } = this;
    const playing = !this.host.game.won;
    const rings = (playing ? MOVERS : []).flatMap((mover) =>
      position.reach[mover].map((stump) => ring(board.centres[stump], `reach of-${mover}`)),
    );
    const lit = this.litPlaces();
    const unlit = held === "cat" ? [] : board.places.filter((place) => !lit.includes(place));
    const layers = [
      ...rings,
      ...unlit.map((place) =>
        laid(board, place, svg("g", { click: () => this.lay(place) }, target(this.board, place.length))),
      ),
      ...position.planks.map((plank) => this.plankPiece(plank)),
      ...lit.map((place) => this.gapPiece(place)),
      ...[...rules.stumps].map((stump) => this.stumpPiece(stump)),
    ];
    keepingFocus(this.picture, () => fill(this.pieces, ...layers), focus);
    this.picture.setAttribute("aria-label", boardWords(rules, this.standing, position.cat));
  }

  legalMoves() {
    return this.host.game.won ? [] : this.rules.moves(this.position);
  }

  litPlaces() {
    return this.legalMoves().flatMap((move) => ("plank" in move && move.plank === this.held ? [move.place] : []));
  }

  catStops() {
    return this.legalMoves().flatMap((move) => ("cat" in move ? [move.stop] : []));
  }

  /** @param {Place} plank */
  plankPiece(plank) {
    const lifted = plank === this.held;
    const words = placeWords(this.rules, plank, "plank");
    const drawing = [
      part(`plank-${plank.length}`),
      lifted && outline(plank.length, "held"),
      target(this.board, plank.length),
    ];
    const made = piece(nameOf(plank), words, () => this.hold(lifted ? null : plank), ...drawing);
    made.setAttribute("aria-pressed", String(lifted));
    if (this.rules.liftRefusal(this.position, plank)) made.setAttribute("aria-description", tr("Out of reach"));
    return laid(this.board, plank, made);
  }

  /** @param {Place} place */
  gapPiece(place) {
    const words = placeWords(this.rules, place, "gap");
    const drawing = [outline(place.length, "free"), target(this.board, place.length)];
    return laid(
      this.board,
      place,
      piece(`gap-${place.index}`, words, () => this.lay(place), ...drawing),
    );
  }

  /** @param {Hole} stump */
  stumpPiece(stump) {
    const at = this.board.centres[stump];
    const hole = holeWords(this.rules, stump);
    const spot = (/** @type {number} */ r) => svg("circle", { class: "target", cx: at[0], cy: at[1], r });
    if (stump === this.position.cat) {
      const held = this.held === "cat";
      const made = piece("cat", tr("The cat, at {hole}.", { hole }), () => this.hold(held ? null : "cat"), spot(0.34));
      made.setAttribute("aria-pressed", String(held));
      if (held) made.append(ring(at, "held"));
      return made;
    }
    const press = () => this.pressStump(stump);
    if (!this.catStops().includes(stump)) return svg("g", { click: press }, spot(0.24));
    const house = stump === this.rules.goal && put(spot(0.3), ...HOUSE_BESIDE_HOME);
    return piece(
      `stop-${stump}`,
      tr("Send the cat to {hole}.", { hole }),
      press,
      ring(at, "stop", 0.48),
      spot(0.34),
      house,
    );
  }

  /**
   * Picks a piece up, or with null puts it back.
   * @param {Place | "cat" | null} wanted
   */
  hold(wanted) {
    this.host.film.finish();
    if (this.host.game.won) return;
    const refusal = wanted && wanted !== "cat" && this.rules.liftRefusal(this.position, wanted);
    const putBack = this.held ? [nameOf(this.held)] : [];
    this.held = refusal ? null : wanted;
    const gaps = this.litPlaces().map((place) => `gap-${place.index}`);
    const choices = this.held === "cat" ? this.catStops().map((stop) => `stop-${stop}`) : gaps;
    this.drawPieces(wanted ? choices : putBack);
    if (refusal) this.host.refuse(refusal);
    else this.host.say(this.heldWords(choices.length > 0));
  }

  /** @param {boolean} canGo */
  heldWords(canGo) {
    if (!this.held) return this.instructions;
    if (this.held === "cat")
      return canGo ? tr("Where shall the cat go?") : tr("Meow! The cat needs more planks first.");
    if (canGo) return tr("Now pick a glowing gap.");
    const { held, position } = this;
    const mover = moverOf(position, held) ?? "hiker";
    if (this.rules.emptyPlaces(position.planks, position.reach[mover]).some((place) => place.length === held.length))
      return tr("This plank fits another gap, but a plank lies across it.");
    if (mover === "friend") return tr("This plank fits nowhere else that the friend can reach.");
    return tr("This plank fits nowhere else that the hiker can reach.");
  }

  /** @param {Place} place */
  lay(place) {
    if (this.held && this.held !== "cat") this.host.play({ plank: this.held, place });
    else if (!this.host.game.won) this.host.refuse({ words: tr("Pick a plank first."), marks: {} });
  }

  /** @param {Hole} stump */
  pressStump(stump) {
    this.host.film.finish();
    if (this.host.game.won) return;
    const { cat, planks, reach } = this.position;
    const endingHere = this.litPlaces().filter((place) => place.ends.includes(stump));
    const walker = MOVERS.find((mover) => reach[mover].includes(stump));
    if (endingHere.length === 1 && !this.catStops().includes(stump)) {
      this.lay(endingHere[0]);
    } else if (endingHere.length > 1 && !walker && !this.catStops().includes(stump)) {
      this.host.refuse({ words: tr("More than one glowing gap ends there. Pick the gap itself."), marks: {} });
    } else if (cat !== null && (this.held === "cat" || this.rules.hollow.has(stump))) {
      this.host.play({ cat, stop: stump });
    } else if (walker) {
      const choreography = new Choreography(this.rules, this.standing, cat);
      choreography.walk(walker, walk(this.standing[walker], stump, planks) ?? []);
      this.perform(choreography, null);
    } else if (this.rules.friendMoves) {
      this.host.refuse({ words: tr("Neither can get there: no planks lead to that stump."), marks: { stump } });
    } else {
      this.host.refuse({ words: tr("The hiker can't get there: no planks lead to that stump."), marks: { stump } });
    }
  }

  /**
   * @param {string} name
   * @returns {import("./dragging.js").Drag | null}
   */
  beginDrag(name) {
    const wanted = name === "cat" ? "cat" : this.position.planks.find((plank) => nameOf(plank) === name);
    if (!wanted) return null;
    this.hold(wanted);
    if (this.held !== wanted) return null;
    fill(this.ghost, wanted === "cat" ? part("cat", 0, 0, 0.68) : part(`plank-${wanted.length}`));
    return {
      move: (at) =>
        put(this.ghost, ...at, 1, wanted === "cat" ? 0 : poseOf(this.board, this.aimedAt(at, wanted)).angle),
      drop: (at) => {
        fill(this.ghost);
        if (at && wanted === "cat") this.dropCat(at);
        if (at && wanted !== "cat" && this.aimedAt(at, wanted) !== wanted) this.lay(this.aimedAt(at, wanted));
      },
    };
  }

  /** @param {XY} at */
  dropCat(at) {
    const stump = nearestStump(this.rules, at);
    if (stump !== undefined && stump !== this.position.cat) this.pressStump(stump);
  }

  /**
   * The gap that the player means: a lit one if any is near, or else one that will be refused, or else the plank's own.
   * @param {XY} at
   * @param {Place} plank
   */
  aimedAt(at, plank) {
    const { board } = this;
    return nearestPlace(board, [...this.litPlaces(), plank], at) ?? nearestPlace(board, board.places, at) ?? plank;
  }

  /**
   * @param {Marks | null} marks
   * @param {string} tone
   */
  mark(marks, tone) {
    fill(this.marks, ...drawnMarks(this.board, marks ?? {}, tone));
    return markWords(this.rules, marks ?? {});
  }

  /** @param {Marks} marks */
  holds({ plank, stump }) {
    return this.held === "cat" ? stump === this.position.cat : this.held === plank;
  }

  /** @param {Marks} marks */
  putBackAllBut({ plank }) {
    if (this.held && this.held !== (plank ?? "cat")) this.hold(null);
  }

  /** @param {Move} move */
  narrate(move) {
    if ("cat" in move) return tr("The cat, at {hole}.", { hole: holeWords(this.rules, move.stop) });
    return placeWords(this.rules, move.place, "plank");
  }

  celebrate() {
    this.cast.celebrate();
  }

  resize() {
    // The board keeps its shape, and the picture scales it.
  }
}

/** @param {Place | "cat"} held */
function nameOf(held) {
  return held === "cat" ? "cat" : `plank-${held.index}`;
}
