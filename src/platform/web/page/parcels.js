// Bytes cross between JavaScript and the wasm module as numbered parcels.

/** @type {Map<number, Bytes>} */
const parcels = new Map();
let lastParcel = 0;

/** @param {Bytes | string} content */
export function pack(content) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  parcels.set(++lastParcel, bytes);
  return lastParcel;
}

/** Looks into a parcel, which stays. @param {number} parcel */
function peek(parcel) {
  const bytes = parcels.get(parcel);
  if (!bytes) throw new Error(`no parcel ${parcel}`);
  return bytes;
}

/** @param {number} parcel */
export function unpack(parcel) {
  const bytes = peek(parcel);
  parcels.delete(parcel);
  return bytes;
}

/**
 * @param {() => WebAssembly.Memory} memory
 * @returns {Imports}
 */
export function parcelImports(memory) {
  return {
    sixfold_parcel_length: (parcel) => peek(parcel).length,
    sixfold_parcel_take: (parcel, into) =>
      new Uint8Array(memory().buffer).set(unpack(parcel), into),
    sixfold_parcel_give: (from, length) =>
      pack(new Uint8Array(memory().buffer, from, length).slice()),
    sixfold_decode: (encoding, bytes) =>
      pack(new TextDecoder(new TextDecoder().decode(unpack(encoding))).decode(unpack(bytes))),
  };
}
