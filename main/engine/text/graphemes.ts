// Cutting text without splitting a grapheme. A space that carries a combining mark is one, and so counts as text.

const graphemes = new Intl.Segmenter('zh');
/** Characters that never join their neighbours, and so spare asking. */
const PLAIN = /^[\s!-~‘-…、-〗一-鿿！-～]{2}$/;

/** Where the grapheme that holds this UTF-16 index starts. */
export function graphemeStart(text: string, index: number): number {
  return graphemes.segment(text.slice(0, index + 2)).containing(index)?.index ?? index;
}

/** The index past the white space at `from`. */
export function skipSpace(text: string, from = 0): number {
  const skipped = text.slice(from).search(/\S/);
  if (skipped < 0) return text.length;
  return skipped > 0 && isInsideGrapheme(text, from + skipped) ? from + skipped - 1 : from + skipped;
}

/** The length without the white space at the end. */
export function trimmedLength(text: string): number {
  const { length } = text.trimEnd();
  return length < text.length && isInsideGrapheme(text, length) ? length + 1 : length;
}

/** Next to a space, the two characters that meet decide. */
function isInsideGrapheme(text: string, index: number): boolean {
  if (PLAIN.test(text.slice(index - 1, index + 1))) return false;
  const from = Math.max(0, index - 2);
  return graphemeStart(text.slice(from, index + 2), index - from) < index - from;
}
