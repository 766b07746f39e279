import type { Chapter, Span } from '../../main/service/contract/books.ts';
import { api } from '../state/service.svelte.ts';

/** Changes to a book's chapters and exclusions. */
class Edits {
  #count = $state(0);

  async setChapters(bookId: number, chapters: (Pick<Chapter, 'start' | 'title'> & Partial<Chapter>)[]): Promise<void> {
    const headings = chapters.filter(({ number }) => number !== 0).map(({ start, title }) => ({ start, title }));
    await api.setChapters({ bookId, chapters: headings });
    this.#count += 1;
  }

  async setExcluded(bookId: number, { start, end }: Span, excluded: boolean): Promise<void> {
    await api.setExcluded({ bookId, span: { start, end }, excluded });
    this.#count += 1;
  }

  /** Has the query that calls this ask again after each edit. */
  following<Answer>(answer: Answer): Answer {
    void this.#count;
    return answer;
  }
}

export const edits = new Edits();
