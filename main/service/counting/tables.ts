// Each answer as the rows of a spreadsheet, under a row of headings.
import type { TableQuestion } from '../../contract/count-requests.ts';
import { type Distribution, type Item, RATE_BASE, rateOf } from '../../contract/counts.ts';
import type { TaggedWord } from '../../contract/results.ts';
import type { Row } from '../../engine/formats/write/table.ts';
import type { Workspace } from '../../store/workspace.ts';
import { collocates, concordance } from './concordance.ts';
import { chapterTable, dispersion } from './distribution.ts';
import { frequencies, keywords } from './frequencies.ts';
import { otherCuts } from './other-cuts.ts';

type Column<Entry> = [heading: string, cell: (entry: Entry) => Row[number]];

const RATE = `per_${RATE_BASE}`;

const ITEM: Column<Item>[] = [
  ['word', ({ word }) => word],
  ['tag', ({ tag }) => tag],
  ['forms', ({ forms }) => forms.join(' ')],
];

export function tableOf(workspace: Workspace, question: TableQuestion): Row[] {
  switch (question.table) {
    case 'frequencies': {
      const { rows, words } = frequencies(workspace, question);
      return layOut(rows, [...ITEM, ...countAndRate<(typeof rows)[number]>('', words, ({ count }) => count)]);
    }
    case 'keywords': {
      const { rows, words, referenceWords } = keywords(workspace, question);
      type Keyword = (typeof rows)[number];
      return layOut<Keyword>(rows, [
        ...ITEM,
        ...countAndRate<Keyword>('', words, ({ count }) => count),
        ...countAndRate<Keyword>('reference_', referenceWords, ({ referenceCount }) => referenceCount),
        ['log_likelihood', ({ logLikelihood }) => logLikelihood],
        ['log_ratio', ({ logRatio }) => logRatio],
      ]);
    }
    case 'chapterTable':
      return sectionRows(chapterTable(workspace, question));
    case 'dispersion':
      return sectionRows(dispersion(workspace, question));
    case 'concordance':
      return layOut(concordance(workspace, question), [
        ['book', ({ book }) => book],
        ['chapter', ({ chapter }) => chapter],
        ['start', ({ start }) => start],
        ['end', ({ end }) => end],
        ['left', ({ left }) => spaced(left)],
        ['hit', ({ hit }) => spaced(hit)],
        ['right', ({ right }) => spaced(right)],
        ['tags', ({ hit }) => hit.map(({ tag }) => tag).join(' ')],
      ]);
    case 'collocates': {
      const { rows, hits } = collocates(workspace, question);
      return layOut(rows, [
        ['word', ({ word }) => word],
        ['forms', ({ forms }) => forms.join(' ')],
        ['together', ({ together }) => together],
        ['count', ({ count }) => count],
        ['hits', () => hits],
        ['log_dice', ({ logDice }) => logDice],
      ]);
    }
    case 'otherCuts':
      return layOut(otherCuts(workspace, question).rows, [
        ['cut', ({ words }) => words.join(' ')],
        ['count', ({ count }) => count],
      ]);
  }
}

function layOut<Entry>(entries: Entry[], columns: Column<NoInfer<Entry>>[]): Row[] {
  return [columns.map(([heading]) => heading), ...entries.map((entry) => columns.map(([, cell]) => cell(entry)))];
}

function countAndRate<Entry>(prefix: string, words: number, countOf: (entry: Entry) => number): Column<Entry>[] {
  return [
    [`${prefix}count`, countOf],
    [`${prefix}words`, () => words],
    [prefix + RATE, (entry) => rateOf(countOf(entry), words)],
  ];
}

function sectionRows({ terms, rows }: Distribution): Row[] {
  return [
    ['book', 'chapter', 'title', 'start', 'end', 'words', ...terms, ...terms.map((term) => `${term} ${RATE}`)],
    ...rows.map(({ book, chapter, title, start, end, words, counts }) => [
      ...[book, chapter, title, start, end, words],
      ...counts,
      ...counts.map((count) => rateOf(count, words)),
    ]),
  ];
}

function spaced(words: TaggedWord[]): string {
  return words.map(({ word }) => word).join(' ');
}
