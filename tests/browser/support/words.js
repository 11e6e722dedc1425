// What a screen says, apart from how it is marked up.

/**
 * The words in reading order, a line for each block or control. It runs in the page.
 * @param {Element} front
 */
export function readWords(front) {
  const NAMED = "button, a, input, select, textarea, [role=switch], [role=gridcell], [role=img]";
  const OWN_LINE = "p, h1, h2, h3, h4, li, tr, label, summary, button, a, [role=gridcell]";
  const LONGEST_VALUE = 200;
  const bare = (/** @type {string} */ text) => text.replace(/\s/g, "");

  /** @type {(node: Node, isInLine: boolean) => string} */
  const read = (node, isInLine) => {
    if (node instanceof Text) return node.data.replace(/\s+/g, " ");
    if (!(node instanceof Element)) return "";
    const { display, visibility } = getComputedStyle(node);
    if (display !== "contents" && (!node.checkVisibility() || visibility === "hidden")) return "";
    // A toast comes and goes in its own time. A board's note stays.
    const isOnScreen = node.closest("main") && !node.closest("dialog, [aria-modal=true]");
    if (node.matches("[role=status]") && !isOnScreen) return "";

    // Thirty such lines at every stop would bury the rest.
    if (node.matches(".plot") && /^(Open ground|Woods|Water|Rock), column/.test(node.ariaLabel ?? ""))
      return "";

    const hasOwnLine = node.matches(OWN_LINE);
    let words = contents(node, isInLine || hasOwnLine);
    // A name counts the same whether it is an attribute or hidden text.
    const label = node.matches(NAMED) && node.getAttribute("aria-label");
    if (label) words = bare(label).includes(bare(words)) ? label : `${label} ${words}`;
    if (display === "inline" && !hasOwnLine) return words;
    return isInLine ? ` ${words} ` : `\n${words}\n`;
  };

  /** @type {(element: Element, isInLine: boolean) => string} */
  const contents = (element, isInLine) => {
    if (element instanceof HTMLSelectElement) {
      return [...element.options].map(({ text, selected }) => (selected ? `[${text}]` : text)).join(" | ");
    }
    if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
      if (["checkbox", "radio", "file"].includes(element.type)) return "";
      // A save's code is data, and a link's port differs from run to run.
      const value = element.value.length > LONGEST_VALUE ? "…" : element.value.replace(location.origin, "");
      return `[${value || element.placeholder}]`;
    }
    const isFolded = element instanceof HTMLDetailsElement && !element.open;
    const children = isFolded ? element.querySelectorAll(":scope > summary") : element.childNodes;
    return [...children].map((child) => read(child, isInLine)).join("");
  };

  const lines = read(front, false).replace(/[‘’]/g, "'").split("\n");
  return lines.map((line) => line.replace(/\s+/g, " ").trim()).filter(Boolean);
}

/**
 * The same words, spaced and broken into lines as `model` is wherever the two agree. White space is the
 * markup's doing, so this leaves only changes of wording to show in a diff.
 * @param {string[]} lines
 * @param {string[]} model
 */
export function layOutLike(lines, model) {
  const bare = (/** @type {string} */ text) => text.replaceAll(" ", "");
  const text = lines.join("\n");
  /** Where each letter stands in `text`. */
  const places = [...text.matchAll(/\S/g)].map((match) => match.index);
  const letters = places.map((place) => text[place]).join("");
  if (letters === bare(model.join(""))) return model;

  const laidOut = [];
  for (let done = 0, next = 0; done < letters.length;) {
    const rest = text.slice(places[done]).split("\n", 1)[0];
    // Further on, a short line could match by chance, so only a whole one counts.
    const fits = (/** @type {string} */ line, /** @type {number} */ index) =>
      index === next ? letters.startsWith(bare(line), done) : index > next && bare(line) === bare(rest);
    const found = model.findIndex(fits);
    const line = found < 0 ? rest : model[found];
    if (found >= 0) next = found + 1;
    laidOut.push(line);
    done += bare(line).length;
  }
  return laidOut;
}
