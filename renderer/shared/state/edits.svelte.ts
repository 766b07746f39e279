import type { Chapter, Span } from '../../../main/contract/books.ts';
import { api } from './service.svelte.ts';

/** Changes to how text is read and counted: chapters, exclusions, corrections and the dictionary. */
class Edits {
  #count = $state(0);

  async setChapters(bookId: number, chapters: (Pick<Chapter, 'start' | 'title'> & Partial<Chapter>)[]): Promise<void> {
    const headings = chapters.filter(({ number }) => number !== 0).map(({ start, title }) => ({ start, title }));
    await this.make(api.setChapters({ bookId, chapters: headings }));
  }

  async setExcluded(bookId: number, spans: Span | Span[], excluded: boolean): Promise<void> {
    const span = [spans].flat().map(({ start, end }) => ({ start, end }));
    await this.make(api.setExcluded({ bookId, span, excluded }));
  }

  async make<Answer>(edit: Promise<Answer>): Promise<Answer> {
    const answer = await edit;
    this.#count += 1;
    return answer;
  }

  /** Has the query that calls this ask again after each edit. */
  following<Answer>(answer: Answer): Answer {
    void this.#count;
    return answer;
  }
}

export const edits = new Edits();
