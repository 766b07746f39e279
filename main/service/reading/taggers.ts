import type { Tagging } from '../../engine/tagging/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { Choice } from '../contract/requests.ts';
import { findModel, openTagger, type OpenTagger } from '../models.ts';

/** A model, its base, and the domain type that the user looked at last. */
const KEPT = 3;

/** Keeps the last few taggers open. It serves one call at a time, so that none is closed while in use. */
export class Taggers {
  readonly #workspace: Workspace;
  readonly #threads?: number;
  /** The most recently used last. */
  #open: OpenTagger[] = [];
  #turn: Promise<unknown> = Promise.resolve();

  constructor(workspace: Workspace, threads?: number) {
    this.#workspace = workspace;
    this.#threads = threads;
  }

  tag(choice: Choice, sentences: string[]): Promise<Tagging[]> {
    const tagged = this.#turn.then(async () => (await this.#find(choice)).tag(sentences));
    this.#turn = Promise.allSettled([tagged]);
    return tagged;
  }

  async close(): Promise<void> {
    await this.#turn;
    for (const tagger of this.#open.splice(0)) await tagger.close();
  }

  async #find(choice: Choice): Promise<OpenTagger> {
    const { checksum } = findModel(this.#workspace, choice.model);
    const tagger =
      this.#open.find(({ model, domain }) => model.checksum === checksum && domain === choice.domain) ??
      (await openTagger(this.#workspace, { ...choice, threads: this.#threads }));
    this.#open = [...this.#open.filter((each) => each !== tagger), tagger];
    if (this.#open.length > KEPT) await this.#open.shift()?.close();
    return tagger;
  }
}
