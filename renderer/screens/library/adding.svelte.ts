// Adds the files that have arrived, one at a time, and notes what the user is to be asked afterwards.
import type { Book } from '../../../main/contract/books.ts';
import type { CarryOffer } from '../../../main/contract/editions.ts';
import { api, view, workspace } from '../../shared/index.ts';
import type { Arrival } from './arrivals.svelte.ts';

/** How many files are previewed at a time. With more, no book is compared with every other. */
export const FEW_FILES = 10;

export class Adding {
  done = $state(0);
  readonly total: number;
  /** Files that the user has not seen, and whose previews have something to warn of. They are not added. */
  readonly heldBack: Arrival[] = [];
  readonly editions: { book: Book; offer: CarryOffer }[] = [];
  /** Books with passages that may not belong. */
  readonly doubtful: Book[] = [];
  stopped = false;
  readonly #files: Arrival[];
  readonly #known: Record<number, boolean> = Object.fromEntries(workspace.books.map(({ id }) => [id, true]));
  #lastId?: number;
  #lastNewId?: number;

  constructor(files: Arrival[]) {
    this.#files = files.filter(({ readable }) => readable !== false);
    this.total = this.#files.length;
  }

  async run(): Promise<void> {
    await workspace.reloadAfter(async () => {
      for (const file of this.#files) {
        if (this.stopped) return;
        if (file.readable || (await this.#passes(file))) await this.#add(file);
        this.done++;
      }
    });
    if (this.#lastId) view.chooseBook(this.#lastId);
  }

  /** Of a file that has not been on show. One that was held back before is taken as it is, if it can be read. */
  async #passes(file: Arrival): Promise<boolean> {
    const preview = await api.previewBook({ source: file.source, encoding: file.encoding }).catch(() => undefined);
    if (file.wasHeldBack) return preview !== undefined;
    if (preview?.warnings.length === 0) return true;
    this.heldBack.push({ ...file, wasHeldBack: true });
    return false;
  }

  async #add({ source, encoding }: Arrival): Promise<void> {
    const book = await api.addBook({ source, encoding, after: this.#lastNewId });
    const bookId = (this.#lastId = book.id);
    if (!this.#known[bookId]) this.#lastNewId = bookId;
    const offer = !this.#known[bookId] && (await api.carryOffer({ bookId, workedOnly: this.total > FEW_FILES }));
    if (offer) this.editions.push({ book, offer });
    this.#known[bookId] = true;
    if ((await api.passages({ bookId })).some(({ excluded }) => !excluded)) this.doubtful.push(book);
  }
}
