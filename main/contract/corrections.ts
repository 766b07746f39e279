// Corrections, the review queue, the dictionary and the verdicts on learned words.
import type { ColumnRole, SheetLayout } from '../engine/formats/dictionaries/layout.ts';
import type { LineFault } from '../engine/formats/dictionary.ts';
import type { SheetRow } from '../engine/formats/read/cells.ts';
import type { DictionaryFormat } from '../engine/formats/write/dictionary.ts';
import type { LearnedWord } from '../engine/packs/learned-words.ts';
import type { Doubt } from '../engine/review/doubts.ts';
import type { DictionaryEntry, CorrectedWord, TaggedWord, Token } from '../engine/text/tokens.ts';
import type { Correction, Site, StoredCorrection } from '../store/corrections.ts';
import type { Span, StringIndex } from './books.ts';

export type { ColumnRole, SheetLayout };
export type { DictionaryEntry, DictionaryFormat, Doubt, Correction, CorrectedWord, Site, StoredCorrection };

/** A sentence as it reads now. Its offsets count UTF-16 units of `text`. */
export interface SentenceReading {
  text: string;
  tokens: Token[];
  /** What no word boundary may divide: characters, numbers, words in letters. */
  pieces: Span<StringIndex>[];
  correctedWords: CorrectedWord[];
}

interface SiteInContext extends Site {
  before: string;
  after: string;
}

/** The occurrences of some characters that are now cut alike. */
export interface OccurrenceGroup {
  /** The words that hold the characters, and so perhaps others too. */
  words: string[];
  /** Whether they are cut as the correction would have them. */
  isCutSo: boolean;
  /**
   * Why the correction may not be meant for them. It would cut into another word, or undo another correction; or the
   * correction that it changes was kept from them; or it only confirms or tags a cut that they don't have; or it
   * tags a word that has another tag there than where the user is looking.
   */
  caution?: 'crosses' | 'corrected' | 'passedOver' | 'otherCut' | 'otherTag';
  /** Those of the words, where they are the caution. */
  tags?: string[];
  occurrences: SiteInContext[];
}

export interface EntryList {
  /** Of the whole dictionary. */
  size: number;
  /** How many entries the search found. */
  total: number;
  entries: (DictionaryEntry & { overruled?: Overruling })[];
}

/** How often corrections go against an entry, and the first that does. */
export interface Overruling {
  places: number;
  book: string;
  words: TaggedWord[];
}

/** The first rows of a sheet, and how it is read. */
export interface SheetPreview {
  name: string;
  rows: SheetRow[];
  layout: SheetLayout;
}

/** The first entries and the first bad lines of a file. */
export interface DictionaryPreview {
  encoding?: string;
  entries: DictionaryEntry[];
  entryCount: number;
  /** How many words of the dictionary it gives another tag. */
  retaggedCount: number;
  faults: LineFault[];
  faultCount: number;
  sheets: SheetPreview[];
}

/** To accept a word is to put it in the dictionary. */
export type WordVerdict = 'open' | 'accepted' | 'rejected';

export interface JudgedWord extends Partial<Pick<LearnedWord, 'tag' | 'count' | 'iteration'>> {
  word: string;
  verdict: WordVerdict;
  /** If it is accepted. */
  entry?: DictionaryEntry;
}
