// How the words of a list are spread over a text: by chapter, or over even slices for a dispersion plot.
import type { Question } from '../../contract/calls/counts.ts';
import type { Distribution, Section } from '../../contract/counts.ts';
import { countWords, narrowed, type TextStretch } from '../../engine/counting/stretches.ts';
import type { TaggedText } from '../../engine/counting/tagged-text.ts';
import type { Term } from '../../engine/counting/terms.ts';
import type { Vocabulary } from '../../engine/counting/vocabulary.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Chapter, listChapters, type Span } from '../books/outline.ts';
import { type BookStretch, CountedCorpus, pieceAt } from './corpus.ts';

/** About one for every two pixels of a plot. */
const SLICES = 400;

export function chapterTable(workspace: Workspace, { list, ...scope }: Question<'chapterTable'>): Distribution {
  const { rows, ...table } = distribution(
    workspace,
    new CountedCorpus(workspace, scope),
    list,
    (_, chapters) => chapters,
  );
  return { ...table, rows: joinChapters(rows).filter(({ words }) => words > 0) };
}

/** A slice holds the sentences that start in it. */
export function dispersion(workspace: Workspace, { list, ...scope }: Question<'dispersion'>): Distribution {
  const corpus = new CountedCorpus(workspace, scope);
  const length = Math.ceil(corpus.sum(({ start, end }) => end - start) / SLICES);
  return distribution(workspace, corpus, list, ({ start, end }) =>
    Array.from({ length: Math.ceil((end - start) / length) }, (_, at) => ({
      start: start + at * length,
      end: start + (at + 1) * length,
    })),
  );
}

function distribution(
  workspace: Workspace,
  corpus: CountedCorpus,
  list: string,
  divide: (stretch: BookStretch, chapters: Chapter[]) => Span[],
): Distribution {
  const terms = corpus.parseList(list);
  const countIn = termCounter([...terms.values()], corpus.vocabulary);
  const chaptersOf = new Map<number, Chapter[]>();
  const rows = corpus.stretches.flatMap((stretch) => {
    const { id: bookId, name: book } = stretch.book;
    const chapters = chaptersOf.get(bookId) ?? listChapters(workspace, bookId);
    chaptersOf.set(bookId, chapters);
    return divide(stretch, chapters)
      .map(({ start, end }) => ({ start: Math.max(start, stretch.start), end: Math.min(end, stretch.end) }))
      .filter(({ start, end }) => start < end)
      .map((span): Section => {
        const { number: chapter, title } = pieceAt(chapters, span.start);
        const part = narrowed(stretch, span);
        return { ...span, bookId, book, chapter, title, words: countWords(part), counts: countIn(part) };
      });
  });
  const totals = [...terms].map((_, column) => rows.reduce((sum, { counts }) => sum + counts[column], 0));
  return { words: corpus.countWords(), terms: [...terms.keys()], totals, rows };
}

/** Counts the words of a stretch that each term finds, in one pass for them all. */
function termCounter(terms: Term[], vocabulary: Vocabulary): (stretch: TextStretch) => number[] {
  const passed = new Map<TaggedText, (number[] | undefined)[]>();
  function columnsOf({ types }: TaggedText): (number[] | undefined)[] {
    const columns = types.map((): number[] | undefined => undefined);
    const ids = [...types.keys()];
    const isNamed = vocabulary.testOf({ words: terms.flatMap(({ words = [] }) => words) });
    const named = ids.filter((id) => isNamed(types[id]));
    terms.forEach((term, column) => {
      const test = vocabulary.testOf(term);
      for (const id of term.words && !term.negated ? named : ids)
        if (test(types[id])) (columns[id] ??= []).push(column);
    });
    return columns;
  }
  return ({ text, runs }) => {
    const columns = passed.get(text) ?? columnsOf(text);
    passed.set(text, columns);
    const counts = terms.map(() => 0);
    for (let run = 0; run < runs.from.length; run++) {
      for (let at = runs.from[run]; at < runs.to[run]; at++) {
        const found = columns[text.typeIds[at]];
        if (found) for (const column of found) counts[column]++;
      }
    }
    return counts;
  };
}

/** An excluded passage parts a chapter into several sections. */
function joinChapters(sections: Section[]): Section[] {
  const joined: Section[] = [];
  for (const section of sections) {
    const last = joined.at(-1);
    if (last?.bookId === section.bookId && last.chapter === section.chapter) {
      last.end = section.end;
      last.words += section.words;
      last.counts = last.counts.map((count, column) => count + section.counts[column]);
    } else joined.push(section);
  }
  return joined;
}
