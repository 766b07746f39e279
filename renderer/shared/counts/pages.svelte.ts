import { tick } from 'svelte';
import { Query, workspace } from '../state/index.ts';
import { study } from './study.svelte.ts';

/** Where a table was left. Kept outside its component, it outlasts a visit to the Reader. */
export interface Bookmark {
  asked?: string;
  offset?: number;
}

/** A table that is fetched a page at a time. A new question starts at its first page. Create it as a Query. */
export class Pages<Question, Table> {
  readonly size: number;
  readonly query: Query<Table>;
  offset: number;
  #asking?: Promise<Table>;

  constructor(
    question: () => Question,
    ask: (request: Question & { offset: number; limit: number }) => Promise<Table>,
    size = 50,
    bookmark: Bookmark = {},
  ) {
    const asked = $derived(JSON.stringify([question(), workspace.subcorpora, workspace.groups]));
    this.size = size;
    this.offset = $derived(asked === bookmark.asked ? (bookmark.offset ?? 0) : 0);
    this.query = new Query(() => {
      Object.assign(bookmark, { asked, offset: this.offset });
      return (this.#asking = study.following(ask({ ...question(), offset: this.offset, limit: size })));
    });
  }

  /** Resolves once the query has the answer to what is asked now, or its failure. */
  async settled(): Promise<void> {
    await tick();
    const asking = this.#asking;
    await Promise.allSettled([asking]);
    if (asking !== this.#asking) await this.settled();
  }
}
