/** Each word of a source corpus, in the model's view, with its count. */
export type Vocabulary = ReadonlyMap<string, number>;

/** Anything but punctuation, digits, and the stand-ins for alphabetic words and addresses, none of which is ever new. */
const WRITTEN = /(?![a-z])[\p{L}\p{Co}〓]/u;
const NUMERAL = /^第?[〇零一二两三四五六七八九十百千万亿\d]+$/;

/** A word that the source has at most this often is hardly better known to a model than one that it lacks. */
export const RARE = 8;

const canBeNew = (symbols: string): boolean => WRITTEN.test(symbols) && !NUMERAL.test(symbols);

/** Whether a word, in the model's view, is missing from the source. Punctuation and numbers never are. */
export function isOutOfVocabulary(symbols: string, vocabulary: Vocabulary): boolean {
  return !vocabulary.has(symbols) && canBeNew(symbols);
}

/** The same, or rare there. */
export function isUnfamiliar(symbols: string, vocabulary: Vocabulary): boolean {
  return (vocabulary.get(symbols) ?? 0) <= RARE && canBeNew(symbols);
}
