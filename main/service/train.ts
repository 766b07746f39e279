// Makes a base model from tagged corpora.
import { basename } from 'node:path';
import { modelProblems } from '../engine/errors/models.ts';
import { type CorpusOptions, readCorpus } from '../engine/formats/corpus.ts';
import { readCheckpoint, writeCheckpoint } from '../engine/packs/checkpoint.ts';
import { sha256, writePack } from '../engine/packs/pack.ts';
import type { RuntimeOptions } from '../engine/runtime/compile.ts';
import { predict, score, type Scores } from '../engine/scoring/scores.ts';
import { type Model, Tagger } from '../engine/tagging/tagger.ts';
import { type AdamState, newAdam } from '../engine/training/adam.ts';
import { newModel, trainBase, type TrainingStep } from '../engine/training/base-training.ts';
import { readGeneralLexicon } from '../engine/training/general-lexicon.ts';
import { positionWidth } from '../engine/training/local-attention.ts';
import { cutEmbeddings } from '../engine/training/pretrained.ts';
import { type Recipe, recipeSchema } from '../engine/training/recipe.ts';
import { replayOf } from '../engine/training/replay.ts';
import { type Corpus, prepareSource, type SourceCorpus } from '../engine/training/source-corpus.ts';
import type { Workspace } from '../store/workspace.ts';
import { checkNameIsFree, checkpointPath, Claim, unfinishedNames } from './models-unfinished.ts';
import { findModel, modelFolders } from './models.ts';

export interface TrainRequest extends CorpusOptions, RuntimeOptions {
  name: string;
  corpora: string[];
  dev: string;
  recipe?: Recipe;
  /** A BERT's folder, from which the character embeddings start. */
  embeddings?: string;
  /** Goes on with an unfinished training of this name, if there is one. */
  resume?: boolean;
}

/** `dev` comes with each checkpoint and with the last step. */
export type TrainEvent = TrainingStep & { dev?: Scores };

const CHECKPOINT_INTERVAL_MS = 3 * 60_000;

/** Leaving the generator pauses the training at its current step. */
export async function* trainModel(workspace: Workspace, request: TrainRequest): AsyncGenerator<TrainEvent> {
  const { name, recipe = recipeSchema.parse({}) } = request;
  const finished = modelFolders(workspace).has(name);
  const resuming = request.resume && (finished || unfinishedNames(workspace).includes(name));
  if (!resuming) checkNameIsFree(workspace, name);

  const read = async (path: string): Promise<Corpus> => ({
    name: basename(path),
    sentences: await readCorpus(path, request),
  });
  const [dev, ...corpora] = await Promise.all([request.dev, ...request.corpora].map(read));
  const stray = Object.keys(recipe.repeat).find((file) => !corpora.some((corpus) => corpus.name === file));
  if (stray) throw modelProblems.repeatsNoCorpus(stray);
  const source = prepareSource(corpora);
  const width = recipe.architecture.hidden - positionWidth(recipe.architecture);
  const pretrained = request.embeddings ? await cutEmbeddings(request.embeddings, width) : undefined;
  const model = newModel(source, recipe, await readGeneralLexicon(), pretrained?.embeddings ?? new Map());
  const fingerprint = sha256(
    JSON.stringify([recipe, model.alphabet, corpora.map((corpus) => sha256(JSON.stringify(corpus)))]),
  );

  if (finished) {
    const { training, adaption } = findModel(workspace, name);
    if (adaption || training.fingerprint !== fingerprint) throw modelProblems.nameTaken(name);
    return;
  }
  const adam = resuming ? restore(workspace, name, fingerprint, model) : newAdam();

  const claim = new Claim(workspace, name);
  const save = (): void =>
    workspace.explained(() => writeCheckpoint(claim.checkpoint, { weights: model.weights, adam }, { fingerprint }));
  const measure = (): Promise<Scores> => scoreModel(model, dev, source, request);
  let paused = false;
  try {
    save(); // From here on, the name is taken.
    let [last, savedAt] = [{ step: adam.steps, steps: adam.steps, loss: 0 }, Date.now()];
    for await (last of trainBase(model, adam, source, recipe, request)) {
      const due = Date.now() - savedAt > CHECKPOINT_INTERVAL_MS;
      if (due) save();
      const event = due ? { ...last, dev: await measure() } : last;
      if (due) savedAt = Date.now();
      paused = true;
      yield event;
      paused = false;
    }
    const scores = await measure();
    const training = {
      fingerprint,
      embeddings: pretrained?.checksum,
      holdsCorpus: recipe.replay === 'corpus',
      corpora: corpora.map(sizeOfCorpus),
      dev: { name: dev.name, ...scores },
    };
    const { generalLexicon, weights, ...description } = model;
    const examples = source.parts.flatMap((part) => part.examples);
    const replay = replayOf(recipe.replay, examples, source.tags.length);
    claim.publish((folder) =>
      writePack(folder, {
        manifest: { ...description, seed: recipe.seed, terms: recipe.terms, training },
        parts: { weights, generalLexicon, vocabulary: source.vocabulary, replay },
        recipe,
      }),
    );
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
  model.weights = checkpoint.weights;
  return checkpoint.adam;
}

async function scoreModel(model: Model, dev: Corpus, source: SourceCorpus, options: RuntimeOptions): Promise<Scores> {
  const tagger = new Tagger(model, options);
  try {
    const predicted = [];
    for await (const part of predict(dev.sentences, tagger)) predicted.push(...part);
    return score(dev.sentences, predicted, source);
  } finally {
    await tagger.close();
  }
}

function sizeOfCorpus({ name, sentences }: Corpus): { name: string; sentences: number; words: number } {
  return { name, sentences: sentences.length, words: sentences.reduce((sum, words) => sum + words.length, 0) };
}
