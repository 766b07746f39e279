// A text as one string, with what a model believes about each of its characters.
import { bisectRight } from 'd3-array';
import type { Reading } from '../tagging/decoder.ts';
import type { ViewedSentence } from '../tagging/listed-words.ts';
import { tally } from '../tally.ts';
import { BEGIN, END, ROLES, SINGLE } from '../text/labels.ts';

/** No view has it, so no repeat crosses it. */
const BREAK = '\n';

export class Survey {
  /** The sentences' symbols, each followed by a break. */
  readonly text: string;
  /** [text.length, 4] */
  readonly roles: Float32Array;
  /** Those of the reading that the model chose. */
  readonly labels: Uint16Array;
  private readonly sentences: readonly ViewedSentence[];
  private readonly starts: number[] = [];
  private length = 0;

  constructor(sentences: readonly ViewedSentence[]) {
    this.sentences = sentences;
    this.text = sentences.map(({ symbols }) => symbols + BREAK).join('');
    this.roles = new Float32Array(ROLES * this.text.length);
    this.labels = new Uint16Array(this.text.length);
  }

  /** Takes the next sentence's reading. */
  add({ roles, labels }: Reading): void {
    const start = this.length;
    this.length += roles.length / ROLES + BREAK.length;
    this.roles.set(roles, ROLES * start);
    this.labels.set(labels, start);
    this.starts.push(start);
  }

  /** How probable it is that a word starts at this offset. */
  opening(offset: number): number {
    return this.roles[ROLES * offset + BEGIN] + this.roles[ROLES * offset + SINGLE];
  }

  /** And that one ends with the character there. */
  closing(offset: number): number {
    return this.roles[ROLES * offset + END] + this.roles[ROLES * offset + SINGLE];
  }

  /** And both, of a stretch, whatever lies between. */
  edges(offset: number, length: number): number {
    return Math.min(this.opening(offset), this.closing(offset + length - 1));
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

  /** The stretch at `offset`, as the book spells it. */
  spelling(offset: number, length: number): string {
    const number = bisectRight(this.starts, offset) - 1;
    const { text, starts, ends } = this.sentences[number];
    const start = offset - this.starts[number];
    return text.slice(starts[start], ends[start + length - 1]);
  }
}
