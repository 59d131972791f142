// A thinker. Its first message is the compiled module, and each later one a job.

import { pack, parcelImports, unpack } from "./parcels.js";

/** @type {Promise<void>} */
let ready;
/** @type {GameExports} */
let game;
let job = { id: 0, began: 0, lastHeartbeat: 0 };

/**
 * @param {Notices["Thought"]["report"]} report
 * @param {Bytes} [reply]
 */
function tell(report, reply) {
  postMessage({ id: job.id, report, reply });
}

/** @param {WebAssembly.Module} module */
async function instantiate(module) {
  // A job never reaches the functions for drawing and storage, but they must exist.
  const unused = WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]);
  /** @type {Imports} */
  const env = {
    ...Object.fromEntries(unused),
    ...parcelImports(() => game.memory),
    sixfold_report: (parcel) => tell("interim", unpack(parcel)),
    sixfold_elapsed: (heartbeat) => {
      const elapsed = (performance.now() - job.began) / 1000;
      if (elapsed > job.lastHeartbeat + heartbeat) {
        job.lastHeartbeat = elapsed;
        tell("alive");
      }
      return elapsed;
    },
  };
  const { exports } = await WebAssembly.instantiate(module, { env });
  game = /** @type {GameExports} */ (/** @type {unknown} */ (exports));
}

onmessage = async ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    ready = instantiate(data);
    return;
  }
  job = { id: data.id, began: performance.now(), lastHeartbeat: 0 };
  try {
    await ready;
    tell("done", unpack(game.sixfold_work(pack(data.job))));
  } catch (error) {
    console.error(error);
    tell("died");
  }
};
