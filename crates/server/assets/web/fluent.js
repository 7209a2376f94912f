// Reads Fluent messages as the server compiles them into `words/*.js`.

/**
 * @typedef {string | number | Pattern | { arg: string } | { ref: string, with?: Args }
 *   | { call: string, of: Part, with: object }
 *   | { select: Part, cases: [string | number, Part][], otherwise: number }} Part
 * @typedef {{ [index: number]: Part, length: number }} Pattern
 * @typedef {Record<string, unknown>} Args
 * @typedef {Record<string, Part>} Messages
 */

/** A number or a date, and how to write it. */
class Figure {
  /**
   * @param {number | Date} value
   * @param {object} options
   */
  constructor(value, options = {}) {
    this.value = value;
    this.options = options;
  }
}

/** @type {Map<string, any>} */
const made = new Map();

/** Making a formatter takes far longer than using it. */
function intl(/** @type {any} */ Kind, /** @type {string} */ language, options = {}) {
  const key = Kind.name + language + JSON.stringify(options);
  if (!made.has(key)) made.set(key, new Kind(language, options));
  return made.get(key);
}

/**
 * @param {string} language
 * @param {Messages} own
 * @param {Messages} english those that the language lacks
 */
export function messages(language, own, english) {
  /** @type {(id: string, args: Args) => (string | Node)[]} */
  function say(id, args) {
    const spoken = id in own ? language : "en";

    /** @type {(part: Part) => unknown} */
    function value(part) {
      if (typeof part !== "object") return figure(part);
      if ("length" in part) return Array.from(part, value);
      if ("arg" in part) return figure(args[part.arg] ?? `{$${part.arg}}`);
      if ("ref" in part) return say(part.ref, part.with ?? args);
      if ("call" in part) {
        const of = value(part.of);
        if (!(of instanceof Figure)) return of;
        return new Figure(part.call === "DATETIME" ? new Date(of.value) : of.value, part.with);
      }
      const by = value(part.select);
      const keys =
        by instanceof Figure
          ? [by.value, intl(Intl.PluralRules, spoken, by.options).select(by.value)]
          : [String(by)];
      const chosen = part.cases.find(([key]) => keys.includes(key));
      return value((chosen ?? part.cases[part.otherwise])[1]);
    }

    return [value(own[id] ?? english[id] ?? id)].flat(Infinity).map((it) => {
      if (!(it instanceof Figure)) return it instanceof Object ? it : String(it);
      const Kind = it.value instanceof Date ? Intl.DateTimeFormat : Intl.NumberFormat;
      return intl(Kind, spoken, it.options).format(it.value);
    });
  }

  return {
    /** A message as text. */
    t: (/** @type {string} */ id, /** @type {Args} */ args = {}) => say(id, args).join(""),
    /** A message whose arguments may be elements, as children for another. */
    parts: (/** @type {string} */ id, /** @type {Args} */ args = {}) => say(id, args),
  };
}

/** @param {unknown} it */
const figure = (it) => (typeof it === "number" || it instanceof Date ? new Figure(it) : it);
