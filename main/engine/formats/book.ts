// A book's file as text: TXT, Markdown, HTML, DOCX or EPUB.
import { createHash } from 'node:crypto';
import { basename, extname, parse } from 'node:path';
import { fileProblems } from '../errors/files.ts';
import { linesOf, type Source } from '../text/lines.ts';
import { Archive, isZip } from './read/archive.ts';
import { sourceOf, type Block } from './read/blocks.ts';
import { checkSize } from './read/bytes.ts';
import { checkChinese, countInvalid, decodeText } from './read/decode.ts';
import { DOCX_BODY, docxBlocks } from './read/docx.ts';
import { EPUB_CONTAINER, epubBlocks } from './read/epub.ts';
import { htmlBlocks } from './read/html.ts';

export type BookFormat = 'txt' | 'md' | 'html' | 'docx' | 'epub';

/** The file that a book came from. */
export interface BookFile {
  /** The file's name without its extension, until the user renames the book. */
  name: string;
  fileName: string;
  format: BookFormat;
  encoding: string;
  /** SHA-256 of the file's bytes. */
  checksum: string;
  /** How many characters could not be decoded. Each stands in the text as U+FFFD. */
  invalid: number;
}

export interface ReadBook extends BookFile, Source {}

type Content = Source & Pick<BookFile, 'format' | 'encoding'>;

export const BOOK_EXTENSIONS = new Map<string, BookFormat>([
  ['.txt', 'txt'],
  ['.md', 'md'],
  ['.markdown', 'md'],
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.xhtml', 'html'],
  ['.docx', 'docx'],
  ['.epub', 'epub'],
]);
/** Documents that would otherwise pass for text. */
const OTHER_DOCUMENTS = /\.(pdf|rtf|doc|wps|mobi|azw3?|mht|mhtml)$/i;

/** `path` gives the book its name and format, and names it in errors. */
export function parseBook(bytes: Uint8Array, path: string, encoding?: string): ReadBook {
  checkSize(path, bytes.length);
  if (bytes.length === 0) throw fileProblems.fileEmpty(path);
  if (OTHER_DOCUMENTS.test(path)) throw fileProblems.formatUnsupported(path);
  const content = isZip(bytes) ? unpack(new Archive(bytes, path)) : decodeFile(bytes, path, encoding);
  checkChinese(content.text, path, content.encoding);
  if (linesOf(content).next().done) throw fileProblems.fileEmpty(path);
  return {
    ...content,
    name: parse(path).name,
    fileName: basename(path),
    checksum: createHash('sha256').update(bytes).digest('hex'),
    invalid: countInvalid(content.text),
  };
}

function unpack(archive: Archive): Content {
  const extracted = (format: BookFormat, blocks: Block[]): Content => ({
    ...sourceOf(blocks),
    format,
    encoding: 'UTF-8',
  });
  if (archive.has(DOCX_BODY)) return extracted('docx', docxBlocks(archive));
  if (archive.has(EPUB_CONTAINER)) return extracted('epub', epubBlocks(archive));
  throw fileProblems.formatUnsupported(archive.name);
}

function decodeFile(bytes: Uint8Array, path: string, chosenEncoding?: string): Content {
  const named = BOOK_EXTENSIONS.get(extname(path).toLowerCase());
  if (named === 'docx' || named === 'epub') throw fileProblems.archiveDamaged(path);
  const { text, encoding } = decodeText(bytes, path, chosenEncoding);
  const isPage = named === 'html' || /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)/i.test(text.slice(0, 1000));
  const source: Source = isPage
    ? sourceOf(htmlBlocks(text))
    : { text, markup: named === 'md' ? 'markdown' : 'text', headings: new Map() };
  return { ...source, format: isPage ? 'html' : (named ?? 'txt'), encoding };
}
