// What lists of words say about a sentence: the words that adaption learned, and the user's dictionary.
import type { Span, SymbolIndex } from '../text/offsets.ts';
import type { DictionaryEntry, UserWords, CorrectedWord } from '../text/tokens.ts';
import { isProperNoun } from '../text/upos.ts';
import { standsForMany, type View, viewOf } from '../text/view.ts';
import { type Match, type WordMatch, WordList } from './word-list.ts';

export interface ViewedSentence extends View {
  text: string;
  correctedWords?: readonly CorrectedWord[];
}

/** A stretch of symbols that is one word, and its tag's number if that is settled too. */
export interface Fixed extends Span<SymbolIndex> {
  tag?: number;
}

export interface ListedWords {
  /** Input to the network, which may overrule it. */
  matches: Match[];
  /** Disjoint. The decoder must keep these. */
  fixed: Fixed[];
  /** Those with a tag, and dictionary entries. The decoder leans towards each, and gives it its tag if it makes it a word. */
  favoured: Fixed[];
  /** What characters hardly make by chance: learned names, and entries but for common words of two that are no names. */
  distinctive: Fixed[];
}

/** Each learned word that the network reads, in the model's view, with its tag if it keeps one. The commonest first. */
export type TrustedWords = ReadonlyMap<string, string | undefined>;

/** The symbols, but with white space kept, and with numbers and alphabetic words spelt out, since 3号 is not 7号. */
function spellingOf({ text, symbols, starts, ends }: ViewedSentence, start: SymbolIndex, end: SymbolIndex): string {
  let spelling = '';
  for (let t = start; t < end; t++) {
    if (t > start && starts[t] > ends[t - 1]) spelling += ' ';
    spelling += standsForMany(symbols[t]) ? text.slice(starts[t], ends[t]).normalize('NFKC').toLowerCase() : symbols[t];
  }
  return spelling;
}

export class WordLists {
  private readonly learned: Map<string, { tag?: string; rank: number }>;
  /** By spelling. */
  private readonly entries = new Map<string, DictionaryEntry>();
  private readonly list: WordList;
  private readonly tags: Map<string | undefined, number>;
  private readonly joinsNames: boolean;

  constructor(
    tags: readonly string[],
    learned: TrustedWords = new Map(),
    { dictionary = [], rejected = [] }: UserWords = {},
    joinsNames = true,
  ) {
    this.joinsNames = joinsNames;
    this.tags = new Map(tags.map((tag, number) => [tag, number]));
    this.learned = new Map([...learned].map(([symbols, tag], rank) => [symbols, { tag, rank }]));
    for (const word of rejected) this.learned.delete(viewOf(word).symbols);
    const listed = dictionary.map((entry) => {
      const word = { text: entry.word, ...viewOf(entry.word) };
      this.entries.set(spellingOf(word, 0, word.symbols.length), entry);
      return word.symbols;
    });
    this.list = WordList.of([...this.learned.keys(), ...listed].filter(Boolean));
  }

  has(symbols: string): boolean {
    return this.list.has(symbols);
  }

  /** The words of more than one symbol, for training to show the network. */
  get words(): WordList {
    return new WordList(this.list.words.filter(({ length }) => length > 1));
  }

  /** Corrections outrank forced entries. Of those, the longer outranks the shorter, and then the earlier the later. */
  lookUp(sentence: ViewedSentence, general?: WordList): ListedWords {
    const listed: ListedWords = { matches: [], fixed: [], favoured: [], distinctive: [] };
    if (this.list.words.length === 0 && !sentence.correctedWords?.length) return listed;
    const forced: Fixed[] = [];
    const occurrences = this.list.matches(sentence.symbols);
    const pieces = this.piecesAmong(occurrences);
    for (const occurrence of occurrences) {
      const [start, end, number] = occurrence;
      const learned = pieces.has(occurrence) ? undefined : this.learned.get(this.list.words[number]);
      const entry = this.entries.size > 0 ? this.entries.get(spellingOf(sentence, start, end)) : undefined;
      if (!entry && !learned) continue;
      const word = { start, end, tag: this.tags.get(entry?.tag ?? learned?.tag) };
      if (end - start > 1) listed.matches.push([start, end]);
      if (entry?.force) forced.push(word);
      const isCommon = end - start === 2 && !isProperNoun(entry?.tag) && general?.has(this.list.words[number]);
      const isDistinctive = entry ? end - start > 1 && !isCommon : this.joinsNames && isProperNoun(learned?.tag);
      if (isDistinctive) listed.distinctive.push(word);
      if (entry || word.tag !== undefined) listed.favoured.push(word);
    }

    const settled = (sentence.correctedWords ?? []).map(({ start, end, tag }) => ({
      start: sentence.ends.findIndex((offset) => offset > start),
      end: sentence.starts.findLastIndex((offset) => offset < end) + 1,
      tag: this.tags.get(tag),
    }));
    const taken = new Uint8Array(sentence.symbols.length);
    for (const word of [...settled, ...forced.sort((a, b) => b.end - b.start - (a.end - a.start))]) {
      if (word.start < 0 || word.end <= word.start || taken.subarray(word.start, word.end).includes(1)) continue;
      taken.fill(1, word.start, word.end);
      listed.fixed.push(word);
    }
    listed.favoured = listed.favoured.filter(
      (word) => !listed.fixed.some(({ start, tag }) => start === word.start && tag !== undefined),
    );
    return listed;
  }

  /** The learned names that stand inside a commoner learned word. A common noun there may be a title, and so a word. */
  private piecesAmong(occurrences: WordMatch[]): Set<WordMatch> {
    const pieces = new Set<WordMatch>();
    let open: { end: number; rank: number }[] = [];
    for (const occurrence of occurrences.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
      const [start, end, number] = occurrence;
      const { tag, rank = Infinity } = this.learned.get(this.list.words[number]) ?? {};
      open = open.filter((other) => other.end > start);
      if (isProperNoun(tag) && open.some((other) => other.end >= end && other.rank < rank)) pieces.add(occurrence);
      open.push({ end, rank });
    }
    return pieces;
  }
}
