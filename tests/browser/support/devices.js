// Stand-ins for phones: what each calls itself, and a share sheet.

export const AGENTS = {
  iPhone:
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1",
  androidChrome:
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile Safari/537.36",
  androidFirefox: "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0",
  windows: "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36",
};

/**
 * From its next load, the page runs as an installed app.
 * @param {import("@playwright/test").Page} page
 */
export function asInstalled(page) {
  return page.addInitScript(() => Reflect.set(navigator, "standalone", true));
}

/**
 * Gives the page a share sheet from its next load.
 * @param {import("@playwright/test").Page} page
 */
export async function shareSheet(page) {
  const sheet = {
    /** The name of the error that sharing ends with, if it does. */
    error: "",
    /** @type {{name?: string, type?: string, text: string}[]} all that it was offered */
    offered: [],
  };
  await page.exposeFunction("offerToShare", (items) => {
    sheet.offered.push(...items);
    return sheet.error;
  });
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files, text }) => {
      const read = async (file) => ({ name: file.name, type: file.type, text: await file.text() });
      const error = await window.offerToShare(files ? await Promise.all(files.map(read)) : [{ text }]);
      if (error) throw new DOMException("Not shared", error);
    };
  });
  return sheet;
}
