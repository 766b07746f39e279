// A table as a file. Every row says what made it, so a CSV file needs no second file and tables can be stacked.
import type { TableQuestion, Text } from '../../contract/calls/counts.ts';
import { type ConcordanceLine, type Distribution, type Item, rateOf } from '../../contract/counts.ts';
import type { TaggedWord } from '../../contract/results.ts';
import { groupsIn, termForGroup } from '../../engine/counting/terms.ts';
import { NONE, provenanceAttributes, WORKSPACE } from '../../engine/formats/provenance.ts';
import { writeFiles } from '../../engine/formats/write/files.ts';
import { csvOf, type Sheet, xlsxOf } from '../../engine/formats/write/sheets.ts';
import type { TableRow } from '../../engine/formats/write/table.ts';
import { selectGroups } from '../../store/word-groups.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { bookProvenance } from '../export/method.ts';
import { labelledLines } from '../hits/labelled-lines.ts';
import { selectionColumns, tallyRows } from '../hits/table-export.ts';
import { findModel } from '../models/models.ts';
import { styleTableOf } from '../style/tables.ts';
import { collocates } from './collocates.ts';
import { concordance } from './concordance.ts';
import { CountedCorpus } from './corpus.ts';
import { chapterTable, dispersion } from './distribution.ts';
import { frequencies, keywords } from './frequencies.ts';
import { otherCuts } from './other-cuts.ts';
import { findText, underTodaysHeadings } from './subcorpora.ts';
import { type ExportColumn, layOut, RATE } from './table-layout.ts';

const SHORT_CHECKSUM = 12;
const ASKED = ['search', 'order', 'reach', 'side', 'unit', 'only', 'n', 'window', 'chapters', 'commonest', 'kind'];

/** The file is made before anything is awaited, so that it can be abandoned. */
export async function exportTable(
  workspace: Workspace,
  question: TableQuestion,
  format: 'csv' | 'xlsx',
  findPath: () => string | Promise<string>,
): Promise<void> {
  const sheets = workspace.read(() => sheetsOf(workspace, question));
  const content = format === 'csv' ? [csvOf(sheets[0].rows)] : xlsxOf(sheets);
  await writeFiles([{ path: await findPath(), content }], { overwrite: true, inputs: [] });
}

/** The table, then the whole question and each book's record. */
function sheetsOf(workspace: Workspace, question: TableQuestion): Sheet[] {
  const [headings, ...rows] = tableOf(workspace, question);
  const texts = {
    text: 'texts' in question ? question.texts : [question.text],
    ...(question.table === 'keywords' && { reference: [question.reference] }),
  };
  const parts = Object.values(texts).flatMap((some) => some.flatMap((text) => findText(workspace, text).parts));
  const bookIds = new Set(parts.map(({ bookId }) => bookId));
  const model = findModel(workspace, question.model);
  const records = [...bookIds].map((id) => bookProvenance(workspace, id, { model, domain: question.domain }));
  const described = Object.fromEntries(
    Object.entries(texts).map(([key, some]) => [key, some.map((text) => describe(workspace, text)).join(' | ')]),
  );
  const digest = records[0].dictionary_sha256;
  const origin = {
    ...asked(workspace, question),
    ...described,
    model: withChecksum(model.name, model.checksum),
    domain: question.domain,
    dictionary: digest === NONE ? NONE : withChecksum(WORKSPACE, digest),
    corrections: records.reduce((sum, { corrections }) => sum + corrections, 0),
    script: question.eitherScript ? 'either' : 'as written',
    keep_to: question.keepTo ?? 'all',
  };
  const about = [
    ...Object.entries({ ...question, ...described, ...selectionColumns(workspace, question) })
      .filter(([, value]) => value !== undefined && typeof value !== 'object')
      .map(([key, value]) => [key, String(value)]),
    ...selectGroups(workspace.reader).map(({ name, words }) => ['group', name, ...words]),
    ...records.flatMap((record) => [[], ...provenanceAttributes(record)]),
  ];
  const cells = Object.values(origin);
  return [
    { name: 'Table', rows: [[...headings, ...Object.keys(origin)], ...rows.map((row) => [...row, ...cells])] },
    { name: 'About', rows: about },
  ];
}

/** What was asked, as far as the headings don't say, with the words of any groups that it names. */
function asked(workspace: Workspace, question: TableQuestion): Record<string, string | number> {
  const fields = Object.entries(question).filter(([key]) => ASKED.includes(key));
  if ('texts' in question) return Object.fromEntries(fields);
  const list = ('only' in question && question.only) || ('list' in question && question.list) || '';
  const corpus = new CountedCorpus(workspace, question, 'reference' in question ? question.reference : undefined);
  const searched = ('search' in question && corpus.parseSearch(question.search).pattern.terms) || [];
  const named = new Set([...searched, ...corpus.parseList(list).values()].flatMap(groupsIn));
  const groups = selectGroups(workspace.reader).filter(({ name }) => named.has(name));
  const spelledOut = groups.map(({ name, words }) => `${termForGroup(name)} = ${words.join(' ')}`).join('; ');
  return { ...Object.fromEntries(fields), ...selectionColumns(workspace, question), groups: spelledOut };
}

function withChecksum(name: string, checksum: string): string {
  return `${name} (SHA-256 ${checksum.slice(0, SHORT_CHECKSUM)})`;
}

function describe(workspace: Workspace, text: Text): string {
  const { name, parts } = findText(workspace, text);
  const listed = parts.map((part) => {
    const { bookId, chapters, span, partial } = underTodaysHeadings(workspace, part);
    const { name: book } = findBook(workspace, bookId);
    const extent = partial && span ? ` (code points ${span.start}-${span.end})` : '';
    return chapters ? `${book} ${chapters.first}–${chapters.last}${extent}` : book;
  });
  return 'bookId' in text ? name : `${name}: ${listed.join('; ')}`;
}

const ITEM: ExportColumn<Item>[] = [
  ['word', ({ word }) => word],
  ['tag', ({ tag }) => tag],
  ['forms', ({ forms }) => forms.join(' ')],
];

const LINE: ExportColumn<ConcordanceLine>[] = [
  ['book', ({ book }) => book],
  ['chapter', ({ chapter }) => chapter],
  ['start', ({ start }) => start],
  ['end', ({ end }) => end],
  ['left', ({ left }) => spaced(left)],
  ['hit', ({ hit }) => spaced(hit)],
  ['right', ({ right }) => spaced(right)],
  ['tags', ({ hit }) => hit.map(({ tag }) => tag).join(' ')],
];

const LABELLED_LINE: ExportColumn<ConcordanceLine>[] = [...LINE, ['label', ({ label = '' }) => label]];

function tableOf(workspace: Workspace, question: TableQuestion): TableRow[] {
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
      return layOut(concordance(workspace, question), question.labelSetId ? LABELLED_LINE : LINE);
    case 'labelledLines':
      return layOut(labelledLines(workspace, question), LABELLED_LINE);
    case 'tally':
      return tallyRows(workspace, question);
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
    default:
      return styleTableOf(workspace, question);
  }
}

function countAndRate<Entry>(prefix: string, words: number, countOf: (entry: Entry) => number): ExportColumn<Entry>[] {
  return [
    [`${prefix}count`, countOf],
    [`${prefix}words`, () => words],
    [prefix + RATE, (entry) => rateOf(countOf(entry), words)],
  ];
}

function sectionRows({ terms, rows }: Distribution): TableRow[] {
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
