// The raw sentences from which distillation text is chosen.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Converter } from 'opencc-js/t2cn';
import type { NameKind } from '../../engine/text/name-kinds.ts';
import type { Span, StringIndex } from '../../engine/text/offsets.ts';
import { boundaries } from '../../engine/text/sentences.ts';

export interface RawSentence {
  text: string;
  /** What the text's publishers marked as a person, place or organisation. Not all are names. */
  mentions: Mention[];
}

export interface Mention extends Span<StringIndex> {
  kind: NameKind;
}

const KINDS: Record<string, NameKind> = { PER: 'person', LOC: 'place', ORG: 'organisation' };

/** Benchmarks, sample books and dev files may not be trained on, and the fiction has its labels already. */
const LEFT_OUT = /^(target|books|fiction).*\.txt$|\.(dev|test)\.txt$/;
/** Two texts that share this many Chinese characters in a row share a passage. */
const RUN = 14;

const simplify = Converter({ from: 'tw', to: 'cn' });

function* runsOf(text: string): Generator<string> {
  const characters = simplify(text.replace(/\P{Script=Han}/gu, ''));
  for (let i = 0; i + RUN <= characters.length; i++) yield characters.slice(i, i + RUN);
}

const linesOf = (path: string): string[] => readFileSync(path, 'utf8').split('\n');

/** Files and folders under `raw`, each with N, to read every Nth line. */
export type RawSources = Record<string, number>;

/** Returns a reader of sentences, which passes over any line that quotes a file that is left out. */
export function rawReader(data: string): (sources: RawSources) => RawSentence[] {
  const leftOut = readdirSync(data, { recursive: true, encoding: 'utf8' }).filter((file) => LEFT_OUT.test(file));
  const quoted = new Set(leftOut.flatMap((file) => [...runsOf(readFileSync(join(data, file), 'utf8'))]));
  function read(path: string, every: number): RawSentence[] {
    if (statSync(path).isDirectory()) return readdirSync(path).flatMap((file) => read(join(path, file), every));
    const beside = path.replace(/\.txt$/, '.mentions.txt');
    const mentions = existsSync(beside) ? linesOf(beside) : [];
    return linesOf(path).flatMap((line, i) =>
      (i + 1) % every > 0 || [...runsOf(line)].some((run) => quoted.has(run)) ? [] : sentencesIn(line, mentions[i]),
    );
  }
  return (sources) =>
    Object.entries(sources)
      .flatMap(([source, every]) => read(join(data, 'raw', source), every))
      .filter(({ text }) => /\p{Script=Han}/u.test(text) && !/[_\ufffd]/.test(text));
}

/** `mentions` is like `3-6:PER 38-40:LOC`. */
function sentencesIn(line: string, mentions = ''): RawSentence[] {
  const spans = Array.from(mentions.matchAll(/(\d+)-(\d+):(\w+)/g), ([, start, end, kind]) => ({
    start: Number(start),
    end: Number(end),
    kind: KINDS[kind],
  }));
  return [...boundaries(line)].map((to, i, ends) => {
    const from = ends[i - 1] ?? 0;
    const inside = spans.filter(({ start, end }) => from <= start && end <= to);
    return {
      text: line.slice(from, to),
      mentions: inside.map(({ start, end, kind }) => ({ start: start - from, end: end - from, kind })),
    };
  });
}
