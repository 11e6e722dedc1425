import { once } from "node:events";
import http from "node:http";
import sirv from "sirv";

/**
 * @typedef {object} Host
 * @property {string} url where the game is, on loopback
 * @property {string} folder what is served; set it to publish another build
 * @property {(request: http.IncomingMessage, response: http.ServerResponse) => boolean} intercept
 *   sees each request first, and returns true if it has answered
 * @property {() => Promise<void>} stop
 */

/**
 * A plain static host: a missing file is a 404, as on a real one.
 * @param {string} folder
 * @param {{base?: string, port?: number, address?: string}} options port 0 is any free one
 * @returns {Promise<Host>}
 */
export async function serve(folder, { base = "/", port = 0, address = "127.0.0.1" } = {}) {
  const server = http.createServer((request, response) => {
    if (host.intercept(request, response)) return;
    const missing = () => void response.writeHead(404, { "content-type": "text/html" }).end("Not found");
    if (!request.url?.startsWith(base)) return missing();
    request.url = request.url.slice(base.length - 1);
    sirv(host.folder, { dev: true, etag: true, gzip: true })(request, response, missing);
  });
  await once(server.listen(port, address), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());

  /** @type {Host} */
  const host = {
    url: `http://127.0.0.1:${bound.port}${base}`,
    folder,
    intercept: () => false,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return host;
}
