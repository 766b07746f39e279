// Corrections come before the dictionary. This finds where they go against an entry.
import type { Overruling } from '../../contract/corrections.ts';
import { simplified } from '../../engine/text/script.ts';
import { overlap } from '../../engine/text/spans.ts';
import type { CorrectedWord, DictionaryEntry } from '../../engine/text/tokens.ts';
import { selectBook, selectWorkedBooks } from '../../store/books.ts';
import { selectSentencesAt } from '../../store/corrections.ts';
import type { Workspace } from '../../store/workspace.ts';
import { includedCorrections } from './corrections.ts';

/** For each entry, in any book. */
export function overrulingsOf(workspace: Workspace, entries: DictionaryEntry[]): (Overruling | undefined)[] {
  const spellings = entries.map(({ word }) => simplified(word));
  const found: (Overruling | undefined)[] = entries.map(() => undefined);
  for (const book of selectWorkedBooks(workspace.reader).filter(({ id }) => selectBook(workspace.reader, id))) {
    const corrections = includedCorrections(workspace, book.id);
    for (const [sentence, text] of selectSentencesAt(workspace.reader, book.id, [...corrections.keys()])) {
      const corrected = corrections.get(sentence) ?? [];
      const folded = simplified(text);
      entries.forEach(({ tag }, at) => {
        if (!folded.includes(spellings[at])) return;
        for (const against of contradictions(folded, corrected, spellings[at], tag)) {
          const words = against.map(({ start, end, tag = '' }) => ({ word: text.slice(start, end), tag }));
          (found[at] ??= { places: 0, book: book.name, words }).places++;
        }
      });
    }
  }
  return found;
}

/** The corrected words at each occurrence of `word` that they cut otherwise, or give another tag. */
function* contradictions(
  text: string,
  corrected: CorrectedWord[],
  word: string,
  tag?: string,
): Generator<CorrectedWord[]> {
  for (let start = text.indexOf(word); start >= 0; start = text.indexOf(word, start + word.length)) {
    const end = start + word.length;
    const there = corrected.filter((each) => overlap(each, { start, end }));
    const differs = (each: CorrectedWord): boolean =>
      each.start !== start || each.end !== end || Boolean(tag && each.tag && each.tag !== tag);
    if (there.some(differs)) yield there;
  }
}
