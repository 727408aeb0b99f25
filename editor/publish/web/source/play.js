// The screen on which one card is played, whatever its kind.

import { badge, cardTitle } from "./badges.js";
import { button, followArrow, icon, roundButton, setUsable } from "./controls.js";
import { confetti, openLesson, openOpinion, openWin } from "./dialogs.js";
import { fill, html, unseen, wantsStillness } from "./dom.js";
import { familyOf } from "./families.js";
import { Film } from "./film.js";
import { Game } from "./game.js";
import { hintsOnTheWay } from "./landmarks.js";
import { beats, bestWay } from "./search.js";
import { tr } from "./words.js";

/** @typedef {import("./types.js").Remark<unknown>} Remark */

const LONG_TITLE = 18;
const PIECE_STEP = 2;
const HINT_STEPS = 3;
const MILLISECONDS_OF_REJOICING = 1300;

export class PlayScreen {
  film = new Film();
  message = html("p", { class: "message", role: "status", dir: "auto" });
  score = html("p", { class: "tally" });
  undoButton = button(tr("Undo"), icon("undo"), () => this.undo(), { class: "repeatable" });
  restartButton = button(tr("Restart"), icon("restart"), () => this.restart());
  hintButton = button(tr("Hint"), icon("hint"), () => this.hint(), { class: "hinting" });
  /** Ends the listeners, and all that is awaited, when the screen goes. */
  leaving = new AbortController();
  /**
   * The hint on show, which stays while the player picks pieces up.
   * @type {Remark | null}
   */
  advice = null;
  thinking = false;
  /**
   * The moves that Restart has just taken back, which Undo makes again.
   * @type {unknown[]}
   */
  beforeRestart = [];

  /**
   * @param {import("./app.js").App} app
   * @param {import("./types.js").Card} card
   */
  constructor(app, card) {
    this.app = app;
    this.card = card;
    this.family = familyOf(card);
    this.hiker = app.progress.player.hiker;
    this.friend = app.progress.friend;
    this.game = this.resumed();
    this.scene = this.family.scene(card, this);
    this.stage = html("div", { class: "stage" }, this.scene.picture);
    const title = html(
      "h1",
      { dir: "auto", tabindex: -1, class: card.title.length > LONG_TITLE && "long" },
      cardTitle(card),
    );
    const heading = html("div", {}, title, this.score);
    const header = html(
      "header",
      {},
      roundButton(tr("Map"), "map", () => app.open()),
      html("div", { class: "heading" }, badge(card), heading),
      roundButton(tr("How to play"), "question", () => this.teach()),
    );
    const opinion = roundButton(tr("Tell the designer"), "speech", () =>
      this.pauseFor(openOpinion(this.game.attempt, () => this.keep())),
    );
    const tools = html("div", { class: "tools" }, this.restartButton, this.undoButton, this.hintButton, opinion);
    this.element = html(
      "main",
      { class: this.scene.extras.length ? "play with-rules" : "play" },
      header,
      this.stage,
      html(
        "footer",
        {},
        card.unsolvable && html("p", { class: "notice" }, tr("This card has no solution.")),
        html("div", { class: "bubble", click: () => this.message.classList.add("read") }, this.message),
        ...this.scene.extras,
        tools,
      ),
    );
  }

  resumed() {
    const { progress } = this.app;
    const rules = this.family.rules(this.card);
    const unfinished = progress.unfinished().get(this.card.fingerprint);
    try {
      if (unfinished) return new Game(rules, unfinished);
    } catch {
      progress.damaged.add(unfinished?.id ?? "");
    }
    return new Game(rules, progress.newAttempt(this.card));
  }

  begin() {
    const { signal } = this.leaving;
    const resize = () => this.scene.resize(this.stage.clientWidth || 1, this.stage.clientHeight || 1);
    const watcher = new ResizeObserver(resize);
    watcher.observe(this.stage);
    signal.addEventListener("abort", () => watcher.disconnect());
    document.addEventListener("keydown", (event) => this.pressKey(event), { signal });
    document.addEventListener("visibilitychange", () => this.keep(), { signal });
    this.scene.show();
    this.moved("");
    resize();
    this.element.querySelector("h1")?.focus();
    const lesson = this.family.lesson(this.card, this.hiker, this.friend);
    if (!this.app.progress.player.lessons.includes(lesson.name)) this.teach();
  }

