// Brings an encoder into the workspace. Its files gather in a hidden folder, which takes its place by one rename once
// they have been checked, so an encoder is there whole or not at all.
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256 } from '../../../engine/checksum.ts';
import { move, remove } from '../../../engine/disk.ts';
import { encoderProblems } from '../../../engine/errors/encoders.ts';
import { WEIGHTS_FILE } from '../../../engine/packs/bert-files.ts';
import { tryLock } from '../../../store/lock.ts';
import { storageProblem, type Workspace } from '../../../store/workspace.ts';
import { holdsEncoder, holdsFile, isWellFormed, measureEncoder } from './check.ts';
import {
  type EncoderRecord,
  ENCODER_FILES,
  encoderKey,
  encoderPath,
  hasEncoder,
  RECORD_FILE,
  storedEncoders,
} from './encoders.ts';
import { type EncoderSource, folderSource, type HubOptions, hubSource } from './sources.ts';

export interface ObtainOptions extends HubOptions {
  /** Follows the weights, which are nearly all of an encoder. */
  onProgress?: (bytes: number, total: number) => void;
}

/** For training on any BERT, whose checksums are not known beforehand. One that the workspace has is not fetched again. */
export async function obtainEncoder(
  workspace: Workspace,
  idOrFolder: string,
  options: ObtainOptions = {},
): Promise<EncoderRecord & { folder: string }> {
  const encoder = existsSync(idOrFolder)
    ? await copyAny(workspace, idOrFolder, options)
    : await downloadAny(workspace, idOrFolder, options);
  return { ...encoder, folder: encoderPath(workspace, encoder) };
}

async function copyAny(workspace: Workspace, folder: string, options: ObtainOptions): Promise<EncoderRecord> {
  const source = folderSource(folder);
  const measured = await measureEncoder(folder);
  for (const file of ENCODER_FILES) {
    if (!(await isWellFormed(folder, file))) throw encoderProblems.encoderFileMalformed(folder, file);
  }
  const encoder = storedEncoders(workspace).find((each) => encoderKey(each) === encoderKey(measured)) ?? measured;
  await installEncoder(workspace, encoder, source, options);
  return encoder;
}

async function downloadAny(workspace: Workspace, id: string, options: ObtainOptions): Promise<EncoderRecord> {
  const source = hubSource(id, options);
  const stored = storedEncoders(workspace).find((each) => each.id === id);
  if (stored) {
    await installEncoder(workspace, stored, source, options);
    return stored;
  }
  return withStage(workspace, sha256(id), async (stage) => {
    // With no checksum to vouch for a joined file, nothing is kept for a second try.
    try {
      for (const file of ENCODER_FILES) {
        remove(join(stage, file));
        await receive(source, file, stage, options);
        if (!(await isWellFormed(stage, file))) throw encoderProblems.encoderFileMalformed(source.name, file);
      }
      const encoder = { id, ...(await measureEncoder(stage)) };
      publish(workspace, stage, encoder);
      return encoder;
    } finally {
      remove(stage);
    }
  });
}

/** Fetches a known encoder, unless the workspace has a sound copy. A broken download goes on where it stopped. */
export async function installEncoder(
  workspace: Workspace,
  encoder: EncoderRecord,
  source: EncoderSource,
  options: ObtainOptions,
): Promise<void> {
  if (hasEncoder(workspace, encoder) && (await holdsEncoder(encoderPath(workspace, encoder), encoder))) return;
  await withStage(workspace, encoderKey(encoder), async (stage) => {
    for (const file of ENCODER_FILES) {
      if (await holdsFile(stage, file, encoder)) continue;
      await receive(source, file, stage, options, encoder.bytes);
      if (await holdsFile(stage, file, encoder)) continue;
      remove(join(stage, file));
      throw encoderProblems.encoderFileDiffers(source.name, file);
    }
    publish(workspace, stage, encoder);
  });
}

/** Removes what an unfinished download has kept. */
export function discardDownload(workspace: Workspace, encoder: EncoderRecord): Promise<void> {
  return withStage(workspace, encoderKey(encoder), async (stage) => remove(stage));
}

/** Removes the encoder too. It is moved first, so that a kill leaves no half of it. */
export function deleteEncoder(workspace: Workspace, encoder: EncoderRecord): Promise<void> {
  const path = encoderPath(workspace, encoder);
  return withStage(workspace, encoderKey(encoder), async (stage) => {
    remove(stage);
    if (existsSync(path)) move(path, stage);
    remove(stage);
  });
}

/** Gives `work` the sole use of the hidden folder of this name. */
async function withStage<Result>(
  workspace: Workspace,
  name: string,
  work: (stage: string) => Promise<Result>,
): Promise<Result> {
  const [locks, stage] = [join(workspace.folder, 'locks'), join(workspace.encoders, `.${name}.partial`)];
  let release: (() => void) | undefined;
  try {
    mkdirSync(locks, { recursive: true });
    release = tryLock(join(locks, `encoder-${name}`));
    if (!release) throw encoderProblems.encoderBusy();
    mkdirSync(stage, { recursive: true });
    return await work(stage);
  } catch (error) {
    throw storageProblem(error, workspace.folder);
  } finally {
    release?.();
  }
}

/** Adds to what `stage` has of a file. It stops listening to a source that sends more than `mostBytes`. */
async function receive(
  source: EncoderSource,
  file: string,
  stage: string,
  { signal, onProgress }: ObtainOptions,
  mostBytes?: number,
): Promise<void> {
  const path = join(stage, file);
  const { start, size, chunks } = await source.open(file, statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  const total = size ?? mostBytes;
  const output = await open(path, start > 0 ? 'a' : 'w');
  try {
    let bytes = start;
    for await (const chunk of chunks) {
      signal?.throwIfAborted();
      await output.writeFile(chunk);
      bytes += chunk.length;
      if (mostBytes && bytes > mostBytes) break;
      if (file === WEIGHTS_FILE && total) onProgress?.(bytes, total);
    }
    await output.sync();
  } finally {
    await output.close();
  }
}

function publish(workspace: Workspace, stage: string, { id, files, bytes }: EncoderRecord): void {
  const path = encoderPath(workspace, { files });
  writeFileSync(join(stage, RECORD_FILE), `${JSON.stringify({ id, files, bytes }, null, 2)}\n`, { flush: true });
  remove(path);
  move(stage, path);
}
