import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";

import { PAGE_URL } from "./support/browser.js";
import { until } from "./support/common.js";
import { Game } from "./support/game.js";
import { tour } from "./support/tour.js";
import { startDisplay } from "./support/window.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** As much of Playwright's page as `Game` needs, over WebDriver. */
function pageOver(send) {
  const evaluate = (code, value) =>
    send("execute/sync", { script: `return (${code})(arguments[0])`, args: [value ?? null] });
  const act = (...actions) =>
    send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  const moveTo = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return {
    evaluate,
    reload: () => send("refresh", {}),
    mouse: {
      click: (x, y) => act(moveTo(x, y), down, up),
      move: (x, y) => act(moveTo(x, y)),
      down: () => act(down),
      up: () => act(up),
    },
  };
}

test("both games play in WebKitGTK", async (t) => {
  const [{ env }, port] = [await startDisplay(t), await freePort()];
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  t.after(() => driver.kill());
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await until(() => call("GET", "status").catch(() => false));
  const { sessionId, capabilities } = await call("POST", "session", { capabilities: {} });
  t.diagnostic(`WebKitGTK ${capabilities.browserVersion}`);
  const send = (path, body) => call("POST", `session/${sessionId}/${path}`, body);
  try {
    await send("url", { url: PAGE_URL });
    await tour(new Game(pageOver(send)));
  } finally {
    await call("DELETE", `session/${sessionId}`);
  }
});
