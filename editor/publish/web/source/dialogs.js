// What opens over a card: its lesson, the player's opinion, and the win.

import { badge, stars } from "./badges.js";
import { button, icon, openDialog } from "./controls.js";
import { html, picture, svg, wantsStillness } from "./dom.js";
import { tr } from "./words.js";

const LONGEST_COMMENT = 1000;
const CONFETTI = 44;

/** @param {import("./types.js").Lesson} lesson */
export function openLesson({ title, steps }) {
  const items = steps.map((step) =>
    html(
      "li",
      {},
      picture("-1.5 -0.65 3 1.35", step.ashore ? "ashore" : "", ...step.picture),
      html("p", {}, step.words),
    ),
  );
  return openDialog("lesson", title, (close) => [
    html("ol", {}, ...items),
    html("p", { class: "small keys" }, tr("Keys: arrows and Enter to play, U to undo, R to restart, H for a hint.")),
    html(
      "div",
      { class: "buttons" },
      button(tr("Let's go!"), icon("play"), close, { class: "go large", autofocus: true }),
    ),
  ]);
}

/**
 * @param {import("./types.js").Attempt} attempt
 * @param {() => void} keep
 */
function ratingField(attempt, keep) {
  const moods = [tr("Not at all"), tr("Not much"), tr("So-so"), tr("I liked it"), tr("I loved it")];
  const faces = moods.map((words, index) => {
    const rating = index + 1;
    const change = () => {
      attempt.rating = rating;
      keep();
    };
    const choice = html("input", {
      type: "radio",
      name: "rating",
      checked: attempt.rating === rating,
      "aria-label": words,
      change,
    });
    const smile = 2.6 * (index - 2);
    const mouth = svg("path", {
      d: `M -5 ${4.5 - smile / 3} Q 0 ${4.5 + smile} 5 ${4.5 - smile / 3} M -4 -4 V -2 M 4 -4 V -2`,
    });
    return html("label", { title: words }, choice, picture("-12 -12 24 24", "mood", svg("circle", { r: 11 }), mouth));
  });
  const question = tr("Did you like this card?");
  return html(
    "div",
    { role: "radiogroup", "aria-label": question },
    html("p", { class: "small" }, question),
    html("div", { class: "choices" }, ...faces),
  );
}

/**
 * @param {import("./types.js").Attempt} attempt
 * @param {() => void} keep
 */
function commentField(attempt, keep) {
  const attributes = { rows: 2, maxlength: LONGEST_COMMENT, dir: "auto", "aria-label": tr("Your comment") };
  const field = html("textarea", attributes, attempt.comment);
  field.addEventListener("input", () => {
    attempt.comment = field.value;
    keep();
  });
  return field;
}

/**
 * @param {import("./types.js").Attempt} attempt
 * @param {() => void} keep
 */
export function openOpinion(attempt, keep) {
  return openDialog("opinion", tr("Tell the designer"), (close) => [
    ratingField(attempt, keep),
    commentField(attempt, keep),
    html("div", { class: "buttons" }, button(tr("Done"), null, close, { class: "go" })),
  ]);
}

/**
 * @param {object} win
 * @param {string} win.cheer
 * @param {string[]} win.lines
 * @param {import("./types.js").Attempt} win.attempt
 * @param {import("./types.js").Card | undefined} win.next
 * @param {Record<"keep" | "again" | "onward" | "map", () => void>} actions
 */
export function openWin({ cheer, lines, attempt, next }, { keep, again, onward, map }) {
  const first = { class: "go large", autofocus: true };
  return openDialog("win", cheer, () => [
    stars(attempt.stars),
    html("p", {}, lines.join(" ")),
    html(
      "div",
      { class: "buttons" },
      next
        ? button(tr("Next card"), badge(next), onward, first)
        : button(tr("Hand in your results"), icon("letter"), onward, first),
    ),
    html(
      "div",
      { class: "buttons" },
      button(tr("Play again"), icon("restart"), again),
      button(tr("Map"), icon("map"), map),
    ),
    ratingField(attempt, keep),
    html("details", {}, html("summary", { class: "small" }, tr("Tell the designer")), commentField(attempt, keep)),
  ]);
}

export function confetti() {
  if (wantsStillness()) return "";
  const scraps = Array.from({ length: CONFETTI }, () => {
    const scrap = html("i");
    for (const chance of ["--across", "--late", "--spin"]) scrap.style.setProperty(chance, String(Math.random()));
    return scrap;
  });
  return html("div", { class: "confetti", "aria-hidden": "true" }, ...scraps);
}