  end() {
    this.leaving.abort();
    this.film.finish();
    this.keep();
    this.element.remove();
  }

  /** Stores the attempt, and starts or stops its clock. */
  keep() {
    this.game.runClock(!document.hidden && !this.leaving.signal.aborted && !document.querySelector("dialog[open]"));
    this.app.progress.keep(this.game.attempt);
  }

  /** @param {HTMLDialogElement} dialog */
  pauseFor(dialog) {
    this.keep();
    dialog.addEventListener("close", () => this.keep());
  }

  teach() {
    const { progress } = this.app;
    const lesson = this.family.lesson(this.card, this.hiker, this.friend);
    progress.changePlayer({ lessons: [...new Set([...progress.player.lessons, lesson.name])] });
    this.pauseFor(openLesson(lesson));
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    if (document.querySelector("dialog[open]") || event.altKey) return;
    const key = event.key.toLowerCase();
    if (event.repeat && ["enter", "h"].includes(key)) {
      event.preventDefault(); // a key that is held down would cross and come back, or tell the whole hint
      return;
    }
    if (event.ctrlKey || event.metaKey) {
      if (key === "z") this.undo();
    } else if (key === "u") this.undo();
    else if (key === "r") this.restart();
    else if (key === "h") this.hint();
    else if (!document.activeElement?.matches("section")) followArrow(this.scene.picture, event);
  }

  /**
   * @param {string} words
   * @param {"plain" | "news" | "hint" | "refusal"} tone
   * @param {string} spoken What a screen reader adds, for what others see on the board.
   */
  tell(words, tone, spoken) {
    this.message.className = `message ${tone}`;
    fill(this.message, html("span", {}, words), spoken && unseen(` ${spoken}`));
  }

  /** @param {string} words */
  say(words) {
    const obeyed = this.game.hintStep === PIECE_STEP && this.advice && this.scene.holds(this.advice.marks);
    const advice = obeyed ? null : this.advice;
    const spoken = this.scene.mark(advice?.marks ?? null, "hint");
    if (advice) this.tell(advice.words, "hint", spoken);
    else this.tell(words, "plain", "");
  }

  /** @param {Remark} refusal */
  refuse({ words, marks }) {
    this.scene.mark(null, "refusal");
    this.element.getBoundingClientRect(); // so that the shake begins again
    this.tell(words, "refusal", this.scene.mark(marks, "refusal"));
  }

  /** @param {unknown} move */
  play(move) {
    const { game, scene } = this;
    this.film.finish();
    if (game.won) return;
    const before = game.position;
    const refusal = game.rules.refusal(before, move);
    if (refusal) {
      this.refuse(refusal);
      return;
    }
    game.record({ move: game.rules.step(move) });
    this.beforeRestart = [];
    this.moved(scene.narrate(move));
    scene.act(before, move, () => game.won && this.rejoice());
  }

  get canUndo() {
    return !this.game.won && this.game.moves.length + this.beforeRestart.length > 0;
  }

  undo() {
    const { game } = this;
    if (!this.canUndo) return;
    this.film.finish();
    const restored = this.beforeRestart.splice(0);
    for (const move of restored) game.record({ move: game.rules.step(move) });
    if (!restored.length) game.record({ undo: true });
    this.scene.show();
    this.moved(restored.length ? tr("Your moves are back.") : tr("The move is taken back."));
  }

  /** The attempt goes on, so its hints still count. */
  restart() {
    const { game } = this;
    if (!game.moves.length || game.won) return;
    this.film.finish();
    this.beforeRestart = [...game.moves];
    while (game.moves.length) game.record({ undo: true });
    this.scene.show();
    this.moved("");
    this.tell(tr("Back at the start. Undo brings your moves back."), "news", "");
  }

