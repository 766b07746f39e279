import { type Architecture, frameOf, roomIn } from '../network/architecture.ts';
import type { Random } from '../random.ts';
import { type Example, piecesOf } from './examples.ts';

export type Rows = Generator<Example[], never>;

/** Rows that wait for a short sentence to fill them. More would waste less space, and shuffle less well. */
const OPEN_ROWS = 12;

/** The examples for ever, in a new order each time round. There must be at least one. */
export function* cycle<Item>(examples: readonly Item[], random: Random): Generator<Item, never> {
  for (;;) yield* random.shuffled(examples);
}

export function* inPieces(sentences: Iterator<Example, never>, architecture: Architecture): Generator<Example, never> {
  for (;;) yield* piecesOf(sentences.next().value, roomIn(architecture));
}

/** Packs sentences, none too long for one, into nearly full rows. All steps then have one shape, compiled once. */
export function* packRows(examples: Iterator<Example, never>, architecture: Architecture): Rows {
  const open: { examples: Example[]; room: number }[] = [];
  for (;;) {
    const example = examples.next().value;
    const length = example.symbols.length + 2 * frameOf(architecture);
    let row = open.find(({ room }) => room >= length);
    if (!row) open.push((row = { examples: [], room: architecture.window }));
    row.examples.push(example);
    row.room -= length;
    if (open.length <= OPEN_ROWS) continue;
    const fullest = open.reduce((best, other) => (other.room < best.room ? other : best));
    open.splice(open.indexOf(fullest), 1);
    yield fullest.examples;
  }
}

/** The same shape from a fixed number of sentences, at the cost of padding. */
export function* oneARow(examples: Iterator<Example, never>): Rows {
  for (;;) yield [examples.next().value];
}
