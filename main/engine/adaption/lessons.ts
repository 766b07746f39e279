// T_i, and the two ways of drawing a training's rows from it. A row's sentences are all of one domain type.
import { type Architecture, roomIn } from '../network/architecture.ts';
import type { Random } from '../random.ts';
import type { WordList } from '../tagging/word-list.ts';
import type { ExampleRow } from '../training/batches.ts';
import { type Example, piecesOf } from '../training/examples.ts';
import { cycle, inPieces, packRows } from '../training/rows.ts';
import { ROWS } from './budget.ts';

/** What an iteration trains on, besides the source. */
export interface Lessons {
  /** The last is new. */
  subdomains: Example[][];
  /** Sentences that the user corrected. They count as the newest domain type's. */
  corrected: Example[];
  learnedWords: WordList;
}

export type DomainRow = ExampleRow & { domain: number };

/** Stream 0 is the source, then come the subdomains, and last the corrected sentences. */
function rowOf({ subdomains, learnedWords }: Lessons, stream: number, examples: Example[]): DomainRow {
  return {
    domain: Math.min(stream, subdomains.length),
    examples,
    learnedWords: stream === 0 ? undefined : learnedWords,
  };
}

/** For a short training: each step has full rows of the source, of the newest subdomain, and of any, in fixed shares. */
export function* inShares(
  source: Iterator<Example, never>,
  lessons: Lessons,
  architecture: Architecture,
  random: Random,
): Generator<DomainRow[], never> {
  const { subdomains, corrected } = lessons;
  const streams = [source, ...[...subdomains, corrected].map((examples) => cycle(examples, random))].map((sentences) =>
    packRows(inPieces(sentences, architecture), architecture),
  );
  const newest = subdomains.length;
  const correctedRows = corrected.length > 0 ? ROWS.corrected : 0;
  const bySentence = subdomains.flatMap((examples, i) => examples.map(() => i + 1));
  for (;;) {
    yield [
      ...Array<number>(ROWS.source).fill(0),
      ...Array<number>(ROWS.newest).fill(newest),
      ...Array<number>(correctedRows).fill(newest + 1),
      ...Array.from({ length: ROWS.anySubdomain - correctedRows }, () => bySentence[random.below(bySentence.length)]),
    ].map((stream) => rowOf(lessons, stream, streams[stream].next().value));
  }
}

/** As published: every sentence of T_i, each in a row of its own. */
export function everyRow(source: Example[], lessons: Lessons, architecture: Architecture): DomainRow[] {
  return [source, ...lessons.subdomains, lessons.corrected].flatMap((examples, stream) =>
    examples
      .flatMap((example) => piecesOf(example, roomIn(architecture)))
      .map((piece) => rowOf(lessons, stream, [piece])),
  );
}

export function* inBatches(rows: DomainRow[], size: number, random: Random): Generator<DomainRow[], never> {
  const endless = cycle(rows, random);
  for (;;) yield Array.from({ length: size }, () => endless.next().value);
}
