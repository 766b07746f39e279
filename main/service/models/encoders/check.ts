// Tells whether an encoder's files are the right ones: by their checksums, or by their form if those aren't known yet.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer, json } from 'node:stream/consumers';
import { readingProblem } from '../../../engine/formats/read/bytes.ts';
import { CONFIG_FILE, VOCABULARY_FILE, WEIGHTS_FILE } from '../../../engine/packs/bert-files.ts';
import { type EncoderRecord, ENCODER_FILES } from './encoders.ts';

/** A safetensors file starts with its header's length, which the format limits. */
const [LENGTH_BYTES, LONGEST_HEADER] = [8, 100e6];

async function checksumOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) hash.update(chunk);
  } catch (error) {
    throw readingProblem(error, path);
  }
  return hash.digest('hex');
}

export async function measureEncoder(folder: string): Promise<EncoderRecord> {
  const encoder: EncoderRecord = { files: {}, bytes: 0 };
  for (const file of ENCODER_FILES) {
    encoder.files[file] = await checksumOf(join(folder, file));
    encoder.bytes += (await stat(join(folder, file))).size;
  }
  return encoder;
}

export async function holdsFile(folder: string, file: string, { files }: EncoderRecord): Promise<boolean> {
  return existsSync(join(folder, file)) && (await checksumOf(join(folder, file))) === files[file];
}

export async function holdsEncoder(folder: string, encoder: EncoderRecord): Promise<boolean> {
  for (const file of ENCODER_FILES) if (!(await holdsFile(folder, file, encoder))) return false;
  return true;
}

/** This catches an error page, a Git LFS pointer, a cut file and another kind of model. */
export async function isWellFormed(folder: string, file: string): Promise<boolean> {
  const checks: Record<string, (path: string) => Promise<boolean>> = {
    [CONFIG_FILE]: async (path) => (JSON.parse(await readFile(path, 'utf8')).model_type ?? 'bert') === 'bert',
    [VOCABULARY_FILE]: async (path) => /^\[UNK\]\r?$/m.test(await readFile(path, 'utf8')),
    [WEIGHTS_FILE]: isAsLongAsItsHeaderSays,
  };
  return checks[file](join(folder, file)).catch(() => false);
}

async function isAsLongAsItsHeaderSays(path: string): Promise<boolean> {
  const length = Number((await buffer(createReadStream(path, { end: LENGTH_BYTES - 1 }))).readBigUInt64LE());
  if (length > LONGEST_HEADER) return false;
  const header = await json(createReadStream(path, { start: LENGTH_BYTES, end: LENGTH_BYTES + length - 1 }));
  const tensors = Object.values(header as Record<string, { data_offsets?: number[] }>);
  const end = Math.max(...tensors.map((tensor) => tensor.data_offsets?.[1] ?? 0));
  return (await stat(path)).size === LENGTH_BYTES + length + end;
}
