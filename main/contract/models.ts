// Models, and the adaption runs that make them.
import type { Settings } from '../engine/adaption/settings.ts';
import type { LearnedWord } from '../engine/packs/learned-words.ts';
import type { Iteration as StoredIteration } from '../store/runs-iterations.ts';
import type { Run } from '../store/runs.ts';
import type { MarkedWord } from './results.ts';

export type { Run, Settings };

export interface ModelSummary {
  name: string;
  checksum: string;
  shipped: boolean;
  /** False while the encoder that it builds on is missing. */
  ready: boolean;
  /** The model that it was adapted from. */
  base?: string;
  /** Those of the Library's books that it was adapted to. */
  bookIds: number[];
  /** S first. The last is the default. */
  domains: string[];
  tags: string[];
  terms: string;
  /** Whether its pack has the sentences that it was trained on, which an export would pass on. */
  holdsCorpus: boolean;
}

export interface Iteration extends StoredIteration {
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
