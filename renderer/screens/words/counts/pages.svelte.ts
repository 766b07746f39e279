import { Query, workspace } from '../../../shared/index.ts';
import { study } from './study.svelte.ts';

/** A table that is fetched a page at a time. A new question starts at its first page. Create it as a Query. */
export class Pages<Question, Table> {
  readonly size: number;
  readonly query: Query<Table>;
  offset: number;

  constructor(
    question: () => Question,
    ask: (request: Question & { offset: number; limit: number }) => Promise<Table>,
    size = 50,
  ) {
    const asked = $derived(JSON.stringify([question(), workspace.subcorpora, workspace.groups]));
    this.size = size;
    this.offset = $derived((void asked, 0));
    this.query = new Query(() => study.following(ask({ ...question(), offset: this.offset, limit: size })));
  }
}
