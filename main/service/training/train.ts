// Makes a base model from tagged corpora.
import { fitToDevFile } from '../../engine/discovery/fitting.ts';
import { modelProblems } from '../../engine/errors/models.ts';
import { splitWeights } from '../../engine/network/parameters.ts';
import { only } from '../../engine/network/weight-plan.ts';
import type { DiscoveryWeights } from '../../engine/packs/discovery-weights.ts';
import { ownWeights } from '../../engine/packs/model.ts';
import { writePack } from '../../engine/packs/pack.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import { predict, score, type Scores } from '../../engine/scoring/scores.ts';
import { type Model, Tagger } from '../../engine/tagging/tagger.ts';
import type { TaggedWord } from '../../engine/text/tokens.ts';
import { type AdamState, newAdam } from '../../engine/training/adam.ts';
import { trainBase } from '../../engine/training/base-training.ts';
import { readCheckpoint, writeCheckpoint } from '../../engine/training/checkpoint.ts';
import { isGuessWeight } from '../../engine/training/language-training.ts';
import type { TrainingStep } from '../../engine/training/loop.ts';
import { replayOf } from '../../engine/training/replay.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findModel, modelFolders } from '../models/models.ts';
import { checkNameIsFree, checkpointPath, Claim, unfinishedNames } from '../models/unfinished.ts';
import { type Materials, type Start, startOf } from './start.ts';

export interface TrainRequest extends Materials, RuntimeOptions {
  name: string;
  /** Goes on with an unfinished training of this name, if there is one. */
  resume?: boolean;
}

/** `dev` comes with each checkpoint, for a sample of the dev file, and with the last step, for all of it. */
type TrainEvent = Omit<TrainingStep, 'writeBack'> & { dev?: Scores };

const CHECKPOINT_INTERVAL_MS = 3 * 60_000;
/** A checkpoint is scored on as much text as this many steps train on, so that scoring never outweighs training. */
const SAMPLE_STEPS = 8;

/** Leaving the generator pauses the training at its current step. */
export async function* trainModel(workspace: Workspace, request: TrainRequest): AsyncGenerator<TrainEvent> {
  const { name } = request;
  const finished = modelFolders(workspace).has(name);
  const resuming = request.resume && (finished || unfinishedNames(workspace).includes(name));
  if (!resuming) checkNameIsFree(workspace, name);
  const start = await startOf(workspace, request);
  const { model, recipe, dev } = start;
  const { fingerprint } = start.training;

  if (finished) {
    const { training, adaption } = findModel(workspace, name);
    if (adaption || training.fingerprint !== fingerprint) throw modelProblems.nameTaken(name);
    return;
  }
  const adam = resuming ? restore(workspace, name, fingerprint, model) : newAdam();

  const claim = new Claim(workspace, name);
  const learner = { weights: recipe.fineTune ? model.weights : splitWeights(model.weights).rest, adam };
  const save = (): void => workspace.explained(() => writeCheckpoint(claim.checkpoint, learner, { fingerprint }));
  const sample = sampleOf(dev.sentences, SAMPLE_STEPS * recipe.rows * recipe.architecture.window);
  let paused = false;
  try {
    save(); // From here on, the name is taken.
    let [last, savedAt] = [{ step: adam.steps, steps: adam.steps, loss: 0 }, Date.now()];
    for await (const { writeBack, ...step } of trainBase(model, adam, start.taught, recipe, request)) {
      last = step;
      const due = Date.now() - savedAt > CHECKPOINT_INTERVAL_MS;
      if (due) await writeBack().then(save);
      const event = due ? { ...last, dev: await scoreOn(sample, start, request) } : last;
      if (due) savedAt = Date.now();
      paused = true;
      yield event;
      paused = false;
    }
    const scores = await scoreOn(dev.sentences, start, request);
    const { parts, vocabulary } = start.source;
    const source = { examples: parts.flatMap((part) => part.examples), vocabulary };
    const discovery = await fitToDevFile(dev.sentences, model, source, {
      ...request,
      characters: lengthOf(dev.sentences),
    });
    claim.publish((folder) => writeBase(folder, start, scores, discovery));
    yield { ...last, dev: scores };
  } finally {
    try {
      if (paused) save();
    } finally {
      claim.release();
    }
  }
}

/** Puts the checkpoint's weights in `model`, and returns its optimiser. */
function restore(workspace: Workspace, name: string, fingerprint: string, model: Model): AdamState {
  const checkpoint = readCheckpoint<{ fingerprint: string }>(checkpointPath(workspace, name));
  if (checkpoint?.notes.fingerprint !== fingerprint) throw modelProblems.resumeMismatch(name);
  Object.assign(model.weights, checkpoint.weights);
  return checkpoint.adam;
}

const lengthOf = (sentences: TaggedWord[][]): number =>
  sentences.flat().reduce((sum, { word }) => sum + word.length, 0);

/** Evenly spread sentences with about this many characters. */
function sampleOf(sentences: TaggedWord[][], characters: number): TaggedWord[][] {
  const step = Math.ceil(lengthOf(sentences) / characters);
  return sentences.filter((_, i) => i % step === 0);
}

async function scoreOn(gold: TaggedWord[][], { model, source }: Start, options: RuntimeOptions): Promise<Scores> {
  const tagger = new Tagger(model, { ...options, characters: lengthOf(gold) });
  try {
    const predicted = [];
    for await (const part of predict(gold, tagger)) predicted.push(...part);
    return score(gold, predicted, source);
  } finally {
    await tagger.close();
  }
}

function writeBase(
  folder: string,
  { model, recipe, encoder, source, dev, training }: Start,
  scores: Scores,
  discovery: DiscoveryWeights,
): void {
  const { generalLexicon, weights, ...description } = model;
  const { seed, terms } = recipe;
  const kept = only(ownWeights({ encoder }, weights), (name) => !isGuessWeight(name));
  const replay = replayOf(
    recipe.replay,
    source.parts.flatMap((part) => part.examples),
    source.tags.length,
  );
  writePack(folder, {
    manifest: { ...description, encoder, seed, terms, training: { ...training, dev: { name: dev.name, ...scores } } },
    parts: { weights: kept, generalLexicon, vocabulary: source.vocabulary, replay, discovery },
    recipe,
  });
}
