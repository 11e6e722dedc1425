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
