// Decodes the snapshots that a DDNet client kept, to check them and to count what was in view.

/** @typedef {{bytes: Buffer, base: number, tick: number, crc: number, measured: boolean}} Delta */
/** @typedef {Map<number, Int32Array>} Items By type and id, 16 bits each. */

/** The integers in each of the 0.6 protocol's types of fixed size. */
const SIZES = [0, 10, 6, 5, 4, 3, 8, 4, 15, 22, 5, 17, 3, 2, 2, 2, 2, 2, 3, 3, 3];
const CHARACTER = 9;

/**
 * @param {Buffer} bytes
 * @returns {() => number} Gives the next of the packed integers.
 */
function unpacker(bytes) {
  let at = 0;
  return () => {
    let byte = bytes[at++];
    const negative = byte & 64;
    let value = byte & 63;
    for (let shift = 6; byte & 128; shift += 7) {
      byte = bytes[at++];
      value |= (byte & 127) << shift;
    }
    return negative ? ~value : value;
  };
}

/**
 * @param {Items} base
 * @param {Buffer} bytes
 * @returns {Items}
 */
function applied(base, bytes) {
  const items = new Map(base);
  const next = unpacker(bytes);
  const [removed, updated] = [next(), next(), next()];
  for (let i = 0; i < removed; i++) items.delete(next());
  for (let i = 0; i < updated; i++) {
    const type = next();
    const key = (type << 16) | next();
    const old = base.get(key);
    items.set(key, new Int32Array(SIZES[type] || next()).map((_, field) => next() + (old?.[field] ?? 0)));
  }
  return items;
}

/** @param {Delta[][]} logs All that each of some clients received. */
export function census(logs) {
  const total = {snapshots: 0, characters: 0, crcErrors: 0};
  for (const log of logs) {
    /** @type {Map<number, Items>} */
    const kept = new Map([[-1, new Map()]]);
    for (const {bytes, base, tick, crc, measured} of log) {
      let items = kept.get(Math.max(base, -1));
      if (!items) throw new Error('a snapshot has no baseline');
      if (bytes.length > 0) {
        items = applied(items, bytes);
        const sum = [...items.values()].reduce((all, item) => item.reduce((a, b) => (a + b) | 0, all), 0);
        if (sum !== crc) total.crcErrors++;
      }
      kept.set(tick, items);
      if (!measured) continue;
      total.snapshots++;
      total.characters += [...items.keys()].filter(key => key >> 16 === CHARACTER).length;
    }
  }
  return total;
}
