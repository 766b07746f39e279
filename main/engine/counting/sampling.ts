// A random sample in which each place of a text has its own lot. So a larger sample holds a smaller one, and a
// correction that adds or removes a hit leaves the rest of a sample as it was.

const rotated = (bits: number, by: number): number => (bits << by) | (bits >>> (32 - by));

/** MurmurHash3's 32 bits for a number of four bytes. Under one key, no two numbers have the same lot. */
export function lotOf(number: number, key: number): number {
  const block = Math.imul(rotated(Math.imul(number, 0xcc9e2d51), 15), 0x1b873593);
  let hash = (Math.imul(rotated(key ^ block, 13), 5) + 0xe6546b64) ^ 4;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** The `size` items with the lowest lots, in their order. */
export function drawSample<Item>(items: Item[], size: number, lot: (item: Item) => number): Item[] {
  if (size >= items.length) return items;
  const lots = Uint32Array.from(items, lot);
  const highest = lots.toSorted()[size - 1];
  return items.filter((_, at) => lots[at] <= highest).slice(0, size);
}
