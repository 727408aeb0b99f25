// The reader's language. Python finds each literal given to these functions, and sends its translation with the deck.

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
 * @param {Record<string, string | number>} fields
 */
function filled(message, fields) {
  return message.replace(/\{(\w+)\}/g, (_, name) => {
    const value = fields[name];
    return typeof value === "number" ? numberText(value) : value;
  });
}

/**
 * @param {string} message
 * @param {Record<string, string | number>} [fields]
 */
export function tr(message, fields = {}) {
  const translation = translations[message];
  return filled(typeof translation === "string" ? translation : message, fields);
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, string | number>} [fields]
 */
export function trCount(singular, plural, count, fields = {}) {
  const translation = translations[singular];
  const forms = typeof translation === "object" ? translation : { one: singular, other: plural };
  return filled(forms[plurals.select(count)] ?? forms.other, { count, ...fields });
}

/** @param {string[]} items */
export function listed(items) {
  if (items.length < 2) return items.join("");
  return tr("{others} and {last}", { others: items.slice(0, -1).join(", "), last: items[items.length - 1] });
}

/** @param {number} time */
export function timeText(time) {
  return time === 1 ? tr("1 minute") : tr("{number} minutes", { number: time });
}
