// A text as one string, with what a model believes about each of its characters.
import type { Reading } from '../tagging/decoder.ts';
import type { ViewedSentence } from '../tagging/listed-words.ts';
import type { Match } from '../tagging/word-list.ts';
import { tally } from '../tally.ts';
import { BEGIN, END, ROLES, SINGLE } from '../text/labels.ts';

/** No view has it, so no repeat crosses it. */
const BREAK = '\n';

export class Survey {
  /** The sentences' symbols, each followed by a break. */
  readonly text: string;
  /** [text.length, 4] */
  readonly roles: Float32Array;
  private readonly sentences: readonly ViewedSentence[];
  private readonly sentenceAt: Int32Array;
  private readonly starts: number[] = [];
  private length = 0;

  constructor(sentences: readonly ViewedSentence[]) {
    this.sentences = sentences;
    this.text = sentences.map(({ symbols }) => symbols + BREAK).join('');
    this.roles = new Float32Array(ROLES * this.text.length);
    this.sentenceAt = new Int32Array(this.text.length);
  }

  /** Takes the next sentence's reading. */
  add({ roles }: Reading): void {
    const start = this.length;
    this.length += roles.length / ROLES + BREAK.length;
    this.roles.set(roles, ROLES * start);
    this.sentenceAt.fill(this.starts.length, start, this.length);
    this.starts.push(start);
  }

  /** How probable it is that a word starts at `start` and one ends at `end`, whatever lies between. */
  edgeProbability(start: number, end: number): number {
    const at = (t: number, role: number): number => this.roles[ROLES * t + role] + this.roles[ROLES * t + SINGLE];
    return Math.min(at(start, BEGIN), at(end - 1, END));
  }

  /** For each character, the share of its occurrences where it is a word by itself. */
  aloneness(): Map<string, number> {
    const [alone, counts] = [new Map<string, number>(), new Map<string, number>()];
    for (let t = 0; t < this.text.length; t++) {
      tally(counts, this.text[t]);
      tally(alone, this.text[t], this.roles[ROLES * t + SINGLE]);
    }
    return new Map(Array.from(counts, ([symbol, count]) => [symbol, (alone.get(symbol) ?? 0) / count]));
  }

  /** The stretch at `offset`, on trial, with up to `context` symbols of its sentence on each side. */
  excerpt(offset: number, length: number, context: number): ViewedSentence & { trial: Match } {
    const number = this.sentenceAt[offset];
    const { text, symbols, starts, ends } = this.sentences[number];
    const start = offset - this.starts[number];
    const [from, to] = [Math.max(start - context, 0), start + length + context];
    const trial: Match = [start - from, start - from + length];
    return {
      text,
      symbols: symbols.slice(from, to),
      starts: starts.slice(from, to),
      ends: ends.slice(from, to),
      trial,
    };
  }
}
