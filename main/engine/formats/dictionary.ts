// A user's dictionary: Jianjin's own lines, another program's, a plain list of words, or tables in CSV or XLSX.
import { correctionProblems, entryFaults } from '../errors/corrections.ts';
import type { Wording } from '../errors/problem.ts';
import type { OnProgress } from '../progress.ts';
import { simplified } from '../text/script.ts';
import type { DictionaryEntry } from '../text/tokens.ts';
import { entriesInCells, entryInLine, type Outcome, type TagSet } from './dictionaries/entries.ts';
import { guessLayouts, isSureHeading, type SheetLayout } from './dictionaries/layout.ts';
import { type ListSheet, sheetsOf } from './dictionaries/sheets.ts';
import { MAX_DICTIONARY_BYTES, MEGABYTE } from './limits.ts';

export interface DictionaryReading {
  encoding?: string;
  /** One for each sheet, in the place of the guesses. */
  layouts?: SheetLayout[];
  onProgress?: OnProgress;
}

export interface LineFault {
  /** Empty but in a workbook. */
  sheet: string;
  line: number;
  fault: Wording;
}

export interface ParsedDictionary {
  /** In the file's order, each word once. */
  entries: DictionaryEntry[];
  /** The lines that gave no entry, and why. */
  faults: LineFault[];
  sheets: (ListSheet & { layout: SheetLayout })[];
  /** Unless it is a workbook. */
  encoding?: string;
}

interface Listed {
  entry: DictionaryEntry;
  frequency?: number;
  line: number;
}

const TOTAL = /^((grand )?totals?|sum|[合总總共][计計]|[总總][数數])[:：]?$/i;

export function parseDictionary(
  bytes: Uint8Array,
  name: string,
  model: TagSet,
  reading: DictionaryReading = {},
): ParsedDictionary {
  if (bytes.length > MAX_DICTIONARY_BYTES)
    throw correctionProblems.dictionaryTooLarge(name, MAX_DICTIONARY_BYTES / MEGABYTE);
  const { sheets: read, encoding } = sheetsOf(bytes, name, reading.encoding);
  const layouts = reading.layouts?.length === read.length ? reading.layouts : guessLayouts(read, model.tags);
  const sheets = read.map((sheet, at) => ({ ...sheet, layout: layouts[at] }));

  const found = new Map<string, Listed>();
  const faults: LineFault[] = [];
  const used = sheets.filter(({ layout }) => layout.used);
  const rows = used.reduce((sum, sheet) => sum + sheet.rows.length, 0);
  let done = 0;
  for (const sheet of used) {
    for (const [line, outcome] of outcomesOf(sheet, model, encoding)) {
      reading.onProgress?.(++done / Math.max(rows, done));
      const fault = outcome.entry ? enter(found, { ...outcome, line }) : outcome.fault;
      if (fault) faults.push({ sheet: sheet.name, line, fault });
    }
  }
  return { entries: Array.from(found.values(), ({ entry }) => entry), faults, sheets, encoding };
}

/** The headings that were not read as words, but for a table's that include one such as 词性, which leaves no doubt. */
export function headingsTaken({ kind, rows, layout }: ParsedDictionary['sheets'][number]): string[] {
  const above = layout.used ? rows.filter(({ line }) => line < layout.firstLine) : [];
  const cells = above.flatMap((row) => row.cells).filter(Boolean);
  return kind === 'table' && cells.some(isSureHeading) ? [] : cells;
}

function* outcomesOf(
  { kind, rows, layout: { firstLine, columns } }: ParsedDictionary['sheets'][number],
  model: TagSet,
  encoding?: string,
): Generator<[line: number, Outcome]> {
  const header = rows.findLast(({ line }) => line < firstLine)?.cells.join('\t');
  const maySpace = columns[0]?.role === 'word' && (kind === 'lines' || (kind === 'table' && !header));
  for (const { line, cells } of rows) {
    const text = cells.join('\t');
    if (line < firstLine || text === header) continue;
    if (encoding && text.includes('\ufffd')) {
      yield [line, { fault: entryFaults.undecodable(encoding) }];
      continue;
    }
    const isSpaced = maySpace && cells.length === 1;
    for (const outcome of isSpaced
      ? [entryInLine(text, columns[0].tag, model)]
      : entriesInCells(cells, columns, model)) {
      const { entry, frequency } = outcome;
      const isTotal =
        line === rows.at(-1)?.line &&
        entry &&
        frequency &&
        entry.tag === columns[cells.indexOf(entry.word)]?.tag &&
        TOTAL.test(entry.word);
      yield [line, isTotal ? { fault: entryFaults.looksLikeTotal(entry.word) } : outcome];
    }
  }
}

/** A word given twice is one entry. Of two tags the commoner wins, and without frequencies the second is a fault. */
function enter(found: Map<string, Listed>, listed: Listed): Wording | undefined {
  const spelling = simplified(listed.entry.word);
  const first = found.get(spelling);
  if (!first) return void found.set(spelling, listed);
  const differ = first.entry.tag && listed.entry.tag && first.entry.tag !== listed.entry.tag;
  if (differ && (first.frequency === undefined || listed.frequency === undefined))
    return entryFaults.secondTag(listed.entry.word, first.line);
  const [kept, other] = (listed.frequency ?? 0) > (first.frequency ?? Infinity) ? [listed, first] : [first, listed];
  found.set(spelling, {
    ...kept,
    entry: { ...other.entry, ...kept.entry, force: kept.entry.force || other.entry.force },
  });
  return undefined;
}
