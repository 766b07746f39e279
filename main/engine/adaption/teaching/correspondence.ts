// How the standard's tags answer to the base model's, learned from how that model tags the checked words.
import type { RuntimeOptions } from '../../runtime/compile.ts';
import { type Model, Tagger } from '../../tagging/tagger.ts';
import { tally } from '../../tally.ts';
import { spansOf } from '../../text/labels.ts';
import type { Span } from '../../text/offsets.ts';
import { knownUposOf } from '../../text/standards.ts';
import { uposOf } from '../../text/upos.ts';
import type { Standard } from './standard.ts';

/** [the standard's tag][the base model's]: how many words have both. */
export type Correspondence = number[][];

/** Within one tag set, each tag counts as answering to itself this many times more. */
const SAME_TAG = 20;

export async function correspondenceOf(
  { tags, examples, extendsBase }: Standard,
  base: Model,
  options: RuntimeOptions,
): Promise<Correspondence> {
  const sentences = examples.map(({ symbols, labels }) => ({
    text: symbols,
    symbols,
    starts: Array.from(labels, (_, t) => t),
    ends: Array.from(labels, (_, t) => t + 1),
    correctedWords: spansOf(labels).map(({ start, end }): Span<number> => ({ start, end })),
  }));
  const tagger = new Tagger(base, options);
  const readings = await tagger.read(sentences).finally(() => tagger.close());
  const counts = tags.map((tag) => base.tags.map((other): number => (extendsBase && other === tag ? SAME_TAG : 0)));
  examples.forEach(({ labels }, i) => {
    const { words } = readings[i];
    spansOf(labels).forEach(({ tag }, at) => counts[tag][words[at].tag]++);
  });
  return counts;
}

/** The first of the keys whose amounts add up to most. There is none if all are 0. */
function weightiest(amounts: [key: string, amount: number][]): string | undefined {
  const sums = new Map<string, number>();
  for (const [key, amount] of amounts) if (amount > 0) tally(sums, key, amount);
  return [...sums].sort(([, a], [, b]) => b - a).at(0)?.[0];
}

/** Each tag's universal word class: a known set's own, or else the commonest among the base model's tags for its words. */
export function wordClassesOf({ tags }: Standard, base: Model, counts: Correspondence): Record<string, string> {
  const learned = (t: number): string | undefined => weightiest(base.tags.map((tag, b) => [uposOf(tag), counts[t][b]]));
  return Object.fromEntries(tags.map((tag, t) => [tag, knownUposOf(tag, tags) ?? ((tag && learned(t)) || 'X')]));
}

/** The standard's tag for one of the base model's. One that no checked word got goes by its word class. */
export function counterpartOf(
  tag: string,
  { tags }: Standard,
  base: Model,
  counts: Correspondence,
): string | undefined {
  const among = (passes: (other: string) => boolean): string | undefined =>
    weightiest(
      base.tags.flatMap((other, b) =>
        passes(other) ? tags.map((own, t): [string, number] => [own, counts[t][b]]) : [],
      ),
    );
  return among((other) => other === tag) ?? among((other) => uposOf(other) === uposOf(tag));
}
