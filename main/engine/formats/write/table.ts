// One word a row, as the CSV and XLSX files have it.
import { uposOf } from '../../text/upos.ts';
import type { Document, TaggedSentence } from '../document.ts';

export type TableRow = (string | number)[];

const COLUMNS = ['document', 'chapter', 'paragraph', 'sentence', 'word', 'tag', 'upos', 'start', 'end', 'confidence'];

export function headerRow({ details }: Document): TableRow {
  return [...COLUMNS, ...Object.keys(details).map((key) => (COLUMNS.includes(key) ? `document_${key}` : key))];
}

export function rowsOf(
  { name, details, upos }: Document,
  { chapter, paragraph, number, words }: TaggedSentence,
): TableRow[] {
  const before = [name, chapter.number, paragraph, number];
  const after = Object.values(details);
  return words.map(({ word, tag, start, end, confidence }) => [
    ...before,
    ...[word, tag, uposOf(tag, upos), start, end, confidence],
    ...after,
  ]);
}
