/** What scrolls sideways or spills out of its control, and the targets under 44 px. It runs in the page. */
export function misfits() {
  const name = (element) => `${element.tagName}.${element.className} ${element.textContent.slice(0, 40)}`;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const isWide = (element) => element.scrollWidth > element.clientWidth + 1;
  const isSmall = (element) => element.offsetWidth < 44 || element.offsetHeight < 44;
  return [
    ...shown("html, main, nav, .sheet-body, .coach, .notices, .store, .button:not(.beckon)")
      .filter(isWide)
      .map((element) => `too wide: ${name(element)}`),
    ...shown("a, button, select, input, textarea, summary")
      .filter(isSmall)
      .map((element) => `small: ${name(element)}`),
  ];
}

/** The words that a line ends in the middle of, with no hyphen. It runs in the page. */
export function brokenWords() {
  const [texts, range, broken] = [
    document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT),
    new Range(),
    [],
  ];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    // What is there only for screen readers has a box of one pixel.
    if (!text.parentElement.checkVisibility() || text.parentElement.offsetWidth <= 1) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top);
      if (new Set(lines).size > 1 && text.data[index - 1] !== "\u00ad") broken.push(word);
    }
  }
  return broken;
}
