// A card's story and rules. No rule may go unseen on a small screen.

import { button, icon } from "../controls.js";
import { html, wantsStillness } from "../dom.js";
import { tr } from "../words.js";

const PIXELS_OF_PADDING = 8;

/**
 * Where not all fits, the rules come before the story, and a button leads down to the rest of them.
 * @param {import("./drawing.js").Look} look
 */
export function rulesPanel({ story, sentences }) {
  const rules = html("ul", {}, ...sentences.map((sentence) => html("li", { dir: "auto" }, sentence)));
  const readOn = () =>
    panel.scrollBy({ top: 0.6 * panel.clientHeight, behavior: wantsStillness() ? "instant" : "smooth" });
  const more = button(tr("More rules"), icon("down"), readOn, { class: "go repeatable" });
  const refresh = () => {
    panel.classList.toggle("crowded", panel.scrollHeight > panel.clientHeight + PIXELS_OF_PADDING);
    const allSeen = rules.getBoundingClientRect().bottom <= panel.getBoundingClientRect().bottom;
    if (allSeen && document.activeElement === more) panel.focus();
    more.hidden = allSeen;
  };
  const panel = html(
    "section",
    { class: "card-rules", tabindex: 0, "aria-label": tr("Rules"), scroll: refresh },
    story && html("p", { dir: "auto" }, story),
    rules,
    html("div", { class: "more" }, more),
  );
  const watcher = new ResizeObserver(refresh);
  watcher.observe(panel);
  watcher.observe(rules);
  return panel;
}
