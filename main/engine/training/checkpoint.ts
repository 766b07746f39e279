// A run's weights and optimiser in one file, in full precision, so that resuming ends where an unbroken run would.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { move, remove } from '../disk.ts';
import { modelProblems } from '../errors/models.ts';
import { decodeSafetensors, encodeSafetensors } from '../packs/safetensors.ts';
import type { Weights } from '../runtime/arrays.ts';
import { isMoment, type Learner } from './adam.ts';

/** A kill or a full disk leaves the last checkpoint as it was. */
export function writeCheckpoint(path: string, { weights, adam }: Learner, notes: object): void {
  const metadata = { notes: JSON.stringify({ ...notes, steps: adam.steps }) };
  const partial = `${path}.partial`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(partial, encodeSafetensors({ ...weights, ...adam.moments }, 'F32', metadata), { flush: true });
    move(partial, path);
  } finally {
    remove(partial);
  }
}

export function readCheckpoint<Notes>(path: string): (Learner & { notes: Notes }) | undefined {
  if (!existsSync(path)) return undefined;
  try {
    const { weights: arrays, metadata } = decodeSafetensors(readFileSync(path));
    const [weights, moments]: Weights[] = [{}, {}];
    for (const [name, array] of Object.entries(arrays)) (isMoment(name) ? moments : weights)[name] = array;
    const notes = JSON.parse(metadata.notes);
    return { weights, adam: { steps: notes.steps, moments }, notes };
  } catch {
    throw modelProblems.damagedPack(basename(dirname(path)), basename(path));
  }
}
