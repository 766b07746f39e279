// Recognises a text as another edition of a book, and finds what the user did to that book a place in it.
import type { Misfit } from '../../contract/editions.ts';
import { MAX_SURVEYED_CHARACTERS } from '../../engine/formats/limits.ts';
import { withoutMarks } from '../../engine/text/alignment.ts';
import { Edition, EditionMap } from '../../engine/text/edition.ts';
import { selectSentences } from '../../store/books.ts';
import { type Correction, selectCorrections, selectSites, type Site } from '../../store/corrections.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Book, WHOLE_BOOK } from '../books/books.ts';
import { fitsAt } from '../corrections/corrections.ts';

export interface EarlierEdition {
  book: Book;
  map: EditionMap;
}

export type MovedCorrection = Correction & { sites: Site[] };

/** The share of the shorter text that two editions have in common, at least. */
const SHARED = 0.5;
const PROBES = 24;
const PROBES_FOUND = 4;

/** Two editions are compared in memory, so a very long text is not taken for an edition of any. */
export function isComparable({ characters }: Pick<Book, 'characters'>): boolean {
  return characters <= MAX_SURVEYED_CHARACTERS;
}

export function editionOf(workspace: Workspace, bookId: number): Edition {
  return new Edition(selectSentences(workspace.reader, bookId, WHOLE_BOOK));
}

/** Those of these books that are editions of the text, the newest first. */
export function* findEditions(workspace: Workspace, books: Book[], edition: Edition): Generator<EarlierEdition> {
  for (const book of books.toSorted((a, b) => b.id - a.id)) {
    if (!resembles(workspace, book, edition)) continue;
    const map = new EditionMap(editionOf(workspace, book.id), edition);
    if (map.shared >= SHARED) yield { book, map };
  }
}

/** Looks for a few of a book's clauses, which spares reading most books whole. */
function resembles(workspace: Workspace, { id, characters }: Book, { text }: Edition): boolean {
  let found = 0;
  for (let probe = 0; probe < PROBES && found < PROBES_FOUND; probe++) {
    const start = Math.floor((characters * probe) / PROBES);
    const [sentence] = selectSentences(workspace.reader, id, { start, end: start + 200 });
    const clauses = withoutMarks(sentence?.text ?? '').split(' ');
    const longest = clauses.reduce((a, b) => (b.length > a.length ? b : a));
    if (text.includes(longest)) found++;
  }
  return found === PROBES_FOUND;
}

/** In the order in which they were made, each with the sites at which it still fits. */
export function moveCorrections(
  workspace: Workspace,
  { book, map }: EarlierEdition,
): { moved: MovedCorrection[]; misfits: Misfit[] } {
  const db = workspace.reader;
  const [corrections, sites] = workspace.read(
    () => [selectCorrections(db, book.id), selectSites(db, book.id, WHOLE_BOOK)] as const,
  );
  const moving = new Map(
    corrections.map(({ id, text, correctedWords }) => [
      id,
      { correction: { text, correctedWords, sites: [] as Site[] }, lost: [] as number[] },
    ]),
  );
  for (const { id, sentence, start } of sites) {
    const entry = moving.get(id);
    if (!entry) continue;
    const place = map.place(sentence, { start, end: start + entry.correction.text.length });
    if (place && fitsAt(entry.correction, place.sentence.text, place.start)) {
      entry.correction.sites.push({ sentence: place.sentence.start, start: place.start });
    } else entry.lost.push(sentence);
  }
  const all = [...moving.values()];
  const misfits = all.flatMap(({ correction: { text }, lost }): Misfit[] =>
    lost.length > 0 ? [{ kind: 'correction', text, places: lost.length, sentence: sentenceAt(map, lost[0]) }] : [],
  );
  return {
    moved: all.map(({ correction }) => correction).filter((correction) => correction.sites.length > 0),
    // A correction and a later change to it lose the same places.
    misfits: [...new Map(misfits.map((misfit) => [JSON.stringify(misfit), misfit])).values()],
  };
}

/** The text of the earlier edition's sentence that starts at an offset. */
export function sentenceAt({ from }: EditionMap, start: number): string {
  return from.placeOf(from.rangeOf({ start, end: start + 1 }).start).sentence.text;
}
