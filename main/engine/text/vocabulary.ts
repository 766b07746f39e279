/** Each word of a source corpus, in the model's view, with its count. */
export type Vocabulary = ReadonlyMap<string, number>;

/** Anything but punctuation, digits, and the stand-ins for alphabetic words and addresses, none of which is ever new. */
const WRITTEN = /(?![a-z])[\p{L}\p{Co}〓]/u;
const NUMERAL = /^第?[〇零一二两三四五六七八九十百千万亿\d]+$/;

/** Whether a word, in the model's view, is missing from the source. Punctuation and numbers never are. */
export function isOutOfVocabulary(symbols: string, vocabulary: Vocabulary): boolean {
  return !vocabulary.has(symbols) && WRITTEN.test(symbols) && !NUMERAL.test(symbols);
}
