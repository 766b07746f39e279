// Adds the files that have arrived, one at a time, and notes what the user is to be asked afterwards.
import type { Book } from '../../../main/contract/books.ts';
import type { CarryOffer } from '../../../main/contract/editions.ts';
import { api, Asker, view, workspace } from '../../shared/index.ts';
import type { Arrival } from './arrivals.svelte.ts';

/** How many files are previewed at a time. With more, no book is compared with every other. */
export const FEW_FILES = 10;

/** The share of a book's wait that storing it takes. The rest is the search for passages. */
const STORING = 0.7;

export class Adding {
  done = $state(0);
  /** Whether the book in hand is in the Library already. */
  isStored = $state(false);
  readonly total: number;
  /** Files that the user has not seen, and whose previews have something to warn of. They are not added. */
  readonly heldBack: Arrival[] = [];
  readonly editions: { book: Book; offer: CarryOffer }[] = [];
  /** Books with passages that may not belong. */
  readonly doubtful: Book[] = [];
  stopped = false;
  readonly #asker = new Asker();
  readonly #files: Arrival[];
  readonly #known: Record<number, boolean> = Object.fromEntries(workspace.books.map(({ id }) => [id, true]));
  #lastId?: number;
  #lastNewId?: number;

  constructor(files: Arrival[]) {
    this.#files = files.filter(({ readable }) => readable !== false);
    this.total = this.#files.length;
  }

  /** How many books are done, with a share of the one in hand. */
  get progress(): number {
    const { fraction = 0 } = this.#asker;
    return this.done + (this.isStored ? STORING + (1 - STORING) * fraction : STORING * fraction);
  }

  async run(): Promise<void> {
    await workspace.reloadAfter(async () => {
      try {
        for (const file of this.#files) {
          if (file.readable || (await this.#passes(file))) await this.#add(file);
          [this.done, this.isStored] = [this.done + 1, false];
        }
      } catch (error) {
        if (!this.stopped) throw error;
      }
    });
    if (this.#lastId) view.chooseBook(this.#lastId);
  }

  /** Nothing is kept of a book that is not in the Library yet. */
  stop(): void {
    this.stopped = true;
    this.#asker.abandon();
  }

  #ask<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    return this.stopped ? Promise.reject(new Error('stopped')) : this.#asker.ask(ask);
  }

  /** Of a file that has not been on show. One that was held back before is taken as it is, if it can be read. */
  async #passes(file: Arrival): Promise<boolean> {
    const preview = await this.#ask(() => api.previewBook({ source: file.source, encoding: file.encoding })).catch(
      (error: unknown) => (this.stopped ? Promise.reject(error) : undefined),
    );
    if (file.wasHeldBack) return preview !== undefined;
    if (preview?.warnings.length === 0) return true;
    this.heldBack.push({ ...file, wasHeldBack: true });
    return false;
  }

  async #add({ source, encoding }: Arrival): Promise<void> {
    const book = await this.#ask(() => api.addBook({ source, encoding, after: this.#lastNewId }));
    this.isStored = true;
    const bookId = (this.#lastId = book.id);
    if (!this.#known[bookId]) this.#lastNewId = bookId;
    const offer =
      !this.#known[bookId] && (await this.#ask(() => api.carryOffer({ bookId, workedOnly: this.total > FEW_FILES })));
    if (offer) this.editions.push({ book, offer });
    this.#known[bookId] = true;
    const passages = await this.#ask(() => api.passages({ bookId }));
    if (passages.some(({ excluded }) => !excluded)) this.doubtful.push(book);
  }
}
