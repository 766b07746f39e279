// Models, and the adaption runs that make them.
import type { Settings } from '../engine/adaption/settings.ts';
import type { LearnedWord } from '../engine/packs/learned-words.ts';
import type { NameKind } from '../engine/text/name-kinds.ts';
import type { TagSet } from '../engine/text/tag-set.ts';
import type { StoredIteration } from '../store/runs-iterations.ts';
import type { AdaptionRun } from '../store/runs.ts';
import type { MarkedWord } from './results.ts';

export type { AdaptionRun, Settings };

export interface ModelSummary {
  name: string;
  checksum: string;
  shipped: boolean;
  /** False while the encoder that it builds on is missing. */
  ready: boolean;
  /** When it was finished or imported, in ISO 8601. */
  madeAt: string;
  /** The model that it was adapted from, by the name that that has now. */
  base?: string;
  /** Those of the Library's books that it was adapted to. */
  bookIds: number[];
  /** S first. The last is the default. */
  domains: string[];
  tags: string[];
  /** The tags of the domain type `TAUGHT`, if it has that. */
  taught?: Pick<TagSet, 'tags' | 'upos'>;
  terms: string;
  /** Whether its pack has the sentences that it was trained on, which an export leaves out unless asked. */
  holdsCorpus: boolean;
}

/** The words that a run found before its iterations. */
export interface DiscoveryReport {
  total: number;
  /** Each kind that has any, with its commonest. */
  groups: { kind: NameKind | 'other'; total: number; words: Pick<LearnedWord, 'word' | 'count'>[] }[];
  /** The model that has them without the iterations, while it is there. */
  interim?: string;
}

export interface IterationReport extends StoredIteration {
  /** The commonest of its new words. */
  words: Pick<LearnedWord, 'word' | 'tag' | 'count'>[];
}

export interface SelectedSentence {
  /** Those that the source corpus lacks are marked. */
  words: MarkedWord[];
  confidence: number;
}

export interface DomainProfile {
  type: string;
  sentences: number;
  embedding: number[];
  /** How many of its sentences have 0, 1, 2, and 3 or more OOV words. Empty if its run is not in this workspace. */
  byUnknownWords: number[];
  samples: MarkedWord[][];
}

/** A pretrained BERT that a model builds on, or that the workspace still keeps. */
export interface EncoderSummary {
  /** Made from its checksums. */
  key: string;
  /** Its name on Hugging Face. Without one, it can only be read from a folder. */
  id?: string;
  bytes: number;
  present: boolean;
  /** The models that need it. */
  models: string[];
}

export const encoderName = ({ id, key }: EncoderSummary): string => id ?? `bert-${key.slice(0, 8)}`;

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / 1e6)} MB`;
