// A user's dictionary: Jianjin's own lines, jieba's, a plain list of words, or a table in CSV or XLSX.
import { correctionProblems, entryFaults } from '../errors/corrections.ts';
import type { Wording } from '../errors/problem.ts';
import { simplified } from '../text/script.ts';
import type { DictionaryEntry } from '../text/tokens.ts';
import { MAX_DICTIONARY_BYTES, MAX_ENTRY_LENGTH, MEGABYTE } from './limits.ts';
import { type Columns, tableOf } from './read/dictionary-rows.ts';

export interface ParsedDictionary {
  /** In the file's order, each word once. */
  entries: DictionaryEntry[];
  /** The lines that gave no entry, and why. */
  faults: { line: number; fault: Wording }[];
  /** Unless it is a workbook. */
  encoding?: string;
}

/** The model whose tags the entries must use. */
export interface TagSet {
  name: string;
  tags: string[];
}

export type Outcome = { entry: DictionaryEntry; fault?: undefined } | { entry?: undefined; fault: Wording };

const FREQUENCY = /^\d[\d,.]*(e\+?\d+)?$/i;
const FORCE = /^(forced?|[强強]制)$/i;
const YES = /^(forced?|[强強]制|true|yes|y|x|1|是|真|[√✓✔])$/i;
const NO = /^(soft|false|no|n|0|否|假|-)?$/i;
const BIT = /^[01]$/;
const TOTAL = /^((grand )?totals?|sum|[合总總共][计計]|[总總][数數])[:：]?$/i;
/** jieba divides some of PKU's tags further. */
const JIEBA_TAGS: [finer: RegExp, tag: string][] = [
  [/^nr(t|fg)$/, 'nr'],
  [/^u[dgjlvz]$/, 'u'],
  [/^v[iq]$/, 'v'],
  [/^r[rz]$/, 'r'],
  [/^mq$/, 'm'],
  [/^df$/, 'd'],
  [/^eng$/, 'nx'],
];

export function parseDictionary(bytes: Uint8Array, name: string, model: TagSet, chosen?: string): ParsedDictionary {
  if (bytes.length > MAX_DICTIONARY_BYTES)
    throw correctionProblems.dictionaryTooLarge(name, MAX_DICTIONARY_BYTES / MEGABYTE);
  const { columns, rows, encoding } = tableOf(bytes, name, chosen);
  const firstColumn = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const frequencyColumns = new Set(
    rows.flatMap(({ cells }) =>
      cells.flatMap((cell, at) => (isNumber(cell) && !BIT.test(cell) ? [at - firstColumn] : [])),
    ),
  );

  function outcomeOf(cells: string[]): Outcome {
    if (encoding && cells.join().includes('\ufffd')) return { fault: entryFaults.undecodable(encoding) };
    if (columns) return underHeader(cells, columns, model);
    const own = cells.slice(firstColumn);
    return own.length === 1 ? jiebaLine(own[0], model) : withoutHeader(own, frequencyColumns, model);
  }

  const found = new Map<string, { entry: DictionaryEntry; line: number }>();
  const faults: ParsedDictionary['faults'] = [];
  for (const { line, cells } of rows) {
    const { entry, fault } = outcomeOf(cells);
    if (!entry) {
      faults.push({ line, fault });
      continue;
    }
    if (line === rows.at(-1)?.line && TOTAL.test(entry.word) && !entry.tag && cells.some(isNumber)) {
      faults.push({ line, fault: entryFaults.looksLikeTotal(entry.word) });
      continue;
    }
    const spelling = simplified(entry.word);
    const first = found.get(spelling) ?? { entry, line };
    if (entry.tag && first.entry.tag && entry.tag !== first.entry.tag) {
      faults.push({ line, fault: entryFaults.secondTag(entry.word, first.line) });
    } else {
      found.set(spelling, { ...first, entry: { ...entry, ...first.entry, force: entry.force || first.entry.force } });
    }
  }
  return { entries: Array.from(found.values(), ({ entry }) => entry), faults, encoding };
}

/** An entry from its parts, however it came, with the tag as the model spells it. */
export function checkEntry({ word, tag: given, force }: DictionaryEntry, model: TagSet): Outcome {
  if (!word) return { fault: entryFaults.noWord() };
  if (word.length > MAX_ENTRY_LENGTH) return { fault: entryFaults.tooLong(MAX_ENTRY_LENGTH) };
  if (/\p{Script=Han} \p{Script=Han}|\p{Script=Han}[,;|、]|[，；]\w*$/u.test(word))
    return { fault: entryFaults.notOneWord(word) };
  if (!given) return { entry: { word, force } };
  const plain = given.normalize('NFKC').replace(/\.$/, '');
  const spellings = [given, plain.toLowerCase(), plain.toUpperCase()];
  const coarser = JIEBA_TAGS.find(([finer]) => finer.test(plain))?.[1];
  const tag = [...spellings, coarser].find((each) => each && model.tags.includes(each));
  return tag ? { entry: { word, tag, force } } : { fault: entryFaults.unknownTag(given, model.name) };
}

function underHeader(cells: string[], columns: Columns, model: TagSet): Outcome {
  const [word = '', tag, force = ''] = [cells[columns.word], cells[columns.tag], cells[columns.force]];
  if (!YES.test(force) && !NO.test(force)) return { fault: entryFaults.strayCell(force) };
  return checkEntry({ word, tag, force: YES.test(force) }, model);
}

/** The third cell may say yes or no to `force`. A 0 or 1 there or beyond is a frequency only among other numbers. */
function withoutHeader(cells: string[], frequencyColumns: Set<number>, model: TagSet): Outcome {
  const bit = cells.find((cell, at) => at >= 2 && BIT.test(cell) && !frequencyColumns.has(at));
  if (bit) return { fault: entryFaults.forceOrFrequency(bit) };
  const [, , third = ''] = cells;
  // A single letter is no answer here: y, x and n are tags too.
  if (/^[a-z]?$/i.test(third) || isNumber(third)) return inOrder(cells, model);
  return inOrder(cells.with(2, YES.test(third) ? 'force' : third.replace(NO, '')), model);
}

/** The word, then any of a frequency, a tag and `force`. */
function inOrder([word, ...cells]: string[], model: TagSet): Outcome {
  const [tag, stray] = cells.filter((cell) => cell && !isNumber(cell) && !FORCE.test(cell));
  if (stray) return { fault: entryFaults.strayCell(stray) };
  if (cells.includes('0')) return { fault: entryFaults.neverAWord(word) };
  return checkEntry({ word, tag, force: cells.some((cell) => FORCE.test(cell)) }, model);
}

/** The same between spaces. The word may hold spaces too, but not after a Chinese character. */
function jiebaLine(line: string, model: TagSet): Outcome {
  const parts = line.split(' ');
  const endsWord = (part: string, at: number): boolean =>
    at > 0 && (/\p{Script=Han}$/u.test(parts[at - 1]) || /^(\d+|[a-z]+)$/.test(part) || model.tags.includes(part));
  const length = parts.some(endsWord) ? parts.findIndex(endsWord) : parts.length;
  const rest = parts.slice(length);
  if (rest.some((part) => /\p{Script=Han}/u.test(part) && !FORCE.test(part)))
    return { fault: entryFaults.notOneWord(line) };
  return inOrder([parts.slice(0, length).join(' '), ...rest], model);
}

function isNumber(cell: string): boolean {
  return FREQUENCY.test(cell.normalize('NFKC'));
}
