// A web server for one test: it serves a built page, lists what was asked for, and can hold back or refuse a file.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE = fileURLToPath(new URL("../../site", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".json": "application/json", ".png": "image/png" };
/** Under a path, as a page often is. */
const FOLDER = "/games/";

export class Server {
  folder = SITE;
  requests = [];
  refused = new Set();
  /** The files that were asked for past the browser's cache. */
  reloaded = new Set();
  /** A file in whose place comes a network's sign-in page, which the browser may keep. */
  intercepted = null;
  /** What the host adds to each page, as some do to count visitors. */
  addedLine = "";
  /** Whether the host redirects sheet.html to sheet, and index.html to its folder. */
  dropsExtensions = false;
  #held = new Map();
  #server = createServer((request, response) => this.#answer(request, response));

  static async start() {
    const server = new Server();
    await once(server.#server.listen(0, "127.0.0.1"), "listening");
    server.url = `http://127.0.0.1:${server.#server.address().port}${FOLDER}`;
    return server;
  }

  /** Keeps requests for a file waiting until the function that this returns is called. */
  hold(name) {
    let release;
    this.#held.set(name, new Promise((resolve) => (release = resolve)));
    return release;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    // A browser may ask for /favicon.ico by itself.
    if (!pathname.startsWith(FOLDER)) return void response.writeHead(204).end();
    if (this.dropsExtensions && pathname.endsWith(".html")) return void response.writeHead(308, { Location: pathname.replace(/(index)?\.html$/, "") }).end();
    const path = decodeURIComponent(pathname.replace(/\/$/, "/index.html").slice(FOLDER.length));
    const name = this.dropsExtensions && !extname(path) ? `${path}.html` : path;
    this.requests.push(name);
    if (request.headers["cache-control"] === "no-cache") this.reloaded.add(name);
    if (name === this.intercepted) return void response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=600" }).end("<!doctype html>\n<h1>Sign in</h1>");
    await this.#held.get(name);
    const body = this.refused.has(name) ? null : await readFile(join(this.folder, name)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "text/plain" }).end(body && name.endsWith(".html") ? body + this.addedLine : body);
  }
}
