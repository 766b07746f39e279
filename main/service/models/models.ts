// The models that can be used: the packs inside the package, and those in the workspace.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { jobProblems } from '../../engine/errors/jobs.ts';
import { modelProblems } from '../../engine/errors/models.ts';
import { Problem, type Wording } from '../../engine/errors/problem.ts';
import type { LearnedWord } from '../../engine/packs/learned-words.ts';
import { domainTypes, type Manifest, tagSetOf, TAUGHT } from '../../engine/packs/manifest.ts';
import { Pack } from '../../engine/packs/pack.ts';
import { PARTS } from '../../engine/packs/parts.ts';
import { variantOf } from '../../engine/packs/variant.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import { type Device, deviceFor, workOn } from '../../engine/runtime/devices.ts';
import { CachedGraph } from '../../engine/runtime/graph-cache.ts';
import type { TagSet } from '../../engine/text/tag-set.ts';
import type { UserWords, SentenceTagger } from '../../engine/text/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { Computation } from '../export/method.ts';
import { type EncoderRecord, encoderFolder } from './encoders/encoders.ts';

const DEFAULT_MODEL = 'pku';

/** The package's root is three folders up from this source file, and four from its compiled form. */
export const SHIPPED = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../../native-models' : '../../../../native-models', import.meta.url),
);

/** Its tags are the base model's. `tagSetOf` gives those of a domain type. */
export interface ModelInfo extends Pick<
  Manifest,
  'seed' | 'terms' | 'tags' | 'punctuationTags' | 'training' | 'adaption'
> {
  name: string;
  /** The published BERT that it needs, if any. */
  encoder?: EncoderRecord;
  shipped: boolean;
  /** The settings that make it another system than the shipped kind. */
  variant: string[];
  /** S first. The last is the default. */
  domains: string[];
  /** Its pack's. */
  checksum: string;
}

export interface ModelChoice extends RuntimeOptions, UserWords {
  model?: string;
  domain?: string;
  /** Reads all of the model's own files, whatever the cache has. */
  uncached?: boolean;
}

export interface OpenTagger extends SentenceTagger {
  model: ModelInfo;
  domain: string;
  /** Where it will tag its next sentence. */
  computation(): Promise<Computation>;
  /** Goes on with other lists, at no cost. */
  useWords(userWords: UserWords): void;
  close(): Promise<void>;
}

export const modelsFolder = (workspace: Workspace): string => join(workspace.folder, 'models');
export const cacheFolder = (workspace: Workspace): string => join(workspace.folder, 'cache');

export function foldersIn(parent: string): string[] {
  const entries = existsSync(parent) ? readdirSync(parent, { withFileTypes: true }) : [];
  return entries.filter((entry) => !entry.isFile() && !entry.name.startsWith('.')).map(({ name }) => name);
}

/** Each model's folder by its name. A user's model keeps its name if a later release ships one of the same. */
export function modelFolders(workspace: Workspace): Map<string, string> {
  const parents = [SHIPPED, modelsFolder(workspace)];
  return new Map(parents.flatMap((parent) => foldersIn(parent).map((name) => [name, join(parent, name)] as const)));
}

export function findModelFolder(workspace: Workspace, name: string): string {
  const folders = modelFolders(workspace);
  const folder = folders.get(name);
  if (!folder) throw modelProblems.unknownModel(name, [...folders.keys()]);
  return folder;
}

export const isShipped = (folder: string): boolean => dirname(folder) === SHIPPED;

/** Can stand for the name wherever a model is read, and then means this very model, whatever it is called by then. */
export const pinnedName = (name: string, checksum: string): string => `${name}/${checksum}`;

function locate(workspace: Workspace, nameOrPin: string): string {
  const [, name, checksum] = /^(.+)\/([0-9a-f]{64})$/.exec(nameOrPin) ?? [];
  if (!checksum) return findModelFolder(workspace, nameOrPin);
  const folder = modelFolders(workspace).get(name);
  if (folder && Pack.at(folder).checksum === checksum) return folder;
  const renamed = listModels(workspace).models.find((model) => model.checksum === checksum);
  if (!renamed) throw jobProblems.modelRemoved(name);
  return findModelFolder(workspace, renamed.name);
}

export function openPack(workspace: Workspace, name = DEFAULT_MODEL): Pack {
  return Pack.at(locate(workspace, name));
}

