// A book's file as text: TXT, subtitles, Markdown, HTML, DOCX or EPUB.
import { createHash } from 'node:crypto';
import { basename, extname, parse } from 'node:path';
import { bookProblems } from '../errors/books.ts';
import { fileProblems } from '../errors/files.ts';
import { partOf, type OnProgress } from '../progress.ts';
import { linesOf, type Source } from '../text/lines.ts';
import { wholeOf, windowsOf } from '../text/long-text.ts';
import { countPictures, markupOfText } from '../text/markup.ts';
import { parseCorpus } from './corpus.ts';
import { MAX_HELD_BYTES } from './limits.ts';
import { Archive, isZip } from './read/archive.ts';
import { sourceOf } from './read/blocks.ts';
import { checkSize, chunksOf, type Bytes } from './read/bytes.ts';
import { censusOf, checkChinese, checkReadable, decodeInPieces } from './read/decode.ts';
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

interface Content extends Source, Pick<BookFile, 'format' | 'encoding' | 'invalid'> {
  /** The length of its text, in code points. */
  characters: number;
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

export interface BookReading {
  encoding?: string;
  /** Without this, a corpus is refused. */
  takesCorpus?: boolean;
  onProgress?: OnProgress;
}

/** `path` gives the book its name and format, and names it in errors. */
export function parseBook(
  bytes: Bytes,
  path: string,
  { encoding, takesCorpus, onProgress }: BookReading = {},
): ReadBook {
  checkSize(path, bytes.length);
  if (bytes.length === 0) throw fileProblems.fileEmpty(path);
  if (OTHER_DOCUMENTS.test(path)) throw fileProblems.formatUnsupported(path);
  const read = isZip(bytes.subarray(0, 4))
    ? unpack(new Archive(bytes.subarray(0, bytes.length), path))
    : decodeFile(bytes, path, encoding, partOf(onProgress, 0, 0.8));
  checkChinese(tellingLine(read), path, read.encoding);
  const [{ text: opening }] = windowsOf(read.text);
  const isCorpus = isTagged(opening) || CONLLU_ROW.test(opening.slice(0, 10_000));
  if (isCorpus && !takesCorpus) throw bookProblems.alreadyTagged(path);
  const hash = createHash('sha256');
  for (const chunk of chunksOf(bytes, partOf(onProgress, 0.8, 1))) hash.update(chunk);
  const content = isCorpus ? asCorpus(read, path) : read;
  return { ...content, name: parse(path).name, fileName: basename(path), checksum: hash.digest('hex') };
}

function asCorpus({ text, encoding }: Content, path: string): Content {
  const { sentences } = parseCorpus(Buffer.from(wholeOf(text)), path, { encoding: 'UTF-8' });
  return { ...counted(sourceOfCorpus(sentences)), format: 'corpus', encoding, pictures: 0, notes: 0 };
}

function counted(source: Source): Source & Pick<Content, 'characters' | 'invalid'> {
  const { characters, invalid } = censusOf(windowsOf(source.text));
  return { ...source, characters, invalid };
}

/** The first line with Chinese outside its markup, or else any. */
function tellingLine(source: Source): string {
  let line = '';
  for ({ text: line } of linesOf(source)) if (/\p{Script=Han}/u.test(line)) break;
  return line;
}

function contentOf({ blocks, notes }: Extracted, format: BookFormat, encoding = 'UTF-8'): Content {
  const pictures = blocks.reduce((sum, block) => sum + block.pictures, 0);
  return { ...counted(sourceOf(blocks)), format, encoding, pictures, notes };
}

function unpack(archive: Archive): Content {
  const body = docxBody(archive);
  if (body) return contentOf({ blocks: docxBlocks(archive, body), notes: 0 }, 'docx');
  if (archive.has(EPUB_CONTAINER)) return contentOf(epubBlocks(archive), 'epub');
  throw fileProblems.formatUnsupported(archive.name);
}

function decodeFile(bytes: Bytes, path: string, chosenEncoding: string | undefined, onProgress: OnProgress): Content {
  const format = BOOK_EXTENSIONS.get(extname(path).toLowerCase()) ?? 'txt';
  if (format === 'docx' || format === 'epub') throw fileProblems.archiveDamaged(path);
  const { pieces, encoding } = decodeInPieces(bytes, chosenEncoding);
  const [opening] = pieces();
  const isPage = format === 'html' || /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)/i.test(opening.slice(0, 1000));
  const markup = isPage ? 'none' : format === 'md' ? 'markdown' : markupOfText(opening);
  // A page is parsed whole, and the markup of subtitles may be of any length.
  const isHeld = bytes.length <= MAX_HELD_BYTES || isPage || markup === 'subtitles';
  const held = isHeld ? wholeOf({ pieces }) : undefined;
  let pictures = 0;
  const census = censusOf(
    windowsOf(held ?? { pieces }, onProgress),
    (each) => (pictures += countPictures(each, markup)),
  );
  checkReadable(census, path, encoding);
  const { length, characters, invalid } = census;
  const text = held ?? { length, pieces };
  if (isPage) return contentOf(htmlBlocks([{ path: basename(path), html: wholeOf(text) }]), 'html', encoding);
  return { text, markup, headings: new Map(), format, encoding, characters, invalid, pictures, notes: 0 };
}
