// A run's state in one file, in full precision, so that resuming ends where an unbroken run would.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { writeFileSync } from 'atomically';
import { modelProblems } from '../errors/models.ts';
import type { Weights } from '../runtime/arrays.ts';
import { decodeSafetensors, encodeSafetensors } from './safetensors.ts';

export interface Checkpoint<Notes> {
  arrays: Weights;
  notes: Notes;
}

export function writeCheckpoint<Notes>(path: string, { arrays, notes }: Checkpoint<Notes>): void {
  writeFileSync(path, encodeSafetensors(arrays, 'F32', { notes: JSON.stringify(notes) }));
}

export function readCheckpoint<Notes>(path: string): Checkpoint<Notes> | undefined {
  if (!existsSync(path)) return undefined;
  try {
    const { weights, metadata } = decodeSafetensors(readFileSync(path));
    return { arrays: weights, notes: JSON.parse(metadata.notes) };
  } catch {
    throw modelProblems.damagedPack(basename(dirname(path)), basename(path));
  }
}
