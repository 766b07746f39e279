import { stopIfAbandoned } from '../abandonment.ts';

/** Positions by the key at each, which is below `kinds`. Those with equal keys keep their order. */
export function countingSort(positions: Int32Array, keys: Int32Array, kinds: number): Int32Array {
  stopIfAbandoned();
  const next = new Int32Array(kinds + 1);
  for (let at = 0; at < positions.length; at++) next[keys[positions[at]] + 1]++;
  for (let key = 1; key < kinds; key++) next[key] += next[key - 1];
  const sorted = new Int32Array(positions.length);
  for (let at = 0; at < positions.length; at++) sorted[next[keys[positions[at]]]++] = positions[at];
  return sorted;
}
