// Which sheets, rows and columns of a dictionary's file hold what: a guess, which the user may change.
import { isTagName, tagMeant, tagNamed } from '../../text/tag-names.ts';
import { columnsOf, hasHan, headingOf, HEADINGS, shareOf, type SheetRow, spreadSample } from '../read/cells.ts';
import type { ListSheet } from './sheets.ts';
import { BIT, FORCE, isAnswer, isNumber, isPinyinOf } from './values.ts';

/** Until the user says what an `unclear` column is, a row is a bad one if it has anything there but a tag or `force`. */
export type ColumnRole = 'word' | 'tag' | 'force' | 'ignored' | 'unclear';

export interface SheetColumn {
  role: ColumnRole;
  /** For the words of this column that have none of their own. */
  tag?: string;
}

export interface SheetLayout {
  used: boolean;
  /** The line of the first words. Titles and the header stand above it. */
  firstLine: number;
  columns: SheetColumn[];
}

const NAMES =
  /^((.{0,4}(名[称稱]|[术術][语語]|[词詞][语語条條汇彙目形表]|名[单單字]))|[别別][名称稱]|[称稱][呼谓謂]|[关關][键鍵][词詞]|[新生][词詞]|(\w*names?|alias(es)?|keywords?|headwords?|lemma))$/;
const FORCING = /^(forced?|.{0,2}[强強]制(切分|分[词詞]|成[词詞])?)$/;
const NUMBERING =
  /^(id|no|index|rank|freq(uency)?|counts?|weight|[序编編][号號]|[词詞][频頻]|[频頻][次率数數]|(出[现現])?次[数數]|[权權]重)$/;
const NOTES =
  /^(notes?|comments?|about|readme|meaning|definition|source|pinyin|[备備][注註]|.{0,2}[说說]明|[释釋][义義]|[注註][释釋]|出[处處]|[来來]源|拼音|例句)$/;
/** Headings that nobody would list as words, and any with a colon or in square brackets. */
const NO_ENTRY =
  /^(words?|terms?|[词詞][语語条條表]|[人地]名|(人物|角色|地[点點]|[机機][构構]|[组組][织織])名[称稱单單]?)$|[:：】\]]$/i;
/** Titles may stand above a header. */
const [HEADER_ROWS, TITLE_ROWS] = [50, 3];

export function guessLayouts(sheets: ListSheet[], tags: string[]): SheetLayout[] {
  const layouts = sheets.map((sheet) => guessLayout(sheet, tags));
  return layouts.some(({ used }) => used) ? layouts : layouts.map((each, at) => ({ ...each, used: at === 0 }));
}

/** What a column with this heading holds, if the heading says. */
export function roleOfHeading(cell: string): ColumnRole | undefined {
  const heading = headingOf(cell);
  if (HEADINGS.tag.test(heading)) return 'tag';
  if (FORCING.test(heading)) return 'force';
  if (NUMBERING.test(heading) || NOTES.test(heading)) return 'ignored';
  return HEADINGS.word.test(heading) || NAMES.test(heading) || isTagName(heading) ? 'word' : undefined;
}

function guessLayout({ name, kind, rows }: ListSheet, tags: string[]): SheetLayout {
  const at = kind === 'rime' ? -1 : headerIndex(rows.slice(0, HEADER_ROWS), kind, tags);
  const header = at >= 0 ? rows[at].cells : undefined;
  const body = rows.slice(at + 1).map(({ cells }) => cells);
  const filled = columnsOf([header?.map(() => '') ?? [], ...body]).map(spreadSample);
  const words = wordColumns(header ?? [], filled, tags);

  function columnAt(column: number): SheetColumn {
    const heading = header?.[column] ?? '';
    if (words.includes(column))
      return { role: 'word', tag: tagNamed(headingOf(heading), tags) ?? tagNamed(headingOf(name), tags) };
    if (!header) return { role: kind === 'rime' ? 'ignored' : roleOfCells(column, words[0], body, tags) };
    const said = roleOfHeading(heading);
    if (said && said !== 'word') return { role: said };
    const hasTags = header.some((cell) => roleOfHeading(cell) === 'tag');
    return { role: !hasTags && holdsTags(filled[column], tags) ? 'tag' : 'ignored' };
  }

  const isWordlike = (cell: string): boolean => !/[，。：；]/.test(cell);
  return {
    used: !NOTES.test(headingOf(name)) && words.some((column) => shareOf(filled[column], isWordlike) > 0.5),
    firstLine: rows[at + 1]?.line ?? (rows[at]?.line ?? 0) + 1,
    columns: filled.map((_, column) => columnAt(column)),
  };
}

