/** Accents every letter and doubles the vowels, so a plain letter on a page comes from elsewhere. */
export const PSEUDO = "en-XA";

/** What is the same in every language, or comes from `Intl`, which has no pseudo-language. */
const UNTRANSLATED = [
  /\bhttps?:\S*/g,
  /\b(yavali|Yavalath|YALi|Abstract Play|CodinGame|Ludii)\b/g,
  /\b[a-z]\d+\b|\b(swap|skip|pass)\b/g,
  /\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|AM|PM)\b|,? and /g,
];

/** Runs in the page: all that is read or heard there, shown just now or not. */
function texts() {
  const found = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest("script, style, noscript, code, pre, kbd, textarea, body [lang]")) continue;
    for (const node of element.childNodes) if (node instanceof Text) found.push(node.data);
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"])
      found.push(element.getAttribute(name) ?? "");
    for (const side of ["::before", "::after"])
      found.push(getComputedStyle(element, side).content.match(/"(.*)"/)?.[1] ?? "");
  }
  return found;
}

/** Runs in the page: the texts that are clipped, break within a word, or stick out of their box or the window. */
export function cutOff() {
  const found = [];
  const report = (element, text) =>
    found.push(
      `${element.parentElement.className} > ${element.localName}.${element.className}: ${text.trim()}`,
    );
  // An account's name and a line of the engine's may be of any length, and end in "…" by design.
  const yielding = "a.name, .variant";
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(`svg, option, textarea, ${yielding}`);

  function fits(node) {
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    const middles = [...range.getClientRects()].map((line) => line.top + line.height / 2);
    for (let box = node.parentElement; box; box = box.parentElement) {
      const { display, overflowX, overflowY, clipPath } = getComputedStyle(box);
      // What is for screen readers alone, or can be scrolled to, is not cut off.
      if (clipPath !== "none" || overflowX === "auto") return true;
      if (display === "inline" || display === "contents") continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      if (text.left < left - 1 || text.right > right + 1) return false;
      if (overflowY === "hidden" && middles.some((y) => y < top || y > bottom)) return false;
      if (box.matches(":popover-open, dialog")) break;
    }
    return true;
  }
  function breaksAWord(node) {
    if (node.parentElement.closest("code, pre, .visually-hidden")) return false;
    return [...node.data.matchAll(/\p{Script=Latin}{2,}/gu)].some(({ 0: word, index }) => {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return [...range.getClientRects()].filter(({ width }) => width > 0).length > 1;
    });
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    if (
      /\p{L}/u.test(node.data) &&
      isShown(node.parentElement) &&
      (!fits(node) || breaksAWord(node))
    )
      report(node.parentElement, node.data);
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of document.querySelectorAll("select, input[placeholder]")) {
    const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
    const { font } = getComputedStyle(field, field.placeholder ? "::placeholder" : null);
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    const room =
      field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    ruler.font = font;
    if (isShown(field) && ruler.measureText(text).width > room + 1) report(field, text);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...found, `the page is ${scrollWidth} px wide`] : found;
}

/** The texts of a page in the pseudo-language that are written in the code. */
export async function untranslated(page) {
  const rest = (text) => UNTRANSLATED.reduce((left, pattern) => left.replace(pattern, " "), text);
  // A message or an argument that is missing shows as its name, in plain letters too.
  return [...new Set(await page.evaluate(texts))].filter((text) => /[a-z]{2}/i.test(rest(text)));
}
