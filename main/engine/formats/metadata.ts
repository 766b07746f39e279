// A table of details about books (author, year and the like): a CSV file with a row for each book.
import { exportProblems } from '../errors/exports.ts';
import { onceForEach } from '../once.ts';
import { csvRows, DELIMITERS, type SheetRow } from './read/cells.ts';
import { decodeText } from './read/decode.ts';

/** By column name, each fit to name an XML attribute. Empty cells are empty strings. */
export type Details = Record<string, string>;

export interface Metadata {
  /** The table's own path. */
  name: string;
  rows: { file: string; details: Details }[];
}

interface RowIndex {
  byPath: Map<string, Details>;
  /** At most two of the rows whose paths end so. */
  byEnd: Map<string, Details[]>;
}

/** Kept beside the table, which a job stores as JSON. */
const indexOf = onceForEach(indexRows);

const COLUMN_NAMES: [RegExp, string][] = [
  [/^(file_?name|文件名?|[档檔]案?名)$/, 'file'],
  [/^([书書]名|[标標][题題])$/, 'title'],
  [/^作者$/, 'author'],
  [/^年份?$/, 'year'],
];

export function parseMetadata(bytes: Uint8Array, name: string): Metadata {
  const { text } = decodeText(bytes, name);
  const lines = text.split(/\r\n|\r|\n/);
  // Titles and notes may stand above the header.
  for (const [index, line] of lines.entries()) {
    const delimiter = DELIMITERS.find(
      (each) => line.includes(each) && line.split(each).map(columnName).includes('file'),
    );
    if (!delimiter) continue;
    const [header, ...rows] = rowsOf(lines.fill('', 0, index), delimiter, name);
    return { name, rows: booksOf(header, rows, name) };
  }
  throw exportProblems.metadataNoHeader(name);
}

/**
 * The row that names the longest end of a book's path, with or without its extension. Failing that, the only row
 * whose own path ends in the book's.
 */
export function detailsOf(metadata: Metadata, path: string): Details | undefined {
  const book = comparable(path);
  const { byPath, byEnd } = indexOf(metadata);
  const [longest] = [...endsOf(book), ...endsOf(book.replace(/\.\w+$/, ''))]
    .filter((end) => byPath.has(end))
    .sort((a, b) => b.length - a.length);
  const longer = byEnd.get(book);
  return byPath.get(longest) ?? (longer?.length === 1 ? longer[0] : undefined);
}

function indexRows({ rows }: Metadata): RowIndex {
  const index: RowIndex = { byPath: new Map(), byEnd: new Map() };
  for (const { file, details } of rows) {
    index.byPath.set(file, details);
    for (const end of endsOf(file)) index.byEnd.set(end, [details, ...(index.byEnd.get(end)?.slice(0, 1) ?? [])]);
  }
  return index;
}

/** The path, and what follows each of its slashes. */
function endsOf(path: string): string[] {
  return path.split('/').map((_, at, names) => names.slice(at).join('/'));
}

function rowsOf(lines: string[], delimiter: string, name: string): SheetRow[] {
  return csvRows(lines, name, delimiter, (line) => exportProblems.metadataBadRow(`${name}:${line}`))
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell.replace(/[\s\p{Cc}]+/gu, ' ').trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

function booksOf(header: SheetRow, rows: SheetRow[], name: string): Metadata['rows'] {
  const columns = header.cells.map(columnName);
  const twice = columns.find((column, at) => column && columns.indexOf(column) < at);
  if (twice) throw exportProblems.metadataColumnTwice(`${name}:${header.line}`, twice);

  const books = new Map<string, Details>();
  for (const { cells, line } of rows) {
    if (cells.slice(columns.length).some(Boolean)) throw exportProblems.metadataBadRow(`${name}:${line}`);
    const named = columns.map((column, at) => [column, cells[at] ?? '']).filter(([column]) => column);
    const { file, ...details } = Object.fromEntries(named) as Details;
    if (!file) continue;
    const known = books.get(comparable(file)) ?? details;
    if (JSON.stringify(known) !== JSON.stringify(details))
      throw exportProblems.metadataFileTwice(`${name}:${line}`, file);
    books.set(comparable(file), details);
  }
  return Array.from(books, ([file, details]) => ({ file, details }));
}

function columnName(heading: string): string {
  const words =
    heading
      .normalize('NFKC')
      .toLowerCase()
      .match(/[a-z0-9\u4e00-\u9fa5à-öø-ž]+/g) ?? [];
  const name = words.join('_').replace(/^(?=\d|xml|jianjin)/, '_');
  return COLUMN_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? name;
}

function comparable(path: string): string {
  return path
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '');
}
