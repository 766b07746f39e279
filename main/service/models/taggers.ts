import type { Choice } from '../../contract/calls/parts.ts';
import type { Sentence } from '../../engine/text/sentences.ts';
import type { CorrectedWord, Tagging, UserWords } from '../../engine/text/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import { correctedWordsOf } from '../corrections/corrections.ts';
import { userWordsOf } from '../corrections/dictionary.ts';
import { dictionaryRevision } from '../corrections/revisions.ts';
import { findModel, openTagger, type OpenTagger } from './models.ts';

/** A model, its base, and the domain type that the user looked at last. */
const KEPT = 3;

/**
 * Tags under the workspace's dictionary and rejected words as they are at each call, and keeps the last few taggers
 * open. It serves one call at a time, so that none is closed while in use.
 */
export class Taggers {
  readonly #workspace: Workspace;
  readonly #threads?: number;
  /** The most recently used last, each with the revision of the dictionary that it has, if it has one. */
  #open: { tagger: OpenTagger; revision: number; alone: boolean }[] = [];
  #turn: Promise<unknown> = Promise.resolve();

  constructor(workspace: Workspace, threads?: number) {
    this.#workspace = workspace;
    this.#threads = threads;
  }

  tag(choice: Choice, sentences: string[], correctedWords?: CorrectedWord[][]): Promise<Tagging[]> {
    return this.#inTurn(async () => (await this.#find(choice)).tag(sentences, correctedWords));
  }

  /** Without anything of the user's. It takes a second tagger, since a long dictionary is slow to put back. */
  tagAlone(choice: Choice, sentences: string[]): Promise<Tagging[]> {
    return this.#inTurn(async () => (await this.#find(choice, dictionaryRevision(this.#workspace) > 0)).tag(sentences));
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

  async close(): Promise<void> {
    await this.#turn;
    for (const { tagger } of this.#open.splice(0)) await tagger.close();
  }

  #inTurn(work: () => Promise<Tagging[]>): Promise<Tagging[]> {
    const tagged = this.#turn.then(work);
    this.#turn = Promise.allSettled([tagged]);
    return tagged;
  }

  async #find({ model, domain }: Choice, alone = false): Promise<OpenTagger> {
    const { checksum } = findModel(this.#workspace, model);
    const revision = alone ? 0 : dictionaryRevision(this.#workspace);
    const words = (): UserWords => (alone ? {} : userWordsOf(this.#workspace));
    const found = this.#open.find(
      (each) => each.tagger.model.checksum === checksum && each.tagger.domain === domain && each.alone === alone,
    );
    if (found && found.revision !== revision) found.tagger.useWords(words());
    const tagger =
      found?.tagger ?? (await openTagger(this.#workspace, { model, domain, threads: this.#threads, ...words() }));
    this.#open = [...this.#open.filter((each) => each !== found), { tagger, revision, alone }];
    if (this.#open.length > KEPT) await this.#open.shift()?.tagger.close();
    return tagger;
  }
}
