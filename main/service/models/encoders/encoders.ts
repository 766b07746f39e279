// An encoder is a pretrained BERT that some packs build on without holding it. The workspace keeps each in a folder
// named after its checksums, so all the models trained on one share it, wherever it came from. Nothing here uses the
// network.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../../engine/checksum.ts';
import { encoderProblems } from '../../../engine/errors/encoders.ts';
import { CONFIG_FILE, VOCABULARY_FILE, WEIGHTS_FILE } from '../../../engine/packs/bert-files.ts';
import type { Workspace } from '../../../store/workspace.ts';

/** The small ones first, so that a wrong source is known at once. */
export const ENCODER_FILES = [CONFIG_FILE, VOCABULARY_FILE, WEIGHTS_FILE];
/** Beside them: the `Encoder` that they are. */
export const RECORD_FILE = 'encoder.json';

export interface EncoderRecord {
  /** Its name on Hugging Face. One that came from a folder has none. */
  id?: string;
  /** The SHA-256 of each file. */
  files: Record<string, string>;
  /** Of all its files together. */
  bytes: number;
}

type Identity = Pick<EncoderRecord, 'id' | 'files'>;

export function encoderKey({ files }: Identity): string {
  return sha256(ENCODER_FILES.map((file) => files[file]).join()).slice(0, 16);
}

/** Where the encoder is or would be. */
export function encoderPath(workspace: Workspace, encoder: Identity): string {
  return join(workspace.encoders, encoderKey(encoder));
}

const isWhole = (folder: string): boolean =>
  [...ENCODER_FILES, RECORD_FILE].every((file) => existsSync(join(folder, file)));

export function hasEncoder(workspace: Workspace, encoder: Identity): boolean {
  return isWhole(encoderPath(workspace, encoder));
}

/** The folder of a model's encoder. If it is missing, the Problem says how to get it. */
export function encoderFolder(workspace: Workspace, modelName: string, encoder: Identity): string {
  if (hasEncoder(workspace, encoder)) return encoderPath(workspace, encoder);
  throw encoder.id
    ? encoderProblems.encoderNotDownloaded(modelName, encoder.id)
    : encoderProblems.encoderNeedsFolder(modelName);
}

export function storedEncoders(workspace: Workspace): EncoderRecord[] {
  const parent = workspace.encoders;
  return (existsSync(parent) ? readdirSync(parent) : [])
    .filter((name) => !name.startsWith('.') && isWhole(join(parent, name)))
    .flatMap((name) => readRecord(join(parent, name)) ?? []);
}

/** A damaged record must not hide the other encoders, and a model finds its own without it. */
function readRecord(folder: string): EncoderRecord | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, RECORD_FILE), 'utf8'));
  } catch {
    return undefined;
  }
}
