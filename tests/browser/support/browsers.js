// Which Chromium to launch.
import { spawnSync } from "node:child_process";

const onPath = (/** @type {string} */ name) => spawnSync("which", [name], { encoding: "utf8" }).stdout.trim();
const args = ["--disable-background-networking"];

/** The whole browser, which alone can say whether an app can be installed. */
export const WHOLE = { executablePath: process.env.CHROMIUM ?? onPath("chromium"), args };

/** The same engine, if it is there, without the toolbars that the whole browser builds for each test. */
export const LIGHT = { executablePath: onPath("chromium-headless-shell") || WHOLE.executablePath, args };
