import type { Span } from '../../../main/contract/books.ts';
import type { Doubt } from '../../../main/contract/corrections.ts';
import { Remembered } from './remembered.svelte.ts';
import { view } from './view.svelte.ts';

const offsets: Record<number, Remembered<number>> = {};

/** Where the page in sight starts. It names the chapter too, however the chapters are edited. */
export function offsetIn(bookId: number): Remembered<number> {
  return (offsets[bookId] ??= new Remembered(`place in ${bookId}`, 0));
}

/** The words that another screen has sent the user to. The Reader scrolls to them once, and keeps them marked. */
export const sought: { bookId?: number; span?: Span; reached: boolean } = $state({ reached: true });

export function showInOpenBook(bookId: number, { start, end }: Span): void {
  offsetIn(bookId).value = start;
  Object.assign(sought, { bookId, span: { start, end }, reached: false });
}

/** Opens the Reader at a span of a book, with the model that is chosen now. */
export function showInReader(bookId: number, span: Span): void {
  view.chooseBook(bookId, { keepModel: true });
  showInOpenBook(bookId, span);
  view.show('reader');
}

let sent: Doubt[] | undefined;

/** Opens the Reader's review of the book on show, with these questions at the head of its queue. */
export function sendToReview(doubts: Doubt[]): void {
  sent = doubts;
  view.show('reader');
}

/** Gives them once. */
export function takeSentDoubts(): Doubt[] | undefined {
  const taken = sent;
  sent = undefined;
  return taken;
}
