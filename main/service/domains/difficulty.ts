// Where in a book the model is least sure: by chapter, and in prose and verse.
import { sum } from 'd3-array';
import type { Checked } from '../../contract/calls/index.ts';
import type { Choice } from '../../contract/calls/parts.ts';
import type { Difficulty, Doubtfulness } from '../../contract/domains.ts';
import { opening } from '../../engine/text/characters.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { startingIn } from '../../engine/text/spans.ts';
import { findVerse } from '../../engine/text/verse.ts';
import type { Workspace } from '../../store/workspace.ts';
import { bookSentences } from '../books/books.ts';
import { listChapters } from '../books/outline.ts';
import { IndexedBook } from '../counts/indexed-book.ts';

type MeasuredSentence = Span & Doubtfulness & { text: string; isVerse: boolean };

const [KEPT_POEMS, OPENING_LENGTH] = [100, 32];

const totalOf = (parts: Doubtfulness[]): Doubtfulness => ({
  words: sum(parts, ({ words }) => words),
  doubt: sum(parts, ({ doubt }) => doubt),
});

/** The book's index must be current. Passages that are left out don't count. */
export function difficultyOf(workspace: Workspace, { bookId, ...choice }: Checked<'difficulty'>): Difficulty {
  const sentences = doubtsBySentence(workspace, bookId, choice);
  const all = listChapters(workspace, bookId);
  const spans = all.flatMap(({ number, ...chapter }) => {
    // A heading may be a couplet too.
    const body = startingIn(sentences, chapter).slice(number > 0 ? 1 : 0);
    return findVerse(body).map((span) => ({ ...span, chapter: number }));
  });
  for (const span of spans) for (const line of startingIn(sentences, span)) line.isVerse = true;
  const byKind = (some: MeasuredSentence[]): Pick<Difficulty, 'prose' | 'verse'> => ({
    prose: totalOf(some.filter(({ isVerse }) => !isVerse)),
    verse: totalOf(some.filter(({ isVerse }) => isVerse)),
  });

  const chapters = all
    .map((chapter) => ({ ...chapter, ...byKind(startingIn(sentences, chapter)) }))
    .filter((chapter) => chapter.prose.words + chapter.verse.words > 0);
  const poems = spans.map((span) => {
    const lines = startingIn(sentences, span);
    return { ...span, ...totalOf(lines), opening: opening(lines.map(({ text }) => text).join(''), OPENING_LENGTH) };
  });
  poems.sort((a, b) => b.doubt / b.words - a.doubt / a.words);
  return { ...byKind(sentences), chapters, poems: poems.slice(0, KEPT_POEMS) };
}

/** A current index has every sentence of its book. */
function doubtsBySentence(workspace: Workspace, bookId: number, choice: Choice): MeasuredSentence[] {
  const { text: tagged, confidences } = new IndexedBook(workspace, bookId, choice);
  const { types, typeIds, firstWords } = tagged;
  const measured: MeasuredSentence[] = [];
  let number = 0;
  for (const { start, end, text, excluded } of bookSentences(workspace, bookId)) {
    const sentence = { start, end, text, words: 0, doubt: 0, isVerse: false };
    for (let at = firstWords[number], to = firstWords[++number]; at < to; at++) {
      if (types[typeIds[at]].punctuation) continue;
      sentence.words++;
      sentence.doubt += 1 - confidences[2 * at];
    }
    if (!excluded) measured.push(sentence);
  }
  return measured;
}
