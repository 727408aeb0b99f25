// The reader's language. Python finds each literal given to these functions, and sends its translation with the deck.

/**
 * A name with its articles and cases. One that is the designer's `own` is given no capital. See core/grammar.py.
 * @typedef {{ bare: string, forms: Record<string, string>, own?: boolean }} Noun
 */
/** @typedef {Record<string, string | number | Noun>} Fields */

const FIELD = /\{(\w+)(?::(\w+))?\}/g;

/** @type {import("./types.js").Deck["words"]} */
let translations = {};
let plurals = new Intl.PluralRules("en");
let numbers = new Intl.NumberFormat("en");

/** @param {Pick<import("./types.js").Deck, "words" | "locale">} deck */
export function speak({ words, locale }) {
  translations = words;
  plurals = new Intl.PluralRules(locale);
  numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 9 });
}

/** @param {number} number */
export function numberText(number) {
  return numbers.format(number);
}

/**
 * @param {string} message
 * @param {Fields} fields
 */
function filled(message, fields) {
  if (Object.keys(fields).length === 0) return message;
  const textOf = (/** @type {string} */ name, form = "") => {
    const value = fields[name];
    return typeof value === "number" ? numberText(value) : inForm(value, form);
  };
  if (message.includes(" | ")) {
    const [[, name, form]] = [...message.split(" | ")[0].matchAll(FIELD)].slice(-1);
    message = variantBefore(message, textOf(name, form));
  }
  return message.replace(FIELD, (_, name, form) => textOf(name, form));
}

/**
 * @param {string | Noun} word
 * @param {string} form With a capital, for the start of a sentence.
 */
function inForm(word, form) {
  const text = typeof word === "string" ? word : (word.forms[form.toLowerCase()] ?? word.bare);
  const isOwn = typeof word !== "string" && word.own;
  return /^[A-Z]/.test(form) && !isOwn ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/**
 * @param {string} message
 * @param {Fields} [fields]
 */
export function tr(message, fields = {}) {
  const translation = translations[message];
  return filled(typeof translation === "string" ? translation : message, fields);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Fields} [fields]
 */
export function trCount(singular, plural, count, fields = {}) {
  const translation = translations[singular];
  const forms = typeof translation === "object" ? translation : { one: singular, other: plural };
  return filled(forms[plurals.select(count)] ?? forms.other, { count, ...fields });
}

/**
 * @param {Noun[]} nouns
 * @returns {Noun}
 */
export function listed(nouns) {
  const allIn = (/** @type {string} */ form) => joined(nouns.map((noun) => inForm(noun, form)));
  const forms = nouns.flatMap((noun) => Object.keys(noun.forms));
  return { own: nouns[0]?.own, bare: allIn(""), forms: Object.fromEntries(forms.map((form) => [form, allIn(form)])) };
}

/** @param {string[]} items */
function joined(items) {
  if (items.length < 2) return items.join("");
  return tr("{others} and {last}", { others: items.slice(0, -1).join(", "), last: items[items.length - 1] });
}

/**
 * Of "{others} y {last} | i, hi: {others} e {last}", the variant for the longest beginning that the word has.
 * @param {string} translation
 * @param {string} word
 */
function variantBefore(translation, word) {
  const [usual, ...others] = translation.split(" | ");
  let best = { beginning: "", text: usual };
  for (const other of others) {
    const colon = other.indexOf(":");
    for (const beginning of other.slice(0, colon).trim().split(/ *, */)) {
      const fitsBetter = word.toLowerCase().startsWith(beginning) && beginning.length > best.beginning.length;
      if (fitsBetter) best = { beginning, text: other.slice(colon + 1).trim() };
    }
  }
  return best.text;
}

/** @param {number} time */
export function timeText(time) {
  return time === 1 ? tr("1 minute") : tr("{number} minutes", { number: time });
}
