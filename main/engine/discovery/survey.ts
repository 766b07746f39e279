// A text as one string, with what a model believes about each of its characters.
import { bisectRight } from 'd3-array';
import type { Reading } from '../tagging/decoder.ts';
import type { ViewedSentence } from '../tagging/listed-words.ts';
import { inBatches, overlapping } from '../tagging/stream.ts';
import type { Tagger } from '../tagging/tagger.ts';
import { BEGIN, END, opensWord, ROLES, SINGLE } from '../text/labels.ts';
import type { SentenceTagger } from '../text/tokens.ts';

/** It reads with a word weight of 1. */
export type Surveyor = Pick<Tagger, 'read'> & Pick<SentenceTagger, 'batchCharacters'>;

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

  /** Has the model read the sentences. Yields the part done before each batch. */
  async *read(tagger: Surveyor): AsyncGenerator<number> {
    yield 0;
    const batches = inBatches(this.sentences, tagger.batchCharacters);
    for await (const readings of overlapping(batches, (batch) => tagger.read(batch))) {
      for (const reading of readings) this.add(reading);
      if (this.length < this.text.length) yield this.length / this.text.length;
    }
  }

  /** Takes the next sentence's reading. */
  private add({ roles, labels }: Reading): void {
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

  /** By each character's code, the share of its occurrences where it is a word by itself. */
  aloneness(): Float64Array {
    const [alone, counts] = [new Float64Array(2 ** 16), new Int32Array(2 ** 16)];
    for (let t = 0; t < this.text.length; t++) {
      counts[this.text.charCodeAt(t)]++;
      alone[this.text.charCodeAt(t)] += this.roles[ROLES * t + SINGLE];
    }
    return alone.map((sum, code) => sum / counts[code]);
  }

  /** How many words the model read a stretch as, whatever lies beyond its ends. */
  pieces(offset: number, length: number): number {
    let pieces = 1;
    for (let t = offset + 1; t < offset + length; t++) if (opensWord(this.labels[t])) pieces++;
    return pieces;
  }

  /** The stretch at `offset`, as the book spells it. */
  spelling(offset: number, length: number): string {
    const number = bisectRight(this.starts, offset) - 1;
    const { text, starts, ends } = this.sentences[number];
    const start = offset - this.starts[number];
    return text.slice(starts[start], ends[start + length - 1]);
  }
}
