// The model from which a training starts, and its whole recipe. Both depend on where the encoder comes from.
import { isDeepStrictEqual } from 'node:util';
import { modelProblems } from '../../engine/errors/models.ts';
import { variantProblems } from '../../engine/errors/variants.ts';
import type { EncoderSizes } from '../../engine/network/architecture.ts';
import { positionWidth } from '../../engine/network/encoders/compact.ts';
import { WEIGHTS_FILE } from '../../engine/packs/bert-files.ts';
import { Bert } from '../../engine/packs/bert.ts';
import type { Manifest } from '../../engine/packs/manifest.ts';
import { modelOf } from '../../engine/packs/model.ts';
import type { Model } from '../../engine/tagging/tagger.ts';
import { modelAfter, newModel, newModelFrom, newModelOn } from '../../engine/training/first-model.ts';
import { generalLexiconFor } from '../../engine/training/general-lexicon.ts';
import { cutEmbeddings } from '../../engine/training/pretrained.ts';
import {
  defaultsFrom,
  defaultsOn,
  type GivenRecipe,
  laidOver,
  type Recipe,
  recipeSchema,
} from '../../engine/training/recipe.ts';
import type { SourceCorpus } from '../../engine/training/source-corpus.ts';
import type { Workspace } from '../../store/workspace.ts';
import { obtainEncoder, type ObtainOptions } from '../models/encoders/obtain.ts';
import { openPack } from '../models/models.ts';
import { loadModel } from '../models/weights.ts';
import { parseSettings } from './settings-file.ts';

export interface OriginChoice extends ObtainOptions {
  recipe?: GivenRecipe;
  /** A BERT, by name or folder, to use as the encoder. At most one of this and the next three. */
  encoder?: string;
  /** A compact model whose encoder to use. */
  encoderFrom?: string;
  /** A BERT, by name or folder, from whose character embeddings a compact encoder starts. */
  embeddings?: string;
  /** A base model from whose weights to start. */
  from?: string;
}

export interface Origin extends Pick<Manifest, 'encoder'> {
  model: Model;
  recipe: Recipe;
  lineage: Pick<Manifest['training'], 'embeddings' | 'from' | 'encoder'>;
}

export function originOf(workspace: Workspace, source: SourceCorpus, choice: OriginChoice): Promise<Origin> {
  if (choice.encoder) return onBert(workspace, choice.encoder, source, choice);
  if (choice.encoderFrom) return onCompact(workspace, choice.encoderFrom, source, choice);
  return choice.from ? after(workspace, choice.from, source, choice) : fromNothing(workspace, source, choice);
}

function recipeOf(defaults: GivenRecipe, given: GivenRecipe | undefined): Recipe {
  const recipe = parseSettings(recipeSchema, laidOver(defaults, given), 'recipe');
  const { architecture } = recipe;
  if (defaults.architecture?.pretrained) architecture.pretrained = true;
  else if (architecture.pretrained) throw modelProblems.recipeNeedsEncoder();
  if (architecture.layers === 0 && architecture.adapters !== 'none') throw variantProblems.adaptersNeedLayers();
  return recipe;
}

function checkFit({ architecture }: Recipe, encoder: EncoderSizes): void {
  const fits =
    (['hidden', 'heads', 'feedForward', 'bigrams'] as const).every((size) => architecture[size] === encoder[size]) &&
    (['layers', 'window'] as const).every((size) => architecture[size] <= encoder[size]);
  if (!fits) throw modelProblems.recipeMisfitsBert(encoder);
}

async function onBert(workspace: Workspace, name: string, source: SourceCorpus, choice: OriginChoice): Promise<Origin> {
  const { folder, ...encoder } = await obtainEncoder(workspace, name, choice);
  const bert = new Bert(folder);
  const recipe = recipeOf(defaultsOn(bert.sizes), choice.recipe);
  checkFit(recipe, bert.sizes);
  const { model, tokens } = newModelOn(bert, source, recipe, await generalLexiconFor(recipe));
  const taken = { name: encoder.id ?? 'a BERT', checksum: encoder.files[WEIGHTS_FILE], fineTuned: recipe.fineTune };
  const needed = recipe.fineTune ? undefined : { ...encoder, tokens: tokens.join(' ') };
  return { model, recipe, encoder: needed, lineage: { encoder: taken } };
}

async function onCompact(
  workspace: Workspace,
  name: string,
  source: SourceCorpus,
  choice: OriginChoice,
): Promise<Origin> {
  const pack = openPack(workspace, name);
  const { architecture, terms, training } = pack.manifest;
  if (architecture.pretrained) throw variantProblems.noCompactEncoder(name);
  const recipe = recipeOf(defaultsFrom(architecture), choice.recipe);
  if (!recipe.terms.includes(terms)) recipe.terms = `${terms} ${recipe.terms}`.trim(); // The encoder's pass on.
  checkFit(recipe, architecture);
  const model = newModelFrom(modelOf(pack), source, recipe, await generalLexiconFor(recipe));
  const encoder = { name, checksum: pack.checksum, fineTuned: recipe.fineTune };
  return { model, recipe, lineage: { encoder, embeddings: training.embeddings } };
}

async function after(workspace: Workspace, name: string, source: SourceCorpus, choice: OriginChoice): Promise<Origin> {
  const pack = openPack(workspace, name);
  const { architecture, tags, adaption, training, encoder } = pack.manifest;
  const recipe = recipeOf({ ...(architecture.pretrained && defaultsOn(architecture)), architecture }, choice.recipe);
  const fits = isDeepStrictEqual([architecture, tags], [recipe.architecture, source.tags]);
  if (adaption || !fits) throw modelProblems.cannotStartFrom(name);
  const model = modelAfter(loadModel(workspace, pack), source, recipe, await generalLexiconFor(recipe));
  const bert = architecture.pretrained ? training.encoder : undefined;
  const taken = bert && { ...bert, fineTuned: bert.fineTuned || recipe.fineTune };
  const lineage = { embeddings: training.embeddings, encoder: taken, from: { name, checksum: pack.checksum } };
  return { model, recipe, encoder: recipe.fineTune ? undefined : encoder, lineage };
}

async function fromNothing(workspace: Workspace, source: SourceCorpus, choice: OriginChoice): Promise<Origin> {
  const recipe = recipeOf({}, choice.recipe);
  if (!recipe.fineTune) throw variantProblems.nothingToFreeze();
  const lexicon = await generalLexiconFor(recipe);
  if (!choice.embeddings) return { model: newModel(source, recipe, lexicon, new Map()), recipe, lineage: {} };
  const { folder, files } = await obtainEncoder(workspace, choice.embeddings, choice);
  const embeddings = cutEmbeddings(new Bert(folder), recipe.architecture.hidden - positionWidth(recipe.architecture));
  return { model: newModel(source, recipe, lexicon, embeddings), recipe, lineage: { embeddings: files[WEIGHTS_FILE] } };
}
