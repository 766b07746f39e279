import type { TaggedText } from '../tagged-text.ts';
import type { WordTest } from '../vocabulary.ts';

const [UNASKED, FAILS, PASSES] = [0, 1, 2];
/** Words, spread over the text. */
const SAMPLE = 500;

/** A test's answers for the types of a text. It is asked of each once, and only if a search meets that type. */
export class TypeMask {
  readonly #text: TaggedText;
  readonly #test: WordTest;
  readonly #answers: Uint8Array;

  constructor(text: TaggedText, test: WordTest) {
    this.#text = text;
    this.#test = test;
    this.#answers = new Uint8Array(text.types.length);
  }

  has(type: number): boolean {
    if (this.#answers[type] === UNASKED) this.#answers[type] = this.#test(this.#text.types[type]) ? PASSES : FAILS;
    return this.#answers[type] === PASSES;
  }

  /** The position of the last word that passes, or one before `from`. */
  lastIn(from: number, to: number): number {
    const answers = this.#answers;
    const { typeIds } = this.#text;
    let at = to - 1;
    while (at >= from && (answers[typeIds[at]] === FAILS || !this.has(typeIds[at]))) at--;
    return at;
  }

  /** Higher if more of the text passes. */
  estimate(): number {
    const { typeIds } = this.#text;
    let passed = 0;
    for (let at = 0; at < typeIds.length; at += Math.ceil(typeIds.length / SAMPLE)) if (this.has(typeIds[at])) passed++;
    return passed;
  }
}
