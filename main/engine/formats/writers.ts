import { opening } from '../text/characters.ts';
import type { Document } from './document.ts';
import { writeConllu } from './write/conllu.ts';
import { writeCsv } from './write/csv.ts';
import { writeJsonl, writePlain, writeTagged, type Separator } from './write/lines.ts';
import { writeTei } from './write/tei.ts';
import { writeVertical } from './write/vertical.ts';
import { writeXlsx } from './write/xlsx.ts';

interface Writer {
  extension: string;
  /** Whether the format has a place for what made it. If not, that goes in a file beside it. */
  holdsProvenance: boolean;
  /** Whether documents written one after another make a valid file. */
  concatenates: boolean;
  write(document: Document, separator: Separator): AsyncIterable<string | Uint8Array>;
}

const writers = {
  tagged: { extension: '.tagged.txt', holdsProvenance: false, concatenates: true, write: writeTagged },
  plain: { extension: '.plain.txt', holdsProvenance: false, concatenates: true, write: writePlain },
  jsonl: { extension: '.jsonl', holdsProvenance: false, concatenates: true, write: writeJsonl },
  conllu: { extension: '.conllu', holdsProvenance: true, concatenates: true, write: writeConllu },
  vertical: { extension: '.vert', holdsProvenance: true, concatenates: true, write: writeVertical },
  tei: { extension: '.tei.xml', holdsProvenance: true, concatenates: false, write: writeTei },
  csv: { extension: '.csv', holdsProvenance: false, concatenates: false, write: writeCsv },
  xlsx: { extension: '.xlsx', holdsProvenance: true, concatenates: false, write: (document) => writeXlsx(document) },
} satisfies Record<string, Writer>;

export type Format = keyof typeof writers;
export const WRITERS: Record<Format, Writer> = writers;
export const FORMATS = Object.keys(writers) as Format[];

/** A file name that every system accepts. */
export function exportName(name: string, format: Format): string {
  const safe = name.replace(/[\s\p{Cc}<>:"/\\|?*]+/gu, ' ').replace(/^[. ]+/, '');
  return opening(safe, 60).trim() + WRITERS[format].extension;
}
