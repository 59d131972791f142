// Plays the samples that the game has synthesised.

import { peek } from "./parcels.js";

/** Suspending the context after this long lets the sound hardware sleep. */
const LINGER_MS = 8000;

/** @type {AudioContext | undefined} */
let audio;
let silenceTimer = 0;

/** @param {NonNullable<Command["Play"]>} sound */
export function play({ parcel, rate }) {
  if (!globalThis.AudioContext) return;
  const context = (audio ??= new AudioContext());
  const samples = new Float32Array(peek(parcel).buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  // Without a sound device these fail, and the game is simply silent.
  context.resume().catch(() => {});
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(() => context.suspend().catch(() => {}), LINGER_MS);
}
