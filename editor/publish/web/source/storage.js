// The browser's storage, which every tab shares. Nothing is remembered here but what the browser refuses to keep.

const ROOT = "rivercross/";

/**
 * Whether something read from storage has every field of the model, each of the same type.
 * @param {any} found
 * @param {object} model
 */
function resembles(found, model) {
  return Object.entries(model).every(([name, value]) => found?.[name]?.constructor === value.constructor);
}

/** Each entry lies on a shelf, under a name such as "attempt/a2f1de961857". A page writes only to its deck's shelf. */
export class Store {
  /** @type {Map<string, string>} */
  refused = new Map();

  /** Whether a reload will find everything again. */
  get lasting() {
    return this.refused.size === 0;
  }

  /** The shelf and the name of every entry. */
  list() {
    const keys = new Set([...(tried(() => Object.keys(localStorage)) ?? []), ...this.refused.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(ROOT))
      .map((key) => {
        const [shelf, ...name] = key.slice(ROOT.length).split("/");
        return { shelf, name: name.join("/") };
      });
  }

  /**
   * @template {object} Entry
   * @param {string} shelf
   * @param {string} name
   * @param {Entry} model An entry that is not like it is damaged, and counts as missing.
   * @returns {Entry | undefined}
   */
  read(shelf, name, model) {
    const key = `${ROOT}${shelf}/${name}`;
    const found = tried(() => JSON.parse(this.refused.get(key) ?? localStorage.getItem(key) ?? ""));
    return resembles(found, model) ? found : undefined;
  }

  /**
   * @template {object} Entry
   * @param {string[]} shelves Their entries come in this order.
   * @param {string} kind Such as "attempt".
   * @param {Entry} model
   */
  readAll(shelves, kind, model) {
    return this.list()
      .filter(({ shelf, name }) => shelves.includes(shelf) && name.startsWith(`${kind}/`))
      .sort((first, second) => shelves.indexOf(first.shelf) - shelves.indexOf(second.shelf))
      .flatMap(({ shelf, name }) => this.read(shelf, name, model) ?? []);
  }

  /**
   * @param {string} shelf
   * @param {string} name
   * @param {object} entry
   */
  write(shelf, name, entry) {
    const [key, text] = [`${ROOT}${shelf}/${name}`, JSON.stringify(entry)];
    tried(() => localStorage.setItem(key, text));
    if (tried(() => localStorage.getItem(key)) === text) this.refused.delete(key);
    else this.refused.set(key, text);
  }

  /**
   * @param {string} shelf
   * @param {string} name
   */
  remove(shelf, name) {
    const key = `${ROOT}${shelf}/${name}`;
    this.refused.delete(key);
    tried(() => localStorage.removeItem(key));
  }
}

/**
 * Where storage is blocked, even naming it throws.
 * @template Value
 * @param {() => Value} use
 */
export function tried(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
