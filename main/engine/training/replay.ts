// Makes a pack's replay from a corpus, and sentences from a replay.
import type { Replay } from '../packs/replay.ts';
import type { Random } from '../random.ts';
import { tally } from '../tally.ts';
import { type ViewedWord, entriesOf, type Example, exampleOf } from './examples.ts';
import { cycle } from './rows.ts';

type Statistics = Extract<Replay, { kind: 'statistics' }>;
type Triple = [number, number, number];

const EDGE = 0;
const UNLISTED = -1;

export function replayOf(kind: Replay['kind'], examples: Example[], tags: number): Replay {
  const sentences = examples.map(entriesOf);
  return kind === 'corpus' ? { kind, sentences } : statisticsOf(sentences, tags);
}

/** Keys and triples are sorted, because the order in which words first came would spell out the corpus's opening. */
function statisticsOf(sentences: ViewedWord[][], tags: number): Statistics {
  const keyOf = ([symbols, tag]: ViewedWord): string => `${symbols} ${tag}`;
  const distinct = new Map(sentences.flat().map((word) => [keyOf(word), word]));
  const sorted = [...distinct].sort(([a], [b]) => (a < b ? -1 : 1));
  const numbers = new Map(sorted.map(([key], i) => [key, i + 1]));
  const entries: ViewedWord[] = [['', tags], ...sorted.map(([, word]) => word)];

  const triples = (counts: Map<number, number>, width: number): Triple[] =>
    [...counts].sort(([a], [b]) => a - b).map(([key, times]) => [Math.floor(key / width), key % width, times]);
  const bigrams = new Map<number, number>();
  for (const words of sentences) {
    const path = [EDGE, ...words.map((word) => numbers.get(keyOf(word)) as number), EDGE];
    for (let i = 1; i < path.length; i++) tally(bigrams, path[i - 1] * entries.length + path[i]);
  }

  const all = triples(bigrams, entries.length);
  const [opens, closes] = [entries.map(() => 0), entries.map(() => 0)];
  const tagPairs = new Map<number, number>();
  for (const [from, to] of all.filter(([, , times]) => times === 1)) {
    opens[from]++;
    closes[to]++;
    tally(tagPairs, entries[from][1] * (tags + 1) + entries[to][1]);
  }
  const pairs = all.filter(([, , times]) => times > 1);
  return { kind: 'statistics', entries, pairs, opens, closes, tagPairs: triples(tagPairs, tags + 1) };
}

/** For each situation, outcomes to draw in proportion to their counts. */
class Urns {
  private readonly urns: number[][] = [];

  constructor(triples: Triple[]) {
    for (const [situation, outcome, times] of triples) {
      for (let i = 0; i < times; i++) (this.urns[situation] ??= []).push(outcome);
    }
  }

  draw(situation: number, random: Random): number {
    const urn = this.urns[situation];
    return urn[random.below(urn.length)];
  }
}

/** How many sentences the source had. */
export function sentencesIn(replay: Replay): number {
  if (replay.kind === 'corpus') return replay.sentences.length;
  return replay.pairs.reduce((sum, [from, , times]) => sum + (from === EDGE ? times : 0), replay.opens[EDGE]);
}

/** Returns a source of endless source-domain sentences, which depend on the `Random` that it is given alone. */
export function replayer(replay: Replay): (random: Random) => Generator<Example, never> {
  if (replay.kind === 'corpus') {
    const examples = replay.sentences.map(exampleOf);
    return (random) => cycle(examples, random);
  }
  const { entries } = replay;
  const following = new Urns([...replay.pairs, ...replay.opens.map((times, from): Triple => [from, UNLISTED, times])]);
  const followingTag = new Urns(replay.tagPairs);
  const withTag = new Urns(replay.closes.map((times, to): Triple => [entries[to][1], to, times]));
  return function* (random) {
    const after = (from: number): number => {
      const next = following.draw(from, random);
      return next === UNLISTED ? withTag.draw(followingTag.draw(entries[from][1], random), random) : next;
    };
    for (;;) {
      const words: ViewedWord[] = [];
      for (let at = after(EDGE); at !== EDGE; at = after(at)) words.push(entries[at]);
      yield exampleOf(words);
    }
  };
}
