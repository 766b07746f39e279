// A book's file as text: TXT, subtitles, Markdown, HTML, DOCX or EPUB.
import { createHash } from 'node:crypto';
import { basename, extname, parse } from 'node:path';
import { bookProblems } from '../errors/books.ts';
import { fileProblems } from '../errors/files.ts';
import { linesOf, type Source } from '../text/lines.ts';
import { countPictures, markupOfText } from '../text/markup.ts';
import { parseCorpus } from './corpus.ts';
import { Archive, isZip } from './read/archive.ts';
import { sourceOf } from './read/blocks.ts';
import { checkSize } from './read/bytes.ts';
import { checkChinese, countInvalid, decodeText } from './read/decode.ts';
import { docxBlocks, docxBody } from './read/docx.ts';
import { EPUB_CONTAINER, epubBlocks } from './read/epub.ts';
import { htmlBlocks, type Extracted } from './read/html.ts';
import { isTagged } from './read/tagged.ts';
import { sourceOfCorpus } from './tagged-book.ts';

export type BookFormat = 'txt' | 'md' | 'html' | 'docx' | 'epub' | 'corpus';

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

interface Content extends Source, Pick<BookFile, 'format' | 'encoding'> {
  /** How many characters the file sets as pictures. */
  pictures: number;
  /** How many paragraphs it marks as notes, which are not in the text. */
  notes: number;
}

export interface ReadBook extends BookFile, Content {}

export const BOOK_EXTENSIONS = new Map<string, BookFormat>([
  ['.txt', 'txt'],
  ['.srt', 'txt'],
  ['.vtt', 'txt'],
  ['.sbv', 'txt'],
  ['.ass', 'txt'],
  ['.ssa', 'txt'],
  ['.lrc', 'txt'],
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

/** A sentence's first word, in a file that may have no tags. */
const CONLLU_ROW = /^1(\t[^\t\n]+){9}$/m;

/** `path` gives the book its name and format, and names it in errors. A corpus is refused unless `takesCorpus`. */
export function parseBook(bytes: Uint8Array, path: string, encoding?: string, takesCorpus = false): ReadBook {
  checkSize(path, bytes.length);
  if (bytes.length === 0) throw fileProblems.fileEmpty(path);
  if (OTHER_DOCUMENTS.test(path)) throw fileProblems.formatUnsupported(path);
  const read = isZip(bytes) ? unpack(new Archive(bytes, path)) : decodeFile(bytes, path, encoding);
  checkChinese(tellingLine(read), path, read.encoding);
  const isCorpus = isTagged(read.text) || CONLLU_ROW.test(read.text.slice(0, 10_000));
  if (isCorpus && !takesCorpus) throw bookProblems.alreadyTagged(path);
  const content = isCorpus ? asCorpus(read, path) : read;
  return {
    ...content,
    name: parse(path).name,
    fileName: basename(path),
    checksum: createHash('sha256').update(bytes).digest('hex'),
    invalid: countInvalid(content.text),
  };
}

function asCorpus({ text, encoding }: Content, path: string): Content {
  const { sentences } = parseCorpus(Buffer.from(text), path, { encoding: 'UTF-8' });
  return { ...sourceOfCorpus(sentences), format: 'corpus', encoding, pictures: 0, notes: 0 };
}

/** The first line with Chinese outside its markup, or else any. */
function tellingLine(source: Source): string {
  let line = '';
  for ({ text: line } of linesOf(source)) if (/\p{Script=Han}/u.test(line)) break;
  return line;
}

function contentOf({ blocks, notes }: Extracted, format: BookFormat, encoding = 'UTF-8'): Content {
  const pictures = blocks.reduce((sum, block) => sum + block.pictures, 0);
  return { ...sourceOf(blocks), format, encoding, pictures, notes };
}

function unpack(archive: Archive): Content {
  const body = docxBody(archive);
  if (body) return contentOf({ blocks: docxBlocks(archive, body), notes: 0 }, 'docx');
  if (archive.has(EPUB_CONTAINER)) return contentOf(epubBlocks(archive), 'epub');
  throw fileProblems.formatUnsupported(archive.name);
}

function decodeFile(bytes: Uint8Array, path: string, chosenEncoding?: string): Content {
  const format = BOOK_EXTENSIONS.get(extname(path).toLowerCase()) ?? 'txt';
  if (format === 'docx' || format === 'epub') throw fileProblems.archiveDamaged(path);
  const { text, encoding } = decodeText(bytes, path, chosenEncoding);
  if (format === 'html' || /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)/i.test(text.slice(0, 1000)))
    return contentOf(htmlBlocks([{ path: basename(path), html: text }]), 'html', encoding);
  const markup = format === 'md' ? 'markdown' : markupOfText(text);
  return { text, markup, headings: new Map(), format, encoding, pictures: countPictures(text, markup), notes: 0 };
}
