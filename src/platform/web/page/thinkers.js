// The Workers that run slow jobs.

import { element, notify } from "./loop.js";
import { pack, unpack } from "./parcels.js";

/** @type {(Worker | undefined)[]} */
const workers = [];
const workerUrl = URL.createObjectURL(
  new Blob([element("worker").textContent ?? ""], { type: "text/javascript" }),
);

/** @param {WebAssembly.Module} module */
function startWorker(module) {
  const worker = new Worker(workerUrl);
  worker.onmessage = ({ data: { id, report, reply } }) =>
    notify("Thought", { id, report, parcel: reply && pack(reply) });
  worker.postMessage(module);
  return worker;
}

/**
 * @param {WebAssembly.Module} module
 * @param {NonNullable<Command["Think"]>} request
 */
export function think(module, { thinker, id, parcel }) {
  const job = unpack(parcel);
  const died = () => notify("Thought", { id, report: "died" });
  try {
    const worker = (workers[thinker] ??= startWorker(module));
    worker.onerror = died;
    worker.postMessage({ id, job });
  } catch (error) {
    console.error(error);
    died();
  }
}

/** @param {number} thinker */
export function stopThinking(thinker) {
  workers[thinker]?.terminate();
  workers[thinker] = undefined;
}
