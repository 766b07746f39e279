// Finds a book's labels their places in another edition.
import type { Misfit } from '../../contract/editions.ts';
import type { BareSentence } from '../../engine/text/edition.ts';
import { cutter } from '../../engine/text/excerpt.ts';
import type { Span, StringIndex } from '../../engine/text/offsets.ts';
import type { Database } from '../../store/database.ts';
import { type Label, selectLabels, selectLabelSets } from '../../store/labels.ts';
import type { EarlierEdition } from './editions.ts';

/** A label that the book has there already, from the same set, stays. */
export function moveLabels(db: Database, { book, map }: EarlierEdition, bookId: number, misfits: Misfit[]): Label[] {
  return selectLabelSets(db).flatMap(({ id }) => {
    const taken = new Set(selectLabels(db, id, bookId).map(({ start }) => start));
    return selectLabels(db, id, book.id).flatMap((label) => {
      const before = map.from.sentenceAround(label.start);
      const within = indexesOf(before, label);
      const text = before.text.slice(within.start, within.end);
      const place = map.place(before.start, within);
      if (!place) {
        misfits.push({ kind: 'label', text, places: 1, sentence: before.text });
        return [];
      }
      const after = place.sentence;
      const { start, end } = cutter(after)(place.start, Math.min(place.start + text.length, after.text.length));
      return taken.has(start) ? [] : [{ ...label, start, end }];
    });
  });
}

/** Where a span of the book lies in the text of its sentence. */
function indexesOf(sentence: BareSentence, span: Span): Span<StringIndex> {
  const cut = cutter(sentence);
  const inside = [...sentence.text.matchAll(/./gsu)].filter(({ index, 0: character }) => {
    const { start } = cut(index, index + character.length);
    return span.start <= start && start < span.end;
  });
  const last = inside[inside.length - 1];
  return { start: inside[0].index, end: last.index + last[0].length };
}
