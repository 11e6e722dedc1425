import fs from "node:fs";
import path from "node:path";

/**
 * The files of a build that playing offline takes. The system keeps its own copy of the launcher
 * icons, and nothing else below the top folder is read in play.
 * @param {string} folder
 */
export function offlineFiles(folder) {
  const top = fs.readdirSync(folder).filter((name) => !["service-worker.js", "notices.txt"].includes(name));
  const isFile = (/** @type {string} */ name) =>
    fs.statSync(path.join(folder, name), { throwIfNoEntry: false })?.isFile();
  return top.filter(isFile).sort();
}
