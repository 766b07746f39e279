import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BREAK, countNgrams } from '../../../main/engine/style/ngrams.ts';

test('n-grams are those of a plain tally, the commonest first and then the earliest', () => {
  const sequences = fc.array(fc.integer({ min: BREAK, max: 3 }), { maxLength: 80, size: 'max' });
  const property = fc.property(sequences, fc.integer({ min: 1, max: 4 }), (items, n) => {
    const runs = items
      .map((_, at) => items.slice(at, at + n))
      .filter((run) => run.length === n && !run.includes(BREAK));
    const tally = new Map();
    for (const run of runs) tally.set(run.join(), (tally.get(run.join()) ?? 0) + 1);

    const found = countNgrams(Int32Array.from(items), n, 2);
    expect(found.runs).toBe(runs.length);
    expect(Array.from(found.firsts, (first, row) => [items.slice(first, first + n).join(), found.counts[row]])).toEqual(
      [...tally].filter(([, count]) => count >= 2).sort(([, a], [, b]) => b - a),
    );
  });
  fc.assert(property, { seed: 20, numRuns: 200 });
});
