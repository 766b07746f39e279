// What made an export: enough to repeat it, and to say so in a paper.
import type { SampleRecord } from './sample-record.ts';

/** The keys are those that the exported files show. */
export interface Provenance extends Partial<SampleRecord> {
  version: string;
  source: string;
  source_sha256: string;
  encoding: string;
  /** The spans left out, as `0-5584 9100-9420`, or `none`. */
  excluded: string;
  model: string;
  model_sha256: string;
  /** Only if it is another system than the shipped kind: the settings that make it so. */
  model_variant?: string;
  /** The labelled files on which the base model was trained, and how many words it had besides that a model labelled. */
  trained_on?: string;
  model_labelled_words?: number;
  /** Only if its training began with another model's weights, or with a pretrained encoder. */
  trained_from?: string;
  encoder?: string;
  /** The model that this one was adapted from, or `none`. */
  base_model: string;
  adaption_method: string;
  /** Only an adapted model has these: its books, whether it looked for words in them, its iterations, and what the user gave it. */
  adapted_on?: string;
  adaption_word_discovery?: boolean;
  adaption_iterations?: number;
  adaption_corrected_sentences?: number;
  adaption_dictionary_entries?: number;
  adaption_rejected_words?: number;
  /** Only under the taught domain type: where its checked sentences came from, how many they were, and its tags. */
  taught_from?: string;
  taught_sha256?: string;
  taught_sentences?: number;
  taught_words?: number;
  taught_tags?: string;
  seed: number;
  domain: string;
  /** Where the model ran, and in what arithmetic. Another of either may read a few words differently. */
  device: string;
  precision: string;
  /** A file's name, `workspace`, or `none`. */
  dictionary: string;
  dictionary_entries: number;
  /** Of the entries and the rejected words, or `none`. */
  dictionary_sha256: string;
  rejected_words: number;
  /** How many words were corrected by hand, outside the spans left out. */
  corrections: number;
  /** Only if the source was divided into words already: how many of them stand as it gave them. */
  given_words?: number;
}

export const NONE = 'none';
export const WORKSPACE = 'workspace';
export const PROVENANCE_SUFFIX = '.provenance.json';

/** As attributes, under names that no column of the user's can take. */
export function provenanceAttributes(provenance: Provenance): [name: string, value: string][] {
  return Object.entries(provenance).map(([key, value]) => [`jianjin_${key}`, String(value)]);
}
