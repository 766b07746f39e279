import type { Random } from '../random.ts';
import type { Example } from './examples.ts';

export type Rows = Generator<Example[], never>;

/** Rows that wait for a short sentence to fill them. More would waste less space, and shuffle less well. */
const OPEN_ROWS = 12;

/** The examples for ever, in a new order each time round. There must be at least one. */
export function* cycle(examples: readonly Example[], random: Random): Generator<Example, never> {
  for (;;) yield* random.shuffled(examples);
}

/** Packs sentences, none longer than `length`, into nearly full rows. All steps then have one shape, compiled once. */
export function* packRows(examples: Iterator<Example, never>, length: number): Rows {
  const open: { examples: Example[]; room: number }[] = [];
  for (;;) {
    const example = examples.next().value;
    let row = open.find(({ room }) => room >= example.symbols.length);
    if (!row) open.push((row = { examples: [], room: length }));
    row.examples.push(example);
    row.room -= example.symbols.length;
    if (open.length <= OPEN_ROWS) continue;
    const fullest = open.reduce((best, other) => (other.room < best.room ? other : best));
    open.splice(open.indexOf(fullest), 1);
    yield fullest.examples;
  }
}