const isWordHeading = (cell: string): boolean => HEADINGS.word.test(headingOf(cell));
/** One that a row of words is unlikely to hold. */
export const isSureHeading = (cell: string): boolean => !FORCE.test(cell) && (roleOfHeading(cell) ?? 'word') !== 'word';
const isTag = (cell: string, tags: string[]): boolean => tagMeant(cell, tags) !== undefined;
const holdsTags = (cells: string[], tags: string[]): boolean => shareOf(cells, (cell) => isTag(cell, tags)) > 0.5;
const isChinese = (cell: string, tags: string[]): boolean => hasHan(cell) && !isAnswer(cell) && !isTag(cell, tags);

/** 词语 and 人名 are words too, so a row that holds nothing surer is a header only at the top, or below titles. */
function headerIndex(rows: SheetRow[], kind: ListSheet['kind'], tags: string[]): number {
  const split = rows.map(({ cells }) => (cells.length === 1 ? cells[0].split(' ') : cells));
  const surest = split.findIndex((cells) => cells.some(isWordHeading) && cells.some(isSureHeading));
  if (surest >= 0) return surest;
  const widths = split.map((cells) => cells.filter(Boolean).length);
  return split.slice(0, TITLE_ROWS + 1).findLastIndex((cells, at) => {
    const isWidest = widths.slice(0, at).every((width) => width < widths[at]);
    if (kind === 'lines' && mayBeEntry(rows[at].cells)) return false;
    return isWidest && isHeader(cells, columnsOf(rows.slice(at + 1).map((row) => row.cells)), tags);
  });
}

/** Without columns, 组织 or 角色 at the top of a list is its first word. */
function mayBeEntry(cells: string[]): boolean {
  const [first, ...others] = cells.filter(Boolean);
  return others.length === 0 && !NO_ENTRY.test(first) && !first.split(' ').slice(1).some(isSureHeading);
}

function isHeader(cells: string[], below: string[][], tags: string[]): boolean {
  const isValue = (cell: string, at: number): boolean =>
    roleOfHeading(cell)
      ? isTagName(cell) && holdsTags(below[at] ?? [], tags)
      : isNumber(cell) || /^\w{1,3}$/.test(cell);
  if (cells.some(isValue)) return false;
  const [first, ...others] = cells.filter(Boolean);
  const isForcedWord =
    !isWordHeading(first) &&
    others.some((cell) => FORCE.test(cell)) &&
    others.every((cell) => FORCE.test(cell) || isTagName(cell)) &&
    !below.flat().some((cell) => isAnswer(cell) && !FORCE.test(cell));
  if (roleOfHeading(first) === 'word') return !isForcedWord;
  // An unfamiliar heading gives itself away above numbers.
  const headsNumbers = (cell: string, at: number): boolean =>
    cell !== '' && !isAnswer(cell) && !isTag(cell, tags) && shareOf(below[at] ?? [], isNumber) === 1;
  return others.length > 0 && (cells.some(isSureHeading) || cells.some(headsNumbers));
}

/** Those headed 词语; or else those headed 人名 and the like; or else the first Chinese one, or the first at all. */
function wordColumns(header: string[], filled: string[][], tags: string[]): number[] {
  const headed = (passes: (cell: string) => boolean): number[] =>
    [...filled.keys()].filter((at) => passes(header[at] ?? ''));
  const open = headed((cell) => !roleOfHeading(cell)).filter((at) => filled[at].length > 0);
  const choices = [
    headed(isWordHeading),
    headed((cell) => roleOfHeading(cell) === 'word'),
    open.filter((at) => shareOf(filled[at], (cell) => isChinese(cell, tags)) > 0.25).slice(0, 1),
    header.length > 0 ? [] : open.slice(0, 1).filter((at) => at === 0 || !holdsTags(filled[at], tags)),
  ];
  return choices.find(({ length }) => length > 0) ?? [];
}

/** Without a header. A column of tags may also hold frequencies and `force`, since a line needn't have every part. */
function roleOfCells(column: number, word: number, rows: string[][], tags: string[]): ColumnRole {
  const rowsWith = (at: number): string[][] => rows.filter((cells) => cells[at]);
  const isPinyin = (at: number): boolean =>
    shareOf(spreadSample(rowsWith(at)), (row) => isPinyinOf(row[word] ?? '', row[at]) && !tags.includes(row[at])) > 0.5;
  const cells = rowsWith(column).map((row) => row[column]);
  if (cells.length === 0 || isPinyin(column)) return 'ignored';
  if (cells.every(isAnswer)) return 'force';
  const numbers = cells.filter(isNumber);
  if (column > word + 1 && shareOf(numbers, (cell) => BIT.test(cell)) === 1 && !isPinyin(column - 1)) return 'unclear';
  if (numbers.length === cells.length) return 'ignored';
  const sample = spreadSample(cells);
  if (column < word) return holdsTags(sample, tags) ? 'tag' : 'ignored';
  if (shareOf(sample, (cell) => isChinese(cell, tags)) <= 0.5) return 'tag';
  // Chinese right beside the words may be more words. Further on, it is a note.
  return column === word + 1 ? 'unclear' : 'ignored';
}
