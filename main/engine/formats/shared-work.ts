// The file that co-authors exchange: a line that names it, then gzipped JSON, whose checksum shows any damage.
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { checkProblems } from '../errors/checking.ts';
import { MAX_UNPACKED_BYTES } from './limits.ts';

const FORMAT = 1;
const HEADER = /^Jianjin shared work (\d+)\s/;

const count = z.int().nonnegative();
const label = z.string().min(1).max(1000);

const sentenceSchema = z.object({
  /** Its book's place in `books`. */
  book: count,
  text: z.string().regex(/^\S(.*\S)?$/),
  /** How many sentences with this text come before it in its book. Offsets would differ from one copy to another. */
  repeat: count,
  /** Its place in the sample's draw. */
  number: count.optional(),
  words: z.array(z.object({ start: count, end: count, tag: label.optional() })),
  /** If the words are a check. An `informed` one's maker has since seen somebody else's. */
  check: z.object({ uid: label, model: label, modelChecksum: label, informed: z.boolean() }).optional(),
});

const workSchema = z
  .object({
    /** `probes` are some of a book's sentences, by which another Library's copy is found. */
    books: z.array(z.object({ name: label, probes: z.array(z.string()).min(1) })).min(1),
    sample: z.object({ uid: label, name: label, seed: count, population: count }).optional(),
    sentences: z.array(sentenceSchema),
    dictionary: z.array(z.object({ word: label, tag: label.optional(), force: z.boolean() })),
    rejected: z.array(label),
  })
  .refine(({ books, sentences }) => sentences.every(({ book }) => book < books.length))
  .refine(({ sample, sentences }) => {
    const numbers = new Set(sentences.flatMap(({ number }) => number ?? []));
    return !sample || numbers.size === sentences.length;
  });

export type SharedWork = z.infer<typeof workSchema>;
export type SharedSentence = z.infer<typeof sentenceSchema>;

export function writeSharedWork(work: SharedWork): Uint8Array {
  return Buffer.concat([Buffer.from(`Jianjin shared work ${FORMAT}\n`), gzipSync(JSON.stringify(work))]);
}

export function parseSharedWork(bytes: Uint8Array, name: string): SharedWork {
  const header = HEADER.exec(Buffer.from(bytes.subarray(0, 40)).toString('latin1'));
  if (!header) throw checkProblems.notSharedWork(name);
  if (Number(header[1]) > FORMAT) throw checkProblems.sharedWorkNewer(name);
  try {
    const json = gunzipSync(bytes.subarray(header[0].length), { maxOutputLength: MAX_UNPACKED_BYTES });
    return workSchema.parse(JSON.parse(json.toString()));
  } catch {
    throw checkProblems.sharedWorkDamaged(name);
  }
}