function describe(folder: string): ModelInfo {
  const { name, manifest, checksum } = Pack.at(folder);
  const { seed, terms, tags, punctuationTags, training, adaption } = manifest;
  const encoder = manifest.encoder && {
    id: manifest.encoder.id,
    files: manifest.encoder.files,
    bytes: manifest.encoder.bytes,
  };
  const facts = { variant: variantOf(manifest), encoder, seed, terms, tags, punctuationTags, training, adaption };
  return { name, shipped: isShipped(folder), domains: domainTypes(manifest), checksum, ...facts };
}

export function findModel(workspace: Workspace, name = DEFAULT_MODEL): ModelInfo {
  return describe(locate(workspace, name));
}

/** With the model's name. By default, under its last domain type. */
export function findTagSet(
  workspace: Workspace,
  { model, domain }: Pick<ModelChoice, 'model' | 'domain'>,
): TagSet & { name: string } {
  const found = findModel(workspace, model);
  return { name: found.name, ...tagSetOf(found, domain) };
}

/** One unreadable pack doesn't hide the others. */
export function listModels(workspace: Workspace): {
  models: ModelInfo[];
  unreadable: { name: string; why: Wording }[];
} {
  const list: ReturnType<typeof listModels> = { models: [], unreadable: [] };
  for (const [name, folder] of modelFolders(workspace)) {
    try {
      list.models.push(describe(folder));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      list.unreadable.push({ name, why: error.wording });
    }
  }
  return list;
}

export async function openTagger(workspace: Workspace, choice: ModelChoice = {}): Promise<OpenTagger> {
  const model = findModel(workspace, choice.model);
  const { domain = model.domains[model.domains.length - 1] } = choice;
  if (!model.domains.includes(domain)) throw modelProblems.unknownDomain(domain, model.name, model.domains);
  const { Tagger } = await import('../../engine/tagging/tagger.ts');
  const { modelOf } = await import('../../engine/packs/model.ts');
  // Choosing a device can take a minute, in which the model may be renamed.
  const pack = (): Pack => openPack(workspace, pinnedName(model.name, model.checksum));
  const options = choice.uncached ? choice : await withCache(workspace, pack(), domain, choice);
  const folder = model.encoder && encoderFolder(workspace, model.name, model.encoder);
  // A cached graph has the published encoder's weights, which take seconds to read.
  const loaded = modelOf(pack(), model.domains.indexOf(domain), options.cache?.trace ? undefined : folder);
  const tagger = new Tagger(loaded, options);
  const device = (): Promise<Device> => deviceFor(workOn('tagging', loaded.weights), options);
  // A GPU computes in float32, and so does the CPU if it takes over from one.
  const precision = (await device()) === 'cpu' ? (choice.precision ?? 'int8') : 'float32';
  tagger.useWords(choice);
  return {
    model,
    domain,
    batchCharacters: tagger.batchCharacters,
    tag: (sentences, correctedWords) => tagger.tag(sentences, correctedWords),
    computation: async () => ({ device: await device(), precision }),
    useWords: (userWords) => tagger.useWords(userWords),
    close: () => tagger.close(),
  };
}

/** Settles on the CPU, with that graph's place in the cache, unless a GPU is to tag. */
export async function withCache(
  workspace: Workspace,
  { manifest }: Pack,
  domain: string,
  options: RuntimeOptions,
): Promise<RuntimeOptions> {
  const size = manifest.architecture.pretrained ? 'large' : 'compact';
  if ((await deviceFor({ kind: 'tagging', size }, options)) !== 'cpu') return options;
  // A model that adds only words to its base has the same graph.
  const weights = [PARTS.weights, PARTS.taughtWeights].map(({ file }) => manifest.files[file]);
  const network = [manifest.architecture, manifest.encoder, weights];
  const cache = new CachedGraph(cacheFolder(workspace), [network, domain, options.precision ?? 'int8']);
  return { ...options, device: 'cpu', cache };
}

/** The commonest first, as that domain type has them, or the last. A base model has none. */
export function learnedWords(workspace: Workspace, name: string, domain = TAUGHT): LearnedWord[] {
  const pack = openPack(workspace, name);
  const { adaption } = pack.manifest;
  if (!adaption) return [];
  return pack.read(adaption.taught && domain === TAUGHT ? 'taughtWords' : 'learned');
}
