// Reads all that a training is given.
import { basename } from 'node:path';
import { sha256 } from '../../engine/checksum.ts';
import { modelProblems } from '../../engine/errors/models.ts';
import { variantProblems } from '../../engine/errors/variants.ts';
import { type CorpusOptions, readCorpus } from '../../engine/formats/corpus.ts';
import { trainedParameters } from '../../engine/network/counts.ts';
import type { Manifest } from '../../engine/packs/manifest.ts';
import { sentencesOf } from '../../engine/text/sentences.ts';
import { viewOf } from '../../engine/text/view.ts';
import { inventoryOf } from '../../engine/training/first-model.ts';
import {
  type Corpus,
  prepareSource,
  sizeOfCorpus,
  type SourceCorpus,
  speltAlike,
  withDistilled,
  withoutTags,
} from '../../engine/training/source-corpus.ts';
import type { Workspace } from '../../store/workspace.ts';
import { readBook } from '../books/books.ts';
import { findModel } from '../models/models.ts';
import { type Origin, type OriginChoice, originOf } from './origin.ts';

export interface Materials extends CorpusOptions, OriginChoice {
  corpora: string[];
  dev: string;
  /** Text that a larger model labelled. */
  distil?: string[];
  /** Unlabelled text of the target domain, for language models. */
  raw?: string[];
}

export interface Start extends Omit<Origin, 'lineage'> {
  source: SourceCorpus;
  /** The source with the distilled and the raw text. */
  taught: SourceCorpus;
  dev: Corpus;
  training: Omit<Manifest['training'], 'dev'>;
}

export async function startOf(workspace: Workspace, materials: Materials): Promise<Start> {
  const read = async (path: string): Promise<Corpus> => {
    const corpus = { name: basename(path), sentences: await readCorpus(path, materials) };
    return materials.recipe?.task === 'segmentation' ? withoutTags(corpus) : corpus;
  };
  const [dev, ...given] = await Promise.all(
    [materials.dev, ...materials.corpora, ...(materials.distil ?? [])].map(read),
  );
  const all = speltAlike(given, materials.from ? findModel(workspace, materials.from).tags : []);
  const [corpora, distilled] = [all.slice(0, materials.corpora.length), all.slice(materials.corpora.length)];
  const raw = await readRaw(materials);
  const stray = Object.keys(materials.recipe?.repeat ?? {}).find((file) => !all.some(({ name }) => name === file));
  if (stray) throw modelProblems.repeatsNoCorpus(stray);
  const source = prepareSource(corpora);
  const taught = { ...withDistilled(source, distilled), raw: raw.flatMap(({ sentences }) => sentences) };

  const { model, recipe, encoder, lineage } = await originOf(workspace, source, materials);
  const texts = [...all, ...raw].map((corpus) => sha256(JSON.stringify(corpus)));
  // What plays no part in training may change before a training is resumed.
  const settings = { ...recipe, wordWeight: undefined, terms: undefined };
  const origins = [encoder?.files, lineage.encoder?.checksum, lineage.embeddings, lineage.from];
  const training = {
    fingerprint: sha256(JSON.stringify([settings, model.alphabet, texts, origins])),
    ...lineage,
    raw: raw.length > 0 ? raw.map(({ name, sentences }) => ({ name, sentences: sentences.length })) : undefined,
    parameters: trainedParameters(model.architecture, inventoryOf(model), recipe.fineTune),
    holdsCorpus: recipe.replay === 'corpus',
    corpora: corpora.map(sizeOfCorpus),
    distilled: distilled.map(sizeOfCorpus),
  };
  return { model, recipe, encoder, source, taught, dev, training };
}

/** Each text's sentences in the model's view, but for those too short to guess one character from another. */
async function readRaw({ raw = [], recipe, encoding }: Materials): Promise<{ name: string; sentences: string[] }[]> {
  const isWanted = (recipe?.architecture?.languageModels ?? 'none') !== 'none';
  if (raw.length > 0 && !isWanted) throw variantProblems.textNeedsLanguageModels();
  const books = await Promise.all(raw.map((path) => readBook(path, { encoding })));
  const texts = books.map((book) => ({
    name: book.fileName,
    sentences: Array.from(sentencesOf(book), ({ text }) => viewOf(text).symbols).filter(({ length }) => length > 1),
  }));
  if (isWanted && texts.every(({ sentences }) => sentences.length === 0))
    throw variantProblems.languageModelsNeedText();
  return texts;
}
