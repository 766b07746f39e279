// What speaks for and against a string. A pack's trees name these, so a name keeps its meaning for ever.
// Counts are logarithms, and the probabilities of being a word are log-odds, unless they are called shares.
import type { Sort } from './sorts.ts';

type Measures<Name extends string> = Record<Name, number>;

export type FirstLook = Measures<
  // From the book's statistics:
  | 'length'
  | 'count'
  | 'rate'
  | `${'left' | 'right'}Bound` // The share of its commonest neighbour, which would make it part of something longer.
  | `${'left' | 'right'}Variety` // How many different neighbours it has, for each occurrence.
  | 'cohesion' // Its count against that of its rarer part, at its weakest joint.
  | `${'first' | 'last'}Needed` // How often the rest comes with that character.
  // From the source's counts of it and of its parts, as words. Grammatical words make phrases.
  | 'known'
  | 'overuse' // Its rate in the book against that in the source.
  | 'commonest' // Of its characters.
  | 'first'
  | 'last'
  | 'knownPart' // The commonest longer word that it starts or ends with.
  // From the general lexicon:
  | 'listed'
  | 'listedClass'
  // From the model's reading of the book:
  | 'whole'
  | 'wholeShare'
  | 'wholeAtBest'
  | 'opens' // That a word starts with it.
  | 'closes'
  | 'pieces' // How many words it is read as.
  | `${'first' | 'last'}Loose` // How often, throughout the book, that character is a word alone.
  | `${'first' | 'last'}${'Name' | 'Verb' | 'Grammatical'}` // How often that character is so tagged here.
  | 'lastNoun'
>;

/** How the book uses it, whatever it looks like: the number of contexts, and the mean of the guesses from them. */
export type Usage = Measures<'contexts' | `${'context' | 'logContext'} ${Sort}`>;

export type CloserLook = FirstLook &
  Usage &
  Measures<
    | 'hope' // The first look's answer.
    | `form ${Sort}` // The guess from its characters.
    | `read ${Sort}` // The share of them that the model tags so.
    | 'afterName'
    // Its rivals: the likeliest hopeful strings that it starts with, ends with, and lies in.
    | `${'head' | 'tail' | 'holder'}${'Hope' | 'Name'}`
    | `${'head' | 'tail'}Free` // How often that one stands without it.
    | 'held'
  >;

export interface Candidate {
  symbols: string;
  /** Where it starts, in order. */
  offsets: number[];
  evidence: FirstLook;
}

export interface Dossier {
  /** The tags that its characters were read with. */
  tags: number[];
  usage: Usage;
  evidence: CloserLook;
}

/** Keeps log-odds within about ±6. */
const DOUBT = 0.002;

export const logOdds = (probability: number): number => Math.log((probability + DOUBT) / (1 - probability + DOUBT));
