// The table of card families. Code outside planks/ and ferry/ asks here instead of testing the kind.

import { FERRY } from "./ferry/family.js";
import { PLANKS } from "./planks/family.js";

/** @type {Record<string, any>} */
const FAMILIES = { crossing: PLANKS, rescue: PLANKS, ferry: FERRY };

/**
 * @param {import("./types.js").Card} card
 * @returns {import("./types.js").AnyFamily}
 */
export function familyOf(card) {
  return FAMILIES[card.kind];
}
