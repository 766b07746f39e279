// Where in a book the model is least sure: by chapter, and in prose and verse.
import { sum } from 'd3-array';
import type { Checked } from '../../contract/calls/index.ts';
import type { Difficulty, Doubtfulness } from '../../contract/domains.ts';
import { opening } from '../../engine/text/characters.ts';
import { covers, startingIn } from '../../engine/text/spans.ts';
import { findVerse } from '../../engine/text/verse.ts';
import { hasContent } from '../../engine/text/view.ts';
import type { Workspace } from '../../store/workspace.ts';
import { listChapters } from '../books/outline.ts';
import { indexedSentences } from '../counts/indexing.ts';

const [KEPT_POEMS, OPENING_LENGTH] = [100, 32];

const totalOf = (parts: Doubtfulness[]): Doubtfulness => ({
  words: sum(parts, ({ words }) => words),
  doubt: sum(parts, ({ doubt }) => doubt),
});

/** The book's index must be current. Passages that are left out don't count. */
export function difficultyOf(workspace: Workspace, { bookId, ...choice }: Checked<'difficulty'>): Difficulty {
  const sentences = Array.from(
    indexedSentences(workspace, bookId, choice),
    ({ start, end, text, excluded, tokens }) => {
      const words = tokens.filter(({ word }) => hasContent(word));
      return { start, end, text, excluded, words: words.length, doubt: sum(words, ({ confidence }) => 1 - confidence) };
    },
  ).filter(({ excluded }) => !excluded);
  const all = listChapters(workspace, bookId);
  const spans = all.flatMap(({ number, ...chapter }) => {
    // A heading may be a couplet too.
    const body = startingIn(sentences, chapter).slice(number > 0 ? 1 : 0);
    return findVerse(body).map((span) => ({ ...span, chapter: number }));
  });
  const byKind = (some: typeof sentences): Pick<Difficulty, 'prose' | 'verse'> => ({
    prose: totalOf(some.filter(({ start }) => !covers(spans, start))),
    verse: totalOf(some.filter(({ start }) => covers(spans, start))),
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
