// Carries out a stage by the product's own training, adaption and scoring, going on from wherever it stopped.
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Input, Stage, StageWork } from '../../engine/experiments/plan.ts';
import type { ModelResult, Scoring, IterationResult } from '../../engine/experiments/results.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import { Tagger } from '../../engine/tagging/tagger.ts';
import { saveProgress, selectProgress } from '../../store/experiments.ts';
import type { Workspace } from '../../store/workspace.ts';
import { runAdaption } from '../adaption/run.ts';
import { openSnapshot } from '../adaption/snapshot.ts';
import { startAdaptionOf } from '../adaption/start.ts';
import { readBook } from '../books/books.ts';
import { findModel, modelFolders, openPack, openTagger } from '../models/models.ts';
import { withClaim } from '../models/unfinished.ts';
import { trainModel } from '../training/train.ts';
import { cpuSeconds, scoreTagger } from './scoring.ts';

type Working = { phase: 'working'; fraction: number };
type WorkOf<Kind> = Extract<StageWork, { kind: Kind }>;

const pathOf = ({ path }: Input): string => path;

/** Returns its result. */
export async function* runStage(
  lab: Workspace,
  { digest, work }: Stage,
  options: RuntimeOptions,
): AsyncGenerator<Working, ModelResult | Scoring | null> {
  switch (work.kind) {
    case 'copying':
      return copy(lab, digest, work);
    case 'training':
      return yield* train(lab, digest, work, options);
    case 'adaption':
      return yield* adapt(lab, digest, work, options);
    case 'scoring':
      return score(lab, work, options);
  }
}

function describe(lab: Workspace, name: string): ModelResult {
  const { training, adaption } = findModel(lab, name);
  const subdomains = adaption?.subdomains ?? [];
  return {
    parameters: (adaption ?? training).parameters,
    iterations: subdomains.length,
    sentences: subdomains.reduce((sum, size) => sum + size, 0),
  };
}

function copy(lab: Workspace, name: string, { model }: WorkOf<'copying'>): ModelResult {
  const files = readdirSync(model.path, { withFileTypes: true }).filter((entry) => !entry.isDirectory());
  const copyTo = (folder: string): void =>
    files.forEach((file) => copyFileSync(join(model.path, file.name), join(folder, file.name)));
  if (!modelFolders(lab).has(name)) withClaim(lab, name, (claim) => claim.publish(copyTo));
  return describe(lab, name);
}

async function* train(
  lab: Workspace,
  name: string,
  { corpora, dev, raw, encoder, encoderFrom, recipe }: WorkOf<'training'>,
  options: RuntimeOptions,
): AsyncGenerator<Working, ModelResult> {
  const files = { corpora: corpora.map(pathOf), dev: dev.path, raw: raw?.map(pathOf), encoder: encoder?.path };
  const times: number[] = [];
  for await (const { step, steps } of trainModel(lab, {
    ...options,
    ...files,
    name,
    encoderFrom,
    recipe,
    resume: true,
  })) {
    times.push(cpuSeconds());
    yield { phase: 'working', fraction: step / steps };
  }
  // The median passes over the steps that also save or score.
  const intervals = times.slice(1).map((time, i) => 1000 * (time - times[i]));
  return { ...describe(lab, name), stepTime: intervals.sort((a, b) => a - b).at(intervals.length / 2) };
}

async function* adapt(
  lab: Workspace,
  name: string,
  { base, raw, settings, watch }: WorkOf<'adaption'>,
  options: RuntimeOptions,
): AsyncGenerator<Working, ModelResult> {
  const books = await Promise.all(raw.map(({ path }) => readBook(path)));
  const runId = startAdaptionOf(lab, { name, base, settings }, books, true);
  const steps = selectProgress<IterationResult[]>(lab.reader, name) ?? [];
  const scoreLatest = async (): Promise<void> => {
    const snapshot = watch && openSnapshot(lab, runId);
    if (!snapshot || snapshot.iterations <= steps.length) return;
    const { iterations: iteration, sentences } = snapshot;
    const scorings: Scoring[] = [];
    for (const branch of watch.branches ?? [undefined]) {
      const tagger = new Tagger(snapshot.model(iteration, branch), options);
      scorings.push(await scoreTagger(tagger, openPack(lab, base), watch.gold));
    }
    steps.push({ iteration, sentences, scorings });
    lab.write((db) => saveProgress(db, name, steps));
  };

  await scoreLatest(); // A kill may have come between an iteration's checkpoint and its scoring.
  for await (const { phase, fraction } of runAdaption(lab, runId, options)) {
    yield { phase: 'working', fraction };
    if (phase === 'trained') await scoreLatest();
  }
  return { ...describe(lab, name), steps };
}

/** Null for a domain type that the model lacks, as when its adaption converged sooner. */
async function score(
  lab: Workspace,
  { model, gold, domain }: WorkOf<'scoring'>,
  options: RuntimeOptions,
): Promise<Scoring | null> {
  if (domain && !findModel(lab, model).domains.includes(domain)) return null;
  return scoreTagger(await openTagger(lab, { ...options, model, domain }), openPack(lab, model), gold);
}
