// Just enough of WebDriver to play in WebKit and Firefox. The clients on offer download drivers of their own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** @type {Record<string, {command: (port: number) => string[], capabilities: object, env?: object}>} */
const ENGINES = {
  webkit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
    // WebKitGTK's GPU painter, which Safari does not share, now and then crashes on an emulated GPU.
    env: { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
  },
  firefox: {
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "network.dns.disabled": true } } },
  },
};

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {net.AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Runs in the page. A control that has only just come takes no taps, which is marked in its first frame.
 * @param {Element} control
 * @param {() => void} done
 */
async function untilUnguarded(control, done) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  do await frame();
  while (control.closest("[data-guarded]"));
  done();
}

/** @param {string} engine */
export async function launch(engine) {
  const port = await freePort();
  const [program, ...args] = ENGINES[engine].command(port);
  // A group of its own, so that the X server and the browser end with it.
  const driver = spawn(program, args, {
    detached: true,
    env: { ...process.env, ...ENGINES[engine].env, TZ: "UTC" },
  });
  let log = "";
  for (const stream of [driver.stdout, driver.stderr]) stream.on("data", (printed) => (log += printed));
  await once(driver, "spawn");
  const stop = () => void process.kill(-Number(driver.pid));
  let base = `http://127.0.0.1:${port}`;

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async function call(method, path, body) {
    const response = await fetch(base + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 60_000 });
    const session = await call("POST", "/session", {
      capabilities: { alwaysMatch: ENGINES[engine].capabilities },
    });
    base += `/session/${session.sessionId}`;
    await call("POST", "/timeouts", { implicit: 20_000 });
  } catch (error) {
    stop();
    throw error;
  }

  return {
    goto: (/** @type {string} */ url) => call("POST", "/url", { url }),
    reload: () => call("POST", "/refresh", {}),
    /**
     * @param {(...args: any[]) => unknown} code run in the page
     * @param {unknown[]} args
     */
    run: (code, ...args) => call("POST", "/execute/sync", { script: `return (${code})(...arguments)`, args }),
    async click(/** @type {string} */ xpath) {
      const element = await call("POST", "/element", { using: "xpath", value: xpath });
      await call("POST", "/execute/async", { script: `(${untilUnguarded})(...arguments)`, args: [element] });
      await call("POST", `/element/${element[ELEMENT]}/click`, {});
    },
    screenshot: async () => Buffer.from(await call("GET", "/screenshot"), "base64"),
    /** What the driver and the browser have printed. */
    log: () => log,
    quit: () => call("DELETE", "").finally(stop),
  };
}
