// Chromium, Firefox and WebKit behind one small interface: goto, run, click, keys and close.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";

const TIMEOUT_MILLISECONDS = 90_000;
const POLL_MILLISECONDS = 50;
const pathOf = (command) => execFileSync("sh", ["-c", 'command -v "$0"', command]).toString().trim();

/** Asks until the answer is true. An error counts as no, since the page may be between two documents. */
export async function until(what, ask) {
  let last;
  for (const end = Date.now() + TIMEOUT_MILLISECONDS; Date.now() < end; await pause(POLL_MILLISECONDS)) {
    last = await ask().catch((error) => error);
    if (last && !(last instanceof Error)) return last;
  }
  throw new Error(`Waited in vain for ${what}`, { cause: last });
}

async function puppet(options) {
  const browser = await puppeteer.launch({ timeout: TIMEOUT_MILLISECONDS, ...options });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: TIMEOUT_MILLISECONDS }),
    run: (work, ...values) => page.evaluate(work, ...values),
    click: (selector) => page.click(selector),
    keys: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webkit() {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore", env });
  process.on("exit", () => driver.kill());
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await until("WebKit's driver", () => send("GET", "/status"));
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  const post = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
  const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value: value === "\n" ? "\uE007" : value }));
  return {
    goto: (url) => post("url", { url }),
    run: (work, ...args) => post("execute/sync", { script: `return (${work})(...arguments)`, args }),
    click: async (value) => post(`element/${Object.values(await post("element", { using: "css selector", value }))[0]}/click`),
    keys: (text) => post("actions", { actions: [{ type: "key", id: "keys", actions: [...text].flatMap(stroke) }] }),
    close: () => send("DELETE", `/session/${sessionId}`).finally(() => driver.kill()),
  };
}

export const ENGINES = {
  Chromium: () => puppet({ executablePath: pathOf(process.env.CHROMIUM ?? "chromium"), args: ["--no-sandbox", "--disable-gpu"] }),
  Firefox: () => puppet({ browser: "firefox", executablePath: pathOf(process.env.FIREFOX ?? "firefox-esr") }),
  WebKit: webkit,
};
