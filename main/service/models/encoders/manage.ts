// Listing, fetching and removing the encoders that the workspace's models need.
import { encoderName, type EncoderSummary, megabytes } from '../../../contract/models.ts';
import { encoderProblems } from '../../../engine/errors/encoders.ts';
import type { Workspace } from '../../../store/workspace.ts';
import { findModel, listModels } from '../models.ts';
import { type EncoderRecord, encoderKey, hasEncoder, storedEncoders } from './encoders.ts';
import { deleteEncoder, installEncoder, type ObtainOptions } from './obtain.ts';
import { type EncoderSource, folderSource, hubSource } from './sources.ts';

export interface FetchOptions extends ObtainOptions {
  /** A folder to copy from, instead of downloading. */
  from?: string;
}

export function listEncoders(
  workspace: Workspace,
  models = listModels(workspace).models,
): (EncoderRecord & EncoderSummary)[] {
  const known = [...models.flatMap(({ encoder }) => encoder ?? []), ...storedEncoders(workspace)];
  return [...new Set(known.map(encoderKey))].map((key) => {
    // One model may have had from a folder what another names on Hugging Face.
    const same = known.filter((each) => encoderKey(each) === key);
    const encoder = same.find(({ id }) => id) ?? same[0];
    const users = models.filter((model) => model.encoder && encoderKey(model.encoder) === key);
    return { ...encoder, key, present: hasEncoder(workspace, encoder), models: users.map(({ name }) => name) };
  });
}

export function describeEncoder({ bytes, present }: EncoderSummary): string {
  return `${megabytes(bytes)}, ${present ? 'downloaded' : 'not downloaded'}`;
}

/** `name` is the encoder's, its key, or the name of a model that needs it. */
export function findEncoder(workspace: Workspace, name: string): EncoderRecord {
  const encoder = listEncoders(workspace).find((each) => [each.key, encoderName(each), ...each.models].includes(name));
  if (!encoder) throw encoderProblems.encoderUnknown(name);
  return encoder;
}

export function encoderOf(workspace: Workspace, model: string): EncoderRecord & EncoderSummary {
  const { name } = findModel(workspace, model);
  const encoder = listEncoders(workspace).find(({ models }) => models.includes(name));
  if (!encoder) throw encoderProblems.encoderNotNeeded(name);
  return encoder;
}

/** Reads no file and opens no connection yet, but refuses a source that can't work. */
export function sourceFor(model: string, { id }: EncoderRecord, { from, ...options }: FetchOptions): EncoderSource {
  if (from !== undefined) return folderSource(from);
  if (!id) throw encoderProblems.encoderNeedsFolder(model);
  return hubSource(id, options);
}

/** An encoder that is already there is checked, and fetched again only if it is damaged. */
export async function fetchEncoder(workspace: Workspace, model: string, options: FetchOptions = {}): Promise<void> {
  const encoder = encoderOf(workspace, model);
  await installEncoder(workspace, encoder, sourceFor(model, encoder, options), options);
}

/** The models that need it stay, and wait for it to be fetched again. */
export async function removeEncoder(workspace: Workspace, name: string): Promise<void> {
  await deleteEncoder(workspace, findEncoder(workspace, name));
}
