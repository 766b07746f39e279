import { isDeepStrictEqual } from 'node:util';
import type { Choice } from '../../contract/calls/parts.ts';
import type { Sentence } from '../../engine/text/sentences.ts';
import type { CorrectedWord, Tagging, UserWords } from '../../engine/text/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import { correctedWordsOf } from '../corrections/corrections.ts';
import { userWordsOf } from '../corrections/dictionary.ts';
import { HeldDictionary } from '../corrections/held-dictionary.ts';
import { findModel, openTagger, type OpenTagger } from './models.ts';

/** A model, its base, and the domain type that the user looked at last. */
const KEPT = 3;

/**
 * Tags under the workspace's dictionary and rejected words as they are at each call, and keeps the last few taggers
 * open. Calls may overlap, and no tagger is closed while in use.
 */
export class Taggers {
  readonly #workspace: Workspace;
  readonly #threads?: number;
  readonly #dictionary: HeldDictionary;
  /** The most recently used last, each with the user's words that it has. */
  #open: { tagger: OpenTagger; words: UserWords }[] = [];
  /** Calls find their taggers one at a time. */
  #turn: Promise<unknown> = Promise.resolve();
  readonly #underWay = new Set<Promise<unknown>>();
  #isClosing = false;

  constructor(workspace: Workspace, threads?: number) {
    this.#workspace = workspace;
    this.#threads = threads;
    this.#dictionary = new HeldDictionary(workspace);
  }

  tag(choice: Choice, sentences: string[], correctedWords?: CorrectedWord[][]): Promise<Tagging[]> {
    const words = (): UserWords => userWordsOf(this.#workspace, this.#dictionary.entriesIn(sentences));
    return this.#tagUnder(choice, words, sentences, correctedWords);
  }

  /** Without anything of the user's. */
  tagAlone(choice: Choice, sentences: string[]): Promise<Tagging[]> {
    return this.#tagUnder(choice, () => ({ dictionary: [], rejected: [] }), sentences);
  }

  /** Tags sentences of a book, given in order, under its corrections. */
  async tagBook(choice: Choice, bookId: number, sentences: Pick<Sentence, 'start' | 'text'>[]): Promise<Tagging[]> {
    if (sentences.length === 0) return [];
    const span = { start: sentences[0].start, end: sentences[sentences.length - 1].start + 1 };
    const correctedWords = correctedWordsOf(this.#workspace, bookId, span);
    return this.tag(
      choice,
      sentences.map(({ text }) => text),
      sentences.map(({ start }) => correctedWords.get(start) ?? []),
    );
  }

  /** Starts loading a model that will be wanted soon. If that fails, so will the call that wants it. */
  prepare(choice: Choice): void {
    if (!this.#isClosing) this.tag(choice, ['。']).catch(() => undefined);
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    await this.#turn;
    await this.#keepOnly(0);
  }

  async #tagUnder(
    choice: Choice,
    words: () => UserWords,
    sentences: string[],
    correctedWords?: CorrectedWord[][],
  ): Promise<Tagging[]> {
    const begun = this.#turn.then(async () => {
      const tagged = (await this.#find(choice, words())).tag(sentences, correctedWords);
      const settled: Promise<unknown> = Promise.allSettled([tagged]).then(() => this.#underWay.delete(settled));
      this.#underWay.add(settled);
      return { tagged };
    });
    this.#turn = begun.then(
      () => undefined,
      () => undefined,
    );
    return (await begun).tagged;
  }

  async #keepOnly(kept: number): Promise<void> {
    if (this.#open.length <= kept) return;
    await Promise.all(this.#underWay);
    for (const { tagger } of this.#open.splice(0, this.#open.length - kept)) await tagger.close();
  }

  async #find({ model, domain }: Choice, words: UserWords): Promise<OpenTagger> {
    const { checksum } = findModel(this.#workspace, model);
    const found = this.#open.find(({ tagger }) => tagger.model.checksum === checksum && tagger.domain === domain);
    if (found && !isDeepStrictEqual(found.words, words)) found.tagger.useWords(words);
    const tagger =
      found?.tagger ?? (await openTagger(this.#workspace, { model, domain, threads: this.#threads, ...words }));
    this.#open = [...this.#open.filter((each) => each !== found), { tagger, words }];
    await this.#keepOnly(KEPT);
    return tagger;
  }
}
