// Plays the samples that the game has synthesised.

import { unpack } from "./parcels.js";

/** Suspending the context after this long lets the sound hardware sleep. */
const LINGER_MS = 8000;

/** @type {AudioContext | undefined} */
let audio;
/** By the parcel that first brought the samples. @type {Map<number, AudioBuffer>} */
const buffers = new Map();
let silenceTimer = 0;

/** @param {NonNullable<Command["Play"]>} sound */
function bufferFor({ parcel, rate }) {
  const known = buffers.get(parcel);
  if (known) return known;
  const samples = new Float32Array(unpack(parcel).buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  buffers.set(parcel, buffer);
  return buffer;
}

/** @param {NonNullable<Command["Play"]>} sound */
export function play(sound) {
  if (!globalThis.AudioContext) return;
  const context = (audio ??= new AudioContext());
  const source = new AudioBufferSourceNode(context, { buffer: bufferFor(sound) });
  source.connect(context.destination);
  source.start();
  // Without a sound device these fail, and the game is simply silent.
  if (context.state !== "running") context.resume().catch(() => {});
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(() => context.suspend().catch(() => {}), LINGER_MS);
}