  /** @param {string} spoken */
  moved(spoken) {
    const { game, card, family } = this;
    if (game.won) game.attempt.stars = game.stars(card.best);
    this.keep();
    this.advice = null;
    const count = family.count(game.cost, card);
    this.score.textContent = card.best
      ? tr("{count} · best {best}", { count, best: card.best.time || card.best.moves })
      : count;
    setUsable(this.undoButton, this.canUndo);
    setUsable(this.restartButton, game.moves.length > 0 && !game.won);
    setUsable(this.hintButton, !game.won);
    this.nameHintButton();
    this.scene.mark(null, "hint");
    this.tell(game.won ? family.cheer(card) : this.scene.instructions, "plain", spoken && `${spoken} ${count}`);
  }

  nameHintButton() {
    const more = this.advice && this.game.hintStep < HINT_STEPS;
    // Translators: the Hint button, when another step of the hint can be had. Keep it short.
    fill(this.hintButton, icon("hint"), html("span", {}, more ? tr("More") : tr("Hint")));
  }

  async hint() {
    const { game } = this;
    if (game.won || this.thinking) return;
    const position = game.position;
    const stillWanted = () => game.position === position && !this.leaving.signal.aborted;
    this.thinking = true;
    this.tell(tr("Thinking…"), "hint", "");
    const way = await bestWay(game.rules, position, this.app.deck.hintLimit, stillWanted);
    this.thinking = false;
    if (way === "unwanted" || !stillWanted()) return;
    if (way === "limit") this.tell(tr("This card is too large for hints. You can still play it!"), "hint", "");
    else if (way === "unsolvable") this.tell(tr("This card has no solution."), "hint", "");
    else {
      const steps = hintsOnTheWay(this.family, game, way, this.card.leftAtCrux ?? 0);
      const alreadyPicked = game.hintStep === PIECE_STEP - 1 && this.scene.holds(steps[PIECE_STEP - 1].marks);
      const step = alreadyPicked ? HINT_STEPS : Math.min(game.hintStep + 1, HINT_STEPS);
      if (step > game.hintStep) game.record({ hint: step });
      this.keep();
      this.advice = steps[step - 1];
      if (step === HINT_STEPS) this.scene.putBackAllBut(this.advice.marks);
      this.say("");
      this.nameHintButton();
    }
  }

  rejoice() {
    if (this.leaving.signal.aborted) return;
    this.scene.celebrate();
    this.element.append(confetti());
    const timer = setTimeout(() => this.showWin(), wantsStillness() ? 0 : MILLISECONDS_OF_REJOICING);
    this.leaving.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  showWin() {
    const { app, card, game, family } = this;
    const next = app.cardAfter(card);
    const count = family.count(game.cost, card);
    let result = tr("You did it in {count}.", { count });
    if (card.best && beats(card.best, game.cost))
      result = tr("You did it in {count}. Can you do it in {best}?", { count, best: family.count(card.best, card) });
    else if (card.best) result = tr("{count}: nobody can do better!", { count });
    const lines = game.hinted.size ? [result, tr("Try it without hints for another star.")] : [result];
    const dialog = openWin(
      { cheer: family.cheer(card), lines, attempt: game.attempt, next },
      {
        keep: () => this.keep(),
        again: () => app.show(card),
        onward: () => (next ? app.open(next) : app.openResults()),
        map: () => app.open(),
      },
    );
    this.element.classList.add("won");
    keepInSight(this.scene.picture, dialog);
    dialog.addEventListener("cancel", () => app.open());
  }
}

/**
 * The dialog goes to the other end of the screen from the winners. If it would still cover them, the picture slides.
 * @param {SVGElement} picture
 * @param {HTMLElement} dialog
 */
function keepInSight(picture, dialog) {
  const hearts = picture.querySelector(".hearts");
  const place = hearts instanceof SVGGraphicsElement ? hearts.getScreenCTM() : null;
  const isLow = place !== null && place.f > innerHeight / 2;
  dialog.classList.add(isLow ? "high" : "low");
  if (!place || dialog.offsetWidth < 0.7 * innerWidth) return; // then it stands beside the picture
  const { d: unit, f: heads } = place;
  const down = Math.max(0, dialog.offsetTop + dialog.offsetHeight - (heads - 0.5 * unit));
  const up = Math.max(0, heads + 1.2 * unit - dialog.offsetTop);
  picture.style.translate = `0 ${isLow ? down : -up}px`;
}
