// A word or character a line, with its labels in columns: the vertical format, CoNLL's and a spreadsheet's.
import { DomUtils, parseDocument } from 'htmlparser2';
import { corpusProblems } from '../../errors/corpora.ts';
import { isTagName } from '../../text/tag-names.ts';
import { columnsOf, hasHan, headingOf, HEADINGS, shareOf } from '../read/cells.ts';
import { type CorpusFile, type CorpusReader, MARKUP_LINE, type ReadWord, runningText, wordsIn } from './reader.ts';
import { isRoleLabel } from './roles.ts';

interface Layout {
  header?: { text: string; index: number };
  word: number;
  tag?: number;
  /** Columns whose cells change from one sentence to the next. */
  sentence: number[];
}

const SENTENCE_HEADING = /^(document|sent(ence)?(id|no|number)?|句子?(序|编|編)?[号號]|句子)$/;
const SENTENCE_MARKUP = /^<\/?(s|p|doc|text|head)\b/i;
/** # may be a word too, with its labels after it. */
const COMMENT = /^(#(?!.*\t|( [\w-]{1,6}){1,2}$)|-DOCSTART-)/;
/** Titles may stand above a header. */
const HEADER_LINES = 10;

export const rowReader: CorpusReader = {
  recognises: (file) => Boolean(headedLayout(file)) || shareOf(sampleRows(file), holdsOneWord) > 0.6,
  read(file) {
    const { lines, name } = file;
    const { header, ...columns } = headedLayout(file) ?? guessedLayout(file);
    const isMarkedUp = lines.some((text) => SENTENCE_MARKUP.test(text));
    const sentences: ReadWord[][] = [[]];
    let sentenceKey = '';
    for (const [index, text] of lines.entries()) {
      const [trimmed, line] = [text.trim(), index + 1];
      if (header && (index <= header.index || text === header.text)) continue;
      if (columns.sentence.length === 0 && (!trimmed || SENTENCE_MARKUP.test(trimmed))) sentences.push([]);
      if (!trimmed || (!header && (MARKUP_LINE.test(trimmed) || COMMENT.test(trimmed)))) continue;

      const cells = cellsOf(text);
      const [form, tag = ''] = [cells[columns.word], cells[columns.tag ?? -1]];
      if (!form || (!header && wordCount(cells) > 1)) throw corpusProblems.corpusBadRow(`${name}:${line}`);
      const key = columns.sentence.map((at) => cells[at]).join();
      if (key !== sentenceKey && columns.sentence.every((at) => cells[at])) {
        sentences.push([]);
        sentenceKey = key;
      }
      sentences[sentences.length - 1].push(
        ...wordsIn(isMarkedUp ? unescaped(form) : form, tag === '_' ? '' : tag, line),
      );
    }
    return sentences.length > 1 ? sentences : runningText(sentences[0], name);
  },
};

function cellsOf(line: string): string[] {
  return line.includes('\t') ? line.split('\t').map((cell) => cell.trim()) : line.trim().split(/\s+/);
}

function sampleRows({ sample }: CorpusFile): string[][] {
  return sample.filter((line) => !COMMENT.test(line)).map(cellsOf);
}

const isLabel = (cell: string): boolean => /^[A-Za-z][\w$+=-]*$/.test(cell) || isTagName(cell);

/** A lemma repeats its word. */
function wordCount([first, ...others]: string[]): number {
  return new Set(
    [first, ...others.filter((cell) => !isLabel(cell))].flatMap((cell) => cell.split(/\s+/)).filter(hasHan),
  ).size;
}

function holdsOneWord(cells: string[]): boolean {
  const isTaggedInline = cells.some((cell) => /\p{Script=Han}[_/][A-Za-z]/u.test(cell));
  return (
    !isTaggedInline && wordCount(cells) <= 1 && cells.length > 1 && cells.some((cell) => isLabel(cell) || cell === '_')
  );
}

function headedLayout({ lines, column }: CorpusFile): Layout | undefined {
  for (const [index, text] of lines.slice(0, HEADER_LINES).entries()) {
    const headings = cellsOf(text).map(headingOf);
    const word = headings.findIndex((heading) => HEADINGS.word.test(heading));
    const [xpos, upos] = [headings.findIndex((heading) => HEADINGS.tag.test(heading)), headings.indexOf('upos')];
    const tag = (column === 'upos' ? [upos, xpos] : [xpos, upos]).find((at) => at >= 0);
    const sentence = headings.flatMap((heading, at) => (SENTENCE_HEADING.test(heading) ? [at] : []));
    const isHeader = word >= 0 && (tag !== undefined || sentence.length > 0);
    // A sentence may speak of 词语 and 词性 too.
    if (isHeader && (text.includes('\t') || headings.length <= 3))
      return { header: { text, index }, word, tag, sentence };
  }
  return undefined;
}

/** The words are the first Chinese column. Of the labels beside it, a character's place in its word comes first. */
function guessedLayout(file: CorpusFile): Layout {
  const rows = sampleRows(file);
  const columns = columnsOf(rows);
  const word = Math.max(
    0,
    columns.findIndex((cells) => shareOf(cells, hasHan) > 0.25),
  );
  const holdsLabels = (at: number): boolean => at !== word && shareOf(columns[at], isLabel) > 0.5;
  // Ids stand before the words, so labels there count only where nothing follows.
  const labelled = [...columns.keys()].filter((at) => (at > word || word === columns.length - 1) && holdsLabels(at));
  const isSpelt = shareOf(columns[word], (cell) => [...cell].length === 1) > 0.9;
  const roles = labelled.find((at) => isSpelt && shareOf(columns[at], isRoleLabel) > 0.9);
  // The vertical export has the tag and then UPOS, which is X beside a missing tag.
  const isUntagged = shareOf(columns[word + 1] ?? [], (cell) => cell === '_') === 1 && columns.length === 3;
  const tag = isUntagged ? undefined : (roles ?? labelled[file.column === 'upos' && labelled.length > 1 ? 1 : 0]);
  return { word, tag, sentence: [] };
}

function unescaped(form: string): string {
  return form.includes('&') ? DomUtils.textContent(parseDocument(form, { xmlMode: true })) : form;
}
